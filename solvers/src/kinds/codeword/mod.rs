//! Codewords: a crossword with no clues, where each number stands for a different letter.

mod draw;
mod lattice;
mod make;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod stock;
mod tutor;
mod verify;

pub use puzzle::{Codeword, Decoded};
