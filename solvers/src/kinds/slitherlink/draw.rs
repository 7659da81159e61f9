//! A Slitherlink as a picture, and its loop in a terminal.

use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::Slitherlink;
use crate::formats::credits::Credits;
use crate::grid::{Grid, Marking, Place, clues};

const RULES: &str = "Join neighbouring dots, across and down, into a single loop that never crosses \
    or touches itself. A number tells how many of the four sides of its cell are \
    on the loop.";

impl Slitherlink {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<Marking>>, options: &DrawOptions) -> Drawing {
        let unsolved = self.clues.board(|_, &clue| clues::tile(clue)).dotted();
        let solved = answer.map(|inside| unsolved.clone().lines_along(sides_of_loop(inside)));
        Credits::default().sheets("Slitherlink", unsolved, solved, options).rules(RULES)
    }
}

/// The two corners of each side that is on the loop.
fn sides_of_loop(inside: &Grid<Marking>) -> Vec<[Place; 2]> {
    let mut sides = Vec::new();
    for row in 0..=inside.height() {
        for column in 0..=inside.width() {
            let [_, right, down, _] = directions(inside, (row, column));
            sides.extend(right.then_some([(row, column), (row, column + 1)]));
            sides.extend(down.then_some([(row, column), (row + 1, column)]));
        }
    }
    sides
}

/// Whether the loop leaves a corner up, to the right, down, and to the left.
fn directions(inside: &Grid<Marking>, (row, column): Place) -> [bool; 4] {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let clockwise = [(above, left), (above, column), (row, column), (row, left)];
    let marks = clockwise.map(|place| inside.has_mark(place));
    [0, 1, 2, 3].map(|turn| marks[turn] != marks[(turn + 1) % 4])
}

/// The loop round the clues, in box-drawing characters.
pub(super) fn loop_as_text(puzzle: &Slitherlink, inside: &Grid<Marking>) -> String {
    let mut lines = Vec::new();
    for row in 0..=inside.height() {
        let (mut corners, mut cells) = (String::new(), String::new());
        for column in 0..=inside.width() {
            let ways @ [_, right, down, _] = directions(inside, (row, column));
            corners.push(match ways {
                [true, true, ..] => '└',
                [true, _, true, _] => '│',
                [true, ..] => '┘',
                [_, true, true, _] => '┌',
                [_, true, ..] => '─',
                [.., true, _] => '┐',
                _ => '·',
            });
            corners.push_str(if right { "───" } else { "   " });
            let clue = puzzle.clues.get((row, column)).copied().flatten();
            let clue = clue.map_or(" ".to_owned(), |clue| clue.to_string());
            cells += &format!("{} {clue} ", if down { '│' } else { ' ' });
        }
        lines.extend([corners, cells]);
    }
    lines.pop();
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
