//! A killer sudoku as a picture.

use crossgrain_engine::drawing::{Board, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::Killer;
use crate::formats::credits::Credits;
use crate::grid::Grid;

const RULES: &str = "Fill every cell so that each row, each column and each outlined box holds \
    every digit exactly once. The digits in a dashed cage are all different, and \
    add up to the number in its corner.";

impl Killer {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<u8>>, options: &DrawOptions) -> Drawing {
        let solved = answer.map(|digits| self.board(Some(digits)));
        Credits::default().sheets("Killer sudoku", self.board(None), solved, options).rules(RULES)
    }

    fn board(&self, digits: Option<&Grid<u8>>) -> Board {
        let boxes = self.boxes.numbers();
        let tile =
            |place| digits.and_then(|it| it.get(place)).map_or_else(Tile::default, Tile::new);
        let mut board = boxes.board(|place, _| tile(place)).regions(boxes.regions());
        for cage in &self.cages {
            let label = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
            board = board.cage(cage.places.clone(), label);
        }
        board
    }
}
