//! Choosing the next cell, and the value to try in it.

mod beliefs;
mod cells;
mod salvage;
mod values;
mod weights;

use cells::CellChooser;
use fastrand::Rng;
use salvage::Salvage;
use values::ValueChooser;
use weights::Weights;

use super::policy::{Focus, Policy};
use crate::Cell;
use crate::kernel::{Kernel, Routine};
use crate::network::Network;
use crate::space::{Failure, Space};

pub(super) struct Brancher {
    pub(super) policy: Policy,
    pub(super) weights: Weights,
    cells: CellChooser,
    values: ValueChooser,
    rng: Rng,
    salvage: Salvage,
}

impl Brancher {
    pub(super) fn new(network: &Network, seed: u64) -> Self {
        Self {
            policy: Policy::LIST,
            salvage: Salvage::new(),
            weights: Weights::new(network),
            cells: CellChooser::default(),
            values: ValueChooser::default(),
            rng: Rng::with_seed(seed),
        }
    }

    /// Readies it for the constraints that are switched on in a freshly started space.
    pub(super) fn start(&mut self, space: &Space) {
        self.cells.start(space);
        self.salvage = Salvage::new();
    }

    pub(super) fn note_restart(&mut self, space: &Space) {
        if self.policy.salvages {
            self.salvage.plan(space, &self.weights, &mut self.rng);
        }
    }

    #[inline]
    pub(super) fn note_failure(&mut self, space: &Space, failure: Failure) {
        // Weights have no say in how a listing fills slots, so it need not pay for them.
        if self.policy.focus != Focus::Information || matches!(failure, Failure::Propagator(_)) {
            self.weights.blame(space, failure, self.policy.decay);
        }
    }

    /// The next choice, or `None` if every cell is fixed. `refuted` is the cell that the last
    /// decision took a value from: its other values are tried before any other cell.
    #[inline]
    pub(super) fn pick(
        &mut self,
        space: &mut Space,
        refuted: Option<Cell>,
    ) -> Option<(Cell, usize)> {
        // No word is sifted here, but counting bits and weighing letters gain from the instructions.
        space.simd.run(Pick { brancher: self, space, refuted })
    }
}

struct Pick<'a> {
    brancher: &'a mut Brancher,
    space: &'a mut Space,
    refuted: Option<Cell>,
}

impl Routine for Pick<'_> {
    type Output = Option<(Cell, usize)>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let Self {
            brancher: Brancher { policy, weights, cells, values, salvage, rng },
            space,
            refuted,
        } = self;
        if let Some(choice) = salvage.next(space) {
            return Some(choice);
        }
        let cell = match refuted.filter(|&cell| !space.store.is_fixed(cell)) {
            Some(cell) => cell,
            None => {
                let cell = cells.choose(space, weights, policy.focus)?;
                if policy.salvages {
                    salvage.offer(space, cells.open_count);
                }
                cell
            }
        };
        Some(match &policy.foresight {
            Some(foresight) => (cell, values.choose(space, cell, foresight, rng)),
            None => (cell, space.store.min(cell)),
        })
    }
}

/// Keeps the item with the least key, the first among equals.
struct Least<T> {
    key: f32,
    item: Option<T>,
}

impl<T> Least<T> {
    #[inline(always)]
    fn new() -> Self {
        Self { key: f32::INFINITY, item: None }
    }

    #[inline(always)]
    fn offer(&mut self, key: f32, item: T) {
        if key < self.key || self.item.is_none() {
            (self.key, self.item) = (key, Some(item));
        }
    }
}
