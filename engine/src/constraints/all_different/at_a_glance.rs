//! All-different as a person first sees it: a placed value leaves the other cells, and in a permutation a
//! value with one cell left goes there (a *hidden single*). Matching would see pairs and triples just as
//! soon, and so make every puzzle that needs them look easy.

use std::sync::Arc;

use super::propagator::AllDifferent;
use crate::problem::{BLOCK_BITS, Cell};
use crate::store::{Conflict, Propagator, Store};

/// Only takes the placed values from the other cells.
pub(crate) struct ValueElimination(pub(crate) Arc<AllDifferent>);

impl Propagator for ValueElimination {
    fn scope(&self) -> &[Cell] {
        self.0.scope()
    }

    fn holds(&self, values: &[usize]) -> bool {
        self.0.holds(values)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut room = [0; BLOCK_BITS];
        let Some(domains) = self.0.narrow_domains(store, &mut room) else {
            return self.0.propagate(store);
        };
        self.0.eliminations(domains)?.try_for_each(|(cell, bits)| store.retain_bits(cell, &[bits]))
    }
}

impl AllDifferent {
    /// Each open cell that still has a placed value, and what is left without those. Fails if a value
    /// is placed twice.
    pub(crate) fn eliminations(
        &self,
        domains: &[u64],
    ) -> Result<impl Iterator<Item = (Cell, u64)>, Conflict> {
        let (mut placed, mut twice) = (0, 0);
        for &bits in domains {
            let value = if has_several(bits) { 0 } else { bits };
            (placed, twice) = (placed | value, twice | placed & value);
        }
        if twice != 0 {
            return Err(Conflict);
        }
        let cells = self.0.iter().zip(domains);
        let narrowed = cells.filter(move |&(_, &bits)| has_several(bits) & (bits & placed != 0));
        Ok(narrowed.map(move |(&cell, &bits)| (cell, bits & !placed)))
    }

    /// Hands `place` each open cell that is a value's last, with that value as a bit set. Fails if the
    /// values are too few.
    pub(crate) fn hidden_singles(
        &self,
        domains: &[u64],
        mut place: impl FnMut(Cell, u64),
    ) -> Result<(), Conflict> {
        // The values that are in at least one cell, and in at least two.
        let (once, twice) =
            domains.iter().fold((0, 0), |(once, twice), bits| (once | bits, twice | once & bits));
        if (once.count_ones() as usize).checked_sub(domains.len()).ok_or(Conflict)? > 0 {
            return Ok(());
        }
        for (&bits, &cell) in domains.iter().zip(&self.0) {
            match bits & !twice {
                0 => {}
                lone if !lone.is_power_of_two() => return Err(Conflict),
                lone if lone != bits => place(cell, lone),
                _ => {}
            }
        }
        Ok(())
    }
}

fn has_several(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
