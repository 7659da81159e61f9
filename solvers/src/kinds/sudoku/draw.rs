//! A solved sudoku as text and as a picture.

use crossgrain_engine::drawing::Tile;
use crossgrain_engine::{DrawOptions, Drawing};

use super::digits::{Digit, EMPTY, Notation};
use super::puzzle::Sudoku;
use crate::grid::Grid;
use crate::grid::boxes::Boxes;

const RULES: &str = "Fill every empty cell so that each row, each column and each outlined box \
    holds every digit exactly once.";

/// The answer laid out as the puzzle was: on one line, or a row a line.
pub(super) fn text(puzzle: &Sudoku, answer: &Grid<Digit>) -> String {
    if !puzzle.is_one_line {
        return format!("{answer}\n");
    }
    if matches!(puzzle.notation, Notation::Numbers) {
        return answer.map(Digit::to_string).cells().join(" ") + "\n";
    }
    let mut line = String::with_capacity(answer.cells().len() + 1);
    let written = answer.cells().iter().try_for_each(|digit| digit.write_to(&mut line));
    written.expect("a string takes any text");
    line + "\n"
}

/// The puzzle and its solution, with the givens in bold and thick lines round the boxes.
pub(super) fn picture(puzzle: &Sudoku, answer: &Grid<Digit>, options: &DrawOptions) -> Drawing {
    let Boxes { width, height } = puzzle.boxes;
    let boards = [false, true].map(|is_solved| {
        answer.board(|(row, column), digit| {
            let is_given = puzzle.givens[(row, column)] != EMPTY;
            let tile = if is_given || is_solved { Tile::new(digit) } else { Tile::new("") };
            tile.bold(is_given).bars((column + 1) % width == 0, (row + 1) % height == 0)
        })
    });
    let credits = puzzle.credits.clone().unwrap_or_default();
    credits.drawing("Sudoku", boards, options).rules(RULES)
}
