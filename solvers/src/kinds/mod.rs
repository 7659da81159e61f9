//! The built-in kinds of puzzle, a folder each.

pub mod codeword;
pub mod crossword;
pub mod kakuro;
pub(crate) mod killer;
pub mod nonogram;
pub(crate) mod nurikabe;
pub(crate) mod slitherlink;
pub(crate) mod starbattle;
pub mod sudoku;
pub mod wordsearch;
