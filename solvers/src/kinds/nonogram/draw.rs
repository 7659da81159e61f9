//! A nonogram as a picture.

use crossgrain_engine::drawing::{Board, Ground, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::{Nonogram, Pixel};
use crate::grid::Grid;

const RULES: &str = "Shade cells to reveal a picture. The numbers of each row and column give the \
    lengths of its runs of shaded cells, in order, with at least one blank cell \
    between runs.";

/// Thick lines this far apart help in counting.
const GUIDE_SPACING: usize = 5;

/// The empty puzzle and its solution.
pub(super) fn picture(puzzle: &Nonogram, answer: &Grid<Pixel>, options: &DrawOptions) -> Drawing {
    let boards = [&answer.map(|_| Pixel::Blank), answer].map(|shown| board(puzzle, shown));
    puzzle.credits.drawing("Nonogram", boards, options).rules(RULES)
}

/// The picture, with the clues in margins above it and to its left.
pub(super) fn board(puzzle: &Nonogram, picture: &Grid<Pixel>) -> Board {
    let margin = |clues: &[Vec<usize>]| clues.iter().map(Vec::len).fold(1, usize::max);
    let (left, top) = (margin(&puzzle.rows), margin(&puzzle.columns));
    // A clue ends beside the picture, at `distance` 1. A line with no runs shows a 0.
    let clue = |runs: &[usize], distance: usize| {
        let run = runs.iter().rev().nth(distance - 1).or((distance == 1).then_some(&0));
        run.map_or_else(Tile::default, Tile::new).ground(Ground::Outside)
    };
    let is_guide = |index: usize| (index + 1).is_multiple_of(GUIDE_SPACING);
    Board::new(left + picture.width(), top + picture.height(), |down, across| {
        match (down.checked_sub(top), across.checked_sub(left)) {
            (None, None) => Tile::default().ground(Ground::Outside),
            (Some(row), None) => clue(&puzzle.rows[row], left - across),
            (None, Some(column)) => clue(&puzzle.columns[column], top - down),
            (Some(row), Some(column)) => {
                let is_filled = picture[(row, column)] == Pixel::Filled;
                let ground = if is_filled { Ground::Block } else { Ground::Plain };
                Tile::default().ground(ground).bars(is_guide(column), is_guide(row))
            }
        }
    })
}
