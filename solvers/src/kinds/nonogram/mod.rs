//! Nonograms: each row and column lists the lengths of its runs of filled cells.

mod draw;
mod make;
mod model;
mod non;
mod picture;
mod puzzle;
mod read;
pub(crate) mod solver;
mod tutor;
mod verify;
mod webpbn;
mod write;

pub use puzzle::{Nonogram, Pixel};
