//! The symmetries of a grid, and the partners that they give a square or a bar.

use std::fmt;
use std::str::FromStr;

use crossgrain_engine::Error;

use super::slot::{Bar, Direction};
use crate::grid::Grid;

/// A way to map a grid onto itself. It is read and displayed by the name given here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// `rotational`, the usual one: the grid is the same upside down.
    HalfTurn,
    /// `quarter-turn`. A grid that has it has the half turn too.
    QuarterTurn,
    /// `left-right`, a mirror down the middle.
    LeftRight,
    /// `top-bottom`, a mirror across the middle.
    TopBottom,
    /// `diagonal`, a mirror along the diagonal from the top left corner.
    Diagonal,
    /// `antidiagonal`, a mirror along the diagonal from the top right corner.
    Antidiagonal,
    /// `none`: nothing has a partner.
    None,
}

impl Symmetry {
    /// The most usual first.
    pub(super) const MIRRORS: [Self; 4] =
        [Self::LeftRight, Self::TopBottom, Self::Diagonal, Self::Antidiagonal];

    const ALL: [Self; 7] = [
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::None,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "rotational",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
            Self::None => "none",
        }
    }

    /// The name in a report, which has one for both turns and one for both diagonals.
    pub(crate) fn family(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::QuarterTurn => Some(Self::HalfTurn.name()),
            Self::Antidiagonal => Some(Self::Diagonal.name()),
            other => Some(other.name()),
        }
    }

    /// Whether a grid of this size can have it. Mirroring a single column or row onto itself
    /// moves nothing, so does not count.
    pub(crate) fn suits<T>(self, grid: &Grid<T>) -> bool {
        match self {
            Self::HalfTurn | Self::None => true,
            Self::LeftRight => grid.width() > 1,
            Self::TopBottom => grid.height() > 1,
            Self::QuarterTurn | Self::Diagonal | Self::Antidiagonal => {
                grid.width() == grid.height()
            }
        }
    }

    /// An error for the user if a grid of this size cannot have it.
    pub(crate) fn check<T>(self, grid: &Grid<T>) -> Result<(), Error> {
        if self.suits(grid) {
            return Ok(());
        }
        let (width, height) = (grid.width(), grid.height());
        Err(Error::Usage(format!("a grid {width} wide and {height} high has no {self} symmetry")))
    }

    /// The square that `square` is mapped to, which may be itself. The grid must suit the symmetry.
    pub(crate) fn partner<T>(self, grid: &Grid<T>, square: usize) -> usize {
        let (row, column) = grid.position(square);
        let (mirrored_row, mirrored_column) = (grid.height() - 1 - row, grid.width() - 1 - column);
        grid.index_of(match self {
            Self::HalfTurn => (mirrored_row, mirrored_column),
            Self::QuarterTurn => (column, mirrored_row),
            Self::LeftRight => (row, mirrored_column),
            Self::TopBottom => (mirrored_row, column),
            Self::Diagonal => (column, row),
            Self::Antidiagonal => (mirrored_column, mirrored_row),
            Self::None => (row, column),
        })
    }

    /// The square, and then the others that must be blocks if it is.
    pub(crate) fn orbit<T>(self, grid: &Grid<T>, square: usize) -> Vec<usize> {
        let next = |&at: &usize| Some(self.partner(grid, at)).filter(|&next| next != square);
        std::iter::successors(Some(square), next).collect()
    }

    /// The bar, and then the others that must be there if it is. It must lie between two squares.
    pub(crate) fn bar_orbit<T>(self, grid: &Grid<T>, bar: Bar) -> Vec<Bar> {
        let partner = |bar: &Bar| {
            let [one, other] = bar.sides().map(|at| self.partner(grid, grid.index_of(at)));
            let (first, second) = (grid.position(one.min(other)), grid.position(one.max(other)));
            let direction = if first.0 == second.0 { Direction::Across } else { Direction::Down };
            Bar::new(first.0, first.1, direction)
        };
        std::iter::successors(Some(bar), |at| Some(partner(at)).filter(|&next| next != bar))
            .collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::Usage(format!("'{text}' is no symmetry; the choices are {names}"))
        })
    }
}
