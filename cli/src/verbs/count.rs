//! `count`: the number of solutions.

use super::{Verb, batch};
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::search_options;
use crate::session::Session;
use crate::status::stopped_note;

pub(super) const VERB: Verb = Verb {
    name: "count",
    about: "Print the number of solutions",
    arguments: search_options::all,
    searches: true,
    writes: FileType::Text,
    run,
    run_batch: Some(batch::count),
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let searched = session.search(false, |options| session.job().count(options))?;
    let count = searched.summary.count;
    // A script would take an unfinished count for the answer.
    let is_finished = !searched.status().is_stopped();
    if is_finished && !session.wants_json() {
        session.output.text(&format!("{count}\n"))?;
    }
    if let Some(why) = searched.summary.stopped {
        session.note(stopped_note(why, count))?;
    }
    session.conclude(&searched, is_finished)?;
    Ok(if is_finished { Exit::Answered } else { Exit::Stopped })
}
