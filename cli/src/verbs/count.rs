//! `count`: the number of solutions.

use super::{Verb, stopped_note};
use crate::arguments;
use crate::exit::{Exit, Failure};
use crate::session::Session;

pub(super) const VERB: Verb = Verb {
    name: "count",
    about: "Print the number of solutions",
    arguments: arguments::search_options,
    run,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let searched = session.search(false, |options| session.job().count(options))?;
    let count = searched.summary.count;
    // A script would take an unfinished count for the answer.
    let is_finished = searched.cut_short().is_none();
    if is_finished && !session.wants_json() {
        session.output.text(&format!("{count}\n"))?;
    }
    if let Some(why) = searched.summary.stopped {
        session.note(stopped_note(why, count))?;
    }
    session.conclude(&searched, is_finished)?;
    Ok(if is_finished { Exit::Answered } else { Exit::Stopped })
}
