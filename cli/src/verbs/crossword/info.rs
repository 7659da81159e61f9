//! `info`: a grid's figures, and what an editor would object to.

use serde_json::{Map, Value, json};

use crate::exit::{Exit, Failure};
use crate::session::Session;
use crate::verbs::{Verb, ignored_search_options};

pub(super) const VERB: Verb = Verb {
    name: "info",
    about: "Print the grid's numbering, counts and tightest slots, and what an editor would query",
    arguments: ignored_search_options,
    run,
};

pub(super) fn run(session: &Session) -> Result<Exit, Failure> {
    let overview = super::filler(session)?.overview();
    if session.wants_json() {
        let mut line = Map::from_iter([("type".to_owned(), "puzzle".into())]);
        if let Value::Object(fields) = json!(overview) {
            line.extend(fields);
        }
        session.output.json(&line.into())?;
    } else {
        session.output.text(&format!("{overview}\n"))?;
    }
    Ok(Exit::Answered)
}
