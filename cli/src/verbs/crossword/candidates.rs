//! `candidates`: the words for one slot, each with a verdict.

use std::ops::ControlFlow;

use clap::value_parser;
use crossgrain::Verdict;
use crossgrain::crossword::{Fill, SlotCandidate, SlotName};
use serde_json::{Value, json};

use super::filler;
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::status::Status;
use crate::verbs::Verb;
use crate::{arguments, search_options};

pub(super) const VERB: Verb = Verb {
    name: "candidates",
    about: "List the words for a slot, best first, and whether each leads to a fill",
    arguments: || {
        let slot = arguments::option("slot", "SLOT", "The slot, such as 17A")
            .required(true)
            .value_parser(value_parser!(SlotName));
        let options = arguments::hiding(&["order", "part"], search_options::all());
        [vec![slot], options].concat()
    },
    searches: true,
    writes: FileType::Text,
    run,
    run_batch: None,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let slot = *session.matches.get_one::<SlotName>("slot").expect("clap requires a slot");
    let (mut dead, mut unknown, mut written) = (0, 0, Ok(()));
    let searched = session.search(true, |options| {
        filler(session)?.candidates(slot, options, |candidate| {
            dead += u64::from(candidate.verdict == Verdict::Dead);
            unknown += u64::from(candidate.verdict == Verdict::Unknown);
            written = if session.wants_json() {
                session.output.json("candidate", json_fields(slot, &candidate))
            } else {
                session.output.text(&text_line(&candidate))
            };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    })?;
    written?;
    let fills = searched.summary.count;
    session.note(format_args!("{slot}: {fills} fill, {dead} dead, {unknown} unknown."))?;
    if let Status::Stopped(why) = searched.status() {
        session.note(format_args!("Stopped, as {why}."))?;
    } else if fills + unknown == 0 {
        session.note("The grid has no fill: `crossgrain crossword explain` says why.")?;
    }
    session.conclude(&searched, fills + dead + unknown > 0)?;
    Ok(match (searched.status().is_stopped(), fills, unknown) {
        (false, 1.., _) => Exit::Answered,
        (false, 0, 0) => Exit::Refuted,
        _ => Exit::Stopped,
    })
}

fn verdict_name(verdict: &Verdict<Fill>) -> &'static str {
    match verdict {
        Verdict::Fills(_) => "fills",
        Verdict::Dead => "dead",
        Verdict::Unknown => "unknown",
    }
}

/// The lowest score of the words that were not typed.
fn lowest_score(fill: &Fill) -> Option<u16> {
    fill.entries().iter().filter(|entry| !entry.typed).filter_map(|entry| entry.score).min()
}

fn text_line(SlotCandidate { word, score, verdict, .. }: &SlotCandidate) -> String {
    let lowest = match verdict {
        Verdict::Fills(fill) => lowest_score(fill).map(|lowest| format!("  lowest {lowest}")),
        _ => None,
    };
    format!("{word}  {score:>3}  {}{}\n", verdict_name(verdict), lowest.unwrap_or_default())
}

fn json_fields(
    slot: SlotName,
    SlotCandidate { word, score, verdict, .. }: &SlotCandidate,
) -> Value {
    let mut line =
        json!({"slot": slot, "word": word, "score": score, "verdict": verdict_name(verdict)});
    if let Verdict::Fills(fill) = verdict {
        (line["grid"], line["lowest_score"]) = (json!(fill.rows()), json!(lowest_score(fill)));
    }
    line
}
