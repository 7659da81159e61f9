//! `check`: whether an answer is right.

use std::path::PathBuf;

use crossgrain_engine::operation::{Call, Ending, Record, Report, Status};
use crossgrain_engine::{Batch, Error, Input, Job, Kind, Stop};
use serde::Deserialize;
use serde_json::{Map, json};

use crate::text::{Text, paragraphs, parts_from};

#[derive(Default, Deserialize)]
struct Settings {
    answer: PathBuf,
}

pub(super) fn one(job: &dyn Job, call: &mut Call<'_>) -> Result<Report, Error> {
    let fault = fault(job, &open_answer(call)?)?;
    let report = report(fault.is_none());
    call.emit(verdict(fault));
    Ok(report)
}

/// The answer has a line or a paragraph for each puzzle, as `solve` prints them, or is laid out as a batch of
/// puzzles may be.
pub(super) fn batch(kind: &Kind, batch: &Batch, call: &mut Call<'_>) -> Result<Report, Error> {
    let file = open_answer(call)?;
    let text = Text::decode_plain(&file)?;
    let lines = text.lines().filter(|(_, line)| !line.trim().is_empty());
    let (puzzles, found) = (batch.puzzles().len(), lines.clone().count());
    let answers = if found == puzzles {
        lines.map(|(number, line)| file.line(number, line)).collect()
    } else {
        Some(parts(kind, &file, &text).unwrap_or_else(|| paragraphs(&file, &text)))
            .filter(|parts| parts.len() == puzzles)
            .ok_or_else(|| {
                let cause =
                    format!("expected a line for each of {puzzles} puzzles, but found {found}");
                Error::in_file(text.name(), cause)
            })?
    };
    let unanswered = [Status::Unsolvable, Status::Stopped(Stop::Cancelled)].map(Status::name);
    // All are read before any is emitted, so that a bad file gives nothing but its error.
    let mut faults = Vec::new();
    for ((_, job), answer) in batch.puzzles().zip(answers) {
        let is_given = !unanswered.map(str::as_bytes).contains(&answer.bytes().trim_ascii());
        let no_answer = || Some("no answer is given".to_owned());
        faults.push(if is_given { fault(job, &answer)? } else { no_answer() });
    }
    let report = report(faults.iter().all(Option::is_none));
    for ((line, _), fault) in batch.puzzles().zip(faults) {
        call.emit(verdict(fault).in_batch(line, None));
    }
    Ok(report)
}

/// The file cut where each of its puzzles starts, if `kind` reads it as a batch.
fn parts(kind: &Kind, file: &Input, text: &Text) -> Option<Vec<Input>> {
    let batch = kind.load_batch(file, Map::new()).ok()??;
    Some(parts_from(file, text, batch.puzzles().map(|(line, _)| line)))
}

fn open_answer(call: &Call<'_>) -> Result<Input, Error> {
    call.resolver().open(&call.settings::<Settings>()?.answer)
}

fn fault(job: &dyn Job, answer: &Input) -> Result<Option<String>, Error> {
    Ok(job.check(answer)?.err().map(|violation| violation.to_string()))
}

fn verdict(fault: Option<String>) -> Record {
    let text = fault.as_ref().map_or("correct\n".to_owned(), |fault| format!("wrong: {fault}\n"));
    Record::new("check", json!({"correct": fault.is_none(), "message": fault})).with_text(text)
}

fn report(is_correct: bool) -> Report {
    let mut report = Report::answered();
    report.ending = if is_correct { Ending::Answered } else { Ending::Refuted };
    report
}
