//! Testing a solver: its plan against its verifier, and each way of searching against the rest.

use std::path::Path;
use std::time::Duration;

use super::listing::{Case, Listing, Way};
use super::puzzle::{Checked, check_example, for_each_puzzle};
use super::warning::warn;
use crate::plugin::Solver;
use crate::search::{Options, Stop};

/// Checks a solver on a puzzle, and gives text for a snapshot. Every search is bounded, and one
/// that reaches a bound fails the test.
///
/// Each answer must pass `verify`, read back as it was written, serialise to a map, and be found
/// only once.
///
/// ```no_run
/// # use crossgrain_engine::testing::Checker;
/// # fn test(futoshiki: impl crossgrain_engine::Solver) {
/// let solutions = Checker::new(&futoshiki).solution_set("puzzles/five.txt");
/// assert!(solutions.starts_with("Solutions: 1\n"));
/// # }
/// ```
#[must_use]
pub struct Checker<'a, S> {
    solver: &'a S,
    max_solutions: usize,
    bounds: Options,
}

impl<'a, S: Solver> Checker<'a, S> {
    /// A checker that lists up to 100 solutions, and gives each search 10,000,000 nodes and a minute.
    ///
    /// # Panics
    /// If the kind's own example does not parse.
    #[track_caller]
    pub fn new(solver: &'a S) -> Self {
        check_example(solver);
        let bounds = Options::new().work_limit(10_000_000).time_limit(Duration::from_secs(60));
        Self { solver, max_solutions: 100, bounds }
    }

    /// Lists up to this many solutions.
    pub fn max_solutions(self, max_solutions: usize) -> Self {
        Self { max_solutions, ..self }
    }

    /// Gives each search on one thread this many nodes.
    pub fn work_limit(self, nodes: u64) -> Self {
        Self { bounds: self.bounds.work_limit(nodes), ..self }
    }

    /// Gives each search this long.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { bounds: self.bounds.time_limit(time), ..self }
    }

    /// All the solutions of the puzzle in a file, sorted, so that the text is the same on every
    /// machine. They and their count must be the same with another seed, on several threads, on
    /// every back end and in the overlap order. That order looks nothing ahead, so it gets at most
    /// 20,000 nodes, and a warning says if it did not finish.
    ///
    /// A file `NAME.SETTING` beside the puzzle is given as that setting.
    ///
    /// # Panics
    /// If the puzzle cannot be read, an answer is at fault, or not all can be listed in the bounds.
    #[must_use = "compare it with a snapshot"]
    #[track_caller]
    pub fn solution_set(&self, path: impl AsRef<Path>) -> String {
        self.describe(path.as_ref(), |case, place| {
            let all = self.list(case)?;
            if all.answers.len() > self.max_solutions {
                let most = self.max_solutions;
                let remedy = "raise `max_solutions`, or use `sample`";
                return Err(format!("it has more than {most} solutions; {remedy}").into());
            }
            let overlap = Way::overlap(&self.bounds);
            if case.compare(&all, &overlap)?.is_some() {
                warn(format!("{place}: only part of it was compared {}", overlap.name));
            }
            let ways = [Way::reseeded(&self.bounds), Way::threaded(&self.bounds)];
            for way in ways.into_iter().chain(Way::back_ends(&self.bounds)) {
                if let Some(why) = case.compare(&all, &way)? {
                    return Err(unfinished(why, &way.name));
                }
            }
            Ok(all.text())
        })
    }

    /// For a puzzle with too many solutions to list, such as an open crossword. It checks one more
    /// than [`max_solutions`](Self::max_solutions), which must be the same ones on every back end,
    /// and gives text that says so.
    ///
    /// # Panics
    /// As [`solution_set`](Self::solution_set), or if there are not that many.
    #[track_caller]
    pub fn sample(&self, path: impl AsRef<Path>) -> String {
        self.describe(path.as_ref(), |case, _| {
            let (sample, most) = (self.list(case)?, self.max_solutions);
            if sample.answers.len() <= most {
                let count = sample.answers.len();
                return Err(format!("its solutions number only {count}; use `solution_set`").into());
            }
            for Way { name, options } in Way::back_ends(&self.bounds) {
                if self.list_some(case, &options, &name)?.answers != sample.answers {
                    return Err(format!("other answers come first {name}").into());
                }
            }
            Ok(format!("More than {most} solutions\n"))
        })
    }

    #[track_caller]
    fn describe(
        &self,
        path: &Path,
        text: impl Fn(&Case<'_, S>, &str) -> Checked<String>,
    ) -> String {
        let solver = self.solver;
        let texts =
            for_each_puzzle(solver, path, |puzzle, place| text(&Case { solver, puzzle }, place));
        assert!(!texts.is_empty(), "{}: there is no puzzle in it", path.display());
        texts.join("\n")
    }

    /// As `list_some`, and checked against a search for one answer.
    fn list(&self, case: &Case<'_, S>) -> Checked<Listing> {
        let first = case.first(&self.bounds)?.map_err(|why| unfinished(why, "for one answer"))?;
        let listing = self.list_some(case, &self.bounds, "for every answer")?;
        listing.agrees_with(first.as_ref())?;
        Ok(listing)
    }

    /// Either all the answers, or more than are wanted.
    fn list_some(&self, case: &Case<'_, S>, options: &Options, way: &str) -> Checked<Listing> {
        let options = options.clone().limit((self.max_solutions as u64).saturating_add(1));
        let listing = case.list(&options, self.max_solutions)?;
        if listing.summary.complete || listing.answers.len() > self.max_solutions {
            return Ok(listing);
        }
        Err(unfinished(listing.summary.stopped.unwrap_or(Stop::Limit), way))
    }
}

fn unfinished(why: Stop, way: &str) -> Box<dyn std::error::Error> {
    let remedy = match why {
        Stop::WorkLimit => "; `Checker::work_limit` raises it",
        Stop::TimeLimit => "; `Checker::time_limit` raises it",
        _ => "",
    };
    format!("the search {way} did not finish, as {why}{remedy}").into()
}
