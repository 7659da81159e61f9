//! `solve`: one solution, or a stream of them.

use std::ops::ControlFlow;

use crossgrain::Answer;
use serde_json::{Map, Value};

use super::{Verb, solutions, stopped_note};
use crate::arguments;
use crate::exit::{Exit, Failure};
use crate::session::{Searched, Session};

pub(super) const VERB: Verb = Verb {
    name: "solve",
    about: "Print a solution",
    arguments: || {
        let all =
            arguments::flag("all", "Print every solution, as it is found").help_heading("Search");
        [vec![all], arguments::search_options()].concat()
    },
    run,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let streams = session.matches.get_flag("all") || session.matches.contains_id("limit");
    let mut printer =
        Printer { session, json: session.wants_json(), first_notes: None, failure: None };
    // A lone solution is held back until the progress bar is gone.
    let mut held = None;
    let searched = session.search(streams, |options| {
        if streams {
            session.job().solve_all(options, &mut |answer| printer.stream(answer))
        } else {
            session.job().solve(options, &mut |answer| held = Some(printer.render(answer)))
        }
    })?;
    if let Some(failure) = printer.failure.take() {
        return Err(failure);
    }
    if let Some(rendered) = held {
        session.output.text(&rendered?)?;
    }
    let count = searched.summary.count;
    let exit = explain(session, &searched, printer.first_notes.unwrap_or_default(), streams)?;
    session.conclude(&searched, count > 0)?;
    Ok(exit)
}

/// Says how the search ended.
fn explain(
    session: &Session,
    searched: &Searched,
    first_notes: Vec<String>,
    streams: bool,
) -> Result<Exit, Failure> {
    let count = searched.summary.count;
    if let Some(why) = searched.cut_short() {
        session.note(stopped_note(why, count))?;
        return Ok(Exit::Stopped);
    }
    if count <= 1 || !streams {
        first_notes.iter().try_for_each(|note| session.note(note))?;
    }
    if count == 0 {
        let reason = session.job().why_unsolvable().map(|reason| format!(": {reason}"));
        session.note(format_args!(
            "No solution{}.",
            reason.unwrap_or_default().trim_end_matches('.')
        ))?;
        return Ok(Exit::Refuted);
    }
    match searched.summary.stopped {
        _ if !streams => {}
        Some(why) => session.note(stopped_note(why, count))?,
        None => session.note(format_args!("{} in all.", solutions(count)))?,
    }
    Ok(Exit::Answered)
}

struct Printer<'a> {
    session: &'a Session,
    json: bool,
    /// Set by the first answer.
    first_notes: Option<Vec<String>>,
    failure: Option<Failure>,
}

impl Printer<'_> {
    fn stream(&mut self, answer: &dyn Answer) -> ControlFlow<()> {
        self.failure = self.render(answer).and_then(|text| self.session.output.text(&text)).err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn render(&mut self, answer: &dyn Answer) -> Result<String, Failure> {
        let is_first = self.first_notes.is_none();
        self.first_notes.get_or_insert_with(|| answer.notes());
        if self.json {
            let mut line = Map::from_iter([("type".to_owned(), "solution".into())]);
            line.extend(answer.json()?);
            return Ok(Value::Object(line).to_string() + "\n");
        }
        let mut text = answer.text();
        if !is_first {
            text.insert(0, '\n');
        }
        Ok(text)
    }
}
