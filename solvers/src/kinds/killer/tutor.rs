//! Hints at a killer sudoku. The model has a cell for each square, in reading order.

use crossgrain_engine::drawing::Sheet;
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::puzzle::Killer;
use super::solver::KillerSolver;
use crate::grid::{Place, advice, clues};
use crate::text::wording::place_name;

impl Tutor for KillerSolver {
    /// With no digit given, even an easy one takes more steps than a sudoku.
    fn levels(&self) -> [f64; 3] {
        [2.5, 3.3, 4.5]
    }

    fn describe(&self, puzzle: &Killer, cell: usize, value: usize) -> Option<String> {
        Some(format!("{} is {value}", place_name(place(puzzle, cell))))
    }

    fn locate(&self, puzzle: &Killer, cell: usize) -> Option<Place> {
        Some(place(puzzle, cell))
    }

    fn read_progress(&self, puzzle: &Killer, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        let digit = |cell: &str| match clues::positive_number(cell) {
            Ok(Some(digit)) if digit > puzzle.side() => {
                Err("expected a digit that the grid can have")
            }
            other => other,
        };
        advice::read_progress(input, &puzzle.boxes.numbers(), digit)
    }

    fn draw_worksheet(&self, puzzle: &Killer, worksheet: &Worksheet) -> Option<Sheet> {
        let board = puzzle.board(|(row, column)| worksheet.value(row * puzzle.side() + column));
        Some(advice::marked(board, worksheet, |cell| [place(puzzle, cell)]))
    }
}

fn place(puzzle: &Killer, cell: usize) -> Place {
    (cell / puzzle.side(), cell % puzzle.side())
}
