//! A sudoku: its givens, and how its file writes them.

use std::sync::Arc;

use super::digits::Notation;
use crate::formats::credits::Credits;
use crate::grid::Grid;
use crate::grid::boxes::Boxes;

/// A sudoku from 4x4 to 25x25.
///
/// ```
/// use crossgrain::{Options, Sudoku};
///
/// let puzzle = Sudoku::parse("12.4\n.4.2\n2143\n4321")?;
/// let solution = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(solution.to_string(), "1234\n3412\n2143\n4321");
/// assert_eq!(solution[(0, 2)].value(), 3);
///
/// let is_unique = puzzle.plan().count(&Options::new().limit(2))?.count == 1;
/// assert!(is_unique);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Sudoku {
    pub(super) givens: Grid<u8>,
    pub(super) boxes: Boxes,
    pub(super) notation: Notation,
    /// Whether the file had it on one line, as the answer then is.
    pub(super) is_one_line: bool,
    pub(super) credits: Option<Arc<Credits>>,
    pub(super) warnings: Vec<String>,
}

impl Sudoku {
    /// The given values from 1, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid<u8> {
        &self.givens
    }
}
