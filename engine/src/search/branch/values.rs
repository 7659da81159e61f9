//! Which value to try first.

use fastrand::Rng;

use super::Least;
use super::beliefs::Beliefs;
use crate::Cell;
use crate::network::Network;
use crate::search::policy::Policy;
use crate::space::Space;

pub(super) struct ValueChooser {
    rng: Rng,
    /// By cell, the value that it last had, which a restart returns to.
    last: Vec<Option<u32>>,
    /// Made on first use, which a listing never comes to.
    beliefs: Option<Beliefs>,
    /// By value.
    merit: Vec<f32>,
}

impl ValueChooser {
    pub(super) fn new(network: &Network, seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            last: vec![None; network.watchers.len()],
            beliefs: None,
            merit: Vec::new(),
        }
    }

    /// Notes the values that the present level has fixed.
    pub(super) fn remember(&mut self, space: &Space) {
        for cell in space.narrowed_cells() {
            if let Some(value) = space.store.value(cell) {
                self.last[cell.index()] = Some(value as u32);
            }
        }
    }

    #[inline(always)]
    pub(super) fn choose(&mut self, space: &mut Space, cell: Cell, policy: &Policy) -> usize {
        let last = self.last[cell.index()].take().map(|value| value as usize);
        if let Some(value) =
            last.filter(|&value| policy.keep_values && space.store.contains(cell, value))
        {
            return value;
        }
        let Some(foresight) = &policy.foresight else { return space.store.min(cell) };
        self.merit.clear();
        self.merit.resize(space.store.max(cell) + 1, 1.0);
        if !space.network.watchers[cell.index()].places.is_empty() {
            let beliefs = self
                .beliefs
                .get_or_insert_with(|| Beliefs::new(&space.network, foresight.score_pull));
            beliefs.weigh(space, cell, foresight, &mut self.merit);
        }
        let mut best = Least::new();
        for value in space.store.values(cell) {
            best.offer(-self.merit[value] * (1.0 + foresight.noise * self.rng.f32()), value);
        }
        best.item.unwrap_or_default()
    }
}
