//! Where rows lie, and what a row holds.

/// Rows in the widest vector. Columns are padded to a multiple, so no loop needs a scalar tail.
const VECTOR_ROWS: usize = 8;

/// The bits of a column that are letters.
pub(crate) const LETTER_BITS: u64 = 0x3f3f_3f3f_3f3f_3f3f;

/// The room that a column of `rows` rows takes.
#[inline(always)]
pub(crate) fn padded(rows: usize) -> usize {
    (rows + VECTOR_ROWS - 1) & !(VECTOR_ROWS - 1)
}

/// Spreads a score over the spare bits of a first column: two of its 16 bits to each lane.
#[inline]
pub(crate) fn spread_score(score: u16) -> u64 {
    let mut bits = u64::from(score);
    bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
    bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
    (bits << 6 | bits << 12) & !LETTER_BITS
}

/// Gathers the score from a first column: the inverse of [`spread_score`].
#[inline(always)]
pub(crate) fn score_of(column: u64) -> u16 {
    let mut bits = (column & !LETTER_BITS) >> 6;
    bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
    bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
    (bits | bits >> 24) as u16
}

/// A slot's live rows: still the first rows of its table, or a dense copy in the arena.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rows {
    /// The first row's place in the arena, which never hands out 0; 0 means the table.
    pub(crate) at: u32,
    /// From one column to the next.
    pub(crate) stride: u32,
    pub(crate) count: u32,
}

impl Rows {
    pub(crate) const NONE: Self = Self { at: 0, stride: 0, count: 0 };

    pub(crate) fn in_table(stride: usize, count: usize) -> Self {
        Self { at: 0, stride: stride as u32, count: count as u32 }
    }

    #[inline(always)]
    pub(crate) fn is_in_table(self) -> bool {
        self.at == 0
    }

    /// One column of these rows.
    #[inline(always)]
    pub(crate) fn column<'a>(self, column: usize, table: &'a [u64], arena: &'a [u64]) -> &'a [u64] {
        let memory = if self.is_in_table() { table } else { arena };
        &memory[self.at as usize + column * self.stride as usize..][..self.count as usize]
    }
}

/// The input and output of a kernel: the rows to filter, and the place in the arena for those that
/// are kept. That is either the rows' own place or one that does not overlap it.
pub(crate) struct Buffers<'a> {
    pub(crate) table: &'a [u64],
    pub(crate) arena: &'a mut [u64],
    pub(crate) from: Rows,
    /// Its count is not read.
    pub(crate) to: Rows,
    /// Whether the rows may hold letters of 32 and above, which cost a vector kernel more.
    pub(crate) high_letters: bool,
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
impl Buffers<'_> {
    /// The start of each column to read and of each to write. This is the one bounds check of
    /// the vector kernels: every pointer is valid for `padded(self.from.count)` rows, for as
    /// long as the buffers' borrows last and are not otherwise used.
    #[inline(always)]
    pub(super) fn pointers<const COLUMNS: usize>(
        &mut self,
    ) -> ([*const u64; COLUMNS], [*mut u64; COLUMNS]) {
        let (arena, arena_length) = (self.arena.as_mut_ptr(), self.arena.len());
        let (source, source_length) = std::hint::select_unpredictable(
            self.from.is_in_table(),
            (self.table.as_ptr(), self.table.len()),
            (arena.cast_const(), arena_length),
        );
        let start = |rows: Rows, column: usize| rows.at as usize + column * rows.stride as usize;
        let end = |rows: Rows| start(rows, COLUMNS - 1) + padded(self.from.count as usize);
        assert!(end(self.from) <= source_length && end(self.to) <= arena_length);
        (
            std::array::from_fn(|column| source.wrapping_add(start(self.from, column))),
            std::array::from_fn(|column| arena.wrapping_add(start(self.to, column))),
        )
    }
}
