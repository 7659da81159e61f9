//! Revising a slot: dropping the words that its cells rule out, then the letters that no word has.
//!
//! This is simple tabular reduction, which reaches generalised arc consistency (Ullmann, "Partition
//! search for non-binary constraint satisfaction", 2007). The rows that are left are copied densely
//! into an arena rather than listed by index, so that the kernel can read them as vectors.

use std::sync::Arc;

use super::arena::Arena;
use super::distinct_words::UsedWords;
use super::slot::{Column, MANY_WATCHERS, Slot};
use crate::problem::{BLOCK_BITS, Cell, ones};
use crate::store::{Conflict, Store};
use crate::words::kernel::{Buffers, Filtered, Kernel, LANES, Rows};

/// A slot with this many rows is not copied when a revision keeps them all.
const LARGE: usize = 512;

/// The most columns of rows that the arena has room for at first, and is expected to need: 1 and 16 MiB.
/// It grows on demand. Clearing more at the start would be much of an easy puzzle's time.
const MAX_INITIAL_ARENA: usize = 1 << 17;
const MAX_USUAL_ARENA: usize = 1 << 21;

/// The state of all the slots in one search, besides their [`Rows`], which are in the store.
/// Methods that take `work` add their cost to it.
pub(crate) struct Tables {
    pub(super) slots: Arc<[Slot]>,
    pub(crate) arena: Arena,
    pub(crate) used: UsedWords,
    scratch: Vec<usize>,
}

impl Tables {
    pub(crate) fn new(slots: &Arc<[Slot]>) -> Self {
        let arena = Arena::with_capacity(Self::usual_room(slots).min(MAX_INITIAL_ARENA));
        Self { slots: Arc::clone(slots), arena, used: UsedWords::default(), scratch: Vec::new() }
    }

    /// The columns of rows that the arena of these slots is expected to need.
    pub(crate) fn usual_room(slots: &[Slot]) -> usize {
        let size =
            |slot: &Slot| 2 * u64::from(slot.all_rows.count) * slot.columns.len().max(1) as u64;
        slots.iter().map(size).sum::<u64>().min(MAX_USUAL_ARENA as u64) as usize
    }

    /// Makes one slot arc consistent, and queues the other constraints on the cells that change.
    #[inline(always)]
    pub(crate) fn revise(
        &mut self,
        kernel: impl Kernel,
        store: &mut Store,
        work: &mut u64,
        slot: usize,
    ) -> Result<(), Conflict> {
        match self.slots[slot].columns.len() {
            1 => self.revise_with_kernel::<1>(kernel, store, work, slot),
            2 => self.revise_with_kernel::<2>(kernel, store, work, slot),
            3 => self.revise_with_kernel::<3>(kernel, store, work, slot),
            4 => self.revise_with_kernel::<4>(kernel, store, work, slot),
            _ => self.revise_by_row_number(store, work, slot),
        }
    }

    #[inline(always)]
    fn revise_with_kernel<const COLUMNS: usize>(
        &mut self,
        kernel: impl Kernel,
        store: &mut Store,
        work: &mut u64,
        index: usize,
    ) -> Result<(), Conflict> {
        let Self { slots, arena, used, .. } = self;
        let slot = &slots[index];
        let columns: &[Column] = &slot.columns[..COLUMNS];
        // The domain of the cell under each lane.
        let mut letters = [[0; LANES]; COLUMNS];
        for (letters, column) in letters.iter_mut().zip(columns) {
            for (letters, &cell) in letters.iter_mut().zip(&column.cells) {
                *letters = store.blocks[cell as usize];
            }
        }

        let from = store.rows[index];
        let to = arena.place_for(from, COLUMNS);
        let high_letters = slot.table.alphabet_size() > 32;
        let buffers = Buffers {
            table: slot.table.columns(),
            arena: &mut arena.memory,
            from,
            to,
            high_letters,
        };
        let mut left = [[0; LANES]; COLUMNS];
        let Filtered { kept, narrowed } = kernel.filter(buffers, letters, &mut left);
        *work += 45 + (u64::from(from.count) + kept as u64) * COLUMNS as u64 / 6;
        if kept == 0 {
            return Err(Conflict);
        }
        let rows = arena.close_gaps(Rows { count: kept as u32, ..to }, COLUMNS);
        // A large slot that lost no word is not worth the room of a copy.
        if kept < LARGE || kept < from.count as usize {
            arena.keep(rows, COLUMNS);
            store.rows.set(index, rows);
        }

        // `% COLUMNS` changes nothing, but lets the compiler drop the bounds checks.
        for position in ones(narrowed.into()) {
            let (column, lane) = (position / LANES % COLUMNS, position % LANES);
            let (cell, letters) = (columns[column].cells[lane] as usize, left[column][lane]);
            let (before, size) = (store.blocks[cell].count_ones(), letters.count_ones());
            store.blocks.set(cell, letters);
            match columns[column].crossings[lane] {
                MANY_WATCHERS => store.wake_watchers(cell, size, index),
                crossing => store.wake_crossing(crossing as usize, before, size),
            }
        }
        if kept == 1 && slot.distinct {
            let word = (0..COLUMNS).map(|column| rows.column(column, &[], &arena.memory)[0]);
            return used.insert_in_bucket(slots, store, index, UsedWords::key_of_columns(word));
        }
        Ok(())
    }

    /// Revises a slot that is beyond the kernel, with any alphabet and length. Its live rows are
    /// one column in the arena, which lists row numbers of its table.
    #[inline(never)]
    fn revise_by_row_number(
        &mut self,
        store: &mut Store,
        work: &mut u64,
        index: usize,
    ) -> Result<(), Conflict> {
        let slot = &self.slots[index];
        let cells: Vec<_> =
            slot.cells.iter().map(|&cell| store.layout.cell(cell as usize)).collect();
        let from = store.rows[index];
        let filled: Vec<usize> = (0..cells.len()).filter(|&at| store.is_fixed(cells[at])).collect();
        // On the first revision, a hash bucket of the fixed letters saves reading the whole table.
        let mut kept: Vec<usize> = if from.is_in_table() && !filled.is_empty() {
            let letters: Vec<usize> = filled.iter().map(|&at| store.min(cells[at])).collect();
            let buckets = slot.table.buckets(&filled);
            let rows =
                slot.table.bucket(&buckets, &letters).iter().take_while(|&&row| row < from.count);
            rows.map(|&row| row as usize).collect()
        } else {
            self.listed_rows(store, index).collect()
        };
        *work += 200 + 4 * (kept.len() * cells.len()) as u64;
        let is_allowed = |(letter, &cell): (usize, &Cell)| store.contains(cell, letter);
        kept.retain(|&row| slot.table.letters(row).zip(&cells).all(is_allowed));
        if kept.is_empty() {
            return Err(Conflict);
        }
        let count = kept.len() as u32;
        let rows = Rows { count, ..self.arena.place_for(Rows { count, ..from }, 1) };
        for (place, &row) in self.arena.memory[rows.at as usize..].iter_mut().zip(&kept) {
            *place = row as u64;
        }
        self.arena.keep(rows, 1);
        store.rows.set(index, rows);

        // Narrowing the cells must not wake this slot again.
        store.queue.mute_slot(index);
        let mut seen = vec![0u64; slot.table.alphabet_size().div_ceil(BLOCK_BITS)];
        let narrowed = cells.iter().enumerate().try_for_each(|(position, &cell)| {
            seen.fill(0);
            for letter in kept.iter().map(|&row| slot.table.letter(row, position)) {
                seen[letter / BLOCK_BITS] |= 1 << (letter % BLOCK_BITS);
            }
            store.retain_bits(cell, &seen)
        });
        store.queue.unmute_slot(index);
        narrowed?;
        if kept.len() == 1 { self.used.insert(&self.slots, store, index) } else { Ok(()) }
    }

    /// The live rows of a slot that the kernel does not serve.
    pub(crate) fn listed_rows(&self, store: &Store, slot: usize) -> impl Iterator<Item = usize> {
        let rows = store.rows[slot];
        let (first_rows, listed) = if rows.is_in_table() {
            (rows.count, &[][..])
        } else {
            (0, rows.column(0, &[], &self.arena.memory))
        };
        (0..first_rows as usize).chain(listed.iter().map(|&row| row as usize))
    }

    /// A letter of a slot's live word at some rank, where 0 is the best.
    #[inline]
    pub(crate) fn letter_at(
        &self,
        store: &Store,
        slot: usize,
        rank: u32,
        position: usize,
    ) -> usize {
        let Slot { columns, table, .. } = &self.slots[slot];
        if !columns.is_empty() {
            let row = self.column(store, slot, position / LANES)[rank as usize];
            (row >> (position % LANES * 8)) as usize % BLOCK_BITS
        } else if store.rows[slot].is_in_table() {
            table.letter(rank as usize, position)
        } else {
            table.letter(self.column(store, slot, 0)[rank as usize] as usize, position)
        }
    }

    /// One column of a slot's live rows, if the kernel serves the slot.
    #[inline]
    pub(crate) fn column(&self, store: &Store, slot: usize, column: usize) -> &[u64] {
        store.rows[slot].column(column, self.slots[slot].table.columns(), &self.arena.memory)
    }

    /// If a slot's cells are all fixed, finds its one row by hashing rather than by filtering its
    /// whole table. That is most slots when a small region of a solution is searched again.
    pub(crate) fn look_up_if_fixed(
        &mut self,
        store: &mut Store,
        work: &mut u64,
        index: usize,
    ) -> Result<(), Conflict> {
        let slot = &self.slots[index];
        self.scratch.clear();
        for &cell in &slot.cells {
            let Some(letter) = store.value(store.layout.cell(cell as usize)) else { return Ok(()) };
            self.scratch.push(letter);
        }
        let live = store.rows[index].count as usize;
        let row = slot.table.find(&self.scratch).filter(|&row| row < live).ok_or(Conflict)?;
        let columns = slot.columns.len().max(1);
        let rows = Rows { count: 1, ..self.arena.place_for(Rows::in_table(0, 1), columns) };
        for column in 0..columns {
            let content = if slot.columns.is_empty() {
                row as u64
            } else {
                slot.all_rows.column(column, slot.table.columns(), &[])[row]
            };
            self.arena.memory[rows.at as usize + column * rows.stride as usize] = content;
        }
        self.arena.keep(rows, columns);
        store.rows.set(index, rows);
        *work += 100;
        Ok(())
    }
}
