//! Which cell to branch on: the tightest crossing, and when none is left, the smallest domain.

use super::Least;
use super::weights::Weights;
use crate::Cell;
use crate::network::Network;
use crate::search::policy::Focus;
use crate::space::Space;

/// A cell in two slots. One in more is judged by its first two.
#[derive(Clone, Copy)]
struct Crossing {
    cell: u32,
    slots: [u32; 2],
}

pub(super) struct CellChooser {
    /// In overlap order.
    crossings: Vec<Crossing>,
    /// By slot, the crossings in it.
    by_slot: Vec<Vec<Crossing>>,
    /// By slot: a sum over its open crossings, then its part in their keys.
    scratch: Vec<f32>,
    /// The crossings that are not fixed, with the logarithms of their sizes.
    open: Vec<(Crossing, f32)>,
}

/// A base-2 logarithm, good to 0.09 and, unlike the platform's, the same everywhere.
#[inline(always)]
fn log(value: f32) -> f32 {
    (value.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

impl CellChooser {
    pub(super) fn new(network: &Network) -> Self {
        let crossing = |&cell: &u32| match network.watchers[cell as usize].places[..] {
            [first, second, ..] => Some(Crossing { cell, slots: [first.slot, second.slot] }),
            _ => None,
        };
        let crossings: Vec<Crossing> = network.cell_order.iter().filter_map(crossing).collect();
        Self {
            by_slot: network.slots.iter().map(|slot| slot.cells.iter().filter_map(crossing).collect()).collect(),
            scratch: vec![0.0; network.slots.len()],
            open: crossings.iter().map(|&crossing| (crossing, 0.0)).collect(),
            crossings,
        }
    }

    #[inline(always)]
    pub(super) fn choose(&mut self, space: &mut Space, weights: &Weights, focus: Focus) -> Option<Cell> {
        let open = self.find_open(space);
        space.work += 20 + self.crossings.len() as u64 + 4 * open as u64;
        let cell = match focus {
            _ if open == 0 => return Self::smallest_domain(space, weights),
            Focus::Information => self.most_informative(space, open, None),
            Focus::Blend => self.most_informative(space, open, Some(weights)),
            Focus::Slot => self.in_tightest_slot(space, open, weights),
            Focus::Crossing => Self::tightest(space, self.open[..open].iter().map(|&(crossing, _)| crossing), weights),
        };
        cell.map(|cell| space.cell(cell as usize))
    }

    /// Lists the open crossings, and returns how many there are.
    #[inline(always)]
    fn find_open(&mut self, space: &Space) -> usize {
        let mut count = 0;
        for &crossing in &self.crossings {
            let size = space.store.size(space.cell(crossing.cell as usize));
            self.open[count] = (crossing, log(size as u32 as f32));
            count += usize::from(size > 1);
        }
        count
    }

    /// The crossing with fewest letters whose slots have fewest words for the freedom that
    /// their cells seem to have: a letter there settles most.
    #[inline(always)]
    fn most_informative(&mut self, space: &Space, open: usize, weights: Option<&Weights>) -> Option<u32> {
        let k = crate::search::knobs();
        self.scratch.fill(0.0);
        for &(crossing, bits) in &self.open[..open] {
            crossing.slots.iter().for_each(|&slot| self.scratch[slot as usize] += bits);
        }
        let (a, b, c) = (k[22] as f32, k[9] as f32, k[27] as f32);
        for (slot, part) in self.scratch.iter_mut().enumerate() {
            *part = a * log(space.word_count(slot) as f32) - b * log(*part);
        }
        let mut least = Least::new();
        for &(Crossing { cell, slots: [first, second] }, bits) in &self.open[..open] {
            let blame = weights.map_or(0.0, |weights| c * log(weights.of(cell as usize)));
            least.offer(bits + self.scratch[first as usize] + self.scratch[second as usize] - blame, cell);
        }
        least.item
    }

    /// The tightest crossing of the slot with fewest words for its failure weight.
    #[inline(always)]
    fn in_tightest_slot(&mut self, space: &Space, open: usize, weights: &Weights) -> Option<u32> {
        self.scratch.fill(0.0);
        for (crossing, _) in &self.open[..open] {
            crossing.slots.iter().for_each(|&slot| self.scratch[slot as usize] += weights.of(crossing.cell as usize));
        }
        let mut least = Least::new();
        for (slot, &weight) in self.scratch.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
            least.offer(space.word_count(slot) as f32 / weight, slot);
        }
        let is_open = |crossing: &Crossing| !space.store.is_fixed(space.cell(crossing.cell as usize));
        Self::tightest(space, self.by_slot[least.item?].iter().copied().filter(is_open), weights)
    }

    /// The crossing with fewest pairs of words for its failure weight.
    #[inline(always)]
    fn tightest(space: &Space, crossings: impl Iterator<Item = Crossing>, weights: &Weights) -> Option<u32> {
        let mut least = Least::new();
        for Crossing { cell, slots } in crossings {
            let [first, second] = slots.map(|slot| space.word_count(slot as usize) as f32);
            least.offer((first * second).sqrt() / weights.of(cell as usize), cell);
        }
        least.item
    }

    #[inline(always)]
    fn smallest_domain(space: &mut Space, weights: &Weights) -> Option<Cell> {
        let mut least = Least::new();
        for &index in &space.network.cell_order {
            let cell = space.cell(index as usize);
            let size = space.store.size(cell);
            if size > 1 {
                least.offer(size as f32 / weights.of(index as usize), cell);
            }
        }
        space.work += space.network.cell_order.len() as u64;
        least.item
    }
}
