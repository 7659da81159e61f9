//! Puzzle solvers on the Crossgrain engine, which this crate re-exports.
//!
//! Each kind of puzzle has its main type here, and any others in its own module. A logic puzzle also
//! has its solver here, as that is its [`Tutor`] and its [`Generator`]. [`registry`] gives
//! the kinds by name, and a front end runs them through a [`session`].

pub mod roster;
pub mod session;
pub mod text;
pub mod word_list;

mod formats;
mod grid;
mod kinds;
mod making;
#[cfg(feature = "svg")]
mod render;

pub use codeword::Codeword;
pub use crossgrain_engine::*;
pub use crossword::Crossword;
pub use grid::{Grid, Marking, split_grids};
pub use kakuro::Kakuro;
pub use kinds::codeword::solver::{CodewordSettings, CodewordSolver};
pub use kinds::kakuro::solver::KakuroSolver;
pub use kinds::killer::Killer;
pub use kinds::killer::solver::KillerSolver;
pub use kinds::nonogram::solver::NonogramSolver;
pub use kinds::nurikabe::Nurikabe;
pub use kinds::nurikabe::solver::NurikabeSolver;
pub use kinds::slitherlink::Slitherlink;
pub use kinds::slitherlink::solver::SlitherlinkSolver;
pub use kinds::starbattle::StarBattle;
pub use kinds::starbattle::solver::{StarBattleSettings, StarBattleSolver};
pub use kinds::sudoku::solver::SudokuSolver;
pub use kinds::{codeword, crossword, kakuro, nonogram, sudoku, wordsearch};
pub use nonogram::Nonogram;
#[cfg(feature = "svg")]
pub use render::{Book, Font, Length, PageSize, Paper, Renderer};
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
            .with_maker_as(kinds::crossword::design::solver::verb(), unstable::DesignSolver)?
            .with(unstable::WordSearchSolver)?
            .with_maker(unstable::WordSearchMakerSolver)?
            .with_generator(SudokuSolver)?
            .with_generator(KakuroSolver)?
            .with_generator(NonogramSolver)?
            .with_generator(CodewordSolver::default())?
            .with_generator(KillerSolver)?
            .with_generator(StarBattleSolver::default())?
            .with_generator(SlitherlinkSolver)?
            .with_generator(NurikabeSolver)
    };
    built_in().expect("the built-in kinds have different names")
}

/// All the plugins' types, for this crate's tests and fuzz targets, and those that the browser's
/// editor needs. They are no part of the API.
#[doc(hidden)]
pub mod unstable {
    pub use crate::kinds::crossword::design::solver::DesignSolver;
    pub use crate::kinds::crossword::editor::{EditorCell, EditorClue, EditorPuzzle, EditorSlot};
    pub use crate::kinds::crossword::make::solver::CrosswordMakerSolver;
    pub use crate::kinds::crossword::solver::CrosswordSolver;
    pub use crate::kinds::wordsearch::make::solver::{
        WordSearchMakerSettings, WordSearchMakerSolver,
    };
    pub use crate::kinds::wordsearch::solver::WordSearchSolver;
    pub use crate::{
        CodewordSolver, KakuroSolver, KillerSolver, NonogramSolver, NurikabeSolver,
        SlitherlinkSolver, StarBattleSolver, SudokuSolver,
    };

    /// The default solver, so that the name serves as a value, as a unit struct's does.
    #[expect(non_upper_case_globals)]
    pub const CodewordSolver: CodewordSolver = CodewordSolver { stock: None };
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/modelling.md")]
struct Modelling;

#[cfg(doctest)]
#[doc = include_str!("../../docs/making.md")]
struct Making;
