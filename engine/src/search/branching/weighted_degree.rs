//! Failure weights for the dom/wdeg heuristic (Boussemart, Hemery, Lecoutre and Sais, "Boosting
//! systematic search by weighting constraints", 2004), which turns the search to where it has been
//! meeting dead ends.
//!
//! A failure's weight is spread over the cells of its constraint. Old failures fade as in a SAT
//! solver's activities: each new one counts for more than the last.

use crate::propagation::{Network, Space};
use crate::store::Failure;

/// When the bump passes this, it and all weights are scaled down, so that none overflows.
const RESCALE_ABOVE: f32 = 1e12;

pub(in crate::search) struct WeightedDegree {
    by_cell: Vec<f32>,
    /// What the next failure adds.
    bump: f32,
}

impl WeightedDegree {
    pub(super) fn new(network: &Network) -> Self {
        Self { by_cell: vec![1.0; network.cell_count()], bump: 1.0 }
    }

    #[inline(always)]
    pub(in crate::search) fn of(&self, cell: usize) -> f32 {
        self.by_cell[cell]
    }

    /// The weight, in units of the latest failure.
    pub(in crate::search) fn recent(&self, cell: usize) -> f32 {
        self.by_cell[cell] / self.bump
    }

    pub(in crate::search) fn forget(&mut self) {
        self.by_cell.fill(1.0);
        self.bump = 1.0;
    }

    /// Adds weight to the cells of the constraint that failed. `decay` is what is left of a
    /// failure's weight after each later one.
    pub(super) fn note_failure(&mut self, space: &Space, failure: Failure, decay: f32) {
        match failure {
            Failure::Slot(slot) => {
                self.spread_bump(space.network.slots[slot].cells.iter().map(|&cell| cell as usize))
            }
            Failure::Propagator(index) => self.spread_bump(
                space.network.propagators[index].scope().iter().map(|cell| cell.index()),
            ),
            Failure::Assumed | Failure::Paused => {}
        }
        self.fade(decay);
    }

    /// Adds weight to a cell that conflict analysis has blamed.
    pub(in crate::search) fn note_blame(&mut self, cell: usize, decay: f32) {
        self.by_cell[cell] += self.bump;
        self.fade(decay);
    }

    fn fade(&mut self, decay: f32) {
        self.bump /= decay;
        if self.bump > RESCALE_ABOVE {
            for weight in &mut self.by_cell {
                // Never 0, since sizes are divided by weights.
                *weight = (*weight / RESCALE_ABOVE).max(1e-20);
            }
            self.bump /= RESCALE_ABOVE;
        }
    }

    fn spread_bump(&mut self, cells: impl ExactSizeIterator<Item = usize>) {
        let part = self.bump / cells.len() as f32;
        cells.for_each(|cell| self.by_cell[cell] += part);
    }
}
