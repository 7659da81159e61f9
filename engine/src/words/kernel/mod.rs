//! The word kernel: the inner loop of simple tabular reduction, in vector instructions. It drops
//! the words that a slot's cells no longer allow, and reports the letters that are left. This
//! folder is the only home of `unsafe`.
//!
//! A word is a *row*, cut into *columns* of one `u64` each. A column holds eight letters, one to a
//! byte *lane*, in the low six bits. The spare two bits of the first column's lanes hold the word's
//! score. So one vector instruction tests every position of several words at once.
//!
//! Each back end works in two steps. It looks each letter up in its position's domain, where a miss
//! is a *fault*, and packs the rows with no fault together. Then it *scans* those rows for the
//! letters that each position still has.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod interface;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod rows;
mod simd;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

pub(crate) use interface::{Filtered, Kernel, LANES, MAX_COLUMNS, Routine};
pub(crate) use rows::{Buffers, LETTER_BITS, Rows, padded, score_of, spread_score};
pub use simd::Simd;
