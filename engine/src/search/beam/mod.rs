//! Beam search: many partial solutions grow side by side, a cell at a time, and only those of
//! most [`promise`] are kept.
//!
//! It proves nothing. But it never stakes all on an early choice, as a depth-first search must, so it
//! finds rare solutions and high scores sooner.

mod promise;
mod search;
mod trie;
mod weights;
mod widening;

pub(super) use search::Beam;
pub(crate) use search::BeamShape;
pub(super) use widening::Beams;
