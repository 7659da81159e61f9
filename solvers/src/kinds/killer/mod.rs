//! Killer sudoku: a sudoku whose cages hold different digits that add up to their sums.

mod draw;
mod make;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod totals;
mod tutor;
mod verify;

pub use puzzle::Killer;
