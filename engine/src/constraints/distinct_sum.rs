//! Different values with a given sum.
//!
//! It enumerates the sets of values that make the total, and prunes each by all-different's
//! matching. A value stays if any set supports it, which is generalised arc consistency. With too
//! many sets, it falls back on all-different and the bounds of the sum.

use super::all_different::{AllDifferent, keep_matchable};
use super::encode::{Encode, Encoding};
use crate::problem::{BLOCK_BITS, Cell, ones};
use crate::sat::Encoder;
use crate::store::{Conflict, Propagator, Store};

/// The most partial sets of values that one call looks at. Nine digits have 512 sets in all.
const MAX_SETS: u32 = 1024;

pub(crate) struct DistinctSum {
    pub(crate) different: AllDifferent,
    pub(crate) total: usize,
}

impl DistinctSum {
    fn prune_by_bounds(&self, store: &mut Store) -> Result<(), Conflict> {
        let least: usize = self.scope().iter().map(|&cell| store.min(cell)).sum();
        let most: usize = self.scope().iter().map(|&cell| store.max(cell)).sum();
        let room_up = self.total.checked_sub(least).ok_or(Conflict)?;
        let room_down = most.checked_sub(self.total).ok_or(Conflict)?;
        self.scope().iter().try_for_each(|&cell| {
            let range = store.max(cell).saturating_sub(room_down)..=store.min(cell) + room_up;
            store.retain(cell, |value| range.contains(&value))
        })
    }
}

impl Propagator for DistinctSum {
    fn scope(&self) -> &[Cell] {
        self.different.scope()
    }

    fn holds(&self, values: &[usize]) -> bool {
        values.iter().sum::<usize>() == self.total && self.different.holds(values)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut room = [0; BLOCK_BITS];
        if let Some(domains) = self.different.narrow_domains(store, &mut room) {
            let offered = domains.iter().fold(0, |offered, domain| offered | domain);
            let mut sets = Sets { domains, supported: [0; BLOCK_BITS], budget: MAX_SETS };
            sets.extend(0, offered, self.total);
            if sets.budget > 0 {
                self.different.retain(store, &sets.supported)?;
                store.note_fixpoint();
                return Ok(());
            }
        }
        // In this order, since all-different may note a fixpoint. Changes that the bounds make
        // after that then still wake this propagator.
        self.different.propagate(store)?;
        self.prune_by_bounds(store)
    }
}

impl Encode for DistinctSum {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        self.different.encode(encoder);
        Encoding::Part
    }

    fn needs_cells(&self) -> bool {
        true
    }
}

/// A depth-first enumeration of the sets of values that make the total.
struct Sets<'a> {
    domains: &'a [u64],
    /// By cell: the values that it has under any set so far.
    supported: [u64; BLOCK_BITS],
    /// How many more partial sets may be looked at.
    budget: u32,
}

impl Sets<'_> {
    /// Tries each way of adding values from `offered` to `chosen` so that they add `rest` to the
    /// sum.
    fn extend(&mut self, chosen: u64, mut offered: u64, rest: usize) {
        let wanted = self.domains.len() - chosen.count_ones() as usize;
        if wanted == 0 {
            if rest == 0 {
                self.support(chosen);
            }
            return;
        }
        let greatest = |bits: u64| ones(bits.reverse_bits()).map(|bit| BLOCK_BITS - 1 - bit);
        while self.budget > 0
            && offered.count_ones() as usize >= wanted
            && ones(offered).take(wanted).sum::<usize>() <= rest
            && greatest(offered).take(wanted).sum::<usize>() >= rest
        {
            self.budget -= 1;
            let least = offered.trailing_zeros() as usize;
            offered &= offered - 1;
            self.extend(chosen | 1 << least, offered, rest - least);
        }
    }

    /// Adds what the cells can take when they use exactly the values of `set`.
    fn support(&mut self, set: u64) {
        let mut within = [0; BLOCK_BITS];
        let within = &mut within[..self.domains.len()];
        within.iter_mut().zip(self.domains).for_each(|(within, domain)| *within = domain & set);
        let adds = within.iter().zip(&self.supported).any(|(within, known)| within & !known != 0);
        if adds && keep_matchable(within).is_ok() {
            self.supported.iter_mut().zip(within).for_each(|(known, more)| *known |= *more);
        }
    }
}
