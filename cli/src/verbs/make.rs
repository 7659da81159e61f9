//! `make`: a new puzzle from a list of words, for a kind that has a maker.

use super::Verb;
use super::answers::{self, Amount};
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::printer::Form;
use crate::session::Session;
use crate::{arguments, pictures, search_options};

pub(crate) const VERB: Verb = Verb {
    name: "make",
    about: "Make a puzzle from a list of words",
    arguments: || [search_options::effort(), pictures::arguments()].concat(),
    searches: true,
    writes: FileType::Puzzle,
    run,
    run_batch: None,
};

/// A maker that has a setting of this name gives that many answers, which make one book.
const COPIES: &str = "copies";

fn run(session: &Session) -> Result<Exit, Failure> {
    let is_book = arguments::value::<u64>(&session.matches, COPIES) > Some(1);
    match Form::of(session, session.job())? {
        Form::PuzzleFile(extension) if is_book => Err(Failure::usage(format!(
            ".{extension} holds one puzzle; leave out --copies, or write .pdf or text"
        ))),
        form => answers::print(session, &form, if is_book { Amount::Book } else { Amount::One }),
    }
}
