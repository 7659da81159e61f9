//! Four rows at a time, for WebAssembly with its 128-bit vectors.
//!
//! A module cannot ask what its host supports, so this back end exists only in a build with
//! `-C target-feature=+simd128`.

use std::arch::wasm32::*;

use super::interface::{Filtered, Kernel, LANES, Letters, Routine};
use super::rows::Buffers;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Simd128;

/// Rows scanned between looks at whether every letter has been seen.
const SCAN_ROWS: usize = 32;

/// A swizzle of this gives `1 << index` for an index below 8, and 0 for any other.
const BITS: v128 = u64x2(0x8040_2010_0804_0201, 0);

/// 32 letters for each lane: lanes 0 to 3 in one vector, and 4 to 7 in the other.
type Sets = [v128; 2];

impl Simd128 {
    #[inline(never)]
    pub(super) fn run<R: Routine>(self, routine: R) -> R::Output {
        routine.run(self)
    }
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn filter<const COLUMNS: usize>(
        self,
        buffers: Buffers<'_>,
        letters: [Letters; COLUMNS],
        left: &mut [Letters; COLUMNS],
    ) -> Filtered {
        if buffers.high_letters {
            filter::<COLUMNS, true>(buffers, letters, left)
        } else {
            filter::<COLUMNS, false>(buffers, letters, left)
        }
    }
}

/// `HIGH` says whether there may be letters of 32 and above.
#[inline(always)]
fn filter<const COLUMNS: usize, const HIGH: bool>(
    mut buffers: Buffers<'_>,
    letters: [Letters; COLUMNS],
    left: &mut [Letters; COLUMNS],
) -> Filtered {
    let count = buffers.from.count as usize;
    let (from, to) = buffers.pointers::<COLUMNS>();
    let zero = u64x2_splat(0);
    let (mut low, mut high) = ([[zero; 2]; COLUMNS], [[zero; 2]; COLUMNS]);
    for column in 0..COLUMNS {
        let [a, b, c, d, e, f, g, h] = letters[column];
        [low[column][0], high[column][0]] = unzip([u64x2(a, b), u64x2(c, d)]);
        [low[column][1], high[column][1]] = unzip([u64x2(e, f), u64x2(g, h)]);
    }

    let (mut row, mut kept) = (0, 0);
    while row < count {
        let (mut rows, mut all_faults) = ([[zero; 2]; COLUMNS], zero);
        for column in 0..COLUMNS {
            // SAFETY: the pointer is valid for `count` rounded up to 8 rows, and `row` is a
            // multiple of 4 below `count`.
            rows[column] = unsafe { from[column].add(row).cast::<[v128; 2]>().read_unaligned() };
            // A swizzle reaches only four lanes' sets, so each half of the rows is tested apart.
            let [front, back] = unzip(rows[column]);
            let front = faults::<HIGH>(front, low[column][0], high[column][0]);
            let back = faults::<HIGH>(back, low[column][1], high[column][1]);
            all_faults = v128_or(all_faults, v128_or(front, back));
        }
        let live = (1 << (count - row).min(4)) - 1;
        let keep = usize::from(i32x4_bitmask(i32x4_eq(all_faults, zero))) & live;
        // Every row is written, and one with a fault is overwritten by the next.
        let second = kept + (keep & 1);
        let third = second + (keep >> 1 & 1);
        let fourth = third + (keep >> 2 & 1);
        for column in 0..COLUMNS {
            let ([first_two, last_two], to) = (rows[column], to[column]);
            // SAFETY: `kept` is at most `row`, so no place is beyond the four rows just read.
            unsafe {
                v128_store64_lane::<0>(first_two, to.add(kept));
                v128_store64_lane::<1>(first_two, to.add(second));
                v128_store64_lane::<0>(last_two, to.add(third));
                v128_store64_lane::<1>(last_two, to.add(fourth));
            }
        }
        (row, kept) = (row + 4, fourth + (keep >> 3));
    }

    let mut narrowed = 0;
    for column in 0..COLUMNS {
        // SAFETY: `kept` rows were written there.
        let rows = unsafe { std::slice::from_raw_parts(to[column], kept) };
        let low_left = scan(rows, 0, low[column]);
        let high_left = if HIGH { scan(rows, 32, high[column]) } else { [zero; 2] };
        for half in 0..2 {
            let (low_left, high_left) = (low_left[half], high_left[half]);
            let changed = v128_or(
                i32x4_ne(low_left, low[column][half]),
                i32x4_ne(high_left, high[column][half]),
            );
            narrowed |= u32::from(i32x4_bitmask(changed)) << (LANES * column + 4 * half);
            let sets = [
                i32x4_shuffle::<0, 4, 1, 5>(low_left, high_left),
                i32x4_shuffle::<2, 6, 3, 7>(low_left, high_left),
            ];
            // SAFETY: two vectors are the four lanes from `4 * half`, of the column's eight.
            unsafe {
                left[column].as_mut_ptr().add(4 * half).cast::<[v128; 2]>().write_unaligned(sets);
            }
        }
    }
    Filtered { kept, narrowed }
}

/// The low halves of four `u64`s, and their high halves.
#[inline(always)]
fn unzip([first, second]: [v128; 2]) -> [v128; 2] {
    [i32x4_shuffle::<0, 2, 4, 6>(first, second), i32x4_shuffle::<1, 3, 5, 7>(first, second)]
}

/// For the same four lanes of four rows: non-zero in each whose letter is not in that lane's set.
#[inline(always)]
fn faults<const HIGH: bool>(lanes: v128, low: v128, high: v128) -> v128 {
    let group = v128_and(u16x8_shr(lanes, 3), u8x16_splat(3));
    let at = v128_or(group, u32x4_splat(0x0c08_0400));
    let mut bytes = u8x16_swizzle(low, at);
    if HIGH {
        let is_low = u8x16_eq(v128_and(lanes, u8x16_splat(32)), u8x16_splat(0));
        bytes = v128_bitselect(bytes, u8x16_swizzle(high, at), is_low);
    }
    v128_andnot(u8x16_swizzle(BITS, v128_and(lanes, u8x16_splat(7))), bytes)
}

/// The 32 letters from `first` that each lane of a column has. Stops early once it has seen all of
/// `allowed`.
#[inline(always)]
fn scan(column: &[u64], first: u8, allowed: Sets) -> Sets {
    // Vector `g` covers the eight letters from `first + 8 * g`, a bit each in the lane's byte.
    let mut seen = [u64x2_splat(0); 4];
    let mut letters = [u64x2_splat(0); 2];
    for block in column.chunks(SCAN_ROWS) {
        let (pairs, _) = block.as_chunks();
        for &[one, other] in pairs {
            mark(&mut seen, u64x2(one, other), first);
        }
        // The last row may have no partner. Marking it twice is cheaper than asking.
        mark(&mut seen, u64x2_splat(block[block.len() - 1]), first);

        let (front, back) = (merge_rows(seen[0], seen[1]), merge_rows(seen[2], seen[3]));
        letters = [
            i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(front, back),
            i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(front, back),
        ];
        let unseen = v128_or(v128_xor(letters[0], allowed[0]), v128_xor(letters[1], allowed[1]));
        if !v128_any_true(unseen) {
            break;
        }
    }
    letters
}

/// Adds the letters of two rows to those that are `seen`.
#[inline(always)]
fn mark(seen: &mut [v128; 4], rows: v128, first: u8) {
    let letters = v128_and(rows, u8x16_splat(63));
    for group in 0..4 {
        let index = v128_xor(letters, u8x16_splat(first + 8 * group));
        let seen = &mut seen[usize::from(group)];
        *seen = v128_or(*seen, u8x16_swizzle(BITS, index));
    }
}

/// Merges the two rows of each of two groups, leaving sixteen letters for each lane.
#[inline(always)]
fn merge_rows(low: v128, high: v128) -> v128 {
    v128_or(
        i8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(low, high),
        i8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(low, high),
    )
}
