//! The sizes that a sudoku and its boxes may have.

use super::Grid;
use super::geometry::Place;
use crate::text::wording::counted;

pub(crate) const MAX_SIDE: usize = 25;

/// The size of a box. A row of the grid has as many cells as a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Boxes {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Boxes {
    /// The boxes of a grid with this side: `drawn_height` tall if that fits, or else the usual ones.
    pub(crate) fn for_side(side: usize, drawn_height: Option<usize>) -> Result<Self, String> {
        let drawn = drawn_height.and_then(|height| Self::of_height(height, side));
        drawn.or_else(|| Self::usual(side)).ok_or_else(|| {
            format!(
                "it is {side}x{side}, but a sudoku's side is from 4 to {MAX_SIDE}, and not prime"
            )
        })
    }

    /// The usual boxes of a grid, if it has the size of a sudoku.
    pub(crate) fn of_grid<T>(grid: &Grid<T>) -> Result<Self, String> {
        let (width, rows) = (grid.width(), counted(grid.height(), "row"));
        if width != grid.height() {
            return Err(format!("the grid has {rows} of {width}, but a sudoku is square"));
        }
        Self::for_side(width, None)
    }

    /// The boxes that are nearest to square, and no taller than wide. A prime side has none.
    pub(crate) fn usual(side: usize) -> Option<Self> {
        (2..=side.isqrt()).rev().find_map(|height| Self::of_height(height, side))
    }

    fn of_height(height: usize, side: usize) -> Option<Self> {
        let fits = side <= MAX_SIDE && (2..side).contains(&height) && side.is_multiple_of(height);
        fits.then(|| Self { width: side / height, height })
    }

    pub(crate) fn side(self) -> usize {
        self.width * self.height
    }

    /// A grid with each cell's box, numbered from 0 in reading order.
    pub(crate) fn numbers(self) -> Grid<usize> {
        let side = self.side();
        let number = |at| at / side / self.height * self.height + at % side / self.width;
        Grid::new(side, (0..side * side).map(number).collect())
    }

    /// The name and the places of each row, then each column, then each box.
    pub(crate) fn houses(self) -> Vec<(String, Vec<Place>)> {
        let (side, numbers) = (self.side(), self.numbers());
        let places = Grid::new(side, numbers.iter().map(|(place, _)| place).collect());
        let name = |at: usize| format!("{} {}", ["row", "column", "box"][at / side], at % side + 1);
        (0..3 * side).map(name).zip(places.lines().chain(numbers.regions())).collect()
    }
}
