//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, "Optimization by simulated annealing", 1983)
//! over neighbourhood moves. Each cycle starts from the best solution, tolerant of losses, and cools
//! until it takes none. Each is half as long again as the last.
//!
//! Small moves seldom change a long word, so they keep to one family of solutions. Between two long cycles,
//! one more therefore starts from a *rival*, which owes nothing to the best.

use super::driver::{Driver, MILLISECOND};
use super::lns::{Move, NeighbourhoodSize};
use super::scored::Scored;
use crate::search::{Objective, Stop};

/// The work of one move.
const MOVE: u64 = MILLISECOND / 2;

/// In fewer rounds than this, a rival would not catch up.
const LONG_CYCLE: u32 = 40;

pub(super) struct Annealer {
    current: Scored,
    pub(super) rival: Option<Scored>,
    is_on_rival: bool,
    mean_size: NeighbourhoodSize,
    /// Rounds in this cycle, and how many of them are done.
    cycle: u32,
    done: u32,
    /// The mean gain of the moves that gained, which sets the scale of tolerable losses.
    gain: f32,
}

impl Annealer {
    pub(super) fn new(first: &Scored) -> Self {
        let mean_size = NeighbourhoodSize::default();
        Self {
            current: first.clone(),
            rival: None,
            is_on_rival: false,
            mean_size,
            cycle: 8,
            done: 0,
            gain: 0.0,
        }
    }

    /// Starts again with a short cycle, from a solution that was found in some other way.
    pub(super) fn adopt(&mut self, found: &Scored) {
        *self = Self { mean_size: self.mean_size, gain: self.gain, ..Self::new(found) };
    }

    /// Works for a round of `work`, and replaces `best` by any that is better.
    pub(super) fn run(
        &mut self,
        driver: &mut Driver,
        best: &mut Scored,
        objective: Objective,
        work: u64,
    ) -> Result<(), Stop> {
        let floor = objective.rank(best).0;
        if self.done == self.cycle {
            let rival = self.rival.take_if(|_| !self.is_on_rival && self.cycle >= LONG_CYCLE);
            self.is_on_rival = rival.is_some();
            self.cycle += if self.is_on_rival { 0 } else { self.cycle / 2 };
            (self.current, self.done) = (rival.unwrap_or_else(|| best.clone()), 0);
        } else if objective.rank(&self.current).0 < floor
            || self.current.flaws.len() > best.flaws.len()
        {
            self.current = best.clone();
        }
        self.done += 1;
        let temperature = (self.cycle - self.done) as f32 / self.cycle as f32;
        let end = driver.search.work() + work;
        while driver.search.work() < end && !self.current.scores.is_empty() {
            // The loss that this move may take: on average the temperature times the mean gain.
            let draw = driver.rng.f32();
            let loss = (temperature * self.gain * 3.0 * draw * draw) as u64;
            let min_total = self.current.total.saturating_sub(loss);
            let terms = Move { floor, min_total, max_flaws: self.current.flaws.len(), work: MOVE };
            let Some(moved) = driver.try_move(&self.current, &mut self.mean_size, &terms)? else {
                continue;
            };
            if moved.total > self.current.total {
                // An exponential moving average.
                self.gain += ((moved.total - self.current.total) as f32 - self.gain) / 16.0;
            }
            self.current = moved;
            if objective.prefers(&self.current, best) {
                *best = self.current.clone();
            }
        }
        Ok(())
    }
}
