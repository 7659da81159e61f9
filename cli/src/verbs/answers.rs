//! What `solve` and `make` share: finding answers, printing them, and saying how that ended.

use std::ops::ControlFlow;

use crossgrain::Answer;

use crate::exit::{Exit, Failure};
use crate::printer::{Form, Printer, Rendered};
use crate::session::{Searched, Session};
use crate::status::{Status, counted, stopped_note};
use crate::{console, search_options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Amount {
    One,
    /// Every solution of one puzzle.
    List,
    /// Every puzzle that a maker gives.
    Book,
}

pub(super) fn print(session: &Session, form: &Form, amount: Amount) -> Result<Exit, Failure> {
    let (job, mut printer) = (session.job(), Printer::new(session));
    let is_text = matches!(form, Form::Text | Form::Coloured);
    let (mut first_notes, mut answers) = (None, 0);
    let mut render = |answer: &dyn Answer| {
        let follows_another = answers > 0;
        answers += 1;
        first_notes.get_or_insert_with(|| answer.notes());
        form.render(answer).map(|rendered| match rendered {
            Rendered::Text(text) if is_text && follows_another => {
                Rendered::Text(format!("\n{text}"))
            }
            other => other,
        })
    };
    // A lone solution is held back until the progress bar is gone.
    let (mut held, mut written) = (None, Ok(()));
    let searched = session.search(amount != Amount::One, |options| match amount {
        Amount::One => job.solve(options, &mut |answer| held = Some(render(answer))),
        Amount::List | Amount::Book => job.solve_all(options, &mut |answer| {
            written = render(answer).and_then(|rendered| printer.print(rendered));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }),
    })?;
    written?;
    held.map_or(Ok(()), |rendered| printer.print(rendered?))?;
    if !searched.was_interrupted() {
        printer.finish()?;
    }
    let has_results = searched.summary.count > 0;
    if has_results && is_text && session.output.is_file() {
        job.lost_in_text().iter().for_each(console::warning);
    }
    // All of a word search's finds are one answer.
    let amount = if answers < searched.summary.count { Amount::One } else { amount };
    let exit = describe_end(session, &searched, &first_notes.unwrap_or_default(), amount)?;
    session.conclude(&searched, has_results)?;
    Ok(exit)
}

fn describe_end(
    session: &Session,
    searched: &Searched,
    first_notes: &[String],
    amount: Amount,
) -> Result<Exit, Failure> {
    let summary = &searched.summary;
    let count = summary.count;
    if let Status::Stopped(why) = searched.status() {
        session.note(stopped_note(why, count))?;
        return Ok(Exit::Stopped);
    }
    if count <= 1 || amount == Amount::One {
        first_notes.iter().try_for_each(|note| session.note(note))?;
    }
    if let Some(part) = search_options::part(&session.matches).filter(|_| summary.complete) {
        session.note(format_args!("Share {part} has {}.", counted(count, "solution")))?;
        return Ok(Exit::Answered);
    }
    if count == 0 {
        let reason = session.job().why_unsolvable().map(|reason| format!(": {reason}"));
        let reason = reason.unwrap_or_default();
        session.note(format_args!("No solution{}.", reason.trim_end_matches('.')))?;
        return Ok(Exit::Refuted);
    }
    let note = match (summary.stopped, amount) {
        (None, _) if summary.optimal == Some(true) => "This is proved optimal.".to_owned(),
        (Some(why), _) if summary.optimal.is_some() => {
            format!("This is the best found before {why}; it is not proved optimal.")
        }
        (_, Amount::One) => return Ok(Exit::Answered),
        (_, Amount::Book) => format!("{}.", counted(count, "different puzzle")),
        (Some(why), Amount::List) => stopped_note(why, count),
        (None, Amount::List) => format!("{} in all.", counted(count, "solution")),
    };
    session.note(note)?;
    Ok(Exit::Answered)
}
