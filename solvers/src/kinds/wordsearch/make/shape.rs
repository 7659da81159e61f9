//! The outline of a new word search.

use crate::grid::Grid;

/// The most rows or columns that a new word search may have.
pub(super) const MAX_SIDE: usize = 200;

/// Which cells of a rectangle belong to a word search.
///
/// A row is a line. Draw the cells with any mark but `#` and `.`, on a ground of spaces, dots or
/// `#`. A mask that has no such mark is read as a crossword grid is, with `.` for a cell and `#`
/// for none, unless it has only `#` and spaces: then `#` is a cell.
///
/// ```
/// use crossgrain::wordsearch::Shape;
///
/// assert_eq!(Shape::parse(" X\nXXX\n X")?, Shape::parse("#.#\n...\n#.#")?);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    inside: Grid<bool>,
    pub(super) warnings: Vec<String>,
}

impl Shape {
    fn new(inside: Grid<bool>) -> Self {
        Self { inside, warnings: Vec::new() }
    }

    /// The shape of these cells, within their bounding box. They must be in reading order.
    pub(super) fn around(cells: &[(usize, usize)]) -> Option<Self> {
        let (top, bottom) = (cells.first()?.0, cells.last()?.0);
        let cols = || cells.iter().map(|cell| cell.1);
        let (left, right) = (cols().min()?, cols().max()?);
        let mut inside = Grid::filled(right - left + 1, bottom - top + 1, false);
        for &(row, col) in cells {
            inside[(row - top, col - left)] = true;
        }
        Some(Self::new(inside))
    }

    pub(super) fn rectangle(width: usize, height: usize) -> Self {
        Self::new(Grid::filled(width, height, true))
    }

    /// The shape at another size, by nearest-neighbour sampling.
    pub(super) fn scaled(&self, width: usize, height: usize) -> Self {
        let nearest = |at: usize, new: usize, old: usize| (2 * at + 1) * old / (2 * new);
        let inside = (0..width * height).map(|at| {
            let row = nearest(at / width, height, self.height());
            self.has(row, nearest(at % width, width, self.width()))
        });
        Self::new(Grid::new(width, inside.collect()))
    }

    /// The shape with left and right exchanged.
    pub(super) fn mirrored(self) -> Self {
        let cells = self.inside.rows().flat_map(|row| row.iter().rev().copied());
        Self { inside: Grid::new(self.width(), cells.collect()), ..self }
    }

    pub(super) fn width(&self) -> usize {
        self.inside.width()
    }

    pub(super) fn height(&self) -> usize {
        self.inside.height()
    }

    pub(super) fn has(&self, row: usize, col: usize) -> bool {
        self.inside[(row, col)]
    }

    /// The number of cells that are inside.
    pub(super) fn area(&self) -> usize {
        self.inside.cells().iter().filter(|&&inside| inside).count()
    }

    /// How a message names it, such as `the 15x15 grid`.
    pub(super) fn name(&self) -> String {
        let kind = if self.inside.cells().contains(&false) { "shape" } else { "grid" };
        format!("the {}x{} {kind}", self.width(), self.height())
    }
}
