//! The verbs that only crosswords have.

mod candidates;
mod convert;
mod explain;
mod info;
mod words;

use crossgrain::Error;
use crossgrain::crossword::Filler;

use super::Verb;
use crate::session::Session;

pub(super) const KIND: &str = "crossword";
pub(super) const CONVERT: &str = "convert";

/// Those that take a grid.
pub(super) static VERBS: &[Verb] = &[candidates::VERB, explain::VERB, info::VERB, convert::VERB];

/// Those that need only a word list.
pub(super) static VERBS_WITHOUT_PUZZLE: &[Verb] = &[words::VERB];

/// The session's grid, with its words and rules.
fn filler(session: &Session) -> Result<&Filler, Error> {
    let other_solver = || Error::Plugin(format!("only the built-in '{KIND}' kind has this verb"));
    session.job().puzzle().downcast_ref().ok_or_else(other_solver)
}
