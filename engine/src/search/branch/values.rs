//! Which value to try first.

use fastrand::Rng;

use super::Least;
use super::beliefs::Beliefs;
use crate::Cell;
use crate::search::policy::Foresight;
use crate::space::Space;

#[derive(Default)]
pub(super) struct ValueChooser {
    /// Made on first use, which a listing never comes to.
    beliefs: Option<Beliefs>,
    /// By value.
    merit: Vec<f32>,
}

impl ValueChooser {
    #[inline(always)]
    pub(super) fn choose(
        &mut self,
        space: &mut Space,
        cell: Cell,
        foresight: &Foresight,
        rng: &mut Rng,
    ) -> usize {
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
            best.offer(-self.merit[value] * (1.0 + foresight.noise * rng.f32()), value);
        }
        best.item.unwrap_or_default()
    }
}
