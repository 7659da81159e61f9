//! Temporary changes to a model.

use crate::{Cell, Constraint};

/// What to take for granted in a [`Search`](crate::Search), without building the model again.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Assumptions(Vec<Assumption>);

#[derive(Debug, Clone, Copy)]
pub(crate) enum Assumption {
    Is(Cell, usize),
    IsNot(Cell, usize),
    Off(Constraint),
    Floor(Constraint, u16),
}

impl Assumptions {
    /// None.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cell has this value.
    pub fn fix(self, cell: Cell, value: usize) -> Self {
        self.with(Assumption::Is(cell, value))
    }

    /// The cell does not have this value.
    pub fn forbid(self, cell: Cell, value: usize) -> Self {
        self.with(Assumption::IsNot(cell, value))
    }

    /// The constraint need not hold.
    pub fn switch_off(self, constraint: Constraint) -> Self {
        self.with(Assumption::Off(constraint))
    }

    /// The slot takes only words that score `floor` or more. Other constraints are unaffected.
    pub fn min_score(self, slot: Constraint, floor: u16) -> Self {
        self.with(Assumption::Floor(slot, floor))
    }

    fn with(mut self, assumption: Assumption) -> Self {
        self.0.push(assumption);
        self
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Assumption> {
        self.0.iter()
    }

    pub(super) fn are_about(&self, model: u32) -> bool {
        self.iter().all(|assumption| match *assumption {
            Assumption::Is(cell, _) | Assumption::IsNot(cell, _) => cell.0.model == model,
            Assumption::Off(constraint) | Assumption::Floor(constraint, _) => {
                constraint.0.model == model
            }
        })
    }
}
