//! `check`: whether an answer is right.

use std::path::Path;

use crossgrain::text::Text;
use crossgrain::{Batch, Error, Input, Job};
use serde_json::json;

use super::Verb;
use crate::arguments::{self, STANDARD_INPUT};
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::status::Status;

pub(super) const VERB: Verb = Verb {
    name: "check",
    about: "Say whether an answer is right",
    arguments: || {
        let help = "What solve printed or wrote, or - for standard input";
        vec![arguments::path("answer", "ANSWER", help).required(true)]
    },
    searches: false,
    writes: FileType::Text,
    run,
    run_batch: Some(run_batch),
};

struct Verdict {
    /// The puzzle's, in a batch.
    line: Option<usize>,
    fault: Option<String>,
}

fn run(session: &Session) -> Result<Exit, Failure> {
    let fault = fault(session.job(), &read_answer(session)?)?;
    report(session, &[Verdict { line: None, fault }])
}

fn run_batch(session: &Session, batch: &Batch) -> Result<Exit, Failure> {
    let text = Text::decode_owned(read_answer(session)?)?;
    let answers: Vec<_> = text.lines().filter(|(_, line)| !line.trim().is_empty()).collect();
    let (puzzles, found) = (batch.puzzles().len(), answers.len());
    if found != puzzles {
        let cause = format!("expected a line for each of {puzzles} puzzles, but found {found}");
        return Err(Error::in_file(text.name(), cause).into());
    }
    let mut verdicts = Vec::new();
    for ((line, job), (answer_line, answer)) in batch.puzzles().zip(answers) {
        let fault = match answer.trim() {
            Status::UNSOLVABLE | Status::STOPPED => Some("no answer is given".to_owned()),
            _ => fault(job, &Input::new(text.name(), answer)).map_err(|error| match error {
                Error::Input { file, cause, .. } => Error::at_line(file, answer_line, cause),
                other => other,
            })?,
        };
        verdicts.push(Verdict { line: Some(line), fault });
    }
    report(session, &verdicts)
}

fn read_answer(session: &Session) -> Result<Input, Failure> {
    let path = |name| arguments::file(&session.matches, name).expect("clap requires both files");
    if [path("file"), path("answer")] == [Path::new(STANDARD_INPUT); 2] {
        return Err(Failure::usage("the puzzle and the answer cannot both be standard input"));
    }
    Ok(arguments::read(path("answer"))?)
}

fn fault(job: &dyn Job, answer: &Input) -> Result<Option<String>, Error> {
    Ok(job.check(answer)?.err().map(|violation| violation.to_string()))
}

fn report(session: &Session, verdicts: &[Verdict]) -> Result<Exit, Failure> {
    let print = |Verdict { line, fault }: &Verdict| match fault {
        _ if session.wants_json() => {
            let mut fields = json!({"correct": fault.is_none(), "message": fault});
            line.inspect(|&line| fields["line"] = line.into());
            session.output.json("check", fields)
        }
        Some(fault) => session.output.text(&format!("wrong: {fault}\n")),
        None => session.output.text("correct\n"),
    };
    verdicts.iter().try_for_each(print).or_else(Failure::unless_closed_pipe)?;
    let is_correct = verdicts.iter().all(|verdict| verdict.fault.is_none());
    Ok(if is_correct { Exit::Answered } else { Exit::Refuted })
}
