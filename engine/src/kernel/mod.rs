//! The word kernel: drop the words that a slot's cells no longer allow, and report the
//! letters that are left. This folder is the only home of `unsafe`.
//!
//! A word is a *row*, cut into *columns* of one `u64` each. A column holds eight letters, one
//! to a byte *lane*, in the low six bits. The spare two bits of the first column's lanes hold
//! the word's score. So one vector instruction tests every position of several words at once.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod rows;
mod simd;
#[cfg(test)]
mod tests;

pub(crate) use rows::{LETTER_BITS, Rows, Sieve, padded, score_of, spread_score};
pub use simd::Simd;

/// Letters in a column.
pub(crate) const LANES: usize = 8;

/// Longer words than these columns hold are revised without the kernel.
pub(crate) const MAX_COLUMNS: usize = 4;

/// A set of letters for each lane of a column.
pub(crate) type Letters = [u64; LANES];

/// What [`Kernel::sift`] did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sifted {
    pub(crate) kept: usize,
    /// A bit for each position whose letters changed.
    pub(crate) narrowed: u32,
}

/// One back end. Holding a value proves that the processor can run it.
pub(crate) trait Kernel: Copy {
    /// Copies, in order, the rows whose every letter is in `letters`, and sets `left` to
    /// the letters that the kept rows have. If none is kept, the rest of the result is unspecified.
    fn sift<const COLUMNS: usize>(
        self,
        sieve: Sieve<'_>,
        letters: [Letters; COLUMNS],
        left: &mut [Letters; COLUMNS],
    ) -> Sifted;
}

/// Code to be compiled once for each back end, with that back end's instructions enabled.
pub(crate) trait Routine {
    type Output;

    /// Must be `#[inline(always)]`, as must all that lies between it and [`Kernel::sift`].
    fn run(self, kernel: impl Kernel) -> Self::Output;
}
