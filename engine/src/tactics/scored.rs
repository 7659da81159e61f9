//! A solution with the score of each slot, and its flaws; and which of two is the better.

use std::cmp::Reverse;

use crate::constraints::Slot;
use crate::problem::{Assumptions, Cell, Solution};
use crate::propagation::Network;
use crate::search::Objective;

#[derive(Clone)]
pub(super) struct Scored {
    pub(super) solution: Solution,
    /// Each scored slot, with its word's score.
    pub(super) scores: Vec<(usize, u16)>,
    /// Their sum, and the score of any linear objective.
    pub(super) total: u64,
    /// See [`Model::avoid`](crate::Model::avoid).
    pub(super) flaws: Vec<Vec<Cell>>,
}

impl Scored {
    pub(super) fn new(network: &Network, solution: Solution) -> Self {
        let mut letters = Vec::new();
        let score = |(index, slot): (usize, &Slot)| {
            letters.clear();
            letters.extend(slot.cells.iter().map(|&cell| solution.0[cell as usize]));
            Some((index, slot.table.score(slot.table.find(&letters)?)))
        };
        let scored = network.slots.iter().enumerate().filter(|(_, slot)| slot.scored);
        let scores: Vec<_> = scored.filter_map(score).collect();
        let objective =
            network.objective.as_ref().map_or(0, |objective| objective.score(&solution));
        let total = objective + scores.iter().map(|&(_, score)| u64::from(score)).sum::<u64>();
        let mut flaws =
            Vec::from_iter(network.soft_constraints.iter().flat_map(|find| find(&solution)));
        flaws.iter_mut().for_each(|flaw| flaw.retain(|cell| network.cells.has(cell.0)));
        Self { solution, scores, total, flaws }
    }

    pub(super) fn worst(&self) -> u16 {
        self.scores.iter().map(|&(_, score)| score).min().unwrap_or(u16::MAX)
    }

    /// The score of the best word that each scored slot could have.
    pub(super) fn best_scores(&self, network: &Network) -> impl Iterator<Item = u16> {
        self.scores.iter().map(|&(slot, _)| network.slots[slot].table.score(0))
    }

    /// How far each slot is, on average, from the best word of its length.
    pub(super) fn shortfall(&self, network: &Network) -> f32 {
        let ceiling: u64 = self.best_scores(network).map(u64::from).sum();
        let reached: u64 = self.scores.iter().map(|&(_, score)| u64::from(score)).sum();
        (ceiling - reached) as f32 / self.scores.len().max(1) as f32
    }

    /// Adds to `assumptions` that every cell but those in `free` stays as it is here.
    pub(super) fn fix_all_but(
        &self,
        network: &Network,
        free: &[usize],
        assumptions: Assumptions,
    ) -> Assumptions {
        let mut is_kept = vec![true; self.solution.0.len()];
        free.iter().for_each(|&cell| is_kept[cell] = false);
        let kept = (0..is_kept.len()).filter(|&cell| is_kept[cell]);
        kept.fold(assumptions, |assumptions, cell| {
            assumptions.fix(network.cell(cell), self.solution.0[cell])
        })
    }

    /// Adds to `assumptions` that no slot's score falls below `floor`. One that is below it already
    /// may fall no further.
    pub(super) fn hold_scores(
        &self,
        network: &Network,
        floor: u16,
        assumptions: Assumptions,
    ) -> Assumptions {
        let scores = self.scores.iter().filter(|_| floor > 0);
        scores.fold(assumptions, |assumptions, &(slot, score)| {
            assumptions.min_score(network.slots[slot].constraint, score.min(floor))
        })
    }
}

impl Objective {
    /// A key by which the solution that scores higher is the greater.
    pub(super) fn rank(self, solution: &Scored) -> (u16, u64) {
        (if self == Self::Worst { solution.worst() } else { 0 }, solution.total)
    }

    /// Whether `one` is the better: it has fewer flaws, or as many and a higher rank.
    pub(super) fn prefers(self, one: &Scored, other: &Scored) -> bool {
        let key = |solution: &Scored| (Reverse(solution.flaws.len()), self.rank(solution));
        key(one) > key(other)
    }
}
