//! Finding a first solution: walkers with different policies take turns, or run side by side.
//!
//! Rounds are measured in work, and the lowest-numbered walker to finish in a round wins, so
//! the clock has no say in the answer.

use super::policy::Policy;
use super::walk::{Event, Limits, Walk};
use super::walker::Walker;
use super::{Setup, Stop, Watch};
use crate::threads::side_by_side;

/// The first walker runs alone for this long, which decides most puzzles.
const OPENING: u64 = 10_000_000;

/// Each walker's work in the first round after the opening, and at most.
const FIRST_TURN: u64 = 2_000_000;
const LONGEST_TURN: u64 = 20_000_000;

/// How long a race may delay a listing of every solution.
pub(super) const BEFORE_LISTING: u64 = OPENING;

#[derive(Default)]
pub(super) struct Race {
    /// For each walker that has started, the work at which its present turn ends.
    turn_ends: Vec<u64>,
    /// Whether a stop cut the present round short.
    interrupted: bool,
    /// The work of all rounds so far, divided among the threads.
    work: u64,
}

impl Race {
    /// Runs until a walker stands at a solution or has proved that there is none, and returns
    /// its number; or for `work`.
    pub(super) fn run(
        &mut self,
        walkers: &mut Vec<Walker>,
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
                self.plan_round(walkers, setup, end - self.work);
            }
            let outcome = self.run_round(walkers, setup, limits);
            self.interrupted = outcome.is_err();
            if outcome != Ok(None) {
                return outcome;
            }
        }
    }

    fn plan_round(&mut self, walkers: &mut Vec<Walker>, setup: &Setup, work_left: u64) {
        let threads = setup.options.extra_threads + 1;
        // Each racer needs its own memory, so a huge model gets far longer to do without them.
        let opening = OPENING * (8 * setup.network.scale() - 7);
        let (racers, turn) = match self.work {
            work if work < opening => (1, opening - work),
            _ => {
                (Policy::RACE.len().max(threads), (self.work / 16).clamp(FIRST_TURN, LONGEST_TURN))
            }
        };
        let turns_per_thread = racers.div_ceil(threads) as u64;
        let turn = turn.min(work_left.div_ceil(turns_per_thread));
        self.work += turn * turns_per_thread;
        for number in self.turn_ends.len()..racers {
            if number == walkers.len() {
                walkers.push(Walker::new(setup, number));
            }
            walkers[number].start(setup, Policy::racer(number));
        }
        self.turn_ends =
            walkers[..racers].iter().map(|walker| walker.effort().work + turn).collect();
    }

    fn run_round(
        &self,
        walkers: &mut [Walker],
        setup: &Setup,
        limits: &mut Limits<'_>,
    ) -> Result<Option<usize>, Stop> {
        let racers = self.turn_ends.len() as u64;
        let nodes = limits.nodes;
        let turn = |(number, (walker, &end))| Turn {
            number,
            walker,
            end,
            nodes: nodes / racers + u64::from((number as u64) < nodes % racers),
        };
        let mut turns: Vec<Turn<'_>> =
            walkers.iter_mut().zip(&self.turn_ends).enumerate().map(turn).collect();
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
        let outcome = others.into_iter().fold(own, Option::or);
        limits.nodes = turns.iter().map(|turn| turn.nodes).sum();
        match outcome.transpose()? {
            None if limits.nodes == 0 => Err(Stop::WorkLimit),
            winner => Ok(winner),
        }
    }
}

/// One walker's part in a round.
struct Turn<'a> {
    number: usize,
    walker: &'a mut Walker,
    end: u64,
    /// Its part of the work limit.
    nodes: u64,
}

impl Turn<'_> {
    /// Returns the walker's number if it has finished.
    fn take(&mut self, setup: &Setup, watch: &Watch) -> Result<Option<usize>, Stop> {
        let mut limits = Limits { watch, nodes: self.nodes };
        let work = self.end.saturating_sub(self.walker.effort().work);
        let event = self.walker.run_to_event(setup, &mut limits, work);
        self.nodes = limits.nodes;
        match event {
            Ok(Event::Paused) | Err(Stop::WorkLimit) => Ok(None),
            Ok(_) => Ok(Some(self.number)),
            Err(why) => Err(why),
        }
    }
}
