//! `solve` and `count` on a file of many puzzles: a record for each, in the file's order.

use std::ops::ControlFlow;

use ahash::AHashMap;
use crossgrain_engine::operation::{Call, Ending, Operation, Record, Report, Status};
use crossgrain_engine::{Batch, Error, Input, Job, Options, Stop, Summary};
use serde::Serialize;
use serde_json::Map;

use super::request::Common;
use crate::text::Text;
use crate::text::wording::{counted, more_like_it};

/// The JSON of a puzzle that has no answer to show.
#[derive(Serialize)]
struct BareResult {
    status: &'static str,
    count: u64,
    complete: bool,
}

pub(super) fn refusal(what: &str) -> Error {
    Error::Usage(format!("{what} needs a file of one puzzle"))
}

/// A warning if the file's encoding is a guess. Its puzzles cannot give one, since their text has
/// been decoded by the time they are read.
pub(super) fn encoding_warnings(file: &Input) -> Vec<String> {
    // This spares the usual batch a second decoding.
    if str::from_utf8(file.bytes()).is_ok() {
        return Vec::new();
    }
    Text::decode(file).map(|text| text.warnings().to_vec()).unwrap_or_default()
}

/// The puzzles' warnings, each with its line in `file`, and standing for all with the same cause. One that
/// starts `FILE:LINE:` counts from its puzzle's first line, so it is moved.
pub(super) fn warnings(batch: &Batch, file: &str) -> Vec<String> {
    let mut warnings: Vec<(String, usize)> = Vec::new();
    let mut index_of: AHashMap<String, usize> = AHashMap::new();
    for (first, job) in batch.puzzles() {
        for warning in job.warnings() {
            let (place, cause) = match line_and_cause(&warning, file) {
                Some((line, cause)) => (format!("{file}:{}", first - 1 + line), cause),
                None => (format!("line {first}"), warning.as_str()),
            };
            if let Some(&index) = index_of.get(cause) {
                warnings[index].1 += 1;
            } else {
                index_of.insert(cause.to_owned(), warnings.len());
                warnings.push((format!("{place}: {cause}"), 0));
            }
        }
    }
    warnings.into_iter().map(|(warning, others)| warning + &more_like_it(others)).collect()
}

fn line_and_cause<'a>(warning: &'a str, file: &str) -> Option<(usize, &'a str)> {
    let (line, cause) = warning.strip_prefix(file)?.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, cause))
}

pub(super) fn solve(batch: &Batch, common: &Common, call: &mut Call<'_>) -> Result<Report, Error> {
    if common.lists() && common.limit > Some(1) {
        return Err(refusal("solve with the setting `limit`"));
    }
    run(batch, common, call, |job, options| {
        let mut kept = None;
        let summary = job.solve(options, &mut |answer| kept = Some(answer.keep()))?;
        let no_answer = || bare_result(&summary, summary.status().name());
        Ok((summary, kept.map_or_else(no_answer, Record::solution)))
    })
}

pub(super) fn count(batch: &Batch, common: &Common, call: &mut Call<'_>) -> Result<Report, Error> {
    let mut report = run(batch, common, call, |job, options| {
        let summary = job.count(options)?;
        let record = match summary.status() {
            // A script would take an unfinished count for the answer.
            stopped @ Status::Stopped(_) => bare_result(&summary, stopped.name()),
            _ => bare_result(&summary, &summary.count.to_string()),
        };
        Ok((summary, record))
    })?;
    if report.ending == Ending::Refuted {
        report.ending = Ending::Answered;
    }
    Ok(report)
}

/// Runs one of a kind's own operations on each puzzle, and ends as the worst of them does.
pub(super) fn perform(
    operation: &Operation,
    batch: &Batch,
    call: &mut Call<'_>,
) -> Result<Report, Error> {
    let (settings, resolver) = (call.settings::<Map<_, _>>()?, call.resolver());
    let work = |job: &dyn Job, options: &Options| {
        let mut records = Vec::new();
        let mut keep = |record| {
            records.push(record);
            ControlFlow::Continue(())
        };
        let report = operation.perform(&mut Call::new(
            Some(job),
            settings.clone(),
            options,
            resolver,
            &mut keep,
        ))?;
        Ok((report, records))
    };
    let (mut endings, mut stopped) = (Vec::new(), None);
    let end = for_each(batch, call, work, |call, line, (report, records)| {
        endings.push(report.ending);
        if let Some(Status::Stopped(why)) = report.summary.map(|it| it.status()) {
            stopped = Some(why);
        }
        records.into_iter().for_each(|record| call.emit(record.in_batch(line, None)));
    })?;
    let mut report = Report::answered();
    report.has_results = !endings.is_empty();
    let answered = endings.iter().filter(|&&ending| ending == Ending::Answered).count();
    let puzzles = batch.puzzles().len();
    if answered < puzzles {
        let is_stopped = end.is_err() || endings.contains(&Ending::Stopped);
        report.ending = if is_stopped { Ending::Stopped } else { Ending::Refuted };
        if let Some(why) = end.err().or(stopped) {
            let nothing = Summary::empty(call.options())?;
            let summary = report.summary.insert(nothing);
            (summary.complete, summary.stopped) = (false, Some(why));
        }
        report.notes.push(format!(
            "{} of {} got no answer.",
            puzzles - answered,
            counted(puzzles, "puzzle")
        ));
    }
    Ok(report)
}

fn bare_result(summary: &Summary, text: &str) -> Record {
    let (status, count, complete) = (summary.status().name(), summary.count, summary.complete);
    Record::new("result", BareResult { status, count, complete }).with_text(format!("{text}\n"))
}

/// Does `work` on the puzzles side by side, and emits their records. The summary is their sum.
fn run(
    batch: &Batch,
    common: &Common,
    call: &mut Call<'_>,
    work: impl Fn(&dyn Job, &Options) -> Result<(Summary, Record), Error> + Sync,
) -> Result<Report, Error> {
    refuse_listing(common)?;
    let mut total = Summary::empty(call.options())?;
    let (mut begun, mut solved, mut unsolvable) = (0, 0, 0);
    let end = for_each(batch, call, work, |call, line, (summary, record)| {
        total = total.after(&summary);
        total.count += summary.count;
        total.complete &= summary.complete;
        begun += 1;
        match summary.status() {
            Status::Solved => solved += 1,
            Status::Unsolvable => unsolvable += 1,
            Status::Stopped(why) => total.stopped = Some(why),
        }
        call.emit(record.in_batch(line, Some(summary)));
    })?;
    total.complete &= end.is_ok();
    total.stopped = end.err().or(total.stopped);

    let (mut report, puzzles) = (Report::searched(total), batch.puzzles().len());
    let all = counted(puzzles, "puzzle");
    report.has_results = begun > 0;
    report.notes.push(format!("{all}: {solved} solved, {unsolvable} with no solution."));
    if let Status::Stopped(why) = total.status() {
        report.notes.push(format!("{} undecided, as {why}.", puzzles - solved - unsolvable));
    } else {
        report.ending = if unsolvable > 0 { Ending::Refuted } else { Ending::Answered };
    }
    Ok(report)
}

/// As [`Batch::run`], until `work` first fails or the call wants no more records.
fn for_each<T: Send>(
    batch: &Batch,
    call: &mut Call<'_>,
    work: impl Fn(&dyn Job, &Options) -> Result<T, Error> + Sync,
    mut visit: impl FnMut(&mut Call<'_>, usize, T) + Send,
) -> Result<Result<(), Stop>, Error> {
    let mut failure = None;
    let end = batch.run(call.options(), work, |line, done| match done {
        Ok(result) => {
            visit(call, line, result);
            call.flow()
        }
        Err(error) => {
            failure = Some(error);
            ControlFlow::Break(())
        }
    });
    failure.map_or(Ok(end), Err)
}

/// These would give a puzzle more than its one record, or more than one run.
fn refuse_listing(common: &Common) -> Result<(), Error> {
    let settings = [
        ("all", common.all == Some(true)),
        ("min_difference", common.min_difference.is_some()),
        ("best", common.best),
        ("objective", common.objective.is_some()),
    ];
    match settings.into_iter().find(|&(_, is_given)| is_given) {
        Some((name, _)) => Err(refusal(&format!("the setting `{name}`"))),
        None => Ok(()),
    }
}
