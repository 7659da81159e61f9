//! Tactics that search one model many times under assumptions: good solutions, the best one,
//! different ones, what can go in a slot, and why there is no solution.

mod best;
mod candidates;
mod conflict;
mod differ;
mod good;
mod improve;
mod scored;

use std::ops::ControlFlow;

pub use best::Objective;
pub use candidates::{Candidate, Verdict};
pub use conflict::Diagnosis;
use fastrand::Rng;
use scored::Scored;

use crate::{Error, Model, Options, Order, Outcome, Search, Solution, Step, Stop, Summary};

/// Units of work in about a millisecond. Budgets count work, never time, to be repeatable.
const MILLISECOND: u64 = 1_000_000;

/// A search, with the random choices of the tactic that drives it.
struct Driver {
    search: Search,
    rng: Rng,
    /// See [`Model::aim_for_score`].
    aim: u16,
    /// A solution with weak words, to give if time runs out before a good one is found.
    reserve: Option<Scored>,
}

impl Driver {
    /// The tactics count solutions themselves, and need the order that learns.
    fn new(model: &Model, options: &Options) -> Result<Self, Error> {
        if options.part.is_some() {
            let needs = "best or different solutions, candidates and explanations need the whole";
            return Err(Error::Usage(format!("a share can only be counted or listed; {needs}")));
        }
        let options = Options { limit: None, ..options.clone() }.order(Order::Auto);
        Ok(Self {
            search: model.search(&options)?,
            rng: Rng::with_seed(options.seed),
            aim: model.aim,
            reserve: None,
        })
    }

    fn fork(&mut self, shares: usize) -> Self {
        Self {
            search: self.search.fork(self.rng.u64(..), shares),
            rng: self.rng.fork(),
            aim: self.aim,
            reserve: None,
        }
    }

    /// The summary of a tactic that found `count` results, and ran to its end unless `stopped`.
    fn summary(&self, count: u64, stopped: Option<Stop>) -> Summary {
        Summary { count, complete: stopped.is_none(), stopped, ..self.search.summary() }
    }
}

impl Model {
    /// Finds one good solution: it heeds [`aim_for_score`](Self::aim_for_score), and spends a
    /// moment on raising the scores. With [`Options::best`] it goes on to the best one.
    /// [`Order::Overlap`] or [`Options::part`] gives just the first solution in its order.
    pub fn solve(&self, options: &Options) -> Result<(Outcome<Solution>, Summary), Error> {
        let has_scores = self.network()?.slots.iter().any(|slot| slot.scored);
        let takes_first = options.order == Order::Overlap || options.part.is_some() || !has_scores;
        if takes_first && options.best.is_none() {
            let mut search = self.search(options)?;
            let outcome = match search.step() {
                Step::Solution(found) => Outcome::Solved(found),
                Step::Exhausted => Outcome::Unsolvable,
                Step::Stopped(why) => Outcome::Stopped(why),
            };
            return Ok((outcome, search.summary()));
        }
        let mut driver = Driver::new(self, options)?;
        Ok(match (driver.good_solution(), options.best) {
            (Ok(Some(good)), Some(objective)) => {
                let (best, summary) = driver.best(good, objective);
                (Outcome::Solved(best), summary)
            }
            (Ok(Some(good)), None) => (
                Outcome::Solved(good.solution),
                Summary { complete: false, ..driver.summary(1, None) },
            ),
            (unsolved, best) => {
                let stopped = unsolved.err();
                (
                    stopped.map_or(Outcome::Unsolvable, Outcome::Stopped),
                    Summary { optimal: best.map(|_| false), ..driver.summary(0, stopped) },
                )
            }
        })
    }

    /// Hands every solution to `visit`, as [`Search::for_each`] does, and heeds
    /// [`Options::min_difference`]. Under a limit, the solutions that meet
    /// [`aim_for_score`](Self::aim_for_score) come first.
    pub fn for_each(
        &self,
        options: &Options,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()> + Send,
    ) -> Result<Summary, Error> {
        let mut left = options.limit.unwrap_or(u64::MAX);
        let mut counted = |found: &Solution| {
            left = left.saturating_sub(1);
            if visit(found).is_break() || left == 0 { Err(Stop::Limit) } else { Ok(()) }
        };
        match options.limit {
            Some(0) => Ok(self.search(options)?.count()),
            _ if options.min_difference > 1 => differ::list(self, options, &mut counted),
            Some(_) if self.aim > 0 && options.order == Order::Auto && options.part.is_none() => {
                Ok(Driver::new(self, options)?.list_good_first(&mut counted))
            }
            _ => Ok(self.search(options)?.for_each(visit)),
        }
    }
}

/// Takes a solution, or ends the listing.
type Sink<'a> = dyn FnMut(&Solution) -> Result<(), Stop> + 'a;
