//! Sharing the work among the ways to a first solution.
//!
//! The portfolio has it all at first, so an easy puzzle pays for nothing else. If that takes long, each
//! round goes to one task, on all threads: the one that is furthest behind its share (Waldspurger and Weihl,
//! "Stride scheduling", 1995).

use super::beam::Beams;
use super::limits::{Limits, Stop};
use super::portfolio::{OPENING, Portfolio};
use super::regions::{Lists, RegionSearch};
use super::resumable::Effort;
use super::setup::Setup;
use super::worker::Worker;
use crate::problem::Solution;

/// The work after which regions are looked for, and beams begin.
const PATIENCE: u64 = 300_000_000;

/// The work of a round, on each thread.
const ROUND: u64 = 20_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Task {
    /// Listing the fills of a region.
    List,
    /// Searching with the fills found so far. It can find a solution, but not refute one.
    Hopeful,
    Beam,
    /// A complete search: the portfolio, or once there are complete lists, one with those.
    Exact,
}

enum Verdict {
    /// This worker of the portfolio has finished.
    Won(usize),
    Solved(Solution),
    Refuted,
}

/// What a search keeps from one schedule to the next.
#[derive(Default)]
pub(super) struct Kept {
    lists: Lists,
    /// All that was spent besides the portfolio's.
    pub(super) effort: Effort,
}

pub(super) struct Schedule {
    portfolio: Portfolio,
    regions: Option<RegionSearch>,
    beams: Option<Beams>,
    /// The work so far, counted as for one thread.
    work: u64,
    /// The work until which the portfolio runs alone, and at which regions are next looked for.
    alone_until: u64,
    look_at: u64,
    round: u64,
    /// By task: its rounds, each divided by its share.
    passes: [f64; 4],
}

impl Schedule {
    pub(super) fn new(setup: &Setup, kept: &Kept) -> Self {
        let (plain, network) = (Self::plain(Portfolio::default()), &setup.network);
        if setup.options.forces_regions {
            // The portfolio comes last, and rounds may be short, so that small tests meet every case.
            let round = [300, 3000, ROUND][(setup.options.seed % 3) as usize];
            return Self {
                alone_until: 0,
                look_at: 0,
                round,
                passes: [0.0, 0.0, 3.0, 4.0],
                ..plain
            };
        }
        // A bound on the total ties all regions together, and a large model has too many to list.
        if !network.has_crossings()
            || setup.learns()
            || setup.assumptions.min_total > 0
            || network.scale() > 1
        {
            return plain;
        }
        let alone_until = if kept.lists.is_empty() { PATIENCE } else { OPENING };
        Self { alone_until, look_at: PATIENCE, ..plain }
    }

    fn plain(portfolio: Portfolio) -> Self {
        Self {
            portfolio,
            regions: None,
            beams: None,
            work: 0,
            alone_until: u64::MAX,
            look_at: u64::MAX,
            round: ROUND,
            passes: [0.0; 4],
        }
    }

    /// Runs until one of `workers` stands at a solution or has none left to find, and returns its number.
    /// Gives `None` after about `work`.
    pub(super) fn run(
        &mut self,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        kept: &mut Kept,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Option<usize>, Stop> {
        let end = self.work.saturating_add(work);
        if self.work < self.alone_until {
            let work = work.min(self.alone_until.saturating_sub(self.portfolio.work()));
            let winner = self.portfolio.run(workers, setup, limits, work)?;
            self.work = self.portfolio.work();
            if winner.is_some() {
                return Ok(winner);
            }
        }
        while self.work < end {
            self.prepare(setup, kept, limits)?;
            let (task, before) = (self.next_task(), self.effort());
            let verdict = self.run_round(task, workers, setup, limits);
            let done = self.effort() - before;
            kept.effort = [kept.effort, done].into_iter().sum();
            setup.options.progress.iter().for_each(|progress| progress.add(done.nodes, 0, 0.0));
            self.work += self.round;
            match verdict? {
                None => {
                    self.regions.iter_mut().for_each(|it| it.take_stock(setup, &mut kept.lists))
                }
                Some(Verdict::Won(winner)) => return Ok(Some(winner)),
                // A worker goes straight to it, and can then list the rest of its tree.
                Some(Verdict::Solved(solution)) => {
                    *self = Self::plain(Portfolio::leading_to(solution));
                    return self.run(workers, setup, kept, limits, u64::MAX);
                }
                Some(Verdict::Refuted) => {
                    workers.resize_with(workers.len().max(1), || Worker::new(setup, 0));
                    workers[0].retire();
                    return Ok(Some(0));
                }
            }
        }
        Ok(None)
    }

    /// Starts the tasks whose time has come.
    fn prepare(&mut self, setup: &Setup, kept: &Kept, limits: &Limits<'_>) -> Result<(), Stop> {
        if self.regions.is_none() {
            self.regions = RegionSearch::new(setup, &kept.lists, self.round);
        }
        if self.work >= self.look_at {
            // If a stop cuts it short, the other tasks go on for a while before it is tried again.
            self.look_at = 2 * self.work + self.round;
            self.regions.iter_mut().try_for_each(|it| it.find_regions(setup, limits.watch))?;
            (self.look_at, self.beams) = (u64::MAX, Some(Beams::new(setup)));
        }
        Ok(())
    }

    fn effort(&self) -> Effort {
        self.regions
            .iter()
            .map(RegionSearch::effort)
            .chain(self.beams.iter().map(Beams::effort))
            .sum()
    }

    fn next_task(&mut self) -> Task {
        let regions = self.regions.as_ref();
        let is_listing = regions.is_some_and(RegionSearch::is_listing);
        // Most searches that outlast the patience end soon after it.
        let head_start = 8.0 * PATIENCE as f64 / self.work.max(PATIENCE) as f64;
        let shares = [
            (Task::List, 5.0, is_listing),
            (Task::Hopeful, 2.0, regions.is_some_and(RegionSearch::is_hopeful)),
            (Task::Beam, 1.0, self.beams.is_some()),
            (Task::Exact, head_start + if is_listing { 1.0 } else { 3.0 }, true),
        ];
        let pass = |task: Task| self.passes[task as usize];
        let due = shares.into_iter().filter(|&(.., is_due)| is_due);
        let next = due.min_by(|one, other| pass(one.0).total_cmp(&pass(other.0)));
        let (task, share, _) = next.expect("a complete search is always due");
        // A task with nothing to do saves no turns up.
        let now = pass(task);
        self.passes = self.passes.map(|pass| pass.max(now));
        self.passes[task as usize] += 1.0 / share;
        task
    }

    fn run_round(
        &mut self,
        task: Task,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        limits: &mut Limits<'_>,
    ) -> Result<Option<Verdict>, Stop> {
        Ok(match (task, &mut self.regions, &mut self.beams) {
            (Task::List, Some(regions), _) => regions.list(limits).map(|()| None)?,
            (Task::Hopeful, Some(regions), _) => regions.hope(limits)?.map(Verdict::Solved),
            (Task::Beam, _, Some(beams)) => beams.run(limits, self.round)?.map(Verdict::Solved),
            (_, Some(RegionSearch { exact: Some(join), .. }), _) => {
                let finished = join.run(limits, self.round)?;
                finished.map(|found| found.map_or(Verdict::Refuted, Verdict::Solved))
            }
            _ => self.portfolio.run(workers, setup, limits, self.round)?.map(Verdict::Won),
        })
    }
}
