//! Making a Slitherlink: a clue is a cell's number of sides on the loop.

use crossgrain_engine::{Brief, Error, Generator, Options, Random};

use super::puzzle::Slitherlink;
use super::solver::SlitherlinkSolver;
use super::verify::sides_on_loop;
use crate::grid::{Grid, Marking, Place};

/// The cells that are offered a change of side, for each cell of the grid.
const FLIPS_PER_CELL: usize = 40;

impl Generator for SlitherlinkSolver {
    type Clue = (Place, usize);

    fn usual(&self) -> Brief {
        Brief::new(10, 10)
    }

    fn puzzle(&self, brief: &Brief, clues: &[Self::Clue]) -> Result<Slitherlink, Error> {
        let mut numbers = Grid::filled(brief.width, brief.height, None);
        clues.iter().for_each(|&(place, sides)| numbers[place] = Some(sides));
        Slitherlink::new(numbers)
    }

    /// A search would be content with a tiny loop. This one grows from one cell, and winds over the grid.
    fn random_answer(
        &self,
        brief: &Brief,
        _: &Options,
        random: &mut Random,
    ) -> Result<Option<Self::Answer>, Error> {
        let mut inside = Grid::filled(brief.width, brief.height, Marking::from(false));
        let cells = inside.cells().len();
        inside.cells_mut()[random.below(cells)] = true.into();
        for _ in 0..FLIPS_PER_CELL * cells {
            let place = inside.position(random.below(cells));
            // A cell with one side on the loop has three after the change, so the loop gets longer.
            let odds = [0, 1, 3, 12, 0][sides_on_loop(&inside, place)];
            if odds > 0 && random.below(odds) == 0 && keeps_one_loop(&inside, place) {
                inside[place] = (!inside.has_mark(place)).into();
            }
        }
        Ok(Some(inside))
    }

    fn clues(&self, _: &Brief, inside: &Self::Answer, _: &mut Random) -> Vec<Self::Clue> {
        inside.iter().map(|(place, _)| (place, sides_on_loop(inside, place))).collect()
    }

    fn place(&self, &(place, _): &Self::Clue) -> Option<Place> {
        Some(place)
    }

    fn write_puzzle(&self, puzzle: &Slitherlink) -> String {
        format!("{puzzle}\n")
    }
}

/// Whether a cell on the loop may change sides: those round it are inside along just one stretch.
fn keeps_one_loop(inside: &Grid<Marking>, (row, column): Place) -> bool {
    let ring = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
    let marks = ring.map(|(down, right)| {
        inside.has_mark((row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
    });
    (0..8).filter(|&at| marks[at] != marks[(at + 1) % 8]).count() == 2
}
