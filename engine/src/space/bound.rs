//! The bound of branch and bound: the slots' scores must add up to some least total.
//!
//! Rows stay in order of score, so a slot's best score is its first row's, and the words that
//! would pull the total too low are its last rows.

use super::{Failure, Space};
use crate::kernel::{Rows, score_of};

impl Space {
    /// Drops the words that are too poor, and returns whether there were any.
    pub(super) fn enforce_least_total(&mut self) -> Result<bool, Failure> {
        let is_scored = |space: &Self, slot: usize| {
            space.network.slots[slot].scored && space.word_count(slot) > 0
        };
        let slots = 0..self.network.slots.len();
        let best: u64 = slots
            .clone()
            .filter(|&slot| is_scored(self, slot))
            .map(|slot| self.score_at(slot, 0))
            .sum();
        let slack = best.checked_sub(self.least_total).ok_or(Failure::Assumed)?;
        self.work += 8 * slots.len() as u64;
        let mut dropped = false;
        for slot in slots {
            let rows = self.store.rows[slot];
            if rows.count < 2 || !is_scored(self, slot) {
                continue;
            }
            let least = self.score_at(slot, 0).saturating_sub(slack);
            let (mut good, mut poor) = (0, rows.count - 1);
            if self.score_at(slot, poor) >= least {
                continue;
            }
            while good + 1 < poor {
                let middle = good.midpoint(poor);
                *if self.score_at(slot, middle) >= least { &mut good } else { &mut poor } = middle;
            }
            self.store.rows.set(slot, Rows { count: poor, ..rows });
            self.store.wake_slot(slot, 1);
            dropped = true;
        }
        Ok(dropped)
    }

    /// The score of a slot's live word at some rank.
    #[inline]
    fn score_at(&self, index: usize, rank: u32) -> u64 {
        let slot = &self.network.slots[index];
        u64::from(if self.store.rows[index].is_in_table() {
            slot.table.score(rank as usize)
        } else if slot.columns.is_empty() {
            slot.table.score(self.column(index, 0)[rank as usize] as usize)
        } else {
            score_of(self.column(index, 0)[rank as usize])
        })
    }
}
