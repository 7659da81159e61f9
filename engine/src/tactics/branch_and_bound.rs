//! The best solution. Branch and bound (Land and Doig, "An automatic method of solving discrete
//! programming problems", 1960) proves that none is better. Beside it, an [`Improver`] on each thread
//! finds better ones far sooner.
//!
//! They exchange their best solutions between rounds of fixed work, so the result is repeatable on
//! several threads.
//!
//! Fewer [flaws](crate::Model::avoid) come before any score, but a solution is called optimal only
//! if none at all scores higher, flawed or not.

use std::sync::Arc;

use super::driver::{Driver, MILLISECOND};
use super::improver::Improver;
use super::relax::with_floors;
use super::scored::Scored;
use crate::problem::{Assumptions, Solution};
use crate::propagation::Network;
use crate::search::{Objective, Step, Stop, Summary, side_by_side};

/// The work of the prover and of each improver between exchanges.
const ROUND: u64 = 20 * MILLISECOND;

/// A proof that seems to need more work than this gets only one round in [`RARELY`].
const HOPELESS: f64 = 300_000.0 * MILLISECOND as f64;
const RARELY: u64 = 8;

/// The solutions that the prover tries to repair at one floor, before it lists them all instead.
const REPAIRS_PER_FLOOR: u32 = 4;

impl Driver {
    /// Improves on `first` until it is proved the best, or a stop.
    pub(super) fn best(&mut self, first: Scored, objective: Objective) -> (Solution, Summary) {
        let first = self.repair(first, &Assumptions::new(), 0);
        let threads = self.search.options().extra_threads + 1;
        let mut prover = Prover::new(self.fork(threads + 1), objective);
        let mut improvers: Vec<_> =
            (0..threads).map(|_| Improver::new(self.fork(threads + 1), &first)).collect();
        let mut best = first;
        let mut round = 0;
        let stopped = loop {
            // On one thread the prover and the improver take turns.
            let proves =
                (threads > 1 || round % 2 == 0) && (round % RARELY == 0 || prover.may_finish());
            let (first, others) = improvers.split_at_mut(1);
            let own = || {
                if proves {
                    prover.run(&best)
                } else {
                    first[0].run(&best, objective, ROUND).map(|()| false)
                }
            };
            let others = others.iter_mut().map(|improver| || improver.run(&best, objective, ROUND));
            let (own, others) = side_by_side(own, others);
            let others: Result<(), Stop> = others.into_iter().collect();
            for found in prover.best.iter().chain(improvers.iter().map(|improver| &improver.best)) {
                if objective.prefers(found, &best) {
                    best = found.clone();
                }
            }
            match (own, others) {
                (Ok(true), _) => break None,
                (Err(why), _) | (_, Err(why)) => break Some(why),
                _ => round += 1,
            }
        };
        let optimal = stopped.is_none() && objective.rank(&best) >= prover.highest;
        let mut summary = Summary { optimal: Some(optimal), ..self.summary(1, stopped) };
        for driver in improvers.iter().map(|improver| &improver.driver).chain([&prover.driver]) {
            summary = summary.after(&driver.search.summary());
        }
        (best.solution, summary)
    }
}

/// Branch and bound: searches the whole space for anything better than the best.
struct Prover {
    driver: Driver,
    objective: Objective,
    question: Option<Question>,
    best: Option<Scored>,
    /// The highest rank of any solution that it has seen, whatever its flaws.
    highest: (u16, u64),
    /// The floor that it last tried to raise by a repair, and how often.
    repairs: (u16, u32),
}

/// What the prover's search is deciding.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// Can every score be above this one?
    Raise(u16),
    /// With the lowest score held, can the total be higher? `work` and `covered` are the search's
    /// figures when this was asked, from which the cost of the whole proof is estimated.
    Total { work: u64, covered: f64 },
}

impl Prover {
    fn new(driver: Driver, objective: Objective) -> Self {
        Self { driver, objective, question: None, best: None, highest: (0, 0), repairs: (0, 0) }
    }

    /// Whether the work so far, over the fraction of the tree that it covered, is within
    /// [`HOPELESS`].
    fn may_finish(&self) -> bool {
        let search = &self.driver.search;
        match self.question {
            Some(Question::Total { work, covered }) => {
                (search.work() - work) as f64 <= HOPELESS * (search.covered() - covered)
            }
            Some(Question::Raise(_)) | None => true,
        }
    }

    /// Works for a round. Returns whether the better of `best` and its own is proved the best.
    fn run(&mut self, best: &Scored) -> Result<bool, Stop> {
        let network = Arc::clone(self.driver.search.network());
        let end = self.driver.search.work() + ROUND;
        let mut best = best.clone();
        loop {
            let (floor, total) = self.objective.rank(&best);
            self.highest = self.highest.max((floor, total));
            match self.question {
                Some(Question::Total { .. }) => self.driver.search.demand_total(total + 1),
                Some(Question::Raise(asked)) if asked == floor => {}
                _ if self.objective == Objective::Worst && floor < u16::MAX => {
                    self.driver.search.restart(all_at_least(&network, floor + 1));
                    self.question = Some(Question::Raise(floor));
                }
                _ => self.ask_for_total(floor, total),
            }
            match self.driver.search.step_within(end.saturating_sub(self.driver.search.work())) {
                Some(Step::Solution(found)) => {
                    let mut found = self.driver.judge(found);
                    self.highest = self.highest.max(self.objective.rank(&found));
                    // A fresh solution is seldom free of flaws, nor are those listed next to it.
                    let repairs = if self.repairs.0 == floor { self.repairs.1 } else { 0 };
                    if found.flaws.len() > best.flaws.len()
                        && self.question == Some(Question::Raise(floor))
                        && repairs < REPAIRS_PER_FLOOR
                    {
                        found = self.driver.repair(found, &Assumptions::new(), floor + 1);
                        (self.question, self.repairs) = (None, (floor, repairs + 1));
                    }
                    if self.objective.prefers(&found, &best) {
                        (best, self.best) = (found.clone(), Some(found));
                    }
                }
                Some(Step::Exhausted) if self.question == Some(Question::Raise(floor)) => {
                    self.ask_for_total(floor, total)
                }
                Some(Step::Exhausted) => return Ok(true),
                Some(Step::Stopped(why)) => return Err(why),
                None => return Ok(false),
            }
        }
    }

    fn ask_for_total(&mut self, floor: u16, total: u64) {
        let search = &mut self.driver.search;
        self.question = Some(Question::Total { work: search.work(), covered: search.covered() });
        search.restart_to_list(all_at_least(search.network(), floor).total(total + 1));
    }
}

/// The assumptions that no scored slot is below `floor`.
fn all_at_least(network: &Network, floor: u16) -> Assumptions {
    let scored = (0..network.slots.len()).filter(|&slot| network.slots[slot].scored);
    with_floors(network, &scored.map(|slot| (slot, floor)).collect::<Vec<_>>(), Assumptions::new())
}
