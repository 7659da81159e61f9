//! The rule that no two slots spell the same word.

use super::Space;
use crate::Conflict;
use crate::kernel::{LANES, LETTER_BITS};

const BUCKETS: usize = 1024;
const NONE: u32 = u32::MAX;

/// The finished slots, in a chained hash table that is also a stack, so that backtracking
/// only pops.
pub(super) struct UsedWords {
    heads: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    bucket: u32,
    slot: u32,
    next: u32,
}

impl Default for UsedWords {
    fn default() -> Self {
        Self { heads: vec![NONE; BUCKETS], entries: Vec::new() }
    }
}

impl UsedWords {
    /// The bucket of a word given as the kernel's columns.
    #[inline(always)]
    pub(super) fn key_of_columns(columns: impl Iterator<Item = u64>) -> usize {
        let hash = columns.fold(0u64, |hash, column| {
            (hash ^ column & LETTER_BITS).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        (hash >> (u64::BITS - BUCKETS.ilog2())) as usize
    }

    #[inline]
    pub(super) fn mark(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub(super) fn undo_to(&mut self, mark: usize) {
        for entry in self.entries[mark..].iter().rev() {
            self.heads[entry.bucket as usize] = entry.next;
        }
        self.entries.truncate(mark);
    }
}

impl Space {
    /// Records the word of a slot whose cells are all fixed. Fails if it must not be repeated
    /// and another slot has it.
    pub(crate) fn use_word(&mut self, index: usize) -> Result<(), Conflict> {
        let slot = &self.network.slots[index];
        if !slot.distinct {
            return Ok(());
        }
        let pack = |cells: &[u32]| {
            cells.iter().rfold(0, |column, &cell| {
                column << 8 ^ self.store.min(self.cell(cell as usize)) as u64
            })
        };
        self.use_word_with_key(index, UsedWords::key_of_columns(slot.cells.chunks(LANES).map(pack)))
    }

    #[inline(always)]
    pub(super) fn use_word_with_key(&mut self, slot: usize, bucket: usize) -> Result<(), Conflict> {
        let head = self.used.heads[bucket];
        if head != NONE && self.repeats(slot, head) {
            return Err(Conflict);
        }
        self.used.heads[bucket] = self.used.entries.len() as u32;
        self.used.entries.push(Entry { bucket: bucket as u32, slot: slot as u32, next: head });
        Ok(())
    }

    #[cold]
    fn repeats(&self, slot: usize, head: u32) -> bool {
        let entry = |index: u32| self.used.entries.get(index as usize);
        let word = |slot: usize| {
            self.network.slots[slot]
                .cells
                .iter()
                .map(|&cell| self.store.min(self.cell(cell as usize)))
        };
        let mut chain = std::iter::successors(entry(head), |previous| entry(previous.next));
        chain.any(|other| other.slot as usize != slot && word(other.slot as usize).eq(word(slot)))
    }
}
