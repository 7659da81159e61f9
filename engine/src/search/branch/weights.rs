//! Failure weights: where the search has lately been meeting dead ends.

use crate::network::Network;
use crate::space::{Failure, Space};

/// Old failures fade because each new one counts for more than the last.
const RESCALE_ABOVE: f32 = 1e12;

pub(in crate::search) struct Weights {
    by_cell: Vec<f32>,
    /// What the next failure adds.
    bump: f32,
}

impl Weights {
    pub(super) fn new(network: &Network) -> Self {
        Self { by_cell: vec![1.0; network.watchers.len()], bump: 1.0 }
    }

    #[inline(always)]
    pub(in crate::search) fn of(&self, cell: usize) -> f32 {
        self.by_cell[cell]
    }

    pub(super) fn blame(&mut self, space: &Space, failure: Failure, decay: f32) {
        match failure {
            Failure::Slot { slot, cause } => {
                let spread = crate::search::knobs()[20] as f32;
                self.by_cell[cause] += self.bump * (1.0 - spread);
                let cells = &space.network.slots[slot].cells;
                cells.iter().for_each(|&cell| self.by_cell[cell as usize] += self.bump * spread / cells.len() as f32);
            }
            Failure::Propagator(index) => {
                let scope = space.network.propagators[index].scope();
                let part = self.bump / scope.len() as f32;
                scope.iter().for_each(|cell| self.by_cell[cell.index()] += part);
            }
            Failure::Assumed => {}
        }
        self.bump /= decay;
        if self.bump > RESCALE_ABOVE {
            self.by_cell.iter_mut().for_each(|weight| *weight = (*weight / RESCALE_ABOVE).max(1e-20));
            self.bump /= RESCALE_ABOVE;
        }
    }
}
