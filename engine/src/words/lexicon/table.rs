//! The words of one length, best first, in the layout that the kernel reads.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ahash::{AHashMap, RandomState};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::buckets::Buckets;
use crate::problem::BLOCK_BITS;
use crate::words::kernel::{LETTER_BITS, Rows, padded, spread_score};

/// A word is a row. Its letters are cut into columns of one `u64` each: eight letters of a
/// byte, or four of 16 bits for a large alphabet. Unused letters are 0.
#[derive(Debug)]
pub(crate) struct Table {
    length: usize,
    alphabet_size: usize,
    /// Column after column, each padded to a whole number of vectors.
    columns: Vec<u64>,
    scores: Vec<u16>,
    tags: Vec<u32>,
    /// Rows by their letters.
    index: OnceLock<HashTable<u32>>,
    hasher: RandomState,
    /// By the positions that they are keyed on.
    buckets: Mutex<AHashMap<Vec<usize>, Arc<Buckets>>>,
}

impl Table {
    /// A table of `count` blank rows, to be filled in order of score by [`Self::set`].
    pub(super) fn blank(length: usize, alphabet_size: usize, count: usize) -> Self {
        let mut table = Self {
            length,
            alphabet_size,
            columns: Vec::new(),
            scores: vec![0; count],
            tags: vec![0; count],
            index: OnceLock::new(),
            hasher: RandomState::new(),
            buckets: Mutex::default(),
        };
        table.columns = vec![0; table.column_count() * table.stride()];
        table
    }

    /// Writes one row.
    #[inline]
    pub(super) fn set(
        &mut self,
        row: usize,
        letters: impl Iterator<Item = usize>,
        score: u16,
        tag: u32,
    ) {
        let (stride, bits) = (self.stride(), self.letter_bits());
        let mut column = if self.has_byte_letters() { spread_score(score) } else { 0 };
        let (mut at, mut shift) = (row, 0);
        for letter in letters {
            if shift == u64::BITS {
                self.columns[at] = column;
                (at, shift, column) = (at + stride, 0, 0);
            }
            column |= (letter as u64) << shift;
            shift += bits;
        }
        self.columns[at] = column;
        (self.scores[row], self.tags[row]) = (score, tag);
    }

    /// One-letter words: each value with its score.
    pub(crate) fn of_values(scores: &[u16]) -> Self {
        let mut values: Vec<usize> = (0..scores.len()).collect();
        values.sort_by_key(|&value| std::cmp::Reverse(scores[value]));
        let mut table = Self::blank(1, scores.len(), scores.len());
        for (row, value) in values.into_iter().enumerate() {
            table.set(row, std::iter::once(value), scores[value], 0);
        }
        table
    }

    /// Rows of `length` values, each once. They have the top score, so that no floor drops one.
    pub(crate) fn of_rows(length: usize, rows: &[impl AsRef<[usize]>]) -> Self {
        let rows = if length == 0 { &[] } else { rows };
        let greatest = rows.iter().flat_map(AsRef::as_ref).max().unwrap_or(&0);
        let mut table = Self::blank(length, greatest + 1, rows.len());
        for (row, values) in rows.iter().enumerate() {
            table.set(row, values.as_ref().iter().copied(), u16::MAX, 0);
        }
        let repeats = table.index(0..rows.len());
        table.without(&repeats)
    }

    /// Rows of `length` values, given end to end, each once. They score nothing.
    pub(crate) fn of_fills(length: usize, values: &[u16]) -> Self {
        let greatest = values.iter().max().map_or(0, |&value| usize::from(value));
        let mut table = Self::blank(length, greatest + 1, values.len() / length);
        for (row, values) in values.chunks(length).enumerate() {
            table.set(row, values.iter().map(|&value| value.into()), 0, 0);
        }
        let repeats = table.index(0..table.len());
        table.without(&repeats)
    }

    /// Indexes the rows, taken in the order given. Returns each row that repeats an earlier
    /// one, with that one.
    pub(super) fn index(&self, rows: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
        let mut repeats = Vec::new();
        self.index.get_or_init(|| self.build_index(rows, |row, first| repeats.push((row, first))));
        repeats
    }

    fn build_index(
        &self,
        rows: impl Iterator<Item = usize>,
        mut repeated: impl FnMut(usize, usize),
    ) -> HashTable<u32> {
        let mut index = HashTable::with_capacity(self.len());
        let hash = |row: usize| self.hash(self.packed(row));
        for row in rows {
            let same = |&other: &u32| self.packed(other as usize).eq(self.packed(row));
            match index.entry(hash(row), same, |&other| hash(other as usize)) {
                Entry::Occupied(first) => repeated(row, *first.get() as usize),
                Entry::Vacant(free) => _ = free.insert(row as u32),
            }
        }
        index
    }

    /// The columns of a row, without the score.
    #[inline]
    fn packed(&self, row: usize) -> impl Iterator<Item = u64> {
        let mask = if self.has_byte_letters() { LETTER_BITS } else { u64::MAX };
        let stride = self.stride();
        (0..self.column_count()).map(move |column| self.columns[column * stride + row] & mask)
    }

    #[inline]
    fn hash(&self, columns: impl Iterator<Item = u64>) -> u64 {
        columns.fold(0, |hash, column| self.hasher.hash_one(hash ^ column))
    }

    /// The row with these letters.
    pub(crate) fn find(&self, letters: &[usize]) -> Option<usize> {
        if letters.len() != self.length
            || letters.iter().any(|&letter| letter >= self.alphabet_size)
        {
            return None;
        }
        let bits = self.letter_bits();
        let pack = |chunk: &[usize]| {
            chunk.iter().rfold(0, |column, &letter| column << bits | letter as u64)
        };
        let packed = letters.chunks(self.letters_per_column()).map(pack);
        let index = self.index.get_or_init(|| self.build_index(0..self.len(), |_, _| {}));
        let same = |&row: &u32| self.packed(row as usize).eq(packed.clone());
        index.find(self.hash(packed.clone()), same).map(|&row| row as usize)
    }

    /// A table of just these rows, which must be in rising order.
    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let mut table = Self::blank(self.length, self.alphabet_size, rows.len());
        let (from, to) = (self.stride(), table.stride());
        for (new, &row) in rows.iter().enumerate() {
            for column in 0..self.column_count() {
                table.columns[column * to + new] = self.columns[column * from + row];
            }
            (table.scores[new], table.tags[new]) = (self.scores[row], self.tags[row]);
        }
        table
    }

    /// The distinct runs of letters that the words scoring `floor` or more have at
    /// `positions`, each with the score of its best word.
    pub(crate) fn project(&self, positions: &[usize], floor: u16) -> Self {
        let count = self.count_at_least(floor);
        let mut table = Self::blank(positions.len(), self.alphabet_size, count);
        for row in 0..count {
            let letters = positions.iter().map(|&position| self.letter(row, position));
            table.set(row, letters, self.scores[row], self.tags[row]);
        }
        let repeats = table.index(0..count);
        table.without(&repeats)
    }

    /// Drops the repeated rows that [`Self::index`] found.
    pub(super) fn without(self, repeats: &[(usize, usize)]) -> Self {
        if repeats.is_empty() {
            return self;
        }
        let mut kept = vec![true; self.len()];
        repeats.iter().for_each(|&(row, _)| kept[row] = false);
        self.select(&(0..self.len()).filter(|&row| kept[row]).collect::<Vec<_>>())
    }

    /// The rows grouped by their letters at `positions`, built on first use.
    pub(crate) fn buckets(&self, positions: &[usize]) -> Arc<Buckets> {
        let mut cache = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(buckets) = cache.get(positions) {
            return Arc::clone(buckets);
        }
        let buckets = Arc::new(Buckets::new(self.len(), positions, |row, at| self.letter(row, at)));
        cache.insert(positions.to_vec(), Arc::clone(&buckets));
        buckets
    }

    /// Where the rows with the key `letters` are in [`Buckets::rows`], for this table's `buckets`.
    pub(crate) fn bucket_span(&self, buckets: &Buckets, letters: &[usize]) -> Range<usize> {
        buckets.span(letters, |row, at| self.letter(row, at))
    }

    /// The rows with the key `letters`, best first.
    pub(crate) fn bucket<'a>(&self, buckets: &'a Buckets, letters: &[usize]) -> &'a [u32] {
        &buckets.rows()[self.bucket_span(buckets, letters)]
    }

    /// The number of letters in each row.
    pub(crate) fn length(&self) -> usize {
        self.length
    }

    /// The number of rows.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.scores.len()
    }

    pub(crate) fn alphabet_size(&self) -> usize {
        self.alphabet_size
    }

    /// The words that score `floor` or more are this many first rows.
    pub(crate) fn count_at_least(&self, floor: u16) -> usize {
        self.scores.partition_point(|&score| score >= floor)
    }

    /// Where the kernel finds the words that score `floor` or more.
    pub(crate) fn rows(&self, floor: u16) -> Rows {
        Rows::in_table(self.stride(), self.count_at_least(floor))
    }

    #[inline]
    pub(crate) fn columns(&self) -> &[u64] {
        &self.columns
    }

    #[inline]
    pub(crate) fn letter(&self, row: usize, position: usize) -> usize {
        let bit = position * self.letter_bits() as usize;
        let mask = if self.has_byte_letters() { BLOCK_BITS - 1 } else { usize::from(u16::MAX) };
        (self.columns[bit / 64 * self.stride() + row] >> (bit % 64)) as usize & mask
    }

    #[inline]
    pub(crate) fn letters(&self, row: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        (0..self.length).map(move |position| self.letter(row, position))
    }

    pub(crate) fn score(&self, row: usize) -> u16 {
        self.scores[row]
    }

    pub(super) fn tag(&self, row: usize) -> u32 {
        self.tags[row]
    }

    /// Whether a letter fits the six bits that the kernel gives it.
    #[inline]
    pub(crate) fn has_byte_letters(&self) -> bool {
        self.alphabet_size <= BLOCK_BITS
    }

    #[inline]
    fn letter_bits(&self) -> u32 {
        if self.has_byte_letters() { 8 } else { 16 }
    }

    fn letters_per_column(&self) -> usize {
        (u64::BITS / self.letter_bits()) as usize
    }

    #[inline]
    fn column_count(&self) -> usize {
        (self.length * self.letter_bits() as usize).div_ceil(64)
    }

    /// The distance in `columns` from one column to the next.
    #[inline]
    fn stride(&self) -> usize {
        padded(self.len())
    }
}
