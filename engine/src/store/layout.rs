//! What is fixed about a store: where each domain lies, and who watches each cell.

use std::ops::Range;
use std::sync::Arc;

use super::waking::{Event, Priority};
use crate::problem::{Cell, Domain, Handle};

/// A position in a slot.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub(crate) slot: u32,
    pub(crate) position: u32,
}

/// A position in a propagator's scope, and the changes there that wake it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Subscription {
    pub(crate) propagator: u32,
    pub(crate) position: u32,
    pub(crate) event: Event,
}

/// The constraints that a change to one cell wakes.
#[derive(Default, Clone)]
pub(crate) struct Watchers {
    /// One for each slot that the cell is in.
    pub(crate) places: Vec<Place>,
    pub(crate) propagators: Vec<Subscription>,
}

#[derive(Clone)]
pub(crate) struct Layout {
    /// The id of the model, which its handles carry.
    pub(crate) model: u32,
    /// By cell.
    pub(crate) watchers: Vec<Watchers>,
    /// Whether any cell has a watcher. None has in a model of small permutations alone.
    pub(crate) has_watchers: bool,
    /// The store's blocks before any search, in this order: one for each cell, one for the padding
    /// cell, the registers, the bit sets of wide cells, the state of the permutations, and for each
    /// propagator the mark of [`Store::changed`](crate::Store::changed). A narrow cell's own block is
    /// its bit set, and a wide cell's is its number of values.
    pub(crate) initial_blocks: Vec<u64>,
    /// By cell: the blocks of its bit set if it is wide (has a value above 63), else empty.
    pub(crate) wide: Vec<Range<u32>>,
    /// By propagator.
    pub(crate) priorities: Arc<[Priority]>,
}

impl Layout {
    /// A layout in which nothing watches any cell yet.
    pub(crate) fn new(model: u32, domains: &[Domain], registers: &[u64]) -> Self {
        let own_block = |domain: &Domain| domain.narrow().unwrap_or(domain.len() as u64);
        let mut blocks: Vec<u64> = domains.iter().map(own_block).collect();
        blocks.push(1); // The padding cell, whose one value is 0.
        blocks.extend(registers);
        let mut wide = vec![0..0; domains.len()];
        for (range, domain) in wide.iter_mut().zip(domains) {
            if domain.narrow().is_none() {
                let start = blocks.len() as u32;
                blocks.extend(domain.blocks());
                *range = start..blocks.len() as u32;
            }
        }
        let watchers = vec![Watchers::default(); domains.len()];
        let priorities = Arc::default();
        Self { model, watchers, has_watchers: false, initial_blocks: blocks, wide, priorities }
    }

    /// Makes room for the propagators. No block may be added after this.
    pub(crate) fn add_propagators(&mut self, priorities: Arc<[Priority]>) {
        self.initial_blocks.extend(priorities.iter().map(|_| 0));
        self.priorities = priorities;
    }

    /// The block in which [`Store::changed`](crate::Store::changed) keeps its mark for a propagator.
    pub(super) fn mark_of(&self, propagator: usize) -> usize {
        self.initial_blocks.len() - self.priorities.len() + propagator
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.watchers.len()
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell(Handle { model: self.model, index: index as u32 })
    }

    /// An extra cell that is always 0. It stands under the unused lanes of a slot's last column.
    pub(crate) fn padding_cell(&self) -> usize {
        self.cell_count()
    }

    pub(super) fn first_register(&self) -> usize {
        self.padding_cell() + 1
    }
}
