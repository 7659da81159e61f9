//! Reading a kakuro from text.

use std::path::Path;

use crossgrain_engine::{Error, Input};

use super::puzzle::Kakuro;
use super::square::Square;
use crate::grid::{Grid, is_rule, read_text, split_where, token_rows};
use crate::text::Text;
use crate::text::wording::place_name;

impl Kakuro {
    /// Reads a row a line, with spaces between the [squares](Square).
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("kakuro", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        read_text(input, Self::read)
    }

    fn read(text: &Text) -> Result<Self, Error> {
        let (grid, lines) = Grid::from_text(text, Square::parse)?;
        let is_white = |place| grid.get(place).is_some_and(Square::is_white);
        for ((row, column), square) in grid.iter() {
            let (down, across) = square.sums();
            let direction = if across.is_some() && !is_white((row, column + 1)) {
                "across"
            } else if down.is_some() && !is_white((row + 1, column)) {
                "down"
            } else {
                continue;
            };
            let place = place_name((row, column));
            let cause =
                format!(r"{place} has a sum {direction}, but no cells; clues are DOWN\ACROSS");
            return Err(Error::at_line(text.name(), lines[row], cause));
        }
        let puzzle = Self::new(grid);
        if puzzle.runs.iter().all(|run| run.sum.is_none()) {
            return Err(Error::in_file(text.name(), r"it has no clue, such as 16\7"));
        }
        Ok(puzzle)
    }
}

/// The puzzles of a file that has several. Each has a clue, and starts with a row that has no white cell,
/// so no run crosses a cut.
pub(super) fn split(input: &Input) -> Option<Vec<Input>> {
    let is_black = |cell: &&str| Square::parse(cell).is_ok_and(|square| !square.is_white());
    let is_clue = |cell: &&str| matches!(Square::parse(cell), Ok(Square::Clue { .. }));
    let is_whole = |lines: &[(usize, &str)]| {
        token_rows(input.name(), lines.iter().copied()).is_ok_and(|rows| {
            rows.len() > 1
                && rows[0].1.iter().all(is_black)
                && rows.iter().flat_map(|(_, cells)| cells).any(is_clue)
        })
    };
    split_where(input, |line| !is_rule(line), is_whole)
}
