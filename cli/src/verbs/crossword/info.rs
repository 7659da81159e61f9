//! `info`: a grid's figures, and what an editor would object to.

use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::verbs::Verb;

pub(super) const VERB: Verb = Verb {
    name: "info",
    about: "Print the grid's numbering, counts and tightest slots, and what an editor would query",
    arguments: Vec::new,
    searches: false,
    writes: FileType::Text,
    run,
    run_batch: None,
};

pub(super) fn run(session: &Session) -> Result<Exit, Failure> {
    let overview = super::filler(session)?.overview();
    if session.wants_json() {
        session.output.json("puzzle", json!(overview))?;
    } else {
        session.output.text(&format!("{overview}\n"))?;
    }
    Ok(Exit::Answered)
}
