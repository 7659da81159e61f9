//! Sudoku: every row, column and box holds each digit once.

mod digits;
mod draw;
mod ipuz;
mod layout;
mod lines;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod verify;

pub use digits::Digit;
pub use puzzle::Sudoku;
