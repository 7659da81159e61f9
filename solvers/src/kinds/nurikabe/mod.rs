//! Nurikabe: each clue is on an island of that size, in one sea that has no square of two by two.

mod draw;
mod islands;
mod make;
mod model;
mod puzzle;
mod read;
mod sea;
pub(crate) mod solver;
mod tutor;
mod verify;

pub use puzzle::Nurikabe;
