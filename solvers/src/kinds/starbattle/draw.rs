//! A Star Battle as a picture.

use crossgrain_engine::drawing::{Board, Ground, Mark, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::StarBattle;
use crate::formats::credits::Credits;
use crate::grid::{Grid, Marking, Place};
use crate::text::wording::counted;

const RULES: &str = "Place stars so that each row, each column and each outlined region has the \
    number of stars that is given. No two stars may touch, not even at a corner.";

impl StarBattle {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<Marking>>, options: &DrawOptions) -> Drawing {
        let notes = format!("{} in each row, column and region", counted(self.stars(), "star"));
        let solved =
            answer.map(|stars| self.board(|place| stars.has_mark(place).then_some(Mark::Star)));
        Credits { notes, ..Credits::default() }
            .sheets("Star Battle", self.board(|_| None), solved, options)
            .rules(RULES)
    }

    pub(super) fn board(&self, mark: impl Fn(Place) -> Option<Mark>) -> Board {
        let board = self.labels().board(|place, region| {
            let ground = if region.is_some() { Ground::Plain } else { Ground::Block };
            Tile::default().ground(ground).mark(mark(place))
        });
        board.regions(self.regions.clone())
    }
}
