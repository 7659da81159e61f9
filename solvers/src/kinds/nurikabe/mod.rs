//! Nurikabe: each clue is on an island of that size, in one sea that has no square of two by two.

mod draw;
mod model;
mod puzzle;
mod read;
pub(crate) mod solver;
mod verify;

pub use puzzle::Nurikabe;
