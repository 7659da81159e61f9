//! A killer sudoku as a picture.

use crossgrain_engine::drawing::Board;
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::Killer;
use crate::formats::credits::Credits;
use crate::grid::{Grid, Place, clues};

const RULES: &str = "Fill every cell so that each row, each column and each outlined box holds \
    every digit exactly once. The digits in a dashed cage are all different, and \
    add up to the number in its corner.";

impl Killer {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<u8>>, options: &DrawOptions) -> Drawing {
        let solved =
            answer.map(|digits| self.board(|place| digits.get(place).map(|&it| it.into())));
        Credits::default()
            .sheets("Killer sudoku", self.board(|_| None), solved, options)
            .rules(RULES)
    }

    pub(super) fn board(&self, digit: impl Fn(Place) -> Option<usize>) -> Board {
        let boxes = self.boxes.numbers();
        let mut board = boxes.board(|place, _| clues::tile(digit(place))).regions(boxes.regions());
        for cage in &self.cages {
            let label = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
            board = board.cage(cage.places.clone(), label);
        }
        board
    }
}
