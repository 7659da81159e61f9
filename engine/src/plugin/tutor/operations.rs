//! The verbs `grade` and `hint`.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::advice::Advice;
use super::contract::Tutor;
use super::grade::Obstacle;
use super::wording::Worded;
use crate::plugin::drawing::{Drawing, Flow, List, Sheet};
use crate::plugin::feature::Feature;
use crate::plugin::input::Input;
use crate::plugin::operation::{Call, Ending, Operation, Record, Report};
use crate::plugin::setting::{Setting, SettingType};
use crate::problem::Error;
use crate::search::Summary;

const SOLVED: &str = "It is solved, with no mistake.";

#[derive(Default, Deserialize)]
#[serde(default)]
struct HintSettings {
    progress: Option<String>,
    all: bool,
}

pub(in crate::plugin) fn operations<T: Tutor>(tutor: &Arc<T>) -> [Operation; 2] {
    let (grader, hinter) = (Arc::clone(tutor), Arc::clone(tutor));
    [
        Operation::new("grade", "Say how hard a person would find it")
            .features(&[Feature::Search])
            .on_each_puzzle(move |puzzle, call| grade(&*grader, puzzle, call)),
        Operation::new("hint", "Show the easiest next step, or any mistake so far")
            .with(Setting::file("progress", "The puzzle as far as you have solved it"))
            .with(Setting::new("all", SettingType::Flag, "Give every step to the solution"))
            .features(&[Feature::Search, Feature::Pictures])
            .on_puzzle(move |puzzle, call| hint(&*hinter, puzzle, call)),
    ]
}

fn grade<T: Tutor>(tutor: &T, puzzle: &T::Puzzle, call: &mut Call<'_>) -> Result<Report, Error> {
    match tutor.grade(puzzle, call.options())? {
        Ok(grade) => {
            call.emit(Record::new("grade", grade).with_text(format!("{grade}\n")));
            Ok(Report::answered())
        }
        Err(obstacle) => {
            let status = match obstacle {
                Obstacle::NoSolution => "unsolvable",
                Obstacle::SeveralSolutions => "ambiguous",
                Obstacle::Stopped(_) => "stopped",
            };
            let fields = json!({"level": null, "rating": null, "status": status});
            call.emit(Record::new("grade", fields).with_text(format!("{status}\n")));
            Ok(Report { has_results: true, ..hindered("grade", obstacle, call)? })
        }
    }
}

fn hint<T: Tutor>(tutor: &T, puzzle: &T::Puzzle, call: &mut Call<'_>) -> Result<Report, Error> {
    let HintSettings { progress, all } = call.settings()?;
    let progress = match progress.map(|name| call.resolver().open(name.as_ref())).transpose()? {
        Some(file) if is_answer(tutor, puzzle, &file) => {
            let notes = vec![SOLVED.to_owned()];
            return Ok(Report { has_results: false, notes, ..Report::answered() });
        }
        Some(file) => tutor.read_progress(puzzle, &file)?,
        None => Vec::new(),
    };
    let (mut report, mut steps) = (Report::answered(), 0);
    let ended = tutor.advise(puzzle, &progress, call.options(), |advice, worksheet| {
        let worded = Worded::new(tutor, puzzle, advice, worksheet);
        let (lines, sheet) = (worded.sentences(), tutor.draw_worksheet(puzzle, worksheet));
        steps += 1;
        let (title, text) = match advice {
            Advice::Mistakes(_) => {
                report.ending = Ending::Refuted;
                ("Mistakes".to_owned(), lines.join("\n"))
            }
            Advice::Next(_) if all => {
                (format!("Step {steps}"), format!("{steps}. {}", lines.join("\n   ")))
            }
            Advice::Next(_) => ("Hint".to_owned(), lines.join("\n")),
        };
        let sheet = Sheet { title, ..sheet.unwrap_or_default() }
            .list(List::new("").words(lines))
            .flow(Flow::Lines);
        let record = Record::new(worded.line_type(), worded).with_text(text + "\n");
        call.emit(record.with_picture(move |_| Drawing::new([sheet.clone()])));
        if all { call.flow() } else { ControlFlow::Break(()) }
    })?;
    match ended {
        Err(obstacle) => {
            report = hindered(if steps == 0 { "hint" } else { "further hint" }, obstacle, call)?;
            if obstacle == Obstacle::NoSolution && progress.is_empty() {
                let advice = "If it has your own entries, give those apart from it, in the setting `progress`.";
                report.notes.push(advice.to_owned());
            }
        }
        Ok(()) if steps == 0 => report.notes.push(SOLVED.to_owned()),
        Ok(()) => {}
    }
    Ok(Report { has_results: steps > 0, ..report })
}

/// Whether the file is a right answer. As progress it might seem unfinished, since the dot for a blank cell
/// of an answer stands there for one that is not known.
fn is_answer<T: Tutor>(tutor: &T, puzzle: &T::Puzzle, file: &Input) -> bool {
    tutor.read(puzzle, file).is_ok_and(|answer| tutor.verify(puzzle, &answer).is_ok())
}

fn hindered(wanted: &str, obstacle: Obstacle, call: &Call<'_>) -> Result<Report, Error> {
    let report = match obstacle {
        Obstacle::Stopped(why) => {
            Report::searched(Summary::direct(Err(why), call.options().chosen_simd()?))
        }
        _ => Report { ending: Ending::Refuted, ..Report::answered() },
    };
    Ok(Report { notes: vec![format!("There is no {wanted}, as {obstacle}.")], ..report })
}
