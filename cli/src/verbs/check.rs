//! `check`: whether an answer is right.

use std::path::{Path, PathBuf};

use crossgrain::Error;
use serde_json::json;

use super::{Verb, ignored_search_options};
use crate::arguments;
use crate::exit::{Exit, Failure};
use crate::session::{self, STANDARD_INPUT, Session};

pub(super) const VERB: Verb = Verb {
    name: "check",
    about: "Say whether an answer is right",
    arguments: || {
        let answer = arguments::path(
            "answer",
            "ANSWER",
            "What solve printed or wrote, or - for standard input",
        );
        [vec![answer.required(true)], ignored_search_options()].concat()
    },
    run,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let path = |name| session.matches.get_one::<PathBuf>(name).expect("clap requires both files");
    if [path("file"), path("answer")] == [Path::new(STANDARD_INPUT); 2] {
        return Err(
            Error::Usage("the puzzle and the answer cannot both be standard input".into()).into()
        );
    }
    let violation = session.job().check(&session::read(path("answer"))?)?.err();
    report(session, None, violation.as_ref().map(ToString::to_string).as_deref())?;
    Ok(if violation.is_some() { Exit::Refuted } else { Exit::Answered })
}

/// Writes one verdict: for a batch, that on the puzzle of `line`.
pub(super) fn report(
    session: &Session,
    line: Option<usize>,
    fault: Option<&str>,
) -> Result<(), Failure> {
    match fault {
        _ if session.wants_json() => {
            let mut verdict =
                json!({"type": "check", "correct": fault.is_none(), "message": fault});
            line.inspect(|&line| verdict["line"] = line.into());
            session.output.json(&verdict)
        }
        Some(fault) => session.output.text(&format!("wrong: {fault}\n")),
        None => session.output.text("correct\n"),
    }
}
