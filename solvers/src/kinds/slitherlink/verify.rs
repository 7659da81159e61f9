//! Checking an answer against the rules of Slitherlink, with none of the model.
//!
//! The border of the marked cells is one loop that does not touch itself exactly if they are in one
//! piece, and each piece of the other cells reaches the edge of the grid.

use crossgrain_engine::Violation;

use super::puzzle::Slitherlink;
use crate::grid::{Grid, Marking, Place};
use crate::text::wording::{counted, place_name};

pub(super) fn verify(puzzle: &Slitherlink, inside: &Grid<Marking>) -> Result<(), Violation> {
    inside.expect_size(puzzle.clues.width(), puzzle.clues.height())?;
    let refuse = |place, why: &str| Err(Violation::new(format!("{} {why}", place_name(place))));
    for (place, &clue) in puzzle.clues.iter() {
        let sides = sides_on_loop(inside, place);
        if let Some(clue) = clue.filter(|&clue| clue != sides) {
            let sides = counted(sides, "side");
            return refuse(place, &format!("has {sides} on the loop, not {clue}"));
        }
    }
    let (within, without): (Vec<_>, Vec<_>) =
        inside.pieces().into_iter().partition(|piece| inside.has_mark(piece[0]));
    match &within[..] {
        [] => return Err(Violation::new("there is no loop")),
        [_] => {}
        [_, second, ..] => return refuse(second[0], "is inside a second loop"),
    }
    let is_at_edge = |&place: &_| inside.neighbours(place).count() < 4;
    match without.iter().find(|piece| !piece.iter().any(is_at_edge)) {
        Some(hole) => refuse(hole[0], "is not marked, but is cut off from the outside"),
        None => Ok(()),
    }
}

pub(super) fn sides_on_loop(inside: &Grid<Marking>, place: Place) -> usize {
    let marked = inside.neighbours(place).filter(|&other| inside.has_mark(other)).count();
    if inside.has_mark(place) { 4 - marked } else { marked }
}
