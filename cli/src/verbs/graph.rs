//! `graph`: the constraint graph.

use crossgrain::Error;
use serde_json::json;

use super::{Verb, ignored_search_options};
use crate::exit::{Exit, Failure};
use crate::session::Session;

pub(super) const VERB: Verb = Verb {
    name: "graph",
    about: "Print the constraint graph in Graphviz's DOT language, if the kind has one",
    arguments: ignored_search_options,
    run,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let no_graph = || Error::Usage(format!("{} needs no search, so it has no graph", session.kind));
    let dot = session.job().graph()?.ok_or_else(no_graph)?;
    if session.wants_json() {
        session.output.json(&json!({"type": "graph", "dot": dot}))?;
    } else {
        session.output.text(&dot)?;
    }
    Ok(Exit::Answered)
}
