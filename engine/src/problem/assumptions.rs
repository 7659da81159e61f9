//! Temporary changes to a model, which hold for one search.

use super::error::Error;
use super::handles::{Cell, Constraint, Handles};
use super::literal::Literal;

/// What to take for granted in a [`Search`](crate::Search), without building the model again.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Assumptions {
    list: Vec<Assumption>,
    /// What the slots' scores must add up to. 0 asks nothing.
    pub(crate) min_total: u64,
}

/// One assumption. Each is made by the method of [`Assumptions`] that is named beside it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Assumption {
    /// `assume`
    Holds(Literal),
    /// `switch_off`
    Off(Constraint),
    /// `min_score`
    Floor(Constraint, u16),
}

impl Assumptions {
    /// No assumptions.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cell has this value.
    #[inline]
    pub fn fix(self, cell: Cell, value: usize) -> Self {
        self.assume(cell.is(value))
    }

    /// The cell does not have this value.
    pub fn forbid(self, cell: Cell, value: usize) -> Self {
        self.assume(cell.is_not(value))
    }

    /// The literal is true.
    pub fn assume(self, literal: impl Into<Literal>) -> Self {
        self.with(Assumption::Holds(literal.into()))
    }

    /// The constraint need not hold.
    pub fn switch_off(self, constraint: Constraint) -> Self {
        self.with(Assumption::Off(constraint))
    }

    /// The slot takes only words that score `floor` or more. Other constraints are unaffected.
    pub fn min_score(self, slot: Constraint, floor: u16) -> Self {
        self.with(Assumption::Floor(slot, floor))
    }

    /// The scores add up to at least this. The overlap order does not heed it.
    pub(crate) fn total(self, min_total: u64) -> Self {
        Self { min_total, ..self }
    }

    #[inline]
    fn with(mut self, assumption: Assumption) -> Self {
        self.list.push(assumption);
        self
    }

    /// Adds all of `others`.
    pub(crate) fn and(mut self, others: &Self) -> Self {
        self.list.extend(&others.list);
        self
    }

    /// Takes out those that are literals.
    pub(crate) fn take_literals(&mut self) -> Vec<Literal> {
        let literal = |assumption: &Assumption| match *assumption {
            Assumption::Holds(literal) => Some(literal),
            Assumption::Off(_) | Assumption::Floor(..) => None,
        };
        let literals = self.list.iter().filter_map(literal).collect();
        self.list.retain(|assumption| literal(assumption).is_none());
        literals
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Assumption> {
        self.list.iter()
    }

    /// Fails unless every assumption is about one of these cells or constraints.
    pub(crate) fn check_model(&self, cells: &Handles, constraints: &Handles) -> Result<(), Error> {
        let is_foreign = |assumption: &Assumption| match *assumption {
            Assumption::Holds(literal) => !cells.has(literal.cell.0),
            Assumption::Off(constraint) | Assumption::Floor(constraint, _) => {
                !constraints.has(constraint.0)
            }
        };
        if self.iter().any(is_foreign) {
            return Err(Error::Plugin("an assumption is about another model".into()));
        }
        Ok(())
    }
}
