//! A codeword as a picture.

use std::collections::BTreeMap;

use crossgrain_engine::drawing::{Board, Ground, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::{Codeword, Decoded};
use crate::formats::credits::Credits;
use crate::text::is_right_to_left;

const RULES: &str = "Each number stands for a different letter, the same wherever it appears. Start \
    from the letters that are given, and find the rest so that every entry across \
    and down is a word.";

/// The puzzle with its given letters, and its solution.
pub(super) fn picture(puzzle: &Codeword, answer: &Decoded, options: &DrawOptions) -> Drawing {
    let numbers: Vec<usize> = answer.key.keys().copied().collect();
    let from_right = is_right_to_left(answer.key.values().map(String::as_str));
    let boards = [&puzzle.givens, &answer.key]
        .map(|known| board(puzzle, &numbers, known).right_to_left(from_right));
    Credits::default().drawing("Codeword", boards, options).rules(RULES)
}

/// The grid with the `known` letters and, below a gap, a key with a tile for each number.
pub(super) fn board(
    puzzle: &Codeword,
    numbers: &[usize],
    known: &BTreeMap<usize, String>,
) -> Board {
    let (width, height) = (puzzle.numbers.width(), puzzle.numbers.height());
    let tile = |number: usize| {
        let tile = known.get(&number).map_or_else(Tile::default, Tile::new);
        tile.number(number).bold(puzzle.givens.contains_key(&number))
    };
    Board::new(width, height + 1 + numbers.len().div_ceil(width), |row, column| {
        let in_key = row.checked_sub(height + 1).and_then(|row| numbers.get(row * width + column));
        match (puzzle.numbers.get((row, column)), in_key) {
            (Some(&Some(number)), _) | (_, Some(&number)) => tile(number),
            (Some(None), _) => Tile::default().ground(Ground::Block),
            (None, None) => Tile::default().ground(Ground::Outside),
        }
    })
}
