//! The value order: first the letter that belief propagation rates highest, with some noise so that
//! restarts and seeds differ. In a cell with no slot, that is a random value.
//!
//! A little noise would give every seed the same long words, as they are chosen first and one suits
//! the empty grid best. So their letters are drawn roughly in proportion to the rating, until a
//! restart shows that the puzzle is hard.

use fastrand::Rng;

use super::arg_min::ArgMin;
use super::belief_propagation::Beliefs;
use crate::problem::Cell;
use crate::propagation::Space;
use crate::search::strategy::ValueOrder;

/// The cells of a long word.
const LONG: usize = 8;

#[derive(Default)]
pub(super) struct ValueSelector {
    /// Made on first use, which a listing never comes to.
    beliefs: Option<Beliefs>,
    /// See [`Options::full_marks`](crate::Options::full_marks).
    full_marks: u16,
    /// By value.
    merit: Vec<f32>,
    pub(super) has_restarted: bool,
    /// The last choice's part of all the merit.
    pub(super) portion: f32,
}

impl ValueSelector {
    pub(super) fn new(full_marks: u16) -> Self {
        Self { full_marks, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn choose(
        &mut self,
        space: &mut Space,
        cell: Cell,
        value_order: &ValueOrder,
        rng: &mut Rng,
    ) -> usize {
        self.merit.clear();
        self.merit.resize(space.store.max(cell) + 1, 1.0);
        if !space.store.layout.watchers[cell.index()].places.is_empty() {
            self.beliefs.take_if(|beliefs| beliefs.score_pull != value_order.score_pull);
            let new = || Beliefs::new(&space.network, value_order.score_pull, self.full_marks);
            let beliefs = self.beliefs.get_or_insert_with(new);
            beliefs.weigh(space, cell, value_order, &mut self.merit);
        }
        let mut places = space.store.layout.watchers[cell.index()].places.iter();
        let is_drawn = !self.has_restarted
            && value_order.noise > 0.0
            && places.any(|place| space.network.slots[place.slot as usize].cells.len() >= LONG);
        let mut best = ArgMin::new();
        for value in space.store.values(cell) {
            let chance = rng.f32();
            let luck =
                if is_drawn { 1.0 / (1.001 - chance) } else { 1.0 + value_order.noise * chance };
            best.offer(-self.merit[value] * luck, value);
        }
        let value = best.item.unwrap_or_default();
        let total: f32 = space.store.values(cell).map(|value| self.merit[value]).sum();
        self.portion = self.merit[value] / total.max(f32::MIN_POSITIVE);
        value
    }
}
