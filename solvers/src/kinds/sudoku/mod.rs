//! Sudoku: every row, column and box holds each digit once.

mod digits;
mod draw;
mod ipuz;
mod layout;
mod lines;
mod make;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod tutor;
mod verify;

pub use digits::Digit;
pub use puzzle::Sudoku;
