//! Raising a solution's total score by large-neighbourhood search: keep most of it, and search one
//! region again (Shaw, "Using constraint programming and local search methods to solve vehicle
//! routing problems", 1998).

use std::sync::Arc;

use super::driver::{Driver, MILLISECOND};
use super::scored::Scored;
use crate::problem::Assumptions;
use crate::search::{Step, Stop};

/// The work that polishing gets for each point, out of 100, by which the mean score falls
/// short of the best possible.
const POLISH_PER_POINT: f32 = 0.5 * MILLISECOND as f32;

/// The mean neighbourhood never shrinks below this many cells.
const MIN_SIZE: f32 = 4.0;

/// The mean number of cells that a move frees. It grows after a region is searched to the end and
/// shrinks otherwise, so it settles where about half are.
#[derive(Clone, Copy)]
pub(super) struct NeighbourhoodSize(f32);

impl Default for NeighbourhoodSize {
    fn default() -> Self {
        Self(12.0)
    }
}

/// What one attempt at a better solution must meet, and the work that it may take.
pub(super) struct Move {
    /// No slot may fall below this, unless it is there already.
    pub(super) floor: u16,
    /// What the new total must reach. It may be less than the present one.
    pub(super) min_total: u64,
    pub(super) max_flaws: usize,
    pub(super) work: u64,
}

/// What came of searching one region.
pub(super) struct Searched {
    /// The solution with the highest total, of those found that meet the terms.
    pub(super) best: Option<Scored>,
    is_exhausted: bool,
}

impl Driver {
    /// Spends a little work on raising the total, keeping the aim and adding no flaw. A stop only cuts
    /// it short.
    pub(super) fn polish(&mut self, mut current: Scored) -> Scored {
        let network = Arc::clone(self.search.network());
        let scale =
            current.best_scores(&network).fold(self.search.options().full_marks(), u16::max);
        let points = current.shortfall(&network) * 100.0 / f32::from(scale);
        let end = self.search.work() + (points * POLISH_PER_POINT) as u64;
        let (mut mean_size, mut misses) = (NeighbourhoodSize::default(), 0);
        // A small puzzle soon has nothing more to give.
        while self.search.work() < end && misses < 2 * current.scores.len() {
            let (min_total, max_flaws) = (current.total + 1, current.flaws.len());
            let terms = Move { floor: self.aim, min_total, max_flaws, work: MILLISECOND / 5 };
            match self.try_move(&current, &mut mean_size, &terms) {
                Ok(Some(better)) => (current, misses) = (better, 0),
                Ok(None) => misses += 1,
                Err(_) => break,
            }
        }
        current
    }

    /// Changes a cell, most likely of a poor word, and finds the best that the region around it
    /// can then do.
    pub(super) fn try_move(
        &mut self,
        current: &Scored,
        mean_size: &mut NeighbourhoodSize,
        terms: &Move,
    ) -> Result<Option<Scored>, Stop> {
        let network = Arc::clone(self.search.network());
        let gain = |&(slot, score): &(usize, u16)| network.slots[slot].table.score(0) - score;
        // Tournament selection: of three random slots, the one with most to gain.
        let drawn = [(); 3].map(|()| self.choose(&current.scores));
        let Some((slot, _)) = drawn.into_iter().flatten().max_by_key(gain) else { return Ok(None) };
        let cells = &network.slots[slot].cells;
        let centre = self.choose(cells).expect("a slot has cells") as usize;
        let size = mean_size.0 * (0.5 + self.rng.f32());
        let region =
            self.search_around(current, centre, size as usize, &Assumptions::new(), terms)?;
        let max_size = MIN_SIZE + 2.0 * current.solution.0.len() as f32;
        let growth = if region.is_exhausted { 1.04 } else { 0.96 };
        mean_size.0 = (mean_size.0 * growth).clamp(MIN_SIZE, max_size);
        Ok(region.best)
    }

    /// Changes the cell `centre` and frees about `size` cells around it, under `given`.
    pub(super) fn search_around(
        &mut self,
        current: &Scored,
        centre: usize,
        size: usize,
        given: &Assumptions,
        terms: &Move,
    ) -> Result<Searched, Stop> {
        let network = Arc::clone(self.search.network());
        let mut free = network.graph.neighbourhood(&[centre], size, &mut self.rng);
        // Parts that share no cell may still compete for a word, so a model that fits is freed whole.
        if network.cell_count() <= size {
            free = (0..network.cell_count()).collect();
        }
        let (cell, value) = (network.cell(centre), current.solution.0[centre]);
        let changed = given.clone().forbid(cell, value).total(terms.min_total);
        let no_weaker = current.hold_scores(&network, terms.floor, changed);
        self.search.restart(current.fix_all_but(&network, &free, no_weaker));
        let end = self.search.work() + terms.work;
        let mut best: Option<Scored> = None;
        loop {
            match self.search.step_within(end.saturating_sub(self.search.work())) {
                Some(Step::Solution(found)) => {
                    let found = self.judge(found);
                    if found.flaws.len() <= terms.max_flaws {
                        self.search.demand_total(found.total + 1);
                        best = Some(found);
                    }
                }
                Some(Step::Stopped(why)) if best.is_none() => return Err(why),
                step => return Ok(Searched { best, is_exhausted: step == Some(Step::Exhausted) }),
            }
        }
    }
}
