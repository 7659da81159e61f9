//! Hints at a Star Battle. The model has a cell for each square, in reading order.

use crossgrain_engine::drawing::{Mark, Sheet};
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::puzzle::StarBattle;
use super::solver::StarBattleSolver;
use crate::grid::{Place, advice};
use crate::text::wording::place_name;

impl Tutor for StarBattleSolver {
    /// Even the first steps of a puzzle with two stars are short trials.
    fn levels(&self) -> [f64; 3] {
        [5.5, 6.5, 8.5]
    }

    fn describe(&self, puzzle: &StarBattle, cell: usize, value: usize) -> Option<String> {
        let content = ["no star", "a star"][value.min(1)];
        Some(format!("{} has {content}", place_name(self.locate(puzzle, cell)?)))
    }

    fn locate(&self, puzzle: &StarBattle, cell: usize) -> Option<Place> {
        Some((cell / puzzle.side(), cell % puzzle.side()))
    }

    fn read_progress(
        &self,
        puzzle: &StarBattle,
        input: &Input,
    ) -> Result<Vec<Option<usize>>, Error> {
        advice::read_progress(input, &puzzle.labels(), advice::marking)
    }

    fn draw_worksheet(&self, puzzle: &StarBattle, worksheet: &Worksheet) -> Option<Sheet> {
        let board = puzzle.board(|(row, column)| {
            let value = worksheet.value(row * puzzle.side() + column)?;
            Some(if value == 1 { Mark::Star } else { Mark::Cross })
        });
        Some(advice::marked(board, worksheet, |cell| self.locate(puzzle, cell)))
    }
}
