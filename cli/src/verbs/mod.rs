//! The verbs, a file each.

mod batch;
mod check;
mod count;
mod crossword;
mod graph;
pub(crate) mod make;
mod solve;

use clap::Arg;
use crossgrain::Stop;

use crate::exit::{Exit, Failure};
use crate::session::Session;
use crate::{arguments, console, puzzle_file};

/// Something to do with a puzzle.
pub(crate) struct Verb {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// What it takes besides the puzzle, the kind's settings and the output options.
    pub(crate) arguments: fn() -> Vec<Arg>,
    pub(crate) run: fn(&Session) -> Result<Exit, Failure>,
}

/// The verbs that every kind has.
static COMMON: [Verb; 4] = [solve::VERB, count::VERB, check::VERB, graph::VERB];

/// A kind's verbs that take a puzzle and the kind's settings.
pub(crate) fn with_puzzle(kind: &str) -> impl Iterator<Item = &'static Verb> + use<> {
    COMMON.iter().chain(if kind == crossword::KIND { crossword::VERBS } else { &[] })
}

/// A kind's verbs that take neither.
pub(crate) fn without_puzzle(kind: &str) -> &'static [Verb] {
    if kind == crossword::KIND { crossword::VERBS_WITHOUT_PUZZLE } else { &[] }
}

pub(crate) fn run(verb: &Verb, session: &Session) -> Result<Exit, Failure> {
    prepare(verb, session)?;
    match session.batch() {
        Some(batch) => batch::run(verb, session, batch),
        None => (verb.run)(session),
    }
}

/// Warns of what is odd about the puzzle, and refuses an output that the verb cannot give.
fn prepare(verb: &Verb, session: &Session) -> Result<(), Failure> {
    // The job's warnings are about filling too, which is nothing to one who converts.
    if session.has_job() && verb.name != crossword::CONVERT {
        session.job().warnings().iter().for_each(console::warning);
    }
    let writes_puzzle =
        [solve::VERB.name, make::VERB.name, crossword::CONVERT].contains(&verb.name);
    let can_draw = (verb.arguments)().iter().any(|argument| argument.get_id() == "layout");
    Ok(puzzle_file::refuse_text(session, verb.name, writes_puzzle, can_draw)?)
}

/// For verbs that do not search, so that a script may give every verb the same options.
fn ignored_search_options() -> Vec<Arg> {
    arguments::search_options().into_iter().map(|option| option.hide(true)).collect()
}

fn solutions(count: u64) -> String {
    format!("{count} solution{}", if count == 1 { "" } else { "s" })
}

fn stopped_note(why: Stop, count: u64) -> String {
    match count {
        0 => format!("Stopped, as {why}. There may still be a solution."),
        _ => format!("Stopped after {}, as {why}. There may be more.", solutions(count)),
    }
}
