//! A Star Battle as a picture.

use crossgrain_engine::drawing::{Ground, Mark, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::puzzle::StarBattle;
use crate::formats::credits::Credits;
use crate::grid::{Grid, Marking};
use crate::text::wording::counted;

const RULES: &str = "Place stars so that each row, each column and each outlined region has the \
    number of stars that is given. No two stars may touch, not even at a corner.";

impl StarBattle {
    /// A picture of the puzzle, and of its answer if one is given.
    pub fn draw(&self, answer: Option<&Grid<Marking>>, options: &DrawOptions) -> Drawing {
        let board = |stars: Option<&Grid<Marking>>| {
            let board = self.labels().board(|place, region| {
                let has_star = stars.is_some_and(|stars| stars.has_mark(place));
                let ground = if region.is_some() { Ground::Plain } else { Ground::Block };
                Tile::default().ground(ground).mark(has_star.then_some(Mark::Star))
            });
            board.regions(self.regions.clone())
        };
        let notes = format!("{} in each row, column and region", counted(self.stars(), "star"));
        let solved = answer.map(|stars| board(Some(stars)));
        Credits { notes, ..Credits::default() }
            .sheets("Star Battle", board(None), solved, options)
            .rules(RULES)
    }
}
