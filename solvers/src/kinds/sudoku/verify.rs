//! Checking an answer against the rules of sudoku, with none of the model.

use crossgrain_engine::Violation;

use super::digits::{Digit, EMPTY};
use super::puzzle::Sudoku;
use crate::grid::Grid;
use crate::grid::boxes::MAX_SIDE;
use crate::text::wording::place_name;

pub(super) fn verify(puzzle: &Sudoku, answer: &Grid<Digit>) -> Result<(), Violation> {
    let side = puzzle.boxes.side();
    answer.expect_size(side, side)?;
    let mut pairs = answer.cells().iter().zip(puzzle.givens.cells());
    // `|` and `&` do not branch, which counts when a batch verifies every answer.
    let is_wrong = |(digit, &given): (&Digit, &u8)| {
        let value = digit.value();
        (value == EMPTY) | (usize::from(value) > side) | ((given != EMPTY) & (given != value))
    };
    if let Some(at) = pairs.position(is_wrong) {
        let place = (at / side, at % side);
        let (name, digit) = (place_name(place), answer[place]);
        return Err(Violation::new(match puzzle.givens[place] {
            _ if digit.value() == EMPTY => format!("{name} is empty"),
            EMPTY => format!("{name} has {digit}, which is too large"),
            given => format!("{name} has {digit}, but {} is given", puzzle.notation.digit(given)),
        }));
    }
    let repeat = repeated_digit(puzzle, |at| answer.cells()[at].value());
    repeat.map_or(Ok(()), |repeat| Err(Violation::new(repeat)))
}

/// Describes the first digit that is twice in a row, a column or a box. `value_at` takes the index
/// of a cell in reading order.
pub(super) fn repeated_digit(puzzle: &Sudoku, value_at: impl Fn(usize) -> u8) -> Option<String> {
    let (side, boxes) = (puzzle.boxes.side(), puzzle.boxes);
    // The digits seen so far, as a bit each, in every column and in the boxes of the current band.
    let (mut in_columns, mut in_boxes) = ([0_u32; MAX_SIDE], [0; MAX_SIDE]);
    for row in 0..side {
        let mut in_row = 0;
        if row % boxes.height == 0 {
            in_boxes.fill(0);
        }
        for (left, in_box) in (0..side).step_by(boxes.width).zip(&mut in_boxes) {
            for (column, in_column) in (left..left + boxes.width).zip(&mut in_columns[left..]) {
                let value = value_at(row * side + column);
                let bit = u32::from(value != EMPTY) << value;
                if (in_row | *in_column | *in_box) & bit != 0 {
                    let group = if in_row & bit != 0 {
                        format!("row {}", row + 1)
                    } else if *in_column & bit != 0 {
                        format!("column {}", column + 1)
                    } else {
                        format!("the box around {}", place_name((row, column)))
                    };
                    return Some(format!("{} is twice in {group}", puzzle.notation.digit(value)));
                }
                (in_row, *in_column, *in_box) = (in_row | bit, *in_column | bit, *in_box | bit);
            }
        }
    }
    None
}
