//! Estimating which letters of a cell lead to a good solution, by loopy belief propagation: the
//! sum-product algorithm of Pearl, "Probabilistic Reasoning in Intelligent Systems", 1988.
//!
//! A slot sends each of its cells a *message* that says how much it favours each letter: the sum,
//! over its words with that letter there, of the word's weight by score times how well its other
//! letters suit the slots that cross them. Messages travel two slots, as going further was found no
//! better. The arithmetic is plain `f32` in a fixed order, so it is the same on every machine.

use crate::problem::{BLOCK_BITS, Cell, ones};
use crate::propagation::{Network, Space};
use crate::search::strategy::ValueOrder;
use crate::store::Place;
use crate::words::kernel::{LANES, MAX_COLUMNS, score_of};

type Message = [f32; BLOCK_BITS];

/// What the entries of a message add up to. Near this, products of many stay in range.
const MESSAGE_TOTAL: f32 = 12.0;

pub(super) struct Beliefs {
    /// By slot, where its messages start; they are in order of position.
    starts: Vec<usize>,
    /// For each message, the place that sends the one coming the other way, if any.
    crossings: Vec<Option<Place>>,
    messages: Vec<Message>,
    /// For each message, the number of words that it was computed from.
    word_counts: Vec<u32>,
    /// By score, how much a word counts, and the pull that this was made for.
    score_weights: Vec<f32>,
    pub(super) score_pull: f32,
    /// The sampled rows, column by column, and their weights.
    sample: [Vec<u64>; MAX_COLUMNS],
    sample_weights: Vec<f32>,
    /// By letter, for slots that the kernel does not serve.
    tally: Vec<f32>,
}

impl Beliefs {
    pub(super) fn new(network: &Network, score_pull: f32, full_marks: u16) -> Self {
        let (mut starts, mut crossings) = (Vec::new(), Vec::new());
        for (index, slot) in network.slots.iter().enumerate() {
            starts.push(crossings.len());
            let crossing = |&cell: &u32| {
                let places = &network.layout.watchers[cell as usize].places;
                places.iter().copied().find(|place| place.slot as usize != index)
            };
            crossings.extend(slot.cells.iter().map(crossing));
        }
        let with_words = network.slots.iter().filter(|slot| slot.all_rows.count > 0);
        let top_scores = with_words.map(|slot| (slot.table.score(0), slot.scored));
        let top = top_scores.clone().map(|(score, _)| score).max().unwrap_or(0);
        // A plain table's rows have the top score, beside which all words would seem alike.
        let of_words = top_scores.filter(|&(score, is_scored)| is_scored || score < u16::MAX);
        let best = of_words.map(|(score, _)| score).max().unwrap_or(0);
        let fall = |weight: &f32| Some((weight * (1.0 - score_pull)).max(1e-12));
        let by_percent = Vec::from_iter(std::iter::successors(Some(1.0), fall).take(101));
        let percent = |score| {
            100 * usize::from(best.saturating_sub(score)) / usize::from(best.max(full_marks).max(1))
        };
        let score_weights = (0..=top).map(|score| by_percent[percent(score)]).collect();
        Self {
            starts,
            messages: vec![[1.0; BLOCK_BITS]; crossings.len()],
            word_counts: vec![0; crossings.len()],
            crossings,
            score_weights,
            score_pull,
            sample: Default::default(),
            sample_weights: Vec::new(),
            tally: Vec::new(),
        }
    }

    /// Multiplies the `merit` of each value of `cell` by how much each of its slots favours it.
    #[inline(always)]
    pub(super) fn weigh(
        &mut self,
        space: &mut Space,
        cell: Cell,
        value_order: &ValueOrder,
        merit: &mut [f32],
    ) {
        for at in 0..space.store.layout.watchers[cell.index()].places.len() {
            let place = space.store.layout.watchers[cell.index()].places[at];
            if space.word_count(place.slot as usize) == 0 {
                continue;
            }
            let favour: &[f32] = if space.network.slots[place.slot as usize].columns.is_empty() {
                self.count_letters(space, place)
            } else {
                self.refresh(space, place, value_order.sample);
                &self.messages[self.index(place)]
            };
            merit.iter_mut().zip(favour).for_each(|(merit, favour)| *merit *= favour);
        }
    }

    #[inline(always)]
    fn index(&self, place: Place) -> usize {
        self.starts[place.slot as usize] + place.position as usize
    }

    /// The message of a slot that the kernel does not serve: its words' weights by letter, ignoring
    /// its other crossings.
    fn count_letters(&mut self, space: &mut Space, place: Place) -> &[f32] {
        let table = &space.network.slots[place.slot as usize].table;
        self.tally.clear();
        self.tally.resize(table.alphabet_size(), 0.0);
        for row in space.listed_rows(place.slot as usize) {
            self.tally[table.letter(row, place.position as usize)] +=
                self.score_weights[usize::from(table.score(row))];
        }
        space.work +=
            3 * u64::from(space.word_count(place.slot as usize)) + self.tally.len() as u64;
        &self.tally
    }

    /// Recomputes the message from `place`, after those that its slot receives at its other cells.
    fn refresh(&mut self, space: &mut Space, place: Place, max_words: usize) {
        let slot = place.slot as usize;
        // A bit for each position whose incoming message counts.
        let mut heeded = 0u32;
        let length = space.network.slots[slot].cells.len();
        for position in (0..length).filter(|&position| position != place.position as usize) {
            let cell = space.cell(space.network.slots[slot].cells[position] as usize);
            let Some(crossing) = self.crossings[self.starts[slot] + position] else { continue };
            let words = space.word_count(crossing.slot as usize);
            if words > 0
                && !space.store.is_fixed(cell)
                && !space.network.slots[crossing.slot as usize].columns.is_empty()
            {
                heeded |= 1 << position;
                // A slot with as many words as last time most likely has the same ones.
                if self.word_counts[self.index(crossing)] != words {
                    self.update(space, crossing, 0, max_words);
                }
            }
        }
        self.update(space, place, heeded, max_words);
    }

    /// Computes one message from a sample of the slot's words, using the incoming messages at the
    /// positions in the bit set `open`.
    #[inline(always)]
    fn update(&mut self, space: &mut Space, place: Place, open: u32, max_words: usize) {
        let slot = place.slot as usize;
        let count = space.word_count(slot);
        let step = (count as usize).div_ceil(max_words);
        let columns = space.network.slots[slot].columns.len();
        for (column, sample) in self.sample.iter_mut().enumerate().take(columns) {
            sample.clear();
            sample.extend(space.column(slot, column).iter().step_by(step));
        }
        self.sample_weights.clear();
        self.sample_weights.extend(
            self.sample[0].iter().map(|&row| self.score_weights[usize::from(score_of(row))]),
        );
        let letters = |position: usize| {
            let (column, shift) = (&self.sample[position / LANES], position % LANES * 8);
            column.iter().map(move |row| (row >> shift) as usize % BLOCK_BITS)
        };
        for position in ones(open.into()) {
            if let Some(crossing) = self.crossings[self.starts[slot] + position] {
                let reply = &self.messages[self.index(crossing)];
                for (weight, letter) in self.sample_weights.iter_mut().zip(letters(position)) {
                    *weight *= reply[letter];
                }
            }
        }
        // The total starts just above 0, so that dividing by it gives a finite number.
        let (mut sums, mut total) = ([0.0; BLOCK_BITS], f32::MIN_POSITIVE * 1e3);
        for (weight, letter) in self.sample_weights.iter().zip(letters(place.position as usize)) {
            sums[letter] += weight;
            total += weight;
        }
        // A letter that the sample missed may still be there.
        let least = if step > 1 { 0.25 * MESSAGE_TOTAL / max_words as f32 } else { 1e-4 };
        let (index, scale) = (self.index(place), MESSAGE_TOTAL / total);
        for (message, sum) in self.messages[index].iter_mut().zip(sums) {
            *message = sum * scale + least;
        }
        self.word_counts[index] = count;
        space.work +=
            80 + (u64::from(open.count_ones()) + 7) * self.sample_weights.len() as u64 / 3;
    }
}
