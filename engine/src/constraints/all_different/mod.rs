//! All-different: each constraint alone by matching, and overlapping permutations together on
//! bit boards.

mod at_a_glance;
mod matching;
mod permutations;
mod propagator;
mod singles;

pub(crate) use at_a_glance::ValueElimination;
pub(super) use matching::keep_matchable;
pub(crate) use permutations::{Permutation, Permutations};
pub(crate) use propagator::AllDifferent;
