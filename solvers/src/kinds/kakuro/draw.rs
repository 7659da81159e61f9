//! A kakuro as a picture.

use crossgrain_engine::drawing::{Board, Ground, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::Kakuro;
use super::square::{Square, text};
use crate::formats::credits::Credits;
use crate::grid::Grid;

const RULES: &str = "Put a digit from 1 to 9 in every white cell. Each run of white cells adds up \
    to the number to its left or above it, and no digit repeats within a run.";

/// The puzzle and its solution, with given digits in bold.
pub(super) fn picture(puzzle: &Kakuro, answer: &Grid<Square>, options: &DrawOptions) -> Drawing {
    let boards = [&puzzle.grid, answer].map(|shown| board(puzzle, shown));
    Credits::default().drawing("Kakuro", boards, options).rules(RULES)
}

pub(super) fn board(puzzle: &Kakuro, shown: &Grid<Square>) -> Board {
    let black = || Tile::new("").ground(Ground::Block);
    puzzle.grid.board(|place, &given| match (given, shown[place]) {
        (Square::Block, _) => black(),
        (Square::Clue { down, across }, _) => black().halves(text(across), text(down)),
        (_, Square::Empty) => Tile::new(""),
        (_, digit) => Tile::new(digit).bold(digit == given),
    })
}
