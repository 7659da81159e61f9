//! A crossword that is being read from a puzzle file, cell by cell.

use std::collections::BTreeSet;
use std::sync::Arc;

use crossgrain_engine::{Alphabet, Error};

use crate::formats::credits::one_line;
use crate::grid::Grid;
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::puzzle::Details;
use crate::kinds::crossword::{Bar, Crossword, Direction};
use crate::text::fold;

// Features of crosswords that are dropped on reading, as the warning names them.
pub(super) const DIAGRAMLESS: &str = "the hiding of a diagramless's blocks";
pub(super) const GIVEN_LETTERS: &str = "the marking of given letters";
pub(super) const LETTER_COUNTS: &str = "letter counts (enumerations)";
pub(super) const LINKS: &str = "links between entries";
pub(super) const SHAPES: &str = "shapes other than circles";

/// A side of a square, where a file may put a bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A square with this answer. Unlike in a text grid, that may be a symbol such as `$`.
pub(crate) fn answer_square(text: &str) -> Square {
    let text = one_line(text).replace(char::is_whitespace, "");
    if text.is_empty() {
        Square::Empty
    } else if Alphabet::split(&text).all(|symbol| !fold(symbol).is_empty()) {
        Square::Letters(fold(&text).into())
    } else {
        Square::Letters(text.to_uppercase().into())
    }
}

/// The squares, bars and details so far. There are no slots until it is finished.
#[derive(Clone)]
pub(crate) struct Draft<'a> {
    /// The file's name, for messages.
    pub(super) source: &'a str,
    pub(crate) grid: Grid<Square>,
    pub(in crate::kinds::crossword) details: Details,
    bars: BTreeSet<Bar>,
}

impl<'a> Draft<'a> {
    /// A grid of empty cells.
    pub(crate) fn new(source: &'a str, (width, height): (usize, usize)) -> Result<Self, Error> {
        if width.min(height) == 0 || width.max(height) > Crossword::MAX_SIDE {
            let max = Crossword::MAX_SIDE;
            let cause =
                format!("the grid is {width} wide and {height} high; a side has 1 to {max} cells");
            return Err(Error::in_file(source, cause));
        }
        let grid = Grid::filled(width, height, Square::Empty);
        Ok(Self { source, grid, details: Details::default(), bars: BTreeSet::new() })
    }

    /// Sets a square's answer.
    pub(super) fn set_letters(&mut self, square: usize, text: &str) {
        self.grid.cells_mut()[square] = answer_square(text);
    }

    /// Marks a square as outside a shaped grid.
    pub(crate) fn omit(&mut self, square: usize) {
        self.grid.cells_mut()[square] = Square::Block;
        self.details.omitted.insert(square);
    }

    /// Adds a bar, unless it is on the grid's edge, where it would change nothing.
    pub(crate) fn add_bar(&mut self, square: usize, side: Side) {
        let (row, col) = self.grid.position(square);
        let (row, col, direction) = match side {
            Side::Top if row > 0 => (row - 1, col, Direction::Down),
            Side::Left if col > 0 => (row, col - 1, Direction::Across),
            Side::Bottom if row + 1 < self.grid.height() => (row, col, Direction::Down),
            Side::Right if col + 1 < self.grid.width() => (row, col, Direction::Across),
            _ => return,
        };
        self.bars.insert(Bar { row, col, direction });
    }

    /// Finds and numbers the slots, after which the reader can add the clues.
    pub(crate) fn finish(mut self) -> Crossword {
        self.details.circles.retain(|&square| self.grid.cells()[square] != Square::Block);
        let details = Arc::new(self.details);
        Crossword { details, ..Crossword::new(self.source, self.grid, self.bars) }
    }
}
