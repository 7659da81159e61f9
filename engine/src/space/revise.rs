//! Revising a slot: dropping the words that its cells rule out, then the letters that no word has.

use super::Space;
use super::used::UsedWords;
use crate::Conflict;
use crate::domain::{NARROW_VALUES, ones};
use crate::kernel::{Kernel, LANES, Rows, Sieve, Sifted};
use crate::network::{Column, MANY_WATCHERS};

const LARGE: usize = 512;

impl Space {
    #[inline(always)]
    pub(super) fn revise(&mut self, kernel: impl Kernel, slot: usize) -> Result<(), Conflict> {
        match self.network.slots[slot].columns.len() {
            1 => self.revise_with_kernel::<1>(kernel, slot),
            2 => self.revise_with_kernel::<2>(kernel, slot),
            3 => self.revise_with_kernel::<3>(kernel, slot),
            4 => self.revise_with_kernel::<4>(kernel, slot),
            _ => self.revise_by_row_number(slot),
        }
    }

    #[inline(always)]
    fn revise_with_kernel<const COLUMNS: usize>(
        &mut self,
        kernel: impl Kernel,
        index: usize,
    ) -> Result<(), Conflict> {
        let Self { network, store, arena, .. } = self;
        let slot = &network.slots[index];
        let columns: &[Column] = &slot.columns[..COLUMNS];
        let mut letters = [[0; LANES]; COLUMNS];
        for (letters, column) in letters.iter_mut().zip(columns) {
            for (letters, &cell) in letters.iter_mut().zip(&column.cells) {
                *letters = store.words[cell as usize];
            }
        }

        let from = store.rows[index];
        let to = arena.place_for(from, COLUMNS);
        let high_letters = slot.table.alphabet_size() > 32;
        let sieve =
            Sieve { table: slot.table.columns(), arena: &mut arena.memory, from, to, high_letters };
        let mut left = [[0; LANES]; COLUMNS];
        let Sifted { kept, narrowed } = kernel.sift(sieve, letters, &mut left);
        self.work += 45 + (u64::from(from.count) + kept as u64) * COLUMNS as u64 / 6;
        if kept == 0 {
            return Err(Conflict);
        }
        let rows = arena.close_gaps(Rows { count: kept as u32, ..to }, COLUMNS);
        // A large slot that lost no word is not worth the room of a copy.
        if kept < LARGE || kept < from.count as usize {
            arena.keep(rows, COLUMNS);
            store.rows.set(index, rows);
        }

        for position in ones(narrowed.into()) {
            let (column, lane) = (position / LANES % COLUMNS, position % LANES);
            let (cell, letters) = (columns[column].cells[lane] as usize, left[column][lane]);
            store.words.set(cell, letters);
            match columns[column].crossings[lane] {
                MANY_WATCHERS => store.wake_watchers(cell, letters.count_ones(), index),
                crossing => store.wake_slot(crossing as usize, letters.count_ones()),
            }
        }
        if kept == 1 && slot.distinct {
            let key = UsedWords::key_of_columns(
                (0..COLUMNS).map(|column| rows.column(column, &[], &arena.memory)[0]),
            );
            return self.use_word_with_key(index, key);
        }
        Ok(())
    }

    /// Serves any alphabet and length. The slot's one column in the arena lists rows of its table.
    #[inline(never)]
    fn revise_by_row_number(&mut self, index: usize) -> Result<(), Conflict> {
        let network = std::sync::Arc::clone(&self.network);
        let slot = &network.slots[index];
        let cells: Vec<_> = slot.cells.iter().map(|&cell| self.cell(cell as usize)).collect();
        let from = self.store.rows[index];
        let filled: Vec<usize> =
            (0..cells.len()).filter(|&at| self.store.is_fixed(cells[at])).collect();
        let mut kept: Vec<usize> = if from.is_in_table() && !filled.is_empty() {
            let letters: Vec<usize> = filled.iter().map(|&at| self.store.min(cells[at])).collect();
            let bucket = slot.table.buckets(&filled);
            let rows =
                bucket.get(&slot.table, &letters).iter().take_while(|&&row| row < from.count);
            rows.map(|&row| row as usize).collect()
        } else {
            self.listed_rows(index).collect()
        };
        self.work += 200 + 4 * (kept.len() * cells.len()) as u64;
        kept.retain(|&row| {
            slot.table
                .letters(row)
                .zip(&cells)
                .all(|(letter, &cell)| self.store.contains(cell, letter))
        });
        if kept.is_empty() {
            return Err(Conflict);
        }
        let rows = Rows {
            count: kept.len() as u32,
            ..self.arena.place_for(Rows { count: kept.len() as u32, ..from }, 1)
        };
        for (place, &row) in self.arena.memory[rows.at as usize..].iter_mut().zip(&kept) {
            *place = row as u64;
        }
        self.arena.keep(rows, 1);
        self.store.rows.set(index, rows);

        // Narrowing the cells must not wake this slot again.
        self.store.agenda.mute_slot(index);
        let mut seen = vec![0u64; slot.table.alphabet_size().div_ceil(NARROW_VALUES)];
        let narrowed = cells.iter().enumerate().try_for_each(|(position, &cell)| {
            seen.fill(0);
            for letter in kept.iter().map(|&row| slot.table.letter(row, position)) {
                seen[letter / NARROW_VALUES] |= 1 << (letter % NARROW_VALUES);
            }
            self.store.retain_bits(cell, &seen)
        });
        self.store.agenda.unmute_slot(index);
        narrowed?;
        if kept.len() == 1 { self.use_word(index) } else { Ok(()) }
    }

    /// The live rows of a slot that the kernel does not serve.
    pub(crate) fn listed_rows(&self, slot: usize) -> impl Iterator<Item = usize> {
        let rows = self.store.rows[slot];
        let (first_rows, listed) = if rows.is_in_table() {
            (rows.count, &[][..])
        } else {
            (0, rows.column(0, &[], &self.arena.memory))
        };
        (0..first_rows as usize).chain(listed.iter().map(|&row| row as usize))
    }
}
