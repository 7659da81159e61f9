//! Hints at a sudoku. The model has a cell for each square, in reading order.

use crossgrain_engine::drawing::Sheet;
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::digits::EMPTY;
use super::puzzle::Sudoku;
use super::solver::SudokuSolver;
use super::{draw, read};
use crate::grid::{Place, advice};
use crate::text::wording::place_name;

impl Tutor for SudokuSolver {
    fn describe(&self, puzzle: &Sudoku, cell: usize, value: usize) -> Option<String> {
        let digit = puzzle.notation.digit(value as u8);
        Some(format!("{} is {digit}", place_name(puzzle.givens.position(cell))))
    }

    fn locate(&self, puzzle: &Sudoku, cell: usize) -> Option<Place> {
        Some(puzzle.givens.position(cell))
    }

    fn read_progress(&self, puzzle: &Sudoku, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        let digits = read::answer(puzzle, input)?;
        advice::check_size(input, &digits, &puzzle.givens)?;
        let values = digits.cells().iter().map(|digit| digit.value());
        Ok(values.map(|value| (value != EMPTY).then_some(value.into())).collect())
    }

    fn draw_worksheet(&self, puzzle: &Sudoku, worksheet: &Worksheet) -> Option<Sheet> {
        let value = |place| worksheet.value(puzzle.givens.index_of(place));
        let board =
            draw::board(puzzle, |place| value(place).map(|it| puzzle.notation.digit(it as u8)));
        Some(advice::marked(board, worksheet, |cell| [puzzle.givens.position(cell)]))
    }
}
