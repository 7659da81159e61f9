//! The state of one search, and the loop that propagates it to a fixpoint.
//!
//! The loop is a constraint queue in the manner of AC-3 (Mackworth, "Consistency in networks of
//! relations", 1977), with priorities: slots, then permutations, then other propagators, then the
//! bound on the total score. Backtracking is by trailing.

use std::sync::Arc;

use super::network::Network;
use crate::constraints::{Permutations, Tables};
use crate::problem::{Cell, Solution};
use crate::store::{Conflict, Failure, Store};
use crate::words::kernel::{Kernel, Routine, Simd};

/// The work between pauses, at first: about a millisecond.
const PAUSE_EVERY: u64 = 1_000_000;

/// The marks and sizes that are needed to go back to before a choice.
#[derive(Clone, Copy)]
struct Level {
    blocks: usize,
    rows: usize,
    used: usize,
    fixed_prefix: usize,
    arena_top: usize,
    arena_level_start: usize,
}

pub(crate) struct Space {
    pub(crate) network: Arc<Network>,
    pub(crate) store: Store,
    /// Effort so far, roughly in nanoseconds but the same on every machine and back end. Each step
    /// adds an estimate of its own cost. Budgets are in this unit, so changing an estimate changes
    /// which solution a seed gives.
    pub(crate) work: u64,
    /// What the scores must add up to.
    pub(crate) min_total: u64,
    pub(crate) simd: Simd,
    /// The network's, less any that are switched off.
    pub(crate) permutations: Option<Arc<Permutations>>,
    pub(super) tables: Tables,
    /// How many of the variable order's first crossings are known to be fixed. It is kept here so
    /// that backtracking restores it.
    pub(crate) fixed_prefix: usize,
    /// The work at which propagation next pauses, and the work from one pause to the next.
    next_pause: u64,
    pause_every: u64,
    levels: Vec<Level>,
    /// By propagator: a position in its scope that was open when it last ran.
    open_positions: Vec<u32>,
    scratch: Vec<usize>,
}

impl Space {
    /// The space is of no use until [`Self::start`] is called.
    pub(crate) fn new(network: &Arc<Network>, simd: Simd) -> Self {
        let rows = network.slots.iter().map(|slot| slot.all_rows);
        Self {
            network: Arc::clone(network),
            store: Store::new(&network.layout, rows),
            work: 0,
            min_total: 0,
            simd,
            tables: Tables::new(&network.slots),
            permutations: None,
            fixed_prefix: 0,
            next_pause: PAUSE_EVERY,
            pause_every: PAUSE_EVERY,
            levels: Vec::new(),
            open_positions: vec![0; network.propagators.len()],
            scratch: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.store.layout.cell(index)
    }

    /// How many words the slot has, or an upper bound if its revision is deferred. It is 0 if the
    /// slot is switched off.
    #[inline]
    pub(crate) fn word_count(&self, slot: usize) -> u32 {
        self.store.rows[slot].count
    }

    /// One column of a slot's live rows, if the kernel serves the slot.
    #[inline]
    pub(crate) fn column(&self, slot: usize, column: usize) -> &[u64] {
        self.tables.column(&self.store, slot, column)
    }

    /// The score of a slot's live word at some rank, where 0 is the best.
    #[inline]
    pub(crate) fn score_at(&self, slot: usize, rank: u32) -> u16 {
        self.tables.score_at(&self.store, slot, rank) as u16
    }

    /// A letter of a slot's live word at some rank.
    #[inline]
    pub(crate) fn letter_at(&self, slot: usize, rank: u32, position: usize) -> usize {
        self.tables.letter_at(&self.store, slot, rank, position)
    }

    /// The live rows of a slot that the kernel does not serve.
    pub(crate) fn listed_rows(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.tables.listed_rows(&self.store, slot)
    }

    /// Records the word of a slot whose cells are all fixed. Fails if that is a forbidden repeat.
    pub(crate) fn use_word(&mut self, slot: usize) -> Result<(), Conflict> {
        self.tables.used.insert(&self.network.slots, &self.store, slot)
    }

    /// Empties the queue. What was waiting runs when one of its cells next changes or is fixed.
    pub(crate) fn defer_revisions(&mut self) {
        self.store.queue.clear();
    }

    /// Opens a level, which [`Self::pop`] undoes.
    #[inline]
    pub(crate) fn push(&mut self) {
        let arena = &mut self.tables.arena;
        self.levels.push(Level {
            blocks: self.store.blocks.mark(),
            rows: self.store.rows.mark(),
            used: self.tables.used.mark(),
            fixed_prefix: self.fixed_prefix,
            arena_top: arena.top,
            arena_level_start: std::mem::replace(&mut arena.level_start, arena.top),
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
            self.store.queue.clear();
            self.store.blocks.undo_to(level.blocks);
            self.store.rows.undo_to(level.rows);
            self.tables.used.undo_to(level.used);
            self.fixed_prefix = level.fixed_prefix;
            let arena = &mut self.tables.arena;
            (arena.top, arena.level_start) = (level.arena_top, level.arena_level_start);
        }
    }

    /// Whether the slots' live words have all but used up the memory that they can have.
    pub(crate) fn is_short_of_memory(&self) -> bool {
        self.tables.arena.is_nearly_full()
    }

    /// Pauses half as often, so that work which a stop undoes is finished at some later try.
    pub(crate) fn pause_less(&mut self) {
        self.pause_every = self.pause_every.saturating_mul(2);
    }

    /// Runs the queued constraints until none is left, one fails, or it is time for a pause. A
    /// pause changes nothing of what is done, or in what order.
    #[inline]
    pub(crate) fn propagate(&mut self) -> Result<(), Failure> {
        loop {
            if !self.network.slots.is_empty() {
                self.simd.run(ReviseSlots(self)).map_err(Failure::Slot)?;
            }
            if self.work >= self.next_pause {
                self.next_pause = self.work.saturating_add(self.pause_every);
                return Err(Failure::Paused);
            } else if self.permutations.as_ref().is_some_and(|all| all.is_due(&self.store)) {
                self.simd.run(PrunePermutations(self))?;
            } else if let Some(propagator) = self.store.queue.pop_propagator() {
                self.run_propagator(propagator)
                    .map_err(|Conflict| Failure::Propagator(propagator))?;
            } else if self.min_total == 0 || !self.enforce_min_total()? {
                return Ok(());
            }
        }
    }

    /// Returns whether the bound on the total score dropped any word or value.
    pub(crate) fn enforce_min_total(&mut self) -> Result<bool, Failure> {
        let Self { network, tables, store, work, min_total, .. } = self;
        let mut from_slots = *min_total;
        if let Some(objective) = &network.objective {
            *work += 10 * objective.terms.0.len() as u64;
            let (before, wanted) =
                (store.blocks.mark(), min_total.saturating_sub(tables.best_total(store)));
            objective.demand(store, wanted).map_err(|Conflict| Failure::Assumed)?;
            if store.blocks.mark() > before {
                return Ok(true);
            }
            from_slots = min_total.saturating_sub(objective.best_score(store));
        }
        tables.enforce_min_total(store, work, from_slots)
    }

    /// Revises one slot that has been taken from the queue.
    pub(crate) fn revise_slot(&mut self, slot: usize) -> Result<(), Conflict> {
        self.simd.run(ReviseSlot(self, slot))
    }

    /// Runs one propagator, and checks its definition if its whole scope is then fixed.
    pub(crate) fn run_propagator(&mut self, index: usize) -> Result<(), Conflict> {
        let propagator = &*self.network.propagators[index];
        let scope = propagator.scope();
        self.work += self.network.run_work[index];
        let before = self.store.blocks.mark();
        self.store.fixpoint_at = None;
        self.store.running = Some((index, scope.len()));
        let pruned = propagator.propagate(&mut self.store);
        self.store.queue.unmute_propagator(index);
        pruned?;
        // It runs again if it changed a cell, and not only a register, since its last fixpoint.
        let changes = self.store.blocks.since(self.store.fixpoint_at.unwrap_or(before));
        if changes.iter().any(|&(block, _)| (block as usize) < self.store.layout.cell_count()) {
            self.store.queue.push_propagator(index);
        }
        let hint = self.open_positions[index] as usize;
        let mut positions = (hint..scope.len()).chain(0..hint);
        if let Some(open) = positions.find(|&at| !self.store.is_fixed(scope[at])) {
            self.open_positions[index] = open as u32;
            return Ok(());
        }
        self.scratch.clear();
        self.scratch.extend(scope.iter().map(|&cell| self.store.min(cell)));
        if propagator.holds(&self.scratch) { Ok(()) } else { Err(Conflict) }
    }

    pub(crate) fn has_open_cell(&self) -> bool {
        (0..self.store.layout.cell_count()).any(|cell| !self.store.is_fixed(self.cell(cell)))
    }

    /// Whether solutions that differ in this cell alone are counted as one. They are not while a
    /// total is demanded, as a helper may add to it.
    pub(crate) fn ignores(&self, cell: Cell) -> bool {
        self.network.is_helper(cell) && self.min_total == 0
    }

    /// Reads the values off, once every cell is fixed.
    pub(crate) fn solution(&self) -> Solution {
        let cells = 0..self.store.layout.cell_count();
        Solution(cells.map(|cell| self.store.min(self.cell(cell))).collect())
    }
}

/// Revises the waiting slots until a pause, and fails with the one that has no word left.
struct ReviseSlots<'a>(&'a mut Space);

impl Routine for ReviseSlots<'_> {
    type Output = Result<(), usize>;

    #[inline(always)]
    fn run(self, kernel: impl Kernel) -> Result<(), usize> {
        let Space { tables, store, work, next_pause, .. } = self.0;
        while *work < *next_pause
            && let Some(slot) = store.queue.pop_slot()
        {
            tables.revise(kernel, store, work, slot).map_err(|Conflict| slot)?;
        }
        Ok(())
    }
}

struct ReviseSlot<'a>(&'a mut Space, usize);

impl Routine for ReviseSlot<'_> {
    type Output = Result<(), Conflict>;

    #[inline(always)]
    fn run(self, kernel: impl Kernel) -> Self::Output {
        let Self(Space { tables, store, work, .. }, slot) = self;
        tables.revise(kernel, store, work, slot)
    }
}

/// Prunes the permutations. It calls no kernel, but gains from being compiled with vectors enabled.
struct PrunePermutations<'a>(&'a mut Space);

impl Routine for PrunePermutations<'_> {
    type Output = Result<(), Failure>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let Space { permutations: Some(permutations), store, work, .. } = self.0 else {
            return Ok(());
        };
        permutations.prune(store, work)
    }
}
