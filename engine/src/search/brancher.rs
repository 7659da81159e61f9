//! Choosing the next cell, and the value to try in it.

use fastrand::Rng;

use super::beliefs::Beliefs;
use super::policy::{Focus, Policy};
use crate::Cell;
use crate::domain::ones;
use crate::network::Network;
use crate::space::{Failure, Space};

pub(super) struct Pick {
    pub(super) cell: Cell,
    pub(super) value: usize,
    /// The value's estimated share of the subtree.
    pub(super) share: f64,
}

pub(super) struct Brancher {
    policy: Policy,
    rng: Rng,
    weights: Vec<f32>,
    bump: f32,
    run_length: f64,
    last_values: Vec<usize>,
    beliefs: Option<Beliefs>,
    merit: Vec<f32>,
    tally: Vec<f32>,
}

impl Brancher {
    pub(super) fn new(network: &Network, seed: u64, number: usize) -> Self {
        let cells = network.watchers.len();
        Self {
            policy: Policy::LIST,
            rng: Rng::with_seed(seed ^ (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)),
            weights: vec![1.0; cells],
            bump: 1.0,
            run_length: 0.0,
            last_values: vec![usize::MAX; cells],
            beliefs: None,
            merit: Vec::new(),
            tally: Vec::new(),
        }
    }

    pub(super) fn follow(&mut self, policy: Policy) {
        (self.policy, self.run_length) = (policy, policy.first_run);
    }

    pub(super) fn failures_until_restart(&mut self) -> u64 {
        let length = self.run_length;
        self.run_length *= self.policy.growth;
        length as u64
    }

    pub(super) fn share_scale(&self) -> f64 {
        if self.policy.first_run.is_finite() { 0.0 } else { 1.0 }
    }

    pub(super) fn note_success(&mut self, space: &Space) {
        if self.policy.keep_letters {
            for cell in space.narrowed_cells() {
                if let Some(value) = space.store.value(cell) {
                    self.last_values[cell.index()] = value;
                }
            }
        }
    }

    pub(super) fn note_failure(&mut self, space: &Space, failure: Failure) {
        match failure {
            Failure::Slot { slot, cause } => {
                let spread = super::knobs()[20] as f32;
                self.weights[cause] += self.bump * (1.0 - spread);
                if spread > 0.0 {
                    let cells = &space.network.slots[slot].cells;
                    cells.iter().for_each(|&cell| self.weights[cell as usize] += self.bump * spread / cells.len() as f32);
                }
            }
            Failure::Propagator(index) => {
                let scope = space.network.propagators[index].scope();
                scope.iter().for_each(|cell| self.weights[cell.index()] += self.bump / scope.len() as f32);
            }
            Failure::Assumed => {}
        }
        self.bump /= self.policy.decay;
        if self.bump > 1e15 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight * 1e-15).max(1e-20));
            self.bump *= 1e-15;
        }
    }

    pub(super) fn has_open_cell(space: &Space) -> bool {
        (0..space.network.watchers.len()).any(|cell| !space.store.is_fixed(space.cell(cell)))
    }

    pub(super) fn pick(&mut self, space: &mut Space, refuted: Option<Cell>) -> Option<Pick> {
        let k = super::knobs();
        if self.policy.focus == Focus::Pairs {
            let sticky = refuted.filter(|&cell| k[2] == 0.0 && !space.store.is_fixed(cell));
            let cell = sticky.or_else(|| self.fewest_pairs(space)).or_else(|| self.fewest_values(space))?;
            if self.policy.sample == 0 {
                return Some(Pick { cell, value: if k[6] > 0.0 {space.store.max(cell)} else {space.store.min(cell)}, share: 1.0 / space.store.size(cell) as f64 });
            }
            return Some(Pick { cell, value: self.value(space, cell), share: 0.5 });
        }
        if let Some(cell) = refuted {
            self.last_values[cell.index()] = usize::MAX;
        }
        space.work += 3 * space.network.watchers.len() as u64;
        let cell = if self.policy.focus == Focus::Slot { self.in_tightest_slot(space) } else { self.tightest_crossing(space, &space.network.cell_order) };
        let cell = cell.or_else(|| self.fewest_values(space))?;
        Some(Pick { cell, value: self.value(space, cell), share: 1.0 / space.store.size(cell) as f64 })
    }

    fn open<'a>(space: &'a Space, cells: &'a [u32]) -> impl Iterator<Item = Cell> + 'a {
        cells.iter().map(|&cell| space.cell(cell as usize)).filter(|&cell| !space.store.is_fixed(cell))
    }

    fn in_tightest_slot(&self, space: &Space) -> Option<Cell> {
        let slots = space.network.slots.iter().enumerate().filter(|&(index, _)| space.word_count(index) > 1);
        let slot = least(slots.map(|(index, slot)| {
            let weight: f32 = slot.cells.iter().map(|&cell| self.weights[cell as usize] * f32::from(!space.store.is_fixed(space.cell(cell as usize)))).sum();
            (space.word_count(index) as f32 / weight, slot)
        }))?;
        self.tightest_crossing(space, &slot.cells)
    }

    fn tightest_crossing(&self, space: &Space, cells: &[u32]) -> Option<Cell> {
        least(Self::open(space, cells).map(|cell| {
            let places = &space.network.watchers[cell.index()].places;
            let pairs: f32 = places.iter().map(|place| space.word_count(place.slot as usize).max(1) as f32).product();
            let pairs = if places.len() < 2 { 1e12 } else { pairs };
            (pairs.sqrt() / self.weights[cell.index()], cell)
        }))
    }

    fn fewest_values(&self, space: &Space) -> Option<Cell> {
        least(Self::open(space, &space.network.cell_order).map(|cell| (space.store.size(cell) as f32 / self.weights[cell.index()], cell)))
    }

    fn fewest_pairs(&mut self, space: &mut Space) -> Option<Cell> {
        let k = super::knobs();
        let mode = k[3] as u32;
        let mut work = 0;
        let result = least(Self::open(space, &space.network.cell_order).take(if k[4] > 0.0 { k[4] as usize } else { 1000 }).map(|cell| {
            let places = &space.network.watchers[cell.index()].places;
            let count = |at: usize| places.get(at).map_or(1e6, |place| space.word_count(place.slot as usize) as f32);
            let (a, b, size) = (count(0), count(1), space.store.size(cell) as f32);
            let open = |at: usize| places.get(at).map_or(1, |place| Self::open(space, &space.network.slots[place.slot as usize].cells).count()) as f32;
            work += 3;
            let base = match mode {
                0 => a * b,
                1 => a * b / size,
                2 => a * b * size,
                3 => a + b,
                4 => (a + b) * size,
                5 => size,
                6 => a * b / size.sqrt(),
                7 => a * b * size * size,
                _ => {
                    let mut t = [[0f32; 64]; 2];
                    for (place, t) in places.iter().zip(&mut t) {
                        space.for_each_letter(place.slot as usize, place.position as usize, |l, _| t[l] += 1.0);
                    }
                    let it = ones(space.store.bits(cell)[0]).map(|l| t[0][l] * t[1][l]);
                    if mode == 8 { it.sum() } else { let s: f32 = it.map(f32::sqrt).sum(); s * s }
                }
            };
            let base = if k[7] != 0.0 { base / (open(0) * open(1)).powf(k[7] as f32) } else { base };
            (if k[5] > 0.0 { base / (self.weights[cell.index()] / self.bump).powf(k[5] as f32) } else { base }, cell)
        }));
        space.work += work;
        result
    }

    fn value(&mut self, space: &mut Space, cell: Cell) -> usize {
        let last = self.last_values[cell.index()];
        if self.policy.keep_letters && last != usize::MAX && space.store.contains(cell, last) {
            return last;
        }
        let beliefs = self.beliefs.get_or_insert_with(|| Beliefs::new(&space.network, self.policy.score_pull));
        self.merit.clear();
        self.merit.resize(space.store.max(cell) + 1, 1.0);
        for at in 0..space.network.watchers[cell.index()].places.len() {
            let place = space.network.watchers[cell.index()].places[at];
            let slot = &space.network.slots[place.slot as usize];
            let favour: &[f32] = if slot.columns.is_empty() {
                self.tally.clear();
                self.tally.resize(slot.table.alphabet_size().max(self.merit.len()), 1e-9);
                space.for_each_letter(place.slot as usize, place.position as usize, |letter, score| self.tally[letter] += beliefs.score_weight(score));
                space.work += 2 * u64::from(space.word_count(place.slot as usize)) + self.tally.len() as u64;
                &self.tally
            } else {
                beliefs.refresh(space, place, self.policy.depth, self.policy.sample);
                beliefs.message(place)
            };
            self.merit.iter_mut().zip(favour).for_each(|(merit, favour)| *merit *= favour);
        }
        let noisy = |value: usize| (-self.merit[value] * (1.0 + self.policy.noise * self.rng.f32()), value);
        least(space.store.values(cell).map(noisy)).unwrap_or(0)
    }
}

/// The item with the least key, the first among equals.
#[inline]
fn least<T>(items: impl Iterator<Item = (f32, T)>) -> Option<T> {
    items.reduce(|best, item| if item.0 < best.0 { item } else { best }).map(|(_, item)| item)
}
