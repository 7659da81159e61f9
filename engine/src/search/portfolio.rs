//! Finding a first solution with an algorithm portfolio (Gomes and Selman, "Algorithm portfolios",
//! 2001): workers with different strategies search the same model, in turn or on several threads.
//!
//! Rounds are measured in work, and the lowest-numbered worker to finish in a round wins, so the
//! clock has no say in the answer.

use super::limits::{Limits, Stop, Watch};
use super::resumable::{Event, Resumable};
use super::setup::Setup;
use super::strategy::Strategy;
use super::threads::side_by_side;
use super::worker::Worker;
use crate::problem::Solution;

/// The first worker runs alone for this much work, which decides most puzzles.
pub(super) const OPENING: u64 = 10_000_000;

/// After the opening, a worker's turn is a sixteenth of the work so far, within these bounds.
const MIN_TURN: u64 = 2_000_000;
const MAX_TURN: u64 = 20_000_000;

/// The greedy strategy wins soon or hardly ever, so after this much work its worker turns careful.
const GREEDY_PATIENCE: u64 = 1_000_000_000;

/// How much work the portfolio may delay a listing of every solution by.
pub(super) const BEFORE_LISTING: u64 = OPENING;

#[derive(Default)]
pub(super) struct Portfolio {
    /// For each worker that has started, the work at which its present turn ends.
    turn_ends: Vec<u64>,
    /// Whether a stop cut the present round short.
    interrupted: bool,
    has_given_up_greed: bool,
    /// The work of all rounds so far, divided among the threads.
    work: u64,
    /// A solution for the first worker to go straight to.
    known: Option<Solution>,
}

impl Portfolio {
    /// One whose first worker wins with `solution`, and can then list the rest of its tree.
    pub(super) fn leading_to(solution: Solution) -> Self {
        Self { known: Some(solution), ..Self::default() }
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Runs until a worker stands at a solution or has proved that there is none, and returns its
    /// number. Gives `None` after `work`.
    pub(super) fn run(
        &mut self,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Option<usize>, Stop> {
        let end = self.work.saturating_add(work);
        loop {
            if !self.interrupted {
                if self.work >= end {
                    return Ok(None);
                }
                self.plan_round(workers, setup, end - self.work, limits.watch)?;
            }
            let outcome = self.run_round(workers, setup, limits);
            self.interrupted = outcome.is_err();
            if outcome != Ok(None) {
                return outcome;
            }
        }
    }

    /// Starts any workers that join in the next round, and sets where each one's turn ends.
    fn plan_round(
        &mut self,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        work_left: u64,
        watch: &Watch,
    ) -> Result<(), Stop> {
        let threads = setup.options.extra_threads + 1;
        // Each further worker needs its own memory, so a large model gets far longer to do without
        // them: eight more openings for each step of scale.
        let opening = OPENING + 8 * OPENING * (setup.network.scale() - 1);
        let (members, turn) = if self.work < opening {
            (1, opening - self.work)
        } else {
            // Workers that learn differ only in their seeds, so taking turns would gain nothing.
            let strategies = if setup.learns() { 1 } else { Strategy::PORTFOLIO.len() };
            (strategies.max(threads), (self.work / 16).clamp(MIN_TURN, MAX_TURN))
        };
        let turns_per_thread = members.div_ceil(threads) as u64;
        let turn = turn.min(work_left.div_ceil(turns_per_thread));
        for number in self.turn_ends.len()..members {
            if number == workers.len() {
                workers.push(Worker::new(setup, number));
            }
            workers[number].start(setup, Strategy::for_worker(number), watch)?;
        }
        // In a large model, only the greedy strategy is cheap enough to get far.
        let is_small_grid = setup.network.has_crossings() && setup.network.scale() == 1;
        if is_small_grid && self.work >= GREEDY_PATIENCE && !self.has_given_up_greed {
            workers[0].start(setup, Strategy::CAREFUL, watch)?;
            self.has_given_up_greed = true;
        }
        if let Some(solution) = self.known.take() {
            workers[0].dfs.heuristics.lead_to(&setup.network, &solution);
        }
        self.work += turn * turns_per_thread;
        self.turn_ends =
            workers[..members].iter().map(|worker| worker.effort().work + turn).collect();
        Ok(())
    }

    /// Gives each worker its turn, and an equal part of the nodes that are left. Returns the
    /// winner.
    fn run_round(
        &self,
        workers: &mut [Worker],
        setup: &Setup,
        limits: &mut Limits<'_>,
    ) -> Result<Option<usize>, Stop> {
        let members = self.turn_ends.len();
        let turn = |(number, (worker, &end))| Turn {
            number,
            worker,
            end,
            nodes: limits.share(number, members),
        };
        let mut turns: Vec<Turn<'_>> =
            workers.iter_mut().zip(&self.turn_ends).enumerate().map(turn).collect();
        let per_thread = turns.len().div_ceil(setup.options.extra_threads + 1);
        let watch = limits.watch;
        let take_turns = |turns: &mut [Turn<'_>]| {
            turns.iter_mut().find_map(|turn| turn.take(setup, watch).transpose())
        };
        let mut chunks = turns.chunks_mut(per_thread);
        let own = chunks.next();
        let (own, others) = side_by_side(
            || own.and_then(take_turns),
            chunks.map(|turns| move || take_turns(turns)),
        );
        let outcome = own.or(others.into_iter().flatten().next());
        limits.nodes = turns.iter().map(|turn| turn.nodes).sum();
        match outcome.transpose()? {
            None if limits.nodes == 0 => Err(Stop::WorkLimit),
            winner => Ok(winner),
        }
    }
}

/// One worker's part in a round.
struct Turn<'a> {
    number: usize,
    worker: &'a mut Worker,
    end: u64,
    /// Its part of the work limit.
    nodes: u64,
}

impl Turn<'_> {
    /// Returns the worker's number if it has finished.
    fn take(&mut self, setup: &Setup, watch: &Watch) -> Result<Option<usize>, Stop> {
        let mut limits = Limits { watch, nodes: self.nodes };
        let work = self.end.saturating_sub(self.worker.effort().work);
        let event = self.worker.run_to_event(setup, &mut limits, work);
        self.nodes = limits.nodes;
        match event {
            Ok(Event::Paused) | Err(Stop::WorkLimit) => Ok(None),
            Ok(_) => Ok(Some(self.number)),
            Err(why) => Err(why),
        }
    }
}
