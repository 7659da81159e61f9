//! `explain`: why a grid has no fill, and what would help.

use crossgrain::crossword::{Change, Explanation, Fill, Impasse, Remedy};
use serde_json::{Map, Value, json};

use super::filler;
use crate::exit::{Exit, Failure};
use crate::session::Session;
use crate::verbs::{Verb, stopped_note};
use crate::{arguments, console, pictures};

pub(super) const VERB: Verb = Verb {
    name: "explain",
    about: "Show the slots that keep a grid from being filled, and what would help",
    arguments: || [arguments::search_options(), pictures::arguments()].concat(),
    run,
};

const NOTHING_TO_EXPLAIN: &str = "The grid can be filled, so there is nothing to explain.";

fn run(session: &Session) -> Result<Exit, Failure> {
    let mut explanation = None;
    let searched = session.search(false, |options| {
        let (found, summary) = filler(session)?.explain(options)?;
        explanation = Some(found);
        Ok(summary)
    })?;
    let output = &session.output;
    match explanation.as_ref().expect("the search ran") {
        Explanation::Fillable(fill) if session.wants_json() => {
            output.json(&solution_line(fill))?;
        }
        Explanation::Fillable(fill) if pictures::wanted(session) => {
            pictures::write(session, |options| Some(fill.draw(options)))?;
            fill.to_crossword().clue_warnings().iter().for_each(console::warning);
            session.note(NOTHING_TO_EXPLAIN)?;
        }
        Explanation::Fillable(_) => output.text(&format!("{NOTHING_TO_EXPLAIN}\n"))?,
        Explanation::Unfillable(impasse) if session.wants_json() => {
            output.json(&conflict_line(impasse))?;
            impasse.remedies.iter().try_for_each(|remedy| output.json(&remedy_line(remedy)))?;
        }
        Explanation::Unfillable(impasse) if pictures::wanted(session) => {
            pictures::write(session, |_| Some(impasse.draw()))?;
        }
        Explanation::Unfillable(impasse) => output.text(&format!("{impasse}\n"))?,
        Explanation::Stopped(why) => session.note(stopped_note(*why, 0))?,
        _ => {}
    }
    let is_answered = !matches!(explanation, Some(Explanation::Stopped(_)));
    session.conclude(&searched, is_answered)?;
    Ok(if is_answered { Exit::Answered } else { Exit::Stopped })
}

fn solution_line(fill: &Fill) -> Value {
    let mut line = Map::from_iter([("type".to_owned(), "solution".into())]);
    if let Value::Object(fields) = json!(fill) {
        line.extend(fields);
    }
    line.into()
}

fn conflict_line(Impasse { slots, message, minimal, rows, .. }: &Impasse) -> Value {
    json!({"type": "conflict", "slots": slots, "message": message, "minimal": minimal, "grid": rows})
}

fn remedy_line(Remedy { change, fill, .. }: &Remedy) -> Value {
    let mut line = json!({"type": "remedy", "message": format!("{change}."), "grid": fill.rows()});
    match change {
        Change::MinScore(floor) => line["min_score"] = json!(floor),
        Change::Clear(slot, _) => line["clear"] = json!(slot),
        Change::Blocks(cells) => line["blocks"] = json!(cells),
        _ => {}
    }
    line
}
