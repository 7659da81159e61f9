//! Star Battle: every row, column and region has the same number of stars, and no two stars touch.

mod draw;
mod make;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod tutor;
mod verify;

pub use puzzle::StarBattle;
