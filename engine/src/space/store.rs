//! The cells' domains during a search.

use std::sync::Arc;

use super::agenda::Agenda;
use super::trail::Trailed;
use crate::domain::{NARROW_VALUES, ones};
use crate::kernel::Rows;
use crate::network::Network;
use crate::{Cell, Conflict, Register};

/// The values that each cell may still take. A [`Propagator`](crate::Propagator) reads and
/// narrows them; no domain is ever empty, as the call that would empty one fails instead.
pub struct Store {
    network: Arc<Network>,
    /// Laid out as [`Network::initial_words`].
    pub(super) words: Trailed<u64>,
    /// Each slot's live rows, and an empty set for [`Network::no_slot`].
    pub(super) rows: Trailed<Rows>,
    pub(super) agenda: Agenda,
    /// A slot ignores a change while its words times the cell's letters exceed this, as so
    /// loose a slot seldom loses a letter. A fixed cell always wakes it, so no solution goes
    /// unchecked.
    pub(crate) patience: u64,
    /// Room that a built-in constraint may use during one call.
    pub(crate) scratch: Vec<u64>,
    /// The length of the trail when the running propagator said that it had no more to do.
    pub(super) settled_at: Option<usize>,
}

impl Store {
    pub(super) fn new(network: &Arc<Network>) -> Self {
        let rows = network.slots.iter().map(|slot| slot.all_rows).chain([Rows::NONE]);
        Self {
            network: Arc::clone(network),
            words: Trailed::new(network.initial_words.clone()),
            rows: Trailed::new(rows.collect()),
            agenda: Agenda::new(network.slots.len(), network.propagators.len()),
            patience: u64::MAX,
            scratch: Vec::new(),
            settled_at: None,
        }
    }

    /// How many values the cell has.
    #[inline]
    pub fn size(&self, cell: Cell) -> usize {
        let word = self.words[cell.index()];
        if self.is_wide(cell) { word as usize } else { word.count_ones() as usize }
    }

    /// The cell's value, if it has only one.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<usize> {
        self.is_fixed(cell).then(|| self.min(cell))
    }

    /// Whether the cell may take `value`.
    #[inline]
    pub fn contains(&self, cell: Cell, value: usize) -> bool {
        self.bits(cell)
            .get(value / NARROW_VALUES)
            .is_some_and(|word| word >> (value % NARROW_VALUES) & 1 == 1)
    }

    /// The cell's values in rising order.
    #[inline]
    pub fn values(&self, cell: Cell) -> impl Iterator<Item = usize> + '_ {
        let words = self.bits(cell).iter().enumerate();
        words.flat_map(|(index, &word)| ones(word).map(move |bit| index * NARROW_VALUES + bit))
    }

    /// The cell's least value.
    #[inline]
    pub fn min(&self, cell: Cell) -> usize {
        let bits = self.bits(cell);
        let index = bits.iter().position(|&word| word != 0).unwrap_or(0);
        index * NARROW_VALUES + bits[index].trailing_zeros() as usize
    }

    /// The cell's greatest value.
    #[inline]
    pub fn max(&self, cell: Cell) -> usize {
        let bits = self.bits(cell);
        let index = bits.iter().rposition(|&word| word != 0).unwrap_or(0);
        index * NARROW_VALUES + (bits[index] | 1).ilog2() as usize
    }

    /// Leaves the cell only `value`.
    #[inline]
    pub fn fix(&mut self, cell: Cell, value: usize) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| {
            u64::from(index == value / NARROW_VALUES) << (value % NARROW_VALUES)
        })
    }

    /// Takes `value` from the cell.
    #[inline]
    pub fn remove(&mut self, cell: Cell, value: usize) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| {
            !(u64::from(index == value / NARROW_VALUES) << (value % NARROW_VALUES))
        })
    }

    /// Leaves the cell the values that `keep` accepts.
    #[inline]
    pub fn retain(
        &mut self,
        cell: Cell,
        mut keep: impl FnMut(usize) -> bool,
    ) -> Result<(), Conflict> {
        self.narrow(cell, |index, word| {
            ones(word)
                .fold(0, |kept, bit| kept | u64::from(keep(index * NARROW_VALUES + bit)) << bit)
        })
    }

    /// Leaves the cell the values whose bits are set in `keep`, which is laid out as
    /// [`bits`](Self::bits). Values past its end are removed.
    #[inline]
    pub fn retain_bits(&mut self, cell: Cell, keep: &[u64]) -> Result<(), Conflict> {
        self.narrow(cell, |index, _| keep.get(index).copied().unwrap_or(0))
    }

    /// Reads a register.
    #[inline]
    pub fn get(&self, register: Register) -> u64 {
        self.words[self.network.first_register() + register.0.index as usize]
    }

    /// Writes a register.
    #[inline]
    pub fn set(&mut self, register: Register, value: u64) {
        self.words.set(self.network.first_register() + register.0.index as usize, value);
    }

    #[inline]
    pub(crate) fn is_fixed(&self, cell: Cell) -> bool {
        let word = self.words[cell.index()];
        if self.is_wide(cell) { word == 1 } else { word & word.wrapping_sub(1) == 0 }
    }

    #[inline]
    fn is_wide(&self, cell: Cell) -> bool {
        !self.network.wide[cell.index()].is_empty()
    }

    /// Spares the running propagator a second call for the changes that it has made so far.
    #[inline]
    pub(crate) fn note_settled(&mut self) {
        self.settled_at = Some(self.words.mark());
    }

    #[inline]
    pub(super) fn has_watchers(&self) -> bool {
        self.network.has_watchers
    }

    /// The cell's values as raw words, for speed: value `n` is bit `n % 64` of word `n / 64`.
    #[inline]
    pub fn bits(&self, cell: Cell) -> &[u64] {
        let wide = &self.network.wide[cell.index()];
        if wide.is_empty() {
            &self.words[cell.index()..][..1]
        } else {
            &self.words[wide.start as usize..wide.end as usize]
        }
    }

    /// Intersects each word of the domain with `mask(index, word)`.
    #[inline]
    fn narrow(
        &mut self,
        cell: Cell,
        mut mask: impl FnMut(usize, u64) -> u64,
    ) -> Result<(), Conflict> {
        let (own, wide) = (cell.index(), self.network.wide[cell.index()].clone());
        let old = self.words[own];
        let mut new = old;
        if wide.is_empty() {
            new &= mask(0, old);
        }
        for (index, at) in (wide.start as usize..wide.end as usize).enumerate() {
            let word = self.words[at];
            let lost = word & !mask(index, word);
            if lost != 0 {
                self.words.set(at, word ^ lost);
                new -= u64::from(lost.count_ones());
            }
        }
        if new == 0 {
            return Err(Conflict);
        }
        if new != old {
            self.words.set(own, new);
            self.wake_watchers(own, self.size(cell) as u32, usize::MAX);
        }
        Ok(())
    }

    /// Tells every constraint on a cell, but for slot `except`, that it has `size` values now.
    #[inline]
    pub(super) fn wake_watchers(&mut self, cell: usize, size: u32, except: usize) {
        for at in 0..self.network.watchers[cell].places.len() {
            let slot = self.network.watchers[cell].places[at].slot as usize;
            if slot != except {
                self.wake_slot(slot, size);
            }
        }
        for &propagator in &self.network.watchers[cell].propagators {
            self.agenda.push_propagator(propagator as usize);
        }
    }

    /// Tells one slot that one of its cells has `size` values now.
    #[inline(always)]
    pub(super) fn wake_slot(&mut self, slot: usize, size: u32) {
        // Few words cost little to revise, and few letters are likely to leave none of them.
        let cost = u64::from(self.rows[slot].count) * u64::from(size);
        self.agenda.push_slot_if((cost <= self.patience) | (size == 1), slot, cost);
    }
}
