//! The variable order: which cell to branch on.
//!
//! All the orders are fail-first (Haralick and Elliott, "Increasing tree search efficiency for
//! constraint satisfaction problems", 1980). *Crossings*, the cells in two slots, come first, since
//! a letter there splits both. When none is open, it is dom/wdeg: the cell with fewest values for
//! its failure weight.

use std::ops::Range;

use super::arg_min::ArgMin;
use super::crossing::Crossing;
use super::listing_order::ListingOrder;
use super::weighted_degree::WeightedDegree;
use crate::problem::Cell;
use crate::propagation::{REFERENCE_CELLS, Space};
use crate::search::logarithm::rough_log as log;
use crate::search::strategy::VariableOrder;

#[derive(Default)]
pub(super) struct VariableSelector {
    /// In overlap order.
    crossings: Vec<Crossing>,
    by_cell: Vec<Option<Crossing>>,
    /// The cells that are not crossings: those under some constraint, and the rest.
    others: Vec<u32>,
    free: Vec<u32>,
    /// By slot: first a sum over its open crossings, then the slot's term in those crossings' keys.
    scratch: Vec<f32>,
    listing: ListingOrder,
    /// The crossings that are not fixed, with the logarithms of their sizes.
    open: Vec<(Crossing, f32)>,
    /// How many there were at the last choice, counting those that were not looked at.
    pub(super) open_count: usize,
}

/// The exponents in the key of [`VariableSelector::most_informative`]. The first two were fitted to
/// the work of listing every solution of random grids of slots.
const WORDS_EXPONENT: f32 = 0.45;
const FREEDOM_EXPONENT: f32 = 1.8;
const FAILURE_EXPONENT: f32 = 1.3;

/// About how many crossings are looked at for each choice.
const WINDOW: usize = REFERENCE_CELLS;

impl VariableSelector {
    /// Classifies the open cells by the constraints that are switched on.
    pub(super) fn start(&mut self, space: &Space) {
        let network = &space.network;
        let slots_of = |cell: u32| {
            let places = network.layout.watchers[cell as usize].places.iter();
            places.map(|place| place.slot).filter(|&slot| space.word_count(slot as usize) > 0)
        };
        let is_free = |cell: usize| {
            network.layout.watchers[cell].propagators.is_empty()
                && !space.permutations.as_ref().is_some_and(|all| all.covers(cell))
        };
        self.crossings.clear();
        self.by_cell.clear();
        self.by_cell.resize(network.cell_count(), None);
        (self.others, self.free) = (Vec::new(), Vec::new());
        let is_open = |cell: u32| !space.store.is_fixed(space.cell(cell as usize));
        for &cell in network.cell_order.iter().filter(|&&cell| is_open(cell)) {
            let mut words = slots_of(cell).filter(|&slot| !network.slots[slot as usize].is_small);
            match (words.next(), words.next()) {
                (Some(first), Some(second)) => {
                    self.by_cell[cell as usize] = Some(Crossing { cell, slots: [first, second] });
                    self.crossings.extend(self.by_cell[cell as usize]);
                    for region in words.filter(|&slot| network.slots[slot as usize].is_region) {
                        let with = |slot| Crossing { cell, slots: [region, slot] };
                        self.crossings.extend([first, second].map(with));
                    }
                }
                _ if slots_of(cell).next().is_none() && is_free(cell as usize) => {
                    self.free.push(cell)
                }
                _ => self.others.push(cell),
            }
        }
        self.scratch.resize(network.slots.len(), 0.0);
        self.open = self.crossings.iter().map(|&crossing| (crossing, 0.0)).collect();
    }

    /// The cell to branch on, or `None` if all are fixed.
    #[inline(always)]
    pub(super) fn choose(
        &mut self,
        space: &mut Space,
        weights: &WeightedDegree,
        variable_order: VariableOrder,
    ) -> Option<Cell> {
        let (open, scanned) = self.find_open(space);
        self.open_count = open + self.crossings.len() - scanned.end;
        space.fixed_prefix = scanned.start;
        space.work += 20 + (scanned.len() + self.others.len() + 4 * open) as u64;
        let cell = match variable_order {
            _ if open == 0 => self.smallest_domain(space, weights),
            VariableOrder::Listing => {
                let slots = self.sum_freedom(open);
                self.listing.choose(space, &self.open[..open], slots, &mut self.scratch)
            }
            VariableOrder::Information => self.most_informative(space, open, weights),
            VariableOrder::Slot => self.in_tightest_slot(space, open, weights),
        };
        cell.map(|cell| space.cell(cell as usize))
    }

    /// Lists the open crossings, and returns how many there are and where it looked. In a large
    /// model it lists only the first of them, or each choice would cost time in proportion to the
    /// model.
    #[inline(always)]
    fn find_open(&mut self, space: &Space) -> (usize, Range<usize>) {
        let size = |crossing: &Crossing| space.store.size_at(crossing.cell as usize);
        let mut start = 0;
        if self.crossings.len() > WINDOW {
            start = space.fixed_prefix;
            start +=
                self.crossings[start..].iter().take_while(|crossing| size(crossing) == 1).count();
        }
        let (mut count, mut end) = (0, start);
        for block in self.crossings[start..].chunks(WINDOW) {
            for crossing in block {
                let size = size(crossing);
                // Always written, and kept only if open, to avoid a branch that cannot be
                // predicted.
                self.open[count] = (*crossing, log(size as u32 as f32));
                count += usize::from(size > 1);
            }
            end += block.len();
            if count >= WINDOW / 2 {
                break;
            }
        }
        (count, start..end)
    }

    /// Zeroes and returns a range that has all the slots of the open crossings.
    #[inline(always)]
    fn clear_scratch(&mut self, open: usize) -> Range<usize> {
        let mut range = 0..self.scratch.len();
        if self.crossings.len() > WINDOW {
            let slots = self.open[..open].iter().flat_map(|(crossing, _)| crossing.slots);
            range =
                slots.clone().min().unwrap_or(0) as usize..slots.max().unwrap_or(0) as usize + 1;
        }
        self.scratch[range.clone()].fill(0.0);
        range
    }

    /// Writes each slot's *freedom* in the scratch: the sum of the logarithms of its open crossings'
    /// sizes. Returns a range that has all their slots.
    #[inline(always)]
    fn sum_freedom(&mut self, open: usize) -> Range<usize> {
        let slots = self.clear_scratch(open);
        for &(crossing, bits) in &self.open[..open] {
            crossing.slots.iter().for_each(|&slot| self.scratch[slot as usize] += bits);
        }
        slots
    }

    /// The crossing where a letter prunes most: it has few letters, and its slots have few words
    /// for the freedom that their cells seem to have.
    ///
    /// It minimises the logarithm of the cell's size, times `words ^ WORDS_EXPONENT / freedom ^
    /// FREEDOM_EXPONENT` for each slot, over `weight ^ FAILURE_EXPONENT`.
    #[inline(always)]
    fn most_informative(
        &mut self,
        space: &Space,
        open: usize,
        weights: &WeightedDegree,
    ) -> Option<u32> {
        let slots = self.sum_freedom(open);
        for (slot, part) in slots.clone().zip(&mut self.scratch[slots]) {
            *part =
                WORDS_EXPONENT * log(space.word_count(slot) as f32) - FREEDOM_EXPONENT * log(*part);
        }
        let mut least = ArgMin::new();
        for &(Crossing { cell, slots: [first, second] }, bits) in &self.open[..open] {
            let weight = FAILURE_EXPONENT * log(weights.of(cell as usize));
            let key = bits + self.scratch[first as usize] + self.scratch[second as usize] - weight;
            least.offer(key, cell);
        }
        least.item
    }

    /// The tightest crossing of the slot with fewest words for its failure weight.
    #[inline(always)]
    fn in_tightest_slot(
        &mut self,
        space: &Space,
        open: usize,
        weights: &WeightedDegree,
    ) -> Option<u32> {
        let slots = self.clear_scratch(open);
        for (crossing, _) in &self.open[..open] {
            let weight = weights.of(crossing.cell as usize);
            crossing.slots.iter().for_each(|&slot| self.scratch[slot as usize] += weight);
        }
        let mut least = ArgMin::new();
        for (slot, &weight) in
            slots.clone().zip(&self.scratch[slots]).filter(|&(_, &weight)| weight > 0.0)
        {
            least.offer(space.word_count(slot) as f32 / weight, slot);
        }
        let cells = &space.network.slots[least.item?].cells;
        let mut least = ArgMin::new();
        for &cell in cells.iter().filter(|&&cell| !space.store.is_fixed(space.cell(cell as usize)))
        {
            if let Some(Crossing { slots, .. }) = self.by_cell[cell as usize] {
                let [first, second] = slots.map(|slot| space.word_count(slot as usize) as f32);
                least.offer((first * second).sqrt() / weights.of(cell as usize), cell);
            }
        }
        least.item
    }

    /// dom/wdeg over the cells that are not crossings. Those in no constraint come last.
    #[inline(always)]
    fn smallest_domain(&self, space: &Space, weights: &WeightedDegree) -> Option<u32> {
        if let Some(permutations) =
            space.permutations.as_ref().filter(|_| !space.store.has_watchers())
            && let Some(cell) = permutations.best_pair(&space.store)
        {
            return Some(cell as u32);
        }
        let size = |cell: u32| space.store.size_at(cell as usize);
        let mut least = ArgMin::new();
        for &cell in self.others.iter().filter(|&&cell| size(cell) > 1) {
            least.offer(size(cell) as f32 / weights.of(cell as usize), cell);
        }
        least.item.or_else(|| self.free.iter().copied().find(|&cell| size(cell) > 1))
    }
}
