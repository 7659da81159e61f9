//! `solve` and `count` on a file of many puzzles: a line for each, in the file's order.

use std::ops::ControlFlow;

use crossgrain::{Batch, Job, Options, Summary};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::printer::{Form, Printer, Rendered};
use crate::session::{Searched, Session};
use crate::status::{Status, counted};
use crate::{arguments, console};

/// These would give a puzzle more than its one line, or more than one run.
const NEED_ONE_PUZZLE: [&str; 5] = ["all", "min-difference", "best", "objective", "part"];

/// How many puzzles were decided each way.
#[derive(Default)]
struct Tally {
    solved: usize,
    unsolvable: usize,
    stopped: usize,
}

pub(super) fn warn(batch: &Batch) {
    for (line, job) in batch.puzzles() {
        for warning in job.warnings() {
            console::warning(format_args!("line {line}: {warning}"));
        }
    }
}

pub(super) fn refusal(what: &str) -> Failure {
    Failure::usage(format!("{what} needs a file of one puzzle"))
}

pub(super) fn solve(session: &Session, batch: &Batch) -> Result<Exit, Failure> {
    if arguments::value::<u64>(&session.matches, "limit") > Some(1) {
        return Err(refusal("solve --limit"));
    }
    let form = match batch.puzzles().next().map(|(_, job)| Form::of(session, job)).transpose()? {
        Some(Form::PuzzleFile(extension)) => return Err(refusal(&format!("writing .{extension}"))),
        form => form.unwrap_or(Form::Text),
    };
    let is_book = matches!(form, Form::Picture(_));
    let mut printer = Printer::new(session);
    let work = |job: &dyn Job, options: &Options| {
        let mut answer = None;
        let summary = job.solve(options, &mut |found| answer = Some(form.render(found)))?;
        Ok((summary, answer.transpose()?))
    };
    let (searched, tally) = search(session, batch, work, |line, summary, answer| match answer {
        Some(Rendered::Json(mut fields)) => {
            fields.shift_insert(0, "line".into(), line.into());
            printer.print(Rendered::Json(fields))
        }
        Some(answer) => printer.print(answer),
        None if is_book => Ok(()),
        None => print_result(session, line, summary, Status::of(summary).name()),
    })?;
    if !searched.was_interrupted() {
        printer.finish()?;
    }
    session.conclude(&searched, if is_book { tally.solved > 0 } else { tally.lines() > 0 })?;
    Ok(match searched.status() {
        Status::Stopped(_) => Exit::Stopped,
        _ if tally.unsolvable > 0 => Exit::Refuted,
        _ => Exit::Answered,
    })
}

pub(super) fn count(session: &Session, batch: &Batch) -> Result<Exit, Failure> {
    let work = |job: &dyn Job, options: &Options| Ok((job.count(options)?, ()));
    let (searched, tally) = search(session, batch, work, |line, summary, ()| {
        // A script would take an unfinished count for the answer.
        let is_stopped = Status::of(summary).is_stopped();
        let text = if is_stopped { Status::STOPPED.into() } else { summary.count.to_string() };
        print_result(session, line, summary, &text)
    })?;
    session.conclude(&searched, tally.lines() > 0)?;
    Ok(if searched.status().is_stopped() { Exit::Stopped } else { Exit::Answered })
}

/// Does `work` on the puzzles side by side, hands `print` each line and result in order, and
/// notes how it went. The summary is the sum of theirs.
fn search<T: Send>(
    session: &Session,
    batch: &Batch,
    work: impl Fn(&dyn Job, &Options) -> Result<(Summary, T), Failure> + Sync,
    mut print: impl FnMut(usize, &Summary, T) -> Result<(), Failure> + Send,
) -> Result<(Searched, Tally), Failure> {
    let is_given = |flag: &&str| arguments::is_given(&session.matches, flag);
    if let Some(flag) = NEED_ONE_PUZZLE.into_iter().find(is_given) {
        return Err(refusal(&format!("--{flag}")));
    }
    let (mut tally, mut written) = (Tally::default(), Ok(()));
    let searched = session.search(true, |options| {
        let mut total = Summary::empty(options)?;
        let end = batch.run(options, work, |line, done| {
            written = done.and_then(|(summary, result)| {
                tally.add(&summary, &mut total);
                print(line, &summary, result)
            });
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        total.complete &= end.is_ok();
        total.stopped = end.err().or(total.stopped);
        Ok(total)
    })?;
    written?;
    let (puzzles, Tally { solved, unsolvable, .. }) = (batch.puzzles().len(), &tally);
    let all = counted(puzzles as u64, "puzzle");
    session.note(format_args!("{all}: {solved} solved, {unsolvable} with no solution."))?;
    if let Status::Stopped(why) = searched.status() {
        session.note(format_args!("{} undecided, as {why}.", puzzles - solved - unsolvable))?;
    }
    Ok((searched, tally))
}

/// The line of a puzzle that has no answer to show: `text`, or its JSON.
fn print_result(
    session: &Session,
    line: usize,
    summary: &Summary,
    text: &str,
) -> Result<(), Failure> {
    if !session.wants_json() {
        return session.output.text(&format!("{text}\n"));
    }
    let fields = json!({
        "line": line,
        "status": Status::of(summary).name(),
        "count": summary.count,
        "complete": summary.complete,
    });
    session.output.json("result", fields)
}

impl Tally {
    /// Counts a puzzle, and adds its search to the `total`.
    fn add(&mut self, summary: &Summary, total: &mut Summary) {
        *total = total.after(summary);
        total.count += summary.count;
        total.complete &= summary.complete;
        match Status::of(summary) {
            Status::Solved => self.solved += 1,
            Status::Unsolvable => self.unsolvable += 1,
            Status::Stopped(why) => {
                self.stopped += 1;
                total.stopped = Some(why);
            }
        }
    }

    fn lines(&self) -> usize {
        self.solved + self.unsolvable + self.stopped
    }
}
