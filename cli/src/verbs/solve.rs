//! `solve`: one solution, or a list of them.

use super::answers::{self, Amount};
use super::{Verb, batch};
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::printer::Form;
use crate::session::Session;
use crate::{arguments, file_type, pictures, search_options};

pub(super) const VERB: Verb = Verb {
    name: "solve",
    about: "Print a solution",
    arguments: || [search_options::choice(), search_options::all(), pictures::arguments()].concat(),
    searches: true,
    writes: FileType::Puzzle,
    run,
    run_batch: Some(batch::solve),
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let (matches, form) = (&session.matches, Form::of(session, session.job())?);
    let holds_one = matches!(form, Form::Picture(_) | Form::PuzzleFile(_));
    let lists = search_options::asks_for_list(matches);
    if holds_one && lists && arguments::value(matches, "limit") != Some(1_u64) {
        let extension = file_type::extension(matches);
        let remedy = "leave out --all, --limit and --min-difference, or write text";
        return Err(Failure::usage(format!(".{extension} holds one solution; {remedy}")));
    }
    answers::print(session, &form, if lists && !holds_one { Amount::List } else { Amount::One })
}
