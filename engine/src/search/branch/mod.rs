//! Choosing the next cell, and the value to try in it.

mod beliefs;
mod cells;
mod salvage;
mod values;
mod weights;

use cells::CellChooser;
use salvage::Salvage;
use values::ValueChooser;
use weights::Weights;

use super::policy::{Focus, Policy};
use crate::kernel::{Kernel, Routine};
use crate::network::Network;
use crate::space::{Failure, Space};
use crate::{Cell, Random};

pub(super) struct Chooser {
    pub(super) policy: Policy,
    pub(super) weights: Weights,
    cells: CellChooser,
    values: ValueChooser,
    random: Random,
    salvage: Salvage,
}

impl Chooser {
    pub(super) fn new(network: &Network, seed: u64) -> Self {
        Self {
            policy: Policy::LIST,
            salvage: Salvage::new(),
            weights: Weights::new(network),
            cells: CellChooser::default(),
            values: ValueChooser::default(),
            random: Random::new(seed),
        }
    }

    /// Readies it for the constraints that are switched on in a freshly started space.
    pub(super) fn start(&mut self, space: &Space) {
        self.cells.start(space);
        self.salvage = Salvage::new();
    }

    pub(super) fn note_restart(&mut self, space: &Space) {
        if self.policy.salvages && !space.network.slots.is_empty() {
            self.salvage.plan(space, &self.weights, &mut self.random.0);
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
        if let Some(brancher) = &space.network.brancher {
            space.work += 10 * space.network.watchers.len() as u64;
            let is_a_choice = |&(cell, value): &(Cell, usize)| {
                cell.0.model == space.network.model
                    && cell.index() < space.network.watchers.len()
                    && space.store.size(cell) > 1
                    && space.store.contains(cell, value)
            };
            if let Some(choice) =
                brancher.choose(&space.store, &mut self.random).filter(is_a_choice)
            {
                return Some(choice);
            }
        }
        // No word is sifted here, but counting bits and weighing letters gain from the instructions.
        space.simd.run(Pick { chooser: self, space, refuted })
    }
}

struct Pick<'a> {
    chooser: &'a mut Chooser,
    space: &'a mut Space,
    refuted: Option<Cell>,
}

impl Routine for Pick<'_> {
    type Output = Option<(Cell, usize)>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let Self {
            chooser: Chooser { policy, weights, cells, values, salvage, random: Random(rng) },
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
                if policy.salvages && !space.network.slots.is_empty() {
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
