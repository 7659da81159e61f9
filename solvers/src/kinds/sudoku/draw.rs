//! A solved sudoku as text and as a picture.

use crossgrain_engine::drawing::{Board, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::digits::{Digit, EMPTY, Notation};
use super::puzzle::Sudoku;
use crate::grid::boxes::Boxes;
use crate::grid::{Grid, Place};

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
    let is_given = |place| puzzle.givens[place] != EMPTY;
    let boards = [false, true].map(|is_solved| {
        board(puzzle, |place| answer.get(place).copied().filter(|_| is_solved || is_given(place)))
    });
    let credits = puzzle.credits.clone().unwrap_or_default();
    credits.drawing("Sudoku", boards, options).rules(RULES)
}

pub(super) fn board(puzzle: &Sudoku, digit: impl Fn(Place) -> Option<Digit>) -> Board {
    let Boxes { width, height } = puzzle.boxes;
    puzzle.givens.board(|place @ (row, column), &given| {
        let tile = digit(place).map_or_else(Tile::default, Tile::new);
        tile.bold(given != EMPTY).bars((column + 1) % width == 0, (row + 1) % height == 0)
    })
}
