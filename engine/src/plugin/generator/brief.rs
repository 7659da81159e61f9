//! What sort of puzzle is wanted.

use crate::plugin::tutor::Difficulty;
use crate::problem::Error;

/// The longest side that any generator is asked for.
const MAX_SIDE: usize = 100;

/// What a [`Generator`](crate::Generator) is asked to make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brief {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The level that [`grade`](crate::Tutor::grade) must give.
    pub difficulty: Difficulty,
    /// Whether the places of the clues look the same after a half turn.
    pub is_symmetric: bool,
}

impl Brief {
    /// A puzzle of medium difficulty, with no symmetry.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, difficulty: Difficulty::default(), is_symmetric: false }
    }

    /// Sets the width and the height.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { width, height, ..self }
    }

    /// Sets the level.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Asks for symmetry, or for none.
    #[must_use]
    pub fn symmetric(self, is_symmetric: bool) -> Self {
        Self { is_symmetric, ..self }
    }

    pub(super) fn check_size(&self) -> Result<(), Error> {
        if [self.width, self.height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Ok(());
        }
        Err(Error::Usage(format!("a new puzzle has from 1 to {MAX_SIDE} cells a side")))
    }

    /// The row and column that a half turn takes this one to.
    pub fn opposite(&self, (row, column): (usize, usize)) -> (usize, usize) {
        (self.height.wrapping_sub(row + 1), self.width.wrapping_sub(column + 1))
    }
}
