//! `candidates`: the words for one slot, each with a verdict.

use std::ops::ControlFlow;

use clap::value_parser;
use crossgrain::crossword::{Fill, SlotCandidate, SlotName};
use crossgrain::{Stop, Verdict};
use serde_json::{Value, json};

use super::filler;
use crate::arguments;
use crate::exit::{Exit, Failure};
use crate::session::Session;
use crate::verbs::Verb;

pub(super) const VERB: Verb = Verb {
    name: "candidates",
    about: "List the words for a slot, best first, and whether each leads to a fill",
    arguments: || {
        let slot = arguments::option("slot", "SLOT", "The slot, such as 17A")
            .required(true)
            .value_parser(value_parser!(SlotName));
        [vec![slot], arguments::search_options()].concat()
    },
    run,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let slot = *session.matches.get_one::<SlotName>("slot").expect("clap requires a slot");
    let (mut dead, mut unknown, mut written) = (0, 0, Ok(()));
    let searched = session.search(true, |options| {
        filler(session)?.candidates(slot, options, |candidate| {
            dead += u64::from(candidate.verdict == Verdict::Dead);
            unknown += u64::from(candidate.verdict == Verdict::Unknown);
            written = if session.wants_json() {
                session.output.json(&json_line(slot, &candidate))
            } else {
                session.output.text(&text_line(&candidate))
            };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    })?;
    written?;
    let fills = searched.summary.count;
    session.note(format_args!("{slot}: {fills} fill, {dead} dead, {unknown} unknown."))?;
    if let Some(why) = searched.summary.stopped.filter(|&why| why != Stop::Limit) {
        session.note(format_args!("Stopped, as {why}."))?;
    } else if fills + unknown == 0 {
        session.note("The grid has no fill: `crossgrain crossword explain` says why.")?;
    }
    session.conclude(&searched, fills + dead + unknown > 0)?;
    Ok(match (searched.cut_short(), fills, unknown) {
        (None, 1.., _) => Exit::Answered,
        (None, 0, 0) => Exit::Refuted,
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

fn json_line(slot: SlotName, SlotCandidate { word, score, verdict, .. }: &SlotCandidate) -> Value {
    let mut line = json!({"type": "candidate", "slot": slot, "word": word, "score": score, "verdict": verdict_name(verdict)});
    if let Verdict::Fills(fill) = verdict {
        (line["grid"], line["lowest_score"]) = (json!(fill.rows()), json!(lowest_score(fill)));
    }
    line
}
