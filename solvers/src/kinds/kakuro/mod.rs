//! Kakuro: each run of cells holds different digits, which add up to its clue.

mod draw;
mod make;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod square;
mod tutor;
mod verify;

pub use puzzle::Kakuro;
pub use square::Square;
