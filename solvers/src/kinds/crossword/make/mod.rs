//! Making a loose, criss-cross crossword that has every word of a list.
//!
//! `puzzle` is the request and `answer` the result. `links` numbers the ways in which two words
//! can cross, `layout` and `board` are the geometry, and `model` is the constraint model over them.
//! `lns` packs the words into one frame, `optimise` seeks the smallest frame, and `search` runs it
//! all, or `copies` for several. `infeasible` says why a list makes no crossword.

mod answer;
mod board;
mod copies;
mod draw;
mod infeasible;
mod layout;
mod links;
mod lns;
mod model;
mod optimise;
mod puzzle;
mod search;
pub(crate) mod solver;
mod verify;

pub use answer::Made;
pub use puzzle::Maker;
