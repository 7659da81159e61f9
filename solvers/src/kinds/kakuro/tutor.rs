//! Hints at a kakuro. The model has a cell for each white square, in reading order.

use crossgrain_engine::drawing::Sheet;
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::draw;
use super::puzzle::Kakuro;
use super::solver::KakuroSolver;
use super::square::Square;
use crate::grid::{Grid, Place, advice};
use crate::text::wording::place_name;

impl Tutor for KakuroSolver {
    /// Sums cross back and forth several times even in an easy one. An expert one takes trials.
    fn levels(&self) -> [f64; 3] {
        [2.4, 3.0, 4.2]
    }

    fn describe(&self, puzzle: &Kakuro, cell: usize, value: usize) -> Option<String> {
        Some(format!("{} is {value}", place_name(self.locate(puzzle, cell)?)))
    }

    fn locate(&self, puzzle: &Kakuro, cell: usize) -> Option<Place> {
        white_places(puzzle).nth(cell)
    }

    /// The puzzle's own grid, with digits in place of some dots. Its sums may be left as blocks.
    fn read_progress(&self, puzzle: &Kakuro, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        let (grid, own) = (Grid::read(input, Square::parse)?, &puzzle.grid);
        advice::check_size(input, &grid, own)?;
        let is_misplaced = |&(place, square): &(Place, &Square)| {
            !(square.is_white() && own[place].is_white()
                || *square == Square::Block && !own[place].is_white()
                || *square == own[place])
        };
        if let Some((place, square)) = grid.iter().find(is_misplaced) {
            let cause =
                format!("{} is {square}, but {} in the puzzle", place_name(place), own[place]);
            return Err(Error::in_file(input.name(), cause));
        }
        Ok(white_places(puzzle).map(|place| grid[place].digit().map(usize::from)).collect())
    }

    fn draw_worksheet(&self, puzzle: &Kakuro, worksheet: &Worksheet) -> Option<Sheet> {
        let (places, mut shown) = (Vec::from_iter(white_places(puzzle)), puzzle.grid.clone());
        for (cell, &place) in places.iter().enumerate() {
            shown[place] =
                worksheet.value(cell).map_or(Square::Empty, |it| Square::Digit(it as u8));
        }
        Some(advice::marked(draw::board(puzzle, &shown), worksheet, |cell| [places[cell]]))
    }
}

fn white_places(puzzle: &Kakuro) -> impl Iterator<Item = Place> {
    puzzle.grid.iter().filter(|(_, square)| square.is_white()).map(|(place, _)| place)
}
