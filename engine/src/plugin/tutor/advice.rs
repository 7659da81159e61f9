//! A hint, or the mistakes that stand in its way.

use crate::problem::Cell;
use crate::reasoning::Hint;

/// What to tell someone who is solving a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// These cells have been given these values, which the solution does not have.
    Mistakes(Vec<(Cell, usize)>),
    /// The easiest next deduction.
    Next(Hint),
}
