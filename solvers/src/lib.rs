//! Puzzle solvers on the Crossgrain engine, which this crate re-exports.

mod codeword;
mod credits;
mod crossword;
#[cfg(feature = "svg")]
mod draw;
mod grid;
mod ipuz;
mod kakuro;
mod logic_puzzle;
mod making;
mod nonogram;
mod roster;
mod sudoku;
pub mod text;
mod word_list;
mod wordsearch;

pub use codeword::{Codeword, CodewordSettings, CodewordSolver, Decoded};
pub use crossgrain_engine::*;
pub use crossword::{
    Bar, Change, Crossword, CrosswordFormat, CrosswordSettings, CrosswordSolver, Direction, Dot,
    Entry, Explanation, Fill, Filler, Impasse, Objection, ObjectionKind, Overview, Remedy, Slot,
    SlotCandidate, SlotName, SlotOverview,
};
pub use crossword::{CrosswordMaker, CrosswordMakerSettings, CrosswordMakerSolver, MadeCrossword};
#[cfg(feature = "svg")]
pub use draw::{Font, Paper, Renderer};
pub use grid::Grid;
pub use kakuro::{Kakuro, KakuroSolver, KakuroSquare};
pub use nonogram::{Nonogram, NonogramSolver, Pixel};
pub use roster::{Roster, RosterEntry};
pub use sudoku::{Digit, Sudoku, SudokuSolver};
pub use word_list::{ListEntry, Loan, WordList};
pub use wordsearch::{
    Directions, Find, Finds, MadeWordSearch, Shape, WordSearch, WordSearchMaker,
    WordSearchMakerSettings, WordSearchMakerSolver, WordSearchOrder, WordSearchSettings,
    WordSearchSize, WordSearchSolver,
};

/// The built-in puzzle kinds. Add your own with [`Registry::with`].
pub fn registry() -> Registry {
    let built_in = || Registry::new().with(CrosswordSolver)?.with(WordSearchSolver);
    let built_in = || built_in()?.with_maker(CrosswordMakerSolver);
    let with_logic_puzzles = |registry: Registry| {
        registry.with(SudokuSolver)?.with(KakuroSolver)?.with(NonogramSolver)?.with(CodewordSolver)
    };
    let with_makers = |registry: Registry| registry.with_maker(WordSearchMakerSolver);
    built_in()
        .and_then(with_logic_puzzles)
        .and_then(with_makers)
        .expect("the built-in kinds have different names")
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
