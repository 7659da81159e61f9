//! Puzzle solvers on the Crossgrain engine, which this crate re-exports.

mod credits;
mod crossword;
#[cfg(feature = "svg")]
mod draw;
mod ipuz;
mod roster;
pub mod text;
mod word_list;
mod wordsearch;

pub use crossgrain_engine::*;
pub use crossword::{
    Bar, Change, Crossword, CrosswordFormat, CrosswordSettings, CrosswordSolver, Direction, Dot,
    Entry, Explanation, Fill, Filler, Impasse, Objection, ObjectionKind, Overview, Remedy, Slot,
    SlotCandidate, SlotName, SlotOverview,
};
#[cfg(feature = "svg")]
pub use draw::{Font, Paper, Renderer};
pub use roster::{Roster, RosterEntry};
pub use word_list::{ListEntry, WordList};
pub use wordsearch::{Find, Finds, WordSearch, WordSearchSettings, WordSearchSolver};

/// The built-in puzzle kinds. Add your own with [`Registry::with`].
pub fn registry() -> Registry {
    let built_in = || Registry::new().with(CrosswordSolver)?.with(WordSearchSolver);
    built_in().expect("the built-in kinds have different names")
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
