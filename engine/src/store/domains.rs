//! The cells' domains during a search.

use std::sync::Arc;

use super::conflict::Conflict;
use super::layout::Layout;
use super::queue::Queue;
use super::reasons::{Audit, Reasons};
use super::trail::Trailed;
use super::waking::Event;
use crate::problem::{BLOCK_BITS, Cell, Register, has_bit, ones};
use crate::words::kernel::Rows;

/// The values that each cell may still take. A [`Propagator`](crate::Propagator) reads and
/// narrows them; no domain is ever empty, as the call that would empty one fails instead.
pub struct Store {
    pub(crate) layout: Arc<Layout>,
    /// Laid out as [`Layout::initial_blocks`].
    pub(crate) blocks: Trailed<u64>,
    /// Each slot's live rows, and last an empty set for the queue's dummy slot.
    pub(crate) rows: Trailed<Rows>,
    pub(crate) queue: Queue,
    /// A change does not wake a slot while the slot's words times the cell's values exceed this, as
    /// so loose a slot seldom loses a letter. A fixed cell always wakes it, so no solution goes
    /// unchecked.
    pub(crate) revision_threshold: u64,
    /// A revision does not wake a crossing slot if their cell keeps more than this percentage of its
    /// values.
    pub(crate) most_kept: u32,
    /// Room that a built-in constraint may use during one call.
    pub(crate) scratch: Vec<u64>,
    /// The length of the trail when the running propagator last called [`Self::note_fixpoint`].
    pub(crate) fixpoint_at: Option<usize>,
    /// By cell: see [`Self::dead_ends`]. It is empty unless the model has a brancher.
    pub(crate) dead_ends: Vec<u32>,
    /// The propagator that is running, and the size of its scope.
    pub(crate) running: Option<(usize, usize)>,
    pub(crate) reasons: Reasons,
    pub(crate) audit: Audit,
}

impl Store {
    /// `rows` has all the rows of each slot.
    pub(crate) fn new(layout: &Arc<Layout>, rows: impl ExactSizeIterator<Item = Rows>) -> Self {
        Self {
            layout: Arc::clone(layout),
            queue: Queue::new(rows.len(), &layout.priorities),
            blocks: Trailed::new(layout.initial_blocks.clone()),
            rows: Trailed::new(rows.chain([Rows::NONE]).collect()),
            revision_threshold: u64::MAX,
            most_kept: 100,
            scratch: Vec::new(),
            fixpoint_at: None,
            dead_ends: Vec::new(),
            running: None,
            reasons: Reasons::default(),
            audit: Audit::default(),
        }
    }

    /// How many values the cell has.
    #[inline]
    pub fn size(&self, cell: Cell) -> usize {
        self.audit.note_cell(cell);
        self.size_at(cell.index())
    }

    /// [`Self::size`] for the engine's own loops, which no [`Audit`] concerns.
    #[inline]
    pub(crate) fn size_at(&self, cell: usize) -> usize {
        let block = self.blocks[cell];
        if self.layout.wide[cell].is_empty() { block.count_ones() as usize } else { block as usize }
    }

    /// The cell's value, if it has only one.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<usize> {
        self.audit.note_cell(cell);
        self.is_fixed(cell).then(|| self.min(cell))
    }

    /// Whether the cell may take `value`.
    #[inline]
    pub fn contains(&self, cell: Cell, value: usize) -> bool {
        has_bit(self.bits(cell), value)
    }

    /// The cell's values in rising order.
    #[inline]
    pub fn values(&self, cell: Cell) -> impl Iterator<Item = usize> + '_ {
        let blocks = self.bits(cell).iter().enumerate();
        blocks.flat_map(|(index, &block)| ones(block).map(move |bit| index * BLOCK_BITS + bit))
    }

    /// The cell's least value.
    #[inline]
    pub fn min(&self, cell: Cell) -> usize {
        let bits = self.bits(cell);
        let index = bits.iter().position(|&block| block != 0).unwrap_or(0);
        index * BLOCK_BITS + bits[index].trailing_zeros() as usize
    }

    /// The cell's greatest value.
    #[inline]
    pub fn max(&self, cell: Cell) -> usize {
        let bits = self.bits(cell);
        let index = bits.iter().rposition(|&block| block != 0).unwrap_or(0);
        index * BLOCK_BITS + (bits[index] | 1).ilog2() as usize
    }

    /// Leaves the cell only `value`.
    #[inline]
    pub fn fix(&mut self, cell: Cell, value: usize) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| u64::from(index == value / BLOCK_BITS) << (value % BLOCK_BITS))
    }

    /// Takes `value` from the cell.
    #[inline]
    pub fn remove(&mut self, cell: Cell, value: usize) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| {
            !(u64::from(index == value / BLOCK_BITS) << (value % BLOCK_BITS))
        })
    }

    /// Leaves the cell the values that `keep` accepts.
    #[inline]
    pub fn retain(
        &mut self,
        cell: Cell,
        mut keep: impl FnMut(usize) -> bool,
    ) -> Result<(), Conflict> {
        self.narrow(cell, |index, block| {
            ones(block).fold(0, |kept, bit| kept | u64::from(keep(index * BLOCK_BITS + bit)) << bit)
        })
    }

    /// Leaves the cell the values whose bits are set in `keep`, which is laid out as
    /// [`bits`](Self::bits). Values past its end are removed.
    #[inline]
    pub fn retain_bits(&mut self, cell: Cell, keep: &[u64]) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| keep.get(index).copied().unwrap_or(0))
    }

    /// How often a choice for the cell has failed at once, for a [`Brancher`](crate::Brancher) to
    /// take the hardest cells first. Backtracking and restarts do not undo it.
    pub fn dead_ends(&self, cell: Cell) -> u32 {
        self.dead_ends.get(cell.index()).copied().unwrap_or(0)
    }

    /// The positions in the running propagator's scope whose cells have changed since it last asked,
    /// in order. The first time, that is all of them. Backtracking restores the answer, as it does
    /// registers, so a propagator can keep those up to date at a cost in proportion to the changes.
    pub fn changed(&mut self) -> Vec<usize> {
        let Some((propagator, cells)) = self.running else { return Vec::new() };
        let block = self.layout.mark_of(propagator);
        let mark = self.blocks[block] as usize;
        self.blocks.set(block, self.blocks.mark() as u64 + 1);
        if mark == 0 {
            return (0..cells).collect();
        }
        let written = self.blocks.since(mark).iter();
        let watchers = written.filter_map(|&(block, _)| self.layout.watchers.get(block as usize));
        let own = watchers
            .flat_map(|watchers| &watchers.propagators)
            .filter(|subscription| subscription.propagator as usize == propagator);
        let mut positions = Vec::from_iter(own.map(|subscription| subscription.position as usize));
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// Reads a register.
    #[inline]
    pub fn get(&self, register: Register) -> u64 {
        self.audit.note_read(register.0.index as usize);
        self.blocks[self.layout.first_register() + register.0.index as usize]
    }

    /// Writes a register.
    #[inline]
    pub fn set(&mut self, register: Register, value: u64) {
        self.audit.note_write(register.0.index as usize);
        self.blocks.set(self.layout.first_register() + register.0.index as usize, value);
    }

    /// The value of a fixed cell, given by its index.
    #[inline]
    pub(crate) fn letter(&self, cell: u32) -> usize {
        self.min(self.layout.cell(cell as usize))
    }

    #[inline]
    pub(crate) fn is_fixed(&self, cell: Cell) -> bool {
        let block = self.blocks[cell.index()];
        if self.is_wide(cell) { block == 1 } else { block & block.wrapping_sub(1) == 0 }
    }

    #[inline]
    fn is_wide(&self, cell: Cell) -> bool {
        !self.layout.wide[cell.index()].is_empty()
    }

    /// Says that the running propagator is at its own fixpoint (it is idempotent), so the changes
    /// that it has made so far need not wake it again.
    #[inline]
    pub(crate) fn note_fixpoint(&mut self) {
        self.fixpoint_at = Some(self.blocks.mark());
    }

    #[inline]
    pub(crate) fn has_watchers(&self) -> bool {
        self.layout.has_watchers
    }

    /// The cell's values as a raw bit set, for speed: value `n` is bit `n % 64` of element `n /
    /// 64`.
    #[inline]
    pub fn bits(&self, cell: Cell) -> &[u64] {
        self.audit.note_cell(cell);
        let wide = &self.layout.wide[cell.index()];
        if wide.is_empty() {
            &self.blocks[cell.index()..][..1]
        } else {
            &self.blocks[wide.start as usize..wide.end as usize]
        }
    }

    /// Intersects each block of the domain with `mask(index, block)`, and wakes the cell's watchers
    /// if it changed.
    #[inline]
    pub(super) fn narrow(
        &mut self,
        cell: Cell,
        mut mask: impl FnMut(usize, u64) -> u64,
    ) -> Result<(), Conflict> {
        self.audit.note_cell(cell);
        let (own, wide) = (cell.index(), self.layout.wide[cell.index()].clone());
        // The cell's own block is its bit set if it is narrow, and its size if it is wide. Either
        // way, 0 means that it is empty.
        let old = self.blocks[own];
        let mut new = old;
        if wide.is_empty() {
            new &= mask(0, old);
        }
        for (index, at) in (wide.start as usize..wide.end as usize).enumerate() {
            let block = self.blocks[at];
            let lost = block & !mask(index, block);
            if lost != 0 {
                self.blocks.set(at, block ^ lost);
                new -= u64::from(lost.count_ones());
            }
        }
        if new == 0 {
            return Err(Conflict);
        }
        if new != old {
            self.blocks.set(own, new);
            // To be quick, any change to a wide cell counts as one of its bounds.
            let ends = |bits: u64| (bits.trailing_zeros(), bits.leading_zeros());
            let kept_bounds = wide.is_empty() && ends(old) == ends(new);
            let event = if kept_bounds { Event::Any } else { Event::Bounds };
            self.wake(own, self.size_at(own) as u32, usize::MAX, event);
        }
        Ok(())
    }

    /// Tells every constraint on a cell, but for slot `except`, that it has `size` values now. Any
    /// propagator may be woken by more than it asked for, and at the root all are.
    #[inline]
    pub(crate) fn wake_watchers(&mut self, cell: usize, size: u32, except: usize) {
        self.wake(cell, size, except, Event::Fixed);
    }

    /// Wakes the slots, and the propagators that wait for `event`.
    #[inline]
    fn wake(&mut self, cell: usize, size: u32, except: usize, event: Event) {
        let event = if size == 1 { Event::Fixed } else { event };
        for at in 0..self.layout.watchers[cell].places.len() {
            let slot = self.layout.watchers[cell].places[at].slot as usize;
            if slot != except {
                self.wake_slot(slot, size);
            }
        }
        for subscription in &self.layout.watchers[cell].propagators {
            if event <= subscription.event {
                self.queue.push_propagator(subscription.propagator as usize);
            }
        }
    }

    /// Tells one slot that one of its cells has `size` values now.
    #[inline(always)]
    pub(crate) fn wake_slot(&mut self, slot: usize, size: u32) {
        self.wake_slot_if(true, slot, size);
    }

    /// The same, of a cell that had `before` values until its other slot was revised.
    #[inline(always)]
    pub(crate) fn wake_crossing(&mut self, slot: usize, before: u32, size: u32) {
        self.wake_slot_if(100 * size <= self.most_kept * before, slot, size);
    }

    #[inline(always)]
    fn wake_slot_if(&mut self, is_wanted: bool, slot: usize, size: u32) {
        // Few words cost little to revise, and few letters are likely to leave none of them.
        let cost = u64::from(self.rows[slot].count) * u64::from(size);
        let is_worth_it = is_wanted & (cost <= self.revision_threshold);
        self.queue.push_slot_if(is_worth_it | (size == 1), slot, cost);
    }
}
