//! A nonogram's clues, and the pixels of its picture.

use std::fmt::{self, Display};

use crate::formats::credits::Credits;
use crate::grid::Grid;

pub(super) const MAX_SIDE: usize = Grid::<Pixel>::MAX_SIDE;
pub(super) const NO_COLOUR: &str = "nonograms in colour are not supported";
pub(super) const WRONG_GOAL: &str = "the goal does not fit the clues, and is ignored";

/// A nonogram in black and white.
///
/// ```
/// use crossgrain::nonogram::Pixel;
/// use crossgrain::{Nonogram, Options};
///
/// let puzzle = Nonogram::parse("rows\n1,1\n3\ncolumns\n2\n1\n2")?;
/// let picture = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(picture.to_string(), "#.#\n###");
/// assert_eq!(picture[(0, 1)], Pixel::Blank);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Nonogram {
    pub(super) rows: Vec<Vec<usize>>,
    pub(super) columns: Vec<Vec<usize>>,
    pub(super) credits: Credits,
    /// Where the puzzle is from, such as its number in a collection. Empty if that is not said.
    pub(super) catalogue: String,
    /// The terms of use as a .non file has them: an SPDX code, or words in quotation marks.
    pub(super) license: String,
    pub(super) warnings: Vec<String>,
}

/// A cell of a solved [`Nonogram`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pixel {
    /// `.`
    Blank,
    /// `#`
    Filled,
}

impl Nonogram {
    /// The puzzle that has this picture's clues.
    pub(super) fn of_picture(picture: &Grid<Pixel>) -> Self {
        let mut rows = Vec::from_iter(picture.lines().map(|line| runs_of(&line)));
        let columns = rows.split_off(picture.height());
        let (credits, catalogue, license, warnings) = Default::default();
        Self { rows, columns, credits, catalogue, license, warnings }
    }

    /// The lengths of each row's runs, from the left.
    pub fn rows(&self) -> &[Vec<usize>] {
        &self.rows
    }

    /// The lengths of each column's runs, from the top.
    pub fn columns(&self) -> &[Vec<usize>] {
        &self.columns
    }

    /// Each row's name and runs, and then each column's.
    pub(super) fn clues(&self) -> impl Iterator<Item = (String, &[usize])> {
        let rows = (1..).zip(&self.rows).map(|(at, runs)| (format!("row {at}"), &runs[..]));
        rows.chain((1..).zip(&self.columns).map(|(at, runs)| (format!("column {at}"), &runs[..])))
    }
}

/// The lengths of a line's runs of filled cells.
pub(super) fn runs_of(line: &[Pixel]) -> Vec<usize> {
    let runs = line.split(|&pixel| pixel == Pixel::Blank).map(<[_]>::len);
    runs.filter(|&length| length > 0).collect()
}

/// A clue as it is written, such as `3,1,2`, or `0` for a line with no runs.
pub(super) fn clue_text(runs: &[usize]) -> String {
    let runs = if runs.is_empty() { &[0] } else { runs };
    runs.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

impl Pixel {
    pub(super) fn other(self) -> Self {
        if self == Self::Filled { Self::Blank } else { Self::Filled }
    }

    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        match text {
            "#" | "1" | "X" | "■" => Ok(Self::Filled),
            "." | "0" | "_" | "" => Ok(Self::Blank),
            _ => Err("expected # for a filled cell, or . for a blank one"),
        }
    }
}

impl Display for Pixel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::Filled { "#" } else { "." })
    }
}
