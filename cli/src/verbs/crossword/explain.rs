//! `explain`: why a grid has no fill, and what would help.

use crossgrain::crossword::{Change, Explanation, Impasse, Remedy};
use serde_json::{Value, json};

use super::filler;
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::status::stopped_note;
use crate::verbs::Verb;
use crate::{arguments, pictures, search_options};

pub(super) const VERB: Verb = Verb {
    name: "explain",
    about: "Show the slots that keep a grid from being filled, and what would help",
    arguments: || {
        let options = arguments::hiding(&["limit", "order", "part"], search_options::all());
        [options, pictures::arguments()].concat()
    },
    searches: true,
    writes: FileType::Picture,
    run,
    run_batch: None,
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
            output.json("solution", json!(fill))?;
        }
        Explanation::Fillable(fill) if pictures::wanted(session) => {
            pictures::write(session, &fill.draw(&pictures::options(session)))?;
            session.note(NOTHING_TO_EXPLAIN)?;
        }
        Explanation::Fillable(_) => output.text(&format!("{NOTHING_TO_EXPLAIN}\n"))?,
        Explanation::Unfillable(impasse) if session.wants_json() => {
            output.json("conflict", conflict_fields(impasse))?;
            impasse
                .remedies
                .iter()
                .try_for_each(|remedy| output.json("remedy", remedy_fields(remedy)))?;
        }
        Explanation::Unfillable(impasse) if pictures::wanted(session) => {
            pictures::write(session, &impasse.draw())?;
        }
        Explanation::Unfillable(impasse) => output.text(&format!("{impasse}\n"))?,
        Explanation::Stopped(why) => session.note(stopped_note(*why, 0))?,
        _ => {}
    }
    let is_answered = !matches!(explanation, Some(Explanation::Stopped(_)));
    session.conclude(&searched, is_answered)?;
    Ok(if is_answered { Exit::Answered } else { Exit::Stopped })
}

fn conflict_fields(Impasse { slots, message, minimal, rows, .. }: &Impasse) -> Value {
    json!({"slots": slots, "message": message, "minimal": minimal, "grid": rows})
}

fn remedy_fields(Remedy { change, fill, .. }: &Remedy) -> Value {
    let mut line = json!({"message": format!("{change}."), "grid": fill.rows()});
    match change {
        Change::MinScore(floor) => line["min_score"] = json!(floor),
        Change::Clear(slot, _) => line["clear"] = json!(slot),
        Change::Blocks(cells) => line["blocks"] = json!(cells),
        _ => {}
    }
    line
}
