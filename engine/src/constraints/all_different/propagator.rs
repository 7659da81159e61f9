//! The all-different constraint: no two cells have the same value.
//!
//! With values below 64 it reaches generalised arc consistency, by [`matching`](super::matching).
//! With larger ones it does forward checking, and a pigeonhole count of the values.

use super::matching::keep_matchable;
use crate::constraints::encode::{Encode, Encoding};
use crate::problem::{BLOCK_BITS, Cell};
use crate::sat::Encoder;
use crate::store::{Conflict, Propagator, Store};

pub(crate) struct AllDifferent(pub(crate) Vec<Cell>);

impl AllDifferent {
    /// With at most this many cells, matching costs more than the search that it saves, so it is left
    /// out if permutations or clauses see to the constraint.
    pub(crate) const MAX_SMALL: usize = 9;

    /// Copies the domains into `room`, if each is one block and there are at most 64.
    #[inline]
    pub(crate) fn narrow_domains<'a>(
        &self,
        store: &Store,
        room: &'a mut [u64; BLOCK_BITS],
    ) -> Option<&'a mut [u64]> {
        let domains = room.get_mut(..self.0.len())?;
        for (domain, &cell) in domains.iter_mut().zip(&self.0) {
            let &[bits] = store.bits(cell) else { return None };
            *domain = bits;
        }
        Some(domains)
    }

    /// Narrows each cell to the bit set at its place in `domains`.
    pub(crate) fn retain(&self, store: &mut Store, domains: &[u64]) -> Result<(), Conflict> {
        self.0.iter().zip(domains).try_for_each(|(&cell, &bits)| store.retain_bits(cell, &[bits]))
    }

    /// Takes the fixed values from the open cells, and checks that there are enough values.
    fn propagate_wide(&self, store: &mut Store) -> Result<(), Conflict> {
        let blocks = self.0.iter().map(|&cell| store.bits(cell).len()).max().unwrap_or(0);
        let (mut free, mut offered) = (vec![u64::MAX; blocks], vec![0; blocks]);
        for &cell in &self.0 {
            let is_fixed = store.size(cell) == 1;
            for (at, &bits) in store.bits(cell).iter().enumerate() {
                offered[at] |= bits;
                if is_fixed {
                    // Two fixed cells have the same value.
                    if bits & !free[at] != 0 {
                        return Err(Conflict);
                    }
                    free[at] &= !bits;
                }
            }
        }
        if offered.iter().map(|bits| bits.count_ones() as usize).sum::<usize>() < self.0.len() {
            return Err(Conflict);
        }
        for &cell in &self.0 {
            if store.size(cell) > 1 {
                store.retain_bits(cell, &free)?;
            }
        }
        Ok(())
    }
}

impl Propagator for AllDifferent {
    fn scope(&self) -> &[Cell] {
        &self.0
    }

    fn holds(&self, values: &[usize]) -> bool {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        sorted.windows(2).all(|pair| pair[0] != pair[1])
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut room = [0; BLOCK_BITS];
        let Some(domains) = self.narrow_domains(store, &mut room) else {
            return self.propagate_wide(store);
        };
        keep_matchable(domains)?;
        self.retain(store, domains)?;
        store.note_fixpoint();
        Ok(())
    }
}

impl Encode for AllDifferent {
    /// Each value is in at most one cell and, in a permutation, in at least one.
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let is_small = self.0.len() <= Self::MAX_SMALL;
        let size: usize = self.0.iter().map(|&cell| encoder.store.size(cell)).sum();
        if !is_small && !encoder.has_room(10 * size) {
            return Encoding::Part;
        }
        let entries = self.0.iter().flat_map(|&cell| encoder.dictionary.entries(cell));
        let mut places = Vec::from_iter(entries.map(|entry| (entry.value, entry.is)));
        places.sort_unstable();
        let by_value = places.chunk_by(|one, other| one.0 == other.0);
        let is_permutation = by_value.clone().count() == self.0.len();
        for places in by_value.map(|places| places.iter().map(|&(_, is)| is)) {
            encoder.at_most_one(places.clone());
            if is_permutation {
                encoder.clause(places);
            }
        }
        if is_small { Encoding::Whole } else { Encoding::Part }
    }

    fn needs_cells(&self) -> bool {
        true
    }
}
