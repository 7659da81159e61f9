//! Checks for a plugin's tests. Each panics with a counter-example, as `assert!` would.
//!
//! | Use | To |
//! |---|---|
//! | [`Checker`] | Solve a puzzle in every way, compare the results, and get them as text for a snapshot |
//! | [`puzzle_files`] | Find the puzzles of a folder |
//! | [`check_propagator`] | Compare a propagator's pruning and reasons with its own `holds`, by brute force |

mod checker;
mod lenient;
mod listing;
mod methods;
mod propagator;
mod puzzle;
mod stand_in;
#[cfg(test)]
mod tests;
mod warning;

pub use checker::Checker;
pub use lenient::{check_solver, solution_set};
pub use methods::{with_learning, with_regions};
pub use propagator::check_propagator;
pub use puzzle::puzzle_files;
