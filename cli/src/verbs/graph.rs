//! `graph`: the constraint graph.

use serde_json::json;

use super::Verb;
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;

pub(super) const VERB: Verb = Verb {
    name: "graph",
    about: "Print the constraint graph in Graphviz's DOT language, if the kind has one",
    arguments: Vec::new,
    searches: false,
    writes: FileType::Text,
    run,
    run_batch: None,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let no_graph =
        || Failure::usage(format!("{} needs no search, so it has no graph", session.kind));
    let dot = session.job().graph()?.ok_or_else(no_graph)?;
    if session.wants_json() {
        session.output.json("graph", json!({"dot": dot}))?;
    } else {
        session.output.text(&dot)?;
    }
    Ok(Exit::Answered)
}
