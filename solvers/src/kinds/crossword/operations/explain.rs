//! `explain`: why a grid has no fill, and what would help.

use crossgrain_engine::operation::{Call, Ending, Operation, Record, Report};
use crossgrain_engine::{Error, Feature};
use serde_json::json;

use crate::kinds::crossword::{Change, Explanation, Fill, Filler, Impasse, Remedy};
use crate::text::wording::stopped_note;

const NOTHING_TO_EXPLAIN: &str = "The grid can be filled, so there is nothing to explain.";

pub(super) fn operation() -> Operation {
    let summary = "Show the slots that keep a grid from being filled, and what would help";
    Operation::new("explain", summary)
        .features(&[Feature::Search, Feature::Pictures, Feature::LetterCounts])
        .on_puzzle(run)
}

fn run(filler: &Filler, call: &mut Call<'_>) -> Result<Report, Error> {
    let (explanation, summary) = filler.explain(call.options())?;
    // A conflict is an answer, even if a limit then cuts the search for remedies short.
    let mut report = Report::answered();
    report.summary = Some(summary);
    match explanation {
        Explanation::Fillable(fill) => call.emit(solution(fill, call)?),
        Explanation::Unfillable(impasse) => {
            let remedies: Vec<_> = impasse.remedies.iter().map(remedy).collect();
            call.emit(conflict(impasse));
            remedies.into_iter().for_each(|remedy| call.emit(remedy));
        }
        Explanation::Stopped(why) => {
            (report.ending, report.has_results) = (Ending::Stopped, false);
            report.notes.push(stopped_note(why, 0));
        }
    }
    Ok(report)
}

fn solution(fill: Fill, call: &Call<'_>) -> Result<Record, Error> {
    let record = Record::solution(call.answer(fill.clone())?);
    Ok(record.with_text(format!("{NOTHING_TO_EXPLAIN}\n")).with_picture(move |options| {
        let mut drawing = fill.draw(options);
        drawing.warnings.push(NOTHING_TO_EXPLAIN.to_owned());
        drawing
    }))
}

/// Its text and its picture show the remedies too.
fn conflict(impasse: Impasse) -> Record {
    let Impasse { slots, message, minimal, rows, .. } = &impasse;
    let mut fields = json!({"slots": slots, "message": message, "minimal": minimal, "grid": rows});
    if !impasse.required.is_empty() {
        fields["required"] = json!(impasse.required);
    }
    if impasse.cut_short {
        fields["cut_short"] = json!(true);
    }
    Record::new("conflict", fields)
        .with_text(format!("{impasse}\n"))
        .with_picture(move |_| impasse.draw())
}

fn remedy(Remedy { change, fill, .. }: &Remedy) -> Record {
    let mut fields = json!({"message": format!("{change}."), "grid": fill.rows()});
    match change {
        Change::MinScore(floor) => fields["min_score"] = json!(floor),
        Change::Clear(slot, _) => fields["clear"] = json!(slot),
        Change::Blocks(cells) => fields["blocks"] = json!(cells),
        Change::DropPatterns(slots) => fields["drop_patterns"] = json!(slots),
        Change::DropMinScores(slots) => fields["drop_min_scores"] = json!(slots),
        Change::DropRequired(word) => fields["drop_required"] = json!(word),
        Change::MoveBlocks(from, to) => fields["move_blocks"] = json!({"from": from, "to": to}),
    }
    Record::new("remedy", fields)
}
