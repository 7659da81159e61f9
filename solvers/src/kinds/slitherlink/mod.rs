//! Slitherlink: one loop along the sides of the cells, where a clue counts its cell's sides on it.

mod draw;
mod make;
mod model;
mod progress;
mod puzzle;
mod read;
pub(crate) mod solver;
mod tutor;
mod verify;

pub use puzzle::Slitherlink;
