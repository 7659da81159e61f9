//! The facade: stating a problem, and asking for its solutions. Each file adds methods to [`Model`].

mod cells;
mod front_end;
mod graphs;
mod lists;
mod logic;
mod searching;
mod sums;

pub use cells::Model;
pub use graphs::Edges;
pub use logic::Condition;
pub use sums::{Sum, Total};
