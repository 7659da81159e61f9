//! A sequence that an automaton accepts.

mod clauses;
mod layers;
mod propagator;

pub use propagator::Automaton;
pub(crate) use propagator::Regular;
