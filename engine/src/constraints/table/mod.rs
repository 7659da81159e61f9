//! The table constraint, which is the engine's main one. Word slots, scored values and plain tables
//! all become a [`Slot`]. They do not go through the `Propagator` trait, so that revising them can
//! be compiled into the propagation loop once for each vector back end.

mod arena;
mod clauses;
mod distinct_words;
mod filter;
mod score_bound;
mod slot;

pub(crate) use filter::Tables;
pub(crate) use slot::{Agreements, Projections, Slot};
