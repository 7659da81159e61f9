//! The objective constraint of branch and bound: the slots' scores must reach a minimum total.
//!
//! This is bounds propagation on a sum. Rows stay in order of score, so a slot's best score is its
//! first row's, and the words that would pull the total too low are its last rows.

use super::filter::Tables;
use crate::store::{Failure, Store};
use crate::words::kernel::{Rows, score_of};

impl Tables {
    /// What the slots' best words add up to.
    pub(crate) fn best_total(&self, store: &Store) -> u64 {
        let scored = (0..self.slots.len()).filter(|&slot| self.is_scored(store, slot));
        scored.map(|slot| self.score_at(store, slot, 0)).sum()
    }

    fn is_scored(&self, store: &Store, slot: usize) -> bool {
        self.slots[slot].scored && store.rows[slot].count > 0
    }

    /// Fails if the slots' best words add up to less than `min_total`. Otherwise drops each word
    /// that would fall short even with the best in every other slot, and returns whether any did.
    pub(crate) fn enforce_min_total(
        &self,
        store: &mut Store,
        work: &mut u64,
        min_total: u64,
    ) -> Result<bool, Failure> {
        let slack = self.best_total(store).checked_sub(min_total).ok_or(Failure::Assumed)?;
        *work += 8 * self.slots.len() as u64;
        let mut dropped = false;
        for slot in 0..self.slots.len() {
            let rows = store.rows[slot];
            if rows.count < 2 || !self.is_scored(store, slot) {
                continue;
            }
            let least = self.score_at(store, slot, 0).saturating_sub(slack);
            let (mut good, mut poor) = (0, rows.count - 1);
            if self.score_at(store, slot, poor) >= least {
                continue;
            }
            // Binary search for the first row that scores too little.
            while good + 1 < poor {
                let middle = good.midpoint(poor);
                if self.score_at(store, slot, middle) >= least {
                    good = middle;
                } else {
                    poor = middle;
                }
            }
            store.rows.set(slot, Rows { count: poor, ..rows });
            store.wake_slot(slot, 1);
            dropped = true;
        }
        Ok(dropped)
    }

    /// The score of a slot's live word at some rank, where 0 is the best.
    #[inline]
    pub(crate) fn score_at(&self, store: &Store, index: usize, rank: u32) -> u64 {
        let slot = &self.slots[index];
        u64::from(if store.rows[index].is_in_table() {
            slot.table.score(rank as usize)
        } else if slot.columns.is_empty() {
            slot.table.score(self.column(store, index, 0)[rank as usize] as usize)
        } else {
            score_of(self.column(store, index, 0)[rank as usize])
        })
    }
}
