//! Reading a killer sudoku, and an answer to one.

use std::path::Path;

use crossgrain_engine::{Error, Input};

use super::puzzle::Killer;
use crate::formats::puzz_link;
use crate::grid::{Form, Grid, Rows, clues, read_text};

impl Killer {
    /// Reads a grid of sums and then a grid of the cages' labels, with `.` for none, under any size
    /// line.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("killer", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        read_text(input, |text| {
            if puzz_link::lines(text).is_some() {
                return Err(Error::in_file(text.name(), puzz_link::not_read_by("killer")));
            }
            let rows = Rows::find(text, Form::TwoGrids, clues::is_blank)?;
            let (sums, labels) =
                (rows.grid(0, clues::positive_number)?, rows.grid(1, clues::label)?);
            Self::checked(&sums, &labels).map_err(|fault| rows.locate(fault))
        })
    }
}

/// An empty cell is read as 0, for the check to refuse.
pub(super) fn answer(input: &Input) -> Result<Grid<u8>, Error> {
    let digit = |cell: &str| match cell {
        _ if clues::is_blank(cell) => Ok(0),
        _ => cell.parse().map_err(|_| "expected a digit"),
    };
    Ok(Grid::read_sized(input, digit)?.0)
}
