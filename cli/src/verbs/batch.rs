//! `solve`, `count` and `check` on a file of many puzzles: a line for each, in order.

use std::ops::ControlFlow;
use std::path::PathBuf;

use crossgrain::text::Text;
use crossgrain::{Answer, Batch, Drawing, Error, Input, Job, Options, Stop, Summary};
use serde_json::{Map, Value, json};

use super::{Verb, check, count, solve};
use crate::exit::{Exit, Failure};
use crate::session::{self, Session};
use crate::{console, pictures, puzzle_file};

/// What stands for an answer on the line of a puzzle that has none.
const UNSOLVABLE: &str = "unsolvable";
const STOPPED: &str = "stopped";

/// What came of one puzzle.
struct Done {
    summary: Summary,
    answer: Option<Rendered>,
}

enum Rendered {
    Text(String),
    Json(Map<String, Value>),
    Picture(Drawing),
}

#[derive(Default)]
struct Tally {
    puzzles: usize,
    unsolvable: usize,
    stopped: usize,
}

pub(super) fn run(verb: &Verb, session: &Session, batch: &Batch) -> Result<Exit, Failure> {
    let refuse =
        |what: &str| Err(Error::Usage(format!("{what} needs a file of one puzzle")).into());
    for (line, job) in batch.puzzles() {
        job.warnings()
            .iter()
            .for_each(|text| console::warning(format_args!("line {line}: {text}")));
    }
    let is_given =
        |name| session.matches.value_source(name) == Some(clap::parser::ValueSource::CommandLine);
    let has = |name: &&'static str| session.matches.try_contains_id(name).is_ok() && is_given(name);
    let extension = puzzle_file::extension(session);
    if verb.name == check::VERB.name {
        check_all(session, batch)
    } else if let Some(flag) =
        ["all", "min-difference", "best", "objective", "part"].iter().find(|name| has(name))
    {
        refuse(&format!("--{flag}"))
    } else if verb.name == count::VERB.name {
        search_all(session, batch, true)
    } else if verb.name != solve::VERB.name {
        refuse(verb.name)
    } else if session.matches.get_one::<u64>("limit").is_some_and(|&limit| limit > 1) {
        refuse("solve --limit")
    } else if batch.puzzles().take(1).any(|(_, job)| job.exports(&extension) != Ok(false)) {
        refuse(&format!("writing .{extension}"))
    } else {
        search_all(session, batch, false)
    }
}

fn search_all(session: &Session, batch: &Batch, counts: bool) -> Result<Exit, Failure> {
    let draw_options = pictures::wanted(session).then(|| pictures::options(session));
    let wants_json = session.wants_json();
    let render = |answer: &dyn Answer| match &draw_options {
        Some(options) => Ok(answer.draw(options).map(Rendered::Picture)),
        None if wants_json => answer.json().map(|fields| Some(Rendered::Json(fields))),
        None => Ok(Some(Rendered::Text(answer.text()))),
    };
    let work = |job: &dyn Job, options: &Options| {
        let mut answer = Ok(None);
        let summary = if counts {
            job.count(options)?
        } else {
            job.solve(options, &mut |it| answer = render(it))?
        };
        Ok(Done { summary, answer: answer? })
    };
    let (mut tally, mut book, mut failure) = (Tally::default(), Drawing::default(), None);
    let searched = session.search(true, |options| {
        let mut total = Summary::empty(options)?;
        let mut take = |line, done: Result<Done, Error>| {
            let Done { summary, answer } = done?;
            let stopped = summary.stopped.filter(|&why| why != Stop::Limit);
            total = total.after(&summary);
            total.count += summary.count;
            total.complete &= summary.complete;
            total.stopped = stopped.or(total.stopped);
            tally.puzzles += 1;
            tally.stopped += usize::from(stopped.is_some());
            tally.unsolvable += usize::from(stopped.is_none() && summary.count == 0);
            match answer {
                Some(Rendered::Picture(drawing)) => book.sheets.extend(drawing.sheets),
                _ if draw_options.is_some() => {}
                answer => write_line(session, line, &summary, answer, counts)?,
            }
            Ok::<(), Failure>(())
        };
        let end = batch.run(options, work, |line, done| {
            failure = take(line, done).err();
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        total.complete &= end.is_ok();
        total.stopped = end.err().or(total.stopped);
        Ok(total)
    })?;
    failure.map_or(Ok(()), Err)?;
    let solved = tally.puzzles - tally.unsolvable - tally.stopped;
    if draw_options.is_some() && solved > 0 {
        pictures::write(session, |_| Some(book).filter(|book| !book.sheets.is_empty()))?;
    }
    let (puzzles, unsolvable) = (batch.puzzles().len(), tally.unsolvable);
    session
        .note(format_args!("{puzzles} puzzles: {solved} solved, {unsolvable} with no solution."))?;
    if let Some(why) = searched.cut_short() {
        session.note(format_args!("{} undecided, as {why}.", puzzles - solved - unsolvable))?;
    }
    session
        .conclude(&searched, if draw_options.is_some() { solved > 0 } else { tally.puzzles > 0 })?;
    Ok(match searched.cut_short() {
        Some(_) => Exit::Stopped,
        None if unsolvable > 0 && !counts => Exit::Refuted,
        None => Exit::Answered,
    })
}

fn write_line(
    session: &Session,
    line: usize,
    summary: &Summary,
    answer: Option<Rendered>,
    counts: bool,
) -> Result<(), Failure> {
    let status = match summary.stopped {
        Some(why) if why != Stop::Limit => STOPPED,
        _ if summary.count == 0 => UNSOLVABLE,
        _ => "solved",
    };
    match answer {
        Some(Rendered::Text(text)) => session.output.text(&text),
        Some(Rendered::Json(fields)) => {
            let start = [("type", json!("solution")), ("line", json!(line))];
            let start = start.into_iter().map(|(name, value)| (name.to_owned(), value));
            session.output.json(&start.chain(fields).collect())
        }
        _ if session.wants_json() => session.output.json(&json!({
            "type": "result",
            "line": line,
            "status": status,
            "count": summary.count,
            "complete": summary.complete,
        })),
        _ if counts && status != STOPPED => session.output.text(&format!("{}\n", summary.count)),
        _ => session.output.text(&format!("{status}\n")),
    }
}

fn check_all(session: &Session, batch: &Batch) -> Result<Exit, Failure> {
    let path = session.matches.get_one::<PathBuf>("answer").expect("clap requires an answer");
    let text = Text::decode_owned(session::read(path)?)?;
    let answers: Vec<_> = text.lines().filter(|(_, line)| !line.trim().is_empty()).collect();
    let (puzzles, found) = (batch.puzzles().len(), answers.len());
    if found != puzzles {
        let cause = format!("expected a line for each of {puzzles} puzzles, but found {found}");
        return Err(Error::in_file(text.name(), cause).into());
    }
    let mut verdicts = Vec::new();
    for ((line, job), (number, answer)) in batch.puzzles().zip(answers) {
        let message = if [UNSOLVABLE, STOPPED].contains(&answer.trim()) {
            Some("no answer is given".to_owned())
        } else {
            let verdict =
                job.check(&Input::new(text.name(), answer)).map_err(|error| match error {
                    Error::Input { file, cause, .. } => Error::at_line(file, number, cause),
                    other => other,
                });
            verdict?.err().map(|violation| violation.to_string())
        };
        verdicts.push((line, message));
    }
    for (line, message) in &verdicts {
        check::report(session, Some(*line), message.as_deref())?;
    }
    Ok(if verdicts.iter().any(|(_, message)| message.is_some()) {
        Exit::Refuted
    } else {
        Exit::Answered
    })
}
