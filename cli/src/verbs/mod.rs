//! The verbs, a file each.

mod answers;
mod batch;
mod check;
mod count;
mod crossword;
mod graph;
pub(crate) mod make;
mod solve;

use clap::{Arg, ArgMatches};
use crossgrain::{Batch, Kind};

use crate::console;
use crate::exit::{Exit, Failure};
use crate::file_type::{self, FileType};
use crate::session::Session;

/// Something to do with a puzzle.
pub(crate) struct Verb {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// What it takes besides the puzzle, the kind's settings and the output options.
    pub(crate) arguments: fn() -> Vec<Arg>,
    /// If so, its JSON ends with a search's summary.
    pub(crate) searches: bool,
    /// The richest type of file that `-o` may name.
    writes: FileType,
    run: fn(&Session) -> Result<Exit, Failure>,
    run_batch: Option<BatchRun>,
}

type BatchRun = fn(&Session, &Batch) -> Result<Exit, Failure>;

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

pub(crate) fn run(kind: &Kind, verb: &Verb, matches: ArgMatches) -> Result<Exit, Failure> {
    file_type::check(&matches, verb.name, verb.writes)?;
    let session = Session::open(kind, matches, verb.searches)?;
    let exit = match session.batch() {
        Some(batch) => {
            batch::warn(batch);
            verb.run_batch.ok_or_else(|| batch::refusal(verb.name))?(&session, batch)?
        }
        None => {
            // The job's warnings are about filling too, which is nothing to one who converts.
            if session.has_job() && verb.name != crossword::CONVERT {
                session.job().warnings().iter().for_each(console::warning);
            }
            (verb.run)(&session)?
        }
    };
    session.close()?;
    Ok(exit)
}
