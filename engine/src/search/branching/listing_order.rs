//! The variable order for going through a whole tree: the crossing where a letter prunes most.
//!
//! A slot's *freedom* is the sum of the logarithms of its open crossings' sizes. Its *grip* is by how
//! many bits its words fall short of that, over the root of their number: a slot with grip soon refutes
//! what its crossings do. A good cell has few letters, and its two slots have few words, much and like
//! freedom, and crossings with much grip.

use std::ops::Range;

use super::arg_min::ArgMin;
use super::crossing::Crossing;
use crate::propagation::Space;
use crate::search::logarithm::rough_log as log;

/// The exponents of those things in a cell's key. They were fitted to the work of listing every fill of
/// squares, stacks and whole grids, each from a random part of a word list.
const WORDS: f32 = 1.1;
const FREEDOM: f32 = 0.6;
const GRIP: f32 = 3.3;
const IMBALANCE: f32 = 0.8;

/// Room for the figures of each slot.
#[derive(Default)]
pub(super) struct ListingOrder {
    grip: Vec<f32>,
    grip_around: Vec<f32>,
    term: Vec<f32>,
}

impl ListingOrder {
    /// `open` has the open crossings, with the logarithms of their sizes. Their slots are all among `slots`.
    /// `freedom` has each slot's, and is overwritten.
    #[inline(always)]
    pub(super) fn choose(
        &mut self,
        space: &mut Space,
        open: &[(Crossing, f32)],
        slots: Range<usize>,
        freedom: &mut [f32],
    ) -> Option<u32> {
        let Self { grip, grip_around, term } = self;
        for figures in [&mut *grip, grip_around, term] {
            figures.resize(freedom.len(), 0.0);
        }
        space.work += (2 * open.len() + slots.len()) as u64;
        for slot in slots.clone() {
            let words = space.word_count(slot) as f32;
            grip[slot] = (freedom[slot] - log(words)).max(0.0) / words.sqrt();
            grip_around[slot] = 1e-3;
            freedom[slot] = log(freedom[slot]);
            term[slot] = WORDS * log(words) - FREEDOM * freedom[slot];
        }
        for (crossing, _) in open {
            let [first, second] = crossing.slots.map(|slot| slot as usize);
            grip_around[first] += grip[second];
            grip_around[second] += grip[first];
        }
        for (term, &around) in term[slots.clone()].iter_mut().zip(&grip_around[slots]) {
            *term -= GRIP * log(around);
        }
        let mut least = ArgMin::new();
        for &(crossing, bits) in open {
            let [first, second] = crossing.slots.map(|slot| slot as usize);
            let imbalance = (freedom[first] - freedom[second]).abs();
            least.offer(bits + term[first] + term[second] + IMBALANCE * imbalance, crossing.cell);
        }
        least.item
    }
}
