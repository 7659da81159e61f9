//! Branching heuristics: which cell to decide next, and which value to try in it.

mod arg_min;
mod belief_propagation;
mod crossing;
mod heuristics;
mod listing_order;
mod phase_saving;
mod value_order;
mod variable_order;
mod weighted_degree;

pub(super) use heuristics::Heuristics;
