//! Linear constraints: sums, counts and comparisons, perhaps under a condition.

mod clauses;
mod propagator;
mod terms;

pub(crate) use propagator::{Goal, Linear};
pub(crate) use terms::{Side, Term, Terms};
