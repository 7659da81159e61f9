//! A Nurikabe as a picture.

use crossgrain_engine::drawing::Ground;
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::Nurikabe;
use crate::formats::credits::Credits;
use crate::grid::{Grid, Marking, clues};

const RULES: &str = "Shade cells to make one connected sea with no 2x2 pool. Each number lies in an \
    island of that many white cells; every island has one number, and islands \
    touch only at corners.";

impl Nurikabe {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<Marking>>, options: &DrawOptions) -> Drawing {
        let board = |sea: Option<&Grid<Marking>>| {
            self.clues.board(|place, &clue| {
                let is_sea = sea.is_some_and(|sea| sea.has_mark(place));
                clues::tile(clue).ground(if is_sea { Ground::Block } else { Ground::Plain })
            })
        };
        let solved = answer.map(|sea| board(Some(sea)));
        Credits::default().sheets("Nurikabe", board(None), solved, options).rules(RULES)
    }
}
