//! The state of one search, and propagation over it.

mod agenda;
mod arena;
mod bound;
mod groups;
mod revise;
mod start;
mod store;
mod trail;
mod used;

use std::sync::Arc;

use arena::Arena;
use groups::PruneGroups;
pub(crate) use groups::{Group, Groups};
pub use store::Store;
use used::UsedWords;

use crate::kernel::{Kernel, Routine};
use crate::network::Network;
use crate::{Cell, Conflict, Simd, Solution};

/// The constraint that met a dead end.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Failure {
    Slot(usize),
    Propagator(usize),
    /// The model, the assumptions or a decision left a cell no value, or the total too low.
    Assumed,
}

/// All that is needed to go back to before a choice.
#[derive(Clone, Copy)]
struct Level {
    words: usize,
    rows: usize,
    used: usize,
    settled: usize,
    arena_top: usize,
    arena_level_start: usize,
}

pub(crate) struct Space {
    pub(crate) network: Arc<Network>,
    pub(crate) store: Store,
    /// Effort so far, roughly in nanoseconds but the same on every machine and back end.
    pub(crate) work: u64,
    /// What the scores must add up to.
    pub(crate) least_total: u64,
    pub(crate) simd: Simd,
    /// The network's, less any that are switched off.
    pub(crate) groups: Option<Arc<Groups>>,
    arena: Arena,
    /// How many of the chooser's first cells are known to be fixed. Backtracking restores it.
    pub(crate) settled: usize,
    used: UsedWords,
    levels: Vec<Level>,
    scratch: Vec<usize>,
}

impl Space {
    /// The space is of no use until [`Self::start`] is called.
    pub(crate) fn new(network: &Arc<Network>, simd: Simd) -> Self {
        let rows = network
            .slots
            .iter()
            .map(|slot| slot.all_rows.count as usize * slot.columns.len().max(1));
        Self {
            network: Arc::clone(network),
            store: Store::new(network),
            work: 0,
            least_total: 0,
            simd,
            arena: Arena::with_capacity((2 * rows.sum::<usize>()).min(1 << 23)),
            groups: None,
            settled: 0,
            used: UsedWords::default(),
            levels: Vec::new(),
            scratch: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.network.cell(index)
    }

    /// How many words the slot has, or a bound if its revision is put off. It is 0 if the slot
    /// is switched off.
    #[inline]
    pub(crate) fn word_count(&self, slot: usize) -> u32 {
        self.store.rows[slot].count
    }

    /// One column of a slot's live rows, if the kernel serves the slot.
    #[inline]
    pub(crate) fn column(&self, slot: usize, column: usize) -> &[u64] {
        self.store.rows[slot].column(
            column,
            self.network.slots[slot].table.columns(),
            &self.arena.memory,
        )
    }

    /// Drops the revisions that are waiting. They come due again when their cells are fixed.
    pub(crate) fn put_off_revisions(&mut self) {
        self.store.agenda.clear();
    }

    /// Opens a level, which [`Self::pop`] undoes.
    #[inline]
    pub(crate) fn push(&mut self) {
        self.levels.push(Level {
            words: self.store.words.mark(),
            rows: self.store.rows.mark(),
            used: self.used.mark(),
            settled: self.settled,
            arena_top: self.arena.top,
            arena_level_start: std::mem::replace(&mut self.arena.level_start, self.arena.top),
        });
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        self.backtrack_to(self.levels.len() - 1);
    }

    /// Undoes all levels but the first `depth`. [`Self::start`] leaves one.
    #[inline]
    pub(crate) fn backtrack_to(&mut self, depth: usize) {
        if let Some(&level) = self.levels.get(depth) {
            self.levels.truncate(depth);
            self.store.agenda.clear();
            self.store.words.undo_to(level.words);
            self.store.rows.undo_to(level.rows);
            self.used.undo_to(level.used);
            self.settled = level.settled;
            (self.arena.top, self.arena.level_start) = (level.arena_top, level.arena_level_start);
        }
    }

    /// Revises and propagates until nothing that is worth doing is left.
    #[inline]
    pub(crate) fn propagate(&mut self) -> Result<(), Failure> {
        loop {
            if !self.network.slots.is_empty() {
                self.simd.run(ReviseSlots(self)).map_err(Failure::Slot)?;
            }
            if self.groups.as_ref().is_some_and(|groups| groups.is_due(&self.store)) {
                self.simd.run(PruneGroups(self))?;
            } else if let Some(propagator) = self.store.agenda.pop_propagator() {
                self.run_propagator(propagator)
                    .map_err(|Conflict| Failure::Propagator(propagator))?;
            } else if self.least_total == 0 || !self.enforce_least_total()? {
                return Ok(());
            }
        }
    }

    fn run_propagator(&mut self, index: usize) -> Result<(), Conflict> {
        let propagator = &*self.network.propagators[index];
        let scope = propagator.scope();
        self.work += 10 + 3 * scope.len() as u64;
        let before = self.store.words.mark();
        self.store.settled_at = None;
        let pruned = propagator.propagate(&mut self.store);
        self.store.agenda.unmute_propagator(index);
        pruned?;
        let changes = self.store.words.since(self.store.settled_at.unwrap_or(before));
        if changes.iter().any(|&(word, _)| (word as usize) < self.network.watchers.len()) {
            self.store.agenda.push_propagator(index);
        }
        if !scope.iter().all(|&cell| self.store.is_fixed(cell)) {
            return Ok(());
        }
        self.scratch.clear();
        self.scratch.extend(scope.iter().map(|&cell| self.store.min(cell)));
        if propagator.holds(&self.scratch) { Ok(()) } else { Err(Conflict) }
    }

    pub(crate) fn has_open_cell(&self) -> bool {
        (0..self.network.watchers.len()).any(|cell| !self.store.is_fixed(self.cell(cell)))
    }

    /// Reads the values off, once every cell is fixed.
    pub(crate) fn solution(&self) -> Solution {
        Solution(
            (0..self.network.watchers.len()).map(|cell| self.store.min(self.cell(cell))).collect(),
        )
    }
}

/// Revises the waiting slots, and fails with the one that has no word left.
struct ReviseSlots<'a>(&'a mut Space);

impl Routine for ReviseSlots<'_> {
    type Output = Result<(), usize>;

    #[inline(always)]
    fn run(self, kernel: impl Kernel) -> Result<(), usize> {
        while let Some(slot) = self.0.store.agenda.pop_slot() {
            self.0.revise(kernel, slot).map_err(|Conflict| slot)?;
        }
        Ok(())
    }
}
