//! Answers in which each cell is either marked or not.

use std::fmt::{self, Display};

use crossgrain_engine::{Cell, Error, Input, Solution};

use super::Grid;
use super::clues::is_blank;

/// A cell of an answer that only marks cells: a Star Battle's stars, a Nurikabe's sea, or the inside
/// of a Slitherlink's loop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Marking {
    /// `.`
    Blank,
    /// `x`
    Marked,
}

impl Marking {
    /// Whether it is [`Marked`](Self::Marked).
    pub fn is_marked(self) -> bool {
        self == Self::Marked
    }

    /// Marks the cells whose Booleans are 1.
    pub(crate) fn decode(booleans: &Grid<Cell>, found: &Solution) -> Grid<Self> {
        booleans.map(|&cell| (found[cell] == 1).into())
    }

    /// Reads an answer, with or without a size line. If it `has_clues`, a number is a blank cell.
    pub(crate) fn read_answer(input: &Input, has_clues: bool) -> Result<Grid<Self>, Error> {
        let cell = |text: &str| match text {
            "x" | "X" | "#" | "*" => Ok(Self::Marked),
            _ if is_blank(text) || (has_clues && text.parse::<usize>().is_ok()) => Ok(Self::Blank),
            _ => Err("expected x for a marked cell, or . for a blank one"),
        };
        Ok(Grid::read_sized(input, cell)?.0)
    }
}

impl From<bool> for Marking {
    fn from(is_marked: bool) -> Self {
        if is_marked { Self::Marked } else { Self::Blank }
    }
}

impl Display for Marking {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if self.is_marked() { "x" } else { "." })
    }
}

impl Grid<Marking> {
    /// Whether the grid has a marked cell at this place, which may be outside it.
    pub(crate) fn has_mark(&self, place: (usize, usize)) -> bool {
        self.get(place) == Some(&Marking::Marked)
    }
}
