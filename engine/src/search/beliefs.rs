//! Estimating which letters of a cell lead to a fill, by belief propagation.
//!
//! Each slot tells each of its cells how much it favours each letter: the sum, over its words
//! with that letter there, of how well the word's other letters suit their crossings. The
//! arithmetic is plain `f32` in a fixed order, so it is the same on every machine.

use crate::domain::{NARROW_VALUES, ones};
use crate::kernel::{LANES, MAX_COLUMNS, score_of};
use crate::network::{Network, Place};
use crate::space::Space;

type Message = [f32; NARROW_VALUES];

/// What a slot that has said nothing yet is taken to say.
const SILENT: Message = [1.0; NARROW_VALUES];

pub(super) struct Beliefs {
    /// By slot, where its messages start; they are in order of position.
    starts: Vec<usize>,
    /// For each message, the one that comes the other way at that cell; 0 is always silent.
    replies: Vec<usize>,
    messages: Vec<Message>,
    /// By score, how much a word counts.
    score_weights: Vec<f32>,
    /// The sampled rows and their weights.
    sample: Vec<([u64; MAX_COLUMNS], f32)>,
}

impl Beliefs {
    pub(super) fn new(network: &Network, score_pull: f32) -> Self {
        let mut total = 1;
        let starts: Vec<usize> = network.slots.iter().map(|slot| { total += slot.cells.len(); total - slot.cells.len() }).collect();
        let mut replies = vec![0; total];
        let index = |place: Place| starts[place.slot as usize] + place.position as usize;
        for watchers in &network.watchers {
            for (&place, &next) in watchers.places.iter().zip(watchers.places.iter().cycle().skip(1)) {
                replies[index(place)] = if place.slot == next.slot { 0 } else { index(next) };
            }
        }
        let best = network.slots.iter().filter(|slot| slot.all_rows.count > 0).map(|slot| slot.table.score(0)).max().unwrap_or(0);
        let factor = 1.0 - score_pull * 100.0 / f32::from(best.max(100));
        let mut score_weights: Vec<f32> = std::iter::successors(Some(1.0), |weight: &f32| Some((weight * factor).max(1e-9))).take(usize::from(best) + 1).collect();
        score_weights.reverse();
        Self { starts, replies, messages: vec![SILENT; total], score_weights, sample: Vec::new() }
    }

    pub(super) fn message(&self, place: Place) -> &Message {
        &self.messages[self.starts[place.slot as usize] + place.position as usize]
    }

    pub(super) fn score_weight(&self, score: u16) -> f32 {
        self.score_weights[usize::from(score)]
    }

    /// Recomputes a slot's message to one of its cells, from at most `most` of its words.
    pub(super) fn update(&mut self, space: &mut Space, place: Place, most: usize, listen: bool) {
        let (index, position) = (place.slot as usize, place.position as usize);
        let slot = &space.network.slots[index];
        let count = space.word_count(index) as usize;
        let start = self.starts[index];
        if slot.columns.is_empty() || count == 0 {
            return;
        }
        let step = count.div_ceil(most);
        self.sample.clear();
        let weights = &self.score_weights;
        self.sample.extend(space.column(index, 0).iter().step_by(step).map(|&row| ([row, 0, 0, 0], weights[usize::from(score_of(row))])));
        for column in 1..slot.columns.len() {
            for (sample, &row) in self.sample.iter_mut().zip(space.column(index, column).iter().step_by(step)) {
                sample.0[column] = row;
            }
        }
        let letter = |row: &[u64; MAX_COLUMNS], position: usize| (row[position / LANES % MAX_COLUMNS] >> (position % LANES * 8)) as usize % NARROW_VALUES;
        let mut passes = 3;
        for (other, &cell) in slot.cells.iter().enumerate() {
            let letters = space.store.bits(space.cell(cell as usize))[0];
            if listen && other != position && !letters.is_power_of_two() {
                let reply = &self.messages[self.replies[start + other]];
                for (row, weight) in &mut self.sample {
                    *weight *= reply[letter(row, other)];
                }
                passes += 1;
            }
        }
        let mut sums = [0.0; NARROW_VALUES];
        let mut total = 0.0;
        for (row, weight) in &self.sample {
            sums[letter(row, position)] += weight;
            total += weight;
        }
        let floor = if step > 1 { 2.0 / most as f32 } else { 1e-4 };
        let scale = 8.0 / f32::max(total, 1e-30);
        self.messages[start + position] = sums.map(|sum| (sum * scale + floor).min(9.0));
        space.work += 40 + (passes * self.sample.len() / 3) as u64;
        let _ = ones(0);
    }

    /// Updates the messages that reach `place`'s slot from `depth` crossings away, then its own.
    pub(super) fn refresh(&mut self, space: &mut Space, place: Place, depth: u8, most: usize) {
        if depth > 1 {
            let slot = place.slot as usize;
            for position in 0..space.network.slots[slot].cells.len() {
                let cell = space.network.slots[slot].cells[position] as usize;
                if position != place.position as usize && !space.store.is_fixed(space.cell(cell)) {
                    let crossing = space.network.watchers[cell].places.iter().find(|other| other.slot != place.slot);
                    if let Some(&crossing) = crossing {
                        self.refresh(space, crossing, depth - 1, most);
                    }
                }
            }
        }
        self.update(space, place, most, depth > 1 || super::knobs()[19] > 0.0);
    }
}
