//! Counting a slot's live words, each by a weight that grows with its score.

use std::ops::Range;

use crate::problem::Cell;
use crate::propagation::{Network, Space};
use crate::search::logarithm::power;
use crate::store::Place;

/// About how many words of a slot are looked at, to count its letters.
const SAMPLE: f64 = 256.0;

/// The lightest word weighs no less than 2 to the power of this, so that squares stay in range.
const MIN_EXPONENT: f64 = -400.0;

pub(super) struct Weights {
    by_score: Vec<f64>,
    /// By letter.
    tally: Vec<f64>,
}

impl Weights {
    /// On average, a slot's best word gets 2 to the power of `greed` times the weight of its typical
    /// one. So the scale of the scores is of no account.
    pub(super) fn new(network: &Network, greed: f64) -> Self {
        let (mut best, mut spread, mut slots) = (0, 0.0, 0.0);
        for slot in network.slots.iter().filter(|slot| slot.scored && slot.all_rows.count > 0) {
            let rows = slot.all_rows.count as usize;
            let (top, least) = (slot.table.score(0), slot.table.score(rows - 1));
            if top > least {
                let sample = (0..rows).rev().step_by(rows.div_ceil(SAMPLE as usize));
                let gaps = sample.clone().map(|row| f64::from(top - slot.table.score(row)));
                (spread, slots) = (spread + gaps.sum::<f64>() / sample.len() as f64, slots + 1.0);
            }
            best = best.max(top);
        }
        let per_point = if slots > 0.0 { greed * slots / spread } else { 0.0 };
        let weight = |score| power((-per_point * f64::from(best - score)).max(MIN_EXPONENT));
        Self { by_score: (0..=best).map(weight).collect(), tally: Vec::new() }
    }

    /// Calls `visit` with each run of a slot's live words that weigh the same.
    #[inline]
    fn for_each_run(&self, space: &mut Space, slot: usize, mut visit: impl FnMut(f64, Range<u32>)) {
        let count = space.word_count(slot);
        if !space.network.slots[slot].scored {
            return visit(1.0, 0..count);
        }
        let (mut start, last) = (0, space.score_at(slot, count - 1));
        while start < count {
            let score = space.score_at(slot, start);
            let (mut same, mut lower) = (if score == last { count - 1 } else { start }, count);
            while same + 1 < lower {
                let middle = same.midpoint(lower);
                if space.score_at(slot, middle) == score {
                    same = middle
                } else {
                    lower = middle
                }
                space.work += 3;
            }
            visit(self.by_score[usize::from(score)], start..lower);
            (start, space.work) = (lower, space.work + 8);
        }
    }

    pub(super) fn total(&self, space: &mut Space, slot: usize) -> f64 {
        let mut total = 0.0;
        self.for_each_run(space, slot, |weight, run| total += weight * run.len() as f64);
        total
    }

    /// How many words of equal weight would offer as much choice.
    pub(super) fn effective_words(&self, space: &mut Space, slot: usize) -> f64 {
        let mut squares = 0.0;
        self.for_each_run(space, slot, |weight, run| squares += weight * weight * run.len() as f64);
        let total = self.total(space, slot);
        total * total / squares
    }

    /// Sets `shares`, by value of `cell`, to the product of the parts of its slots' weights that have it.
    pub(super) fn share_out(&mut self, space: &mut Space, cell: Cell, shares: &mut Vec<f64>) {
        shares.clear();
        shares.resize(space.store.max(cell) + 1, 1.0);
        for at in 0..space.store.layout.watchers[cell.index()].places.len() {
            let place = space.store.layout.watchers[cell.index()].places[at];
            if space.word_count(place.slot as usize) > 0 {
                self.tally_letters(space, place);
                shares.iter_mut().zip(&self.tally).for_each(|(share, part)| *share *= part);
            }
        }
    }

    /// Light words are sampled, and heavy ones all read.
    fn tally_letters(&mut self, space: &mut Space, Place { slot, position }: Place) {
        let (slot, position) = (slot as usize, position as usize);
        let mut runs = Vec::new();
        self.for_each_run(space, slot, |weight, run| runs.push((weight, run)));
        let total: f64 = runs.iter().map(|(weight, run)| weight * run.len() as f64).sum();
        // A letter that the sample misses is rare, not absent.
        self.tally.clear();
        self.tally.resize(space.network.slots[slot].table.alphabet_size(), 0.25 / SAMPLE);
        for (weight, run) in runs {
            let step = (total / SAMPLE / weight).clamp(1.0, run.len() as f64) as usize;
            let sample = run.clone().step_by(step);
            let part = weight * run.len() as f64 / sample.len() as f64 / total;
            space.work += 2 * sample.len() as u64;
            sample.for_each(|rank| self.tally[space.letter_at(slot, rank, position)] += part);
        }
        space.work += 40 + self.tally.len() as u64;
    }
}
