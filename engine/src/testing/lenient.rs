//! The checks that pass over a puzzle which is too large for them, with a warning. Snapshots that were
//! made with them depend on their bounds, so those must not change.

use std::path::Path;
use std::time::Duration;

use super::listing::{Case, Listing, Way};
use super::puzzle::{Checked, check_example, for_each_puzzle, puzzle_files};
use super::warning::warn;
use crate::plugin::Solver;
use crate::search::Options;

const MAX_SOLUTIONS_LISTED: usize = 100;
const MAX_NODES_LISTING: u64 = 20_000;
/// Only so that no test hangs.
const MAX_TIME: Duration = Duration::from_secs(300);

/// Checks a solver on each of the [`puzzle_files`] in `folder`, as a [`Checker`](super::Checker)
/// does. **Prefer that:** if a puzzle has over 100 solutions, or they take over 20,000 nodes to
/// list, this compares nothing and passes with a warning.
///
/// # Panics
/// With the file, and the answer at fault. Also if finding one answer takes five minutes.
#[track_caller]
pub fn check_solver<S: Solver>(solver: &S, folder: impl AsRef<Path>) {
    check_example(solver);
    for path in puzzle_files(solver, folder.as_ref()) {
        for_each_puzzle(solver, &path, |puzzle, place| {
            let (case, usual) = (Case { solver, puzzle }, Options::new().time_limit(MAX_TIME));
            let Some(all) = list_all(&case, place)? else { return Ok(()) };
            let ways = [Way::overlap(&usual), Way::reseeded(&usual), Way::threaded(&usual)];
            for way in ways.into_iter().chain(Way::back_ends(&usual)) {
                if case.compare(&all, &way)?.is_some() {
                    warn(format!("{place}: only part of it was compared {}", way.name));
                }
            }
            Ok(())
        });
    }
}

/// The solutions of the puzzle in a file, checked and sorted, for a snapshot. **Prefer
/// [`Checker::solution_set`](super::Checker::solution_set):** if there are over 100, or they take
/// over 20,000 nodes to list, this warns and says only that there is one.
///
/// # Panics
/// If the puzzle cannot be read, or as [`check_solver`] does.
#[track_caller]
pub fn solution_set<S: Solver>(solver: &S, path: impl AsRef<Path>) -> String {
    let describe = |puzzle: &S::Puzzle, place: &str| {
        Ok(match list_all(&Case { solver, puzzle }, place)? {
            Some(all) => all.text(),
            None => "Solved and checked; too large to list every solution\n".to_owned(),
        })
    };
    for_each_puzzle(solver, path.as_ref(), describe).join("\n")
}

/// Every answer, or else a warning.
fn list_all<S: Solver>(case: &Case<'_, S>, place: &str) -> Checked<Option<Listing>> {
    let options = Options::new().time_limit(MAX_TIME);
    let first = case.first(&options)?.map_err(|why| format!("no answer was found before {why}"))?;
    let options = options.limit(MAX_SOLUTIONS_LISTED as u64 + 1).work_limit(MAX_NODES_LISTING);
    let mut listing = case.list(&options, MAX_SOLUTIONS_LISTED)?;
    listing.agrees_with(first.as_ref())?;
    // That there is no answer is proved already, whether or not the listing got that far.
    listing.summary.complete |= first.is_none();
    if !listing.summary.complete {
        warn(format!(
            "{place}: it is too large to list, so its solutions are not compared; use `testing::Checker`"
        ));
    }
    Ok(listing.summary.complete.then_some(listing))
}
