//! What is wrong with a puzzle, whether it comes from a file, an address or a program.

use crossgrain_engine::Error;

use super::Grid;
use super::geometry::Place;
use crate::text::wording::place_name;

/// A cause, with the row at fault if there is one, so that a reader can give its line.
pub(crate) struct Fault {
    pub(super) row: Option<usize>,
    pub(crate) cause: String,
}

impl Fault {
    /// A fault in the puzzle as a whole.
    pub(crate) fn new(cause: String) -> Self {
        Self { row: None, cause }
    }

    /// A fault in one cell. `predicate` continues a sentence that starts with the cell's name.
    pub(crate) fn at(place: Place, predicate: &str) -> Self {
        Self { row: Some(place.0), cause: format!("{} {predicate}", place_name(place)) }
    }

    /// Refuses a grid with a side longer than `limit`.
    pub(crate) fn check_size<T>(grid: &Grid<T>, limit: usize) -> Result<(), Self> {
        match grid.width().max(grid.height()) {
            side if side <= limit => Ok(()),
            side => Err(Self::new(format!("a side has {side} cells, but the limit is {limit}"))),
        }
    }

    /// The error for a puzzle that has no file.
    pub(crate) fn into_error(self) -> Error {
        Error::Usage(self.cause)
    }
}
