//! Checks for a plugin's tests. Each panics with a counter-example, as `assert!` would.
//!
//! | Call | Does |
//! |---|---|
//! | [`check_propagator`] | Compares a propagator's pruning and reasons with its own `holds`, by brute force |
//! | [`check_solver`] | Solves a folder of puzzles in every way, and compares the results |
//! | [`solution_set`] | Gives a puzzle's solutions as text for a snapshot |

mod propagator;
mod puzzle;
mod solver;
mod stand_in;
#[cfg(test)]
mod tests;

pub use propagator::{check_propagator, with_learning};
pub use puzzle::puzzle_files;
pub use solver::{check_solver, solution_set};
