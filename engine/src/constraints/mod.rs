//! Every built-in constraint, and the [`Definition`] that lists those of one model.
//!
//! A new constraint is a file here that implements `Propagator` and [`Encode`], and a method of `Model`
//! that posts it.

mod all_different;
mod clause;
mod definition;
mod distinct_sum;
mod element;
mod encode;
mod graphs;
mod linear;
mod objective;
mod regular;
mod table;

pub(crate) use all_different::{AllDifferent, Permutation, Permutations, ValueElimination};
pub(crate) use clause::Clause;
pub(crate) use definition::{Definition, FindFlaws, Rule};
pub(crate) use distinct_sum::DistinctSum;
pub(crate) use element::Element;
pub(crate) use encode::{Encode, Encoding};
pub(crate) use graphs::{Connected, Regions, SingleLoop};
pub(crate) use linear::{Goal, Linear, Term, Terms};
pub(crate) use objective::LinearObjective;
pub use regular::Automaton;
pub(crate) use regular::Regular;
pub(crate) use table::{Agreements, Projections, Slot, Tables};
