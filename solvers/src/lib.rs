//! Puzzle solvers on the Crossgrain engine, which this crate re-exports.
//!
//! Each kind of puzzle has its main type here, and the rest in its own module. [`registry`] gives
//! the kinds by name, with the settings that the command line has.

pub mod codeword;
pub mod crossword;
pub mod kakuro;
pub mod nonogram;
pub mod sudoku;
pub mod wordsearch;

pub mod roster;
pub mod text;
pub mod word_list;

mod common;
#[cfg(feature = "svg")]
mod draw;
mod grid;

pub use codeword::Codeword;
pub use crossgrain_engine::*;
pub use crossword::Crossword;
#[cfg(feature = "svg")]
pub use draw::{Font, Paper, Renderer};
pub use grid::Grid;
pub use kakuro::Kakuro;
pub use nonogram::Nonogram;
pub use roster::Roster;
pub use sudoku::Sudoku;
pub use word_list::WordList;
pub use wordsearch::WordSearch;

/// The built-in puzzle kinds. Add your own with [`Registry::with`].
pub fn registry() -> Registry {
    let built_in = || {
        Registry::new()
            .with(unstable::CrosswordSolver)?
            .with_maker(unstable::CrosswordMakerSolver)?
            .with(unstable::WordSearchSolver)?
            .with_maker(unstable::WordSearchMakerSolver)?
            .with(unstable::SudokuSolver)?
            .with(unstable::KakuroSolver)?
            .with(unstable::NonogramSolver)?
            .with(unstable::CodewordSolver)
    };
    built_in().expect("the built-in kinds have different names")
}

/// The plugins' own types, for this crate's tests and fuzz targets. They are no part of the API.
#[doc(hidden)]
pub mod unstable {
    pub use crate::codeword::solver::CodewordSolver;
    pub use crate::crossword::make::solver::CrosswordMakerSolver;
    pub use crate::crossword::solver::CrosswordSolver;
    pub use crate::kakuro::solver::KakuroSolver;
    pub use crate::nonogram::solver::NonogramSolver;
    pub use crate::sudoku::solver::SudokuSolver;
    pub use crate::wordsearch::make::solver::{WordSearchMakerSettings, WordSearchMakerSolver};
    pub use crate::wordsearch::solver::WordSearchSolver;
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
