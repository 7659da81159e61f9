//! Judging a partial solution by its *promise*: the logarithm of an estimate of the number of its
//! completions, each counted by the product of its words' weights.
//!
//! The estimate is the product of the slots' total weights, and of each cell's chance that its slots
//! agree. It weighs score against room: a good word is worth the choice that it takes from others.

use fastrand::Rng;

use super::weights::Weights;
use crate::problem::Cell;
use crate::propagation::{Network, Space};
use crate::search::logarithm::log;

/// Letters are not equally common, so a large choice of them in a cell counts for less than its size: for
/// at most this part of the [`effective_letters`].
const CEILING: f64 = 0.9;

/// The exponents of a slot's likely words and of its open cells, in the choice of the next cell.
const WORDS_EXPONENT: f64 = 0.5;
const CELLS_EXPONENT: f64 = 2.0;

pub(super) struct Judge {
    weights: Weights,
    /// The slots and cells that were open at the root. The rest add the same to every promise.
    slots: Vec<usize>,
    cells: Vec<OpenCell>,
    /// By slot: its words and their term in the promise, at the last call of [`Self::expect`].
    terms: Vec<(u32, f64)>,
    /// By number of letters in a cell: minus the logarithm of the chance that two slots agree there.
    disagreement: Vec<f64>,
    shares: Vec<f64>,
}

struct OpenCell {
    cell: Cell,
    /// Those that are on.
    slots: Vec<usize>,
}

impl Judge {
    /// `space` must stand at its root.
    pub(super) fn new(space: &mut Space, greed: f64) -> Self {
        let network = &space.network;
        let open = network.cell_order.iter().map(|&cell| network.cell(cell as usize));
        let with_slots = |cell: Cell| {
            let slots = network.layout.watchers[cell.index()].places.iter();
            let slots = slots.map(|place| place.slot as usize);
            OpenCell { cell, slots: slots.filter(|&slot| space.word_count(slot) > 0).collect() }
        };
        let cells = Vec::from_iter(open.filter(|&it| !space.store.is_fixed(it)).map(with_slots));
        let most = cells.iter().map(|open| space.store.size(open.cell)).max().unwrap_or(0);
        let ceiling = CEILING * effective_letters(network);
        let damped = |size: f64| size / (1.0 + size * size / (ceiling * ceiling)).sqrt();
        space.work += 600 * network.slots.len() as u64;
        Self {
            weights: Weights::new(network, greed),
            slots: (0..network.slots.len()).filter(|&slot| space.word_count(slot) > 1).collect(),
            cells,
            terms: vec![(0, 0.0); network.slots.len()],
            disagreement: (0..=most).map(|size| log(damped(size as f64))).collect(),
            shares: Vec::new(),
        }
    }

    /// Each value of `cell`, with a guess at the promise that it would leave. The likeliest is last.
    pub(super) fn expect(&mut self, space: &mut Space, cell: Cell) -> Vec<(usize, f64)> {
        for &slot in &self.slots {
            self.terms[slot] = (space.word_count(slot), log(self.weights.total(space, slot)));
        }
        let promise = self.promise(space);
        if let Some(value) = space.store.value(cell) {
            return vec![(value, promise)];
        }
        let open = self.cells.iter().find(|open| open.cell == cell);
        let promise = promise + open.map_or(0.0, |open| self.cost(space, open));
        self.weights.share_out(space, cell, &mut self.shares);
        let guess = |value| (value, promise + log(self.shares[value]));
        let mut guesses = Vec::from_iter(space.store.values(cell).map(guess));
        guesses.sort_by(|one, other| one.1.total_cmp(&other.1));
        guesses
    }

    /// `space` must stand at or below where it did at the last call of [`Self::expect`].
    pub(super) fn promise(&self, space: &mut Space) -> f64 {
        space.work += 3 * (self.slots.len() + self.cells.len()) as u64;
        let term = |&slot: &usize| match self.terms[slot] {
            (words, term) if words == space.word_count(slot) => term,
            _ => log(self.weights.total(space, slot)),
        };
        let words: f64 = self.slots.iter().map(term).sum();
        words - self.cells.iter().map(|open| self.cost(space, open)).sum::<f64>()
    }

    #[inline]
    fn cost(&self, space: &Space, open: &OpenCell) -> f64 {
        let size = space.store.size(open.cell);
        open.slots.len().saturating_sub(1) as f64 * self.disagreement[size]
    }

    /// A hash of what is left to solve. Partial solutions that share it differ only in finished words.
    pub(super) fn fingerprint(&self, space: &mut Space) -> u64 {
        space.work += 4 * self.cells.len() as u64;
        let mix = |hash: u64, value: usize| {
            (hash.rotate_left(29) ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.cells.iter().fold(1, |hash, OpenCell { cell, slots }| {
            let is_finished = space.store.is_fixed(*cell)
                && slots.iter().all(|&slot| space.word_count(slot) == 1)
                && space.network.layout.watchers[cell.index()].propagators.is_empty();
            let (least, size) = (space.store.min(*cell), space.store.size(*cell));
            mix(hash, if is_finished { 0 } else { least + (size << 16) })
        })
    }

    /// The cell to decide next: one whose letter is nearly certain, in slots with few likely words for
    /// their open cells. Each cell's key is blurred by up to `noise`.
    pub(super) fn next_cell(
        &mut self,
        space: &mut Space,
        noise: f64,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let mut looseness = vec![0.0; self.terms.len()];
        for &slot in &self.slots {
            let cells = space.network.slots[slot].cells.iter();
            let open = cells.filter(|&&cell| space.store.size_at(cell as usize) > 1).count();
            let words = self.weights.effective_words(space, slot);
            looseness[slot] =
                WORDS_EXPONENT * log(words) - CELLS_EXPONENT * log(open.max(1) as f64);
        }
        let mut best: Option<(f64, Cell)> = None;
        for &OpenCell { cell, ref slots } in &self.cells {
            if space.store.is_fixed(cell) {
                continue;
            }
            self.weights.share_out(space, cell, &mut self.shares);
            let shares = || space.store.values(cell).map(|value| self.shares[value]);
            let total: f64 = shares().sum();
            let entropy: f64 = shares().map(|share| share / total * log(total / share)).sum();
            let key = entropy
                + slots.iter().map(|&slot| looseness[slot]).sum::<f64>()
                + noise * rng.f64();
            space.work += 8 * self.shares.len() as u64;
            if best.is_none_or(|(least, _)| key < least) {
                best = Some((key, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }
}

/// One over the chance that two letters of the slots' words are the same: about 15 in English.
fn effective_letters(network: &Network) -> f64 {
    let sizes = network.slots.iter().map(|slot| slot.table.alphabet_size());
    let mut counts = vec![0.0; sizes.max().unwrap_or(0)];
    for slot in network.slots.iter() {
        let rows = slot.all_rows.count as usize;
        let sample = (0..rows).step_by(rows.div_ceil(64).max(1));
        sample.flat_map(|row| slot.table.letters(row)).for_each(|letter| counts[letter] += 1.0);
    }
    let total: f64 = counts.iter().sum();
    total * total / counts.iter().map(|count| count * count).sum::<f64>()
}
