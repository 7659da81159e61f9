//! A killer sudoku: its cages, and their text.

use std::fmt::{self, Display};
use std::hash::Hash;

use crossgrain_engine::Error;

use crate::grid::boxes::Boxes;
use crate::grid::{Fault, Grid, Place, clues};
use crate::text::wording::{more_like_it, place_name};

/// A killer sudoku from 4x4 to 25x25. Its answer has the digits, from 1.
///
/// ```
/// use crossgrain::{Killer, Options};
///
/// let puzzle = Killer::parse("
///     9 . . 4
///     5 . 7 .
///     6 4 . .
///     . . 5 .
///
///     A A A B
///     C C D B
///     E F D D
///     E F G G")?;
/// let digits = puzzle.solve(&Options::new())?.solved().unwrap();
/// let (places, sum) = puzzle.cages().next().unwrap();
/// assert_eq!((digits.select(places).iter().sum::<u8>(), sum), (9, Some(9)));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Killer {
    pub(super) boxes: Boxes,
    pub(super) cages: Vec<Cage>,
}

/// Cells whose digits differ, in reading order, and any sum that they must have.
#[derive(Debug, Clone)]
pub(super) struct Cage {
    pub(super) places: Vec<Place>,
    pub(super) sum: Option<usize>,
}

impl Killer {
    /// The puzzle whose cages are the cells with equal `labels`. Any one cell of a cage may have its
    /// sum in `sums`. A cell with no label is in no cage.
    ///
    /// # Errors
    /// Unless both grids have the same size, which a sudoku can have; or if a sum is in no cage, or
    /// a cage has two.
    pub fn new<T: Eq + Hash>(
        sums: &Grid<Option<usize>>,
        labels: &Grid<Option<T>>,
    ) -> Result<Self, Error> {
        Self::checked(sums, labels).map_err(Fault::into_error)
    }

    pub(super) fn checked<T: Eq + Hash>(
        sums: &Grid<Option<usize>>,
        labels: &Grid<Option<T>>,
    ) -> Result<Self, Fault> {
        let boxes = Boxes::of_grid(sums).map_err(Fault::new)?;
        if (labels.width(), labels.height()) != (sums.width(), sums.height()) {
            return Err(Fault::new("the grids of sums and of cages differ in size".to_owned()));
        }
        if let Some((place, _)) =
            sums.iter().find(|&(at, sum)| sum.is_some() && labels[at].is_none())
        {
            return Err(Fault::at(place, "has a sum, but is in no cage"));
        }
        let second_sum =
            |places: &[Place]| places.iter().copied().filter(|&at| sums[at].is_some()).nth(1);
        let mut groups = clues::groups(labels);
        // Cages that do not touch may share a label, as they would a colour.
        if groups.iter().any(|places| second_sum(places).is_some()) {
            groups = clues::joined_groups(labels);
        }
        if let Some(place) = groups.iter().find_map(|places| second_sum(places)) {
            return Err(Fault::at(place, "has a second sum for its cage"));
        }
        let cage =
            |places: Vec<Place>| Cage { sum: places.iter().find_map(|&at| sums[at]), places };
        Ok(Self { boxes, cages: groups.into_iter().map(cage).collect() })
    }

    /// The number of rows, of columns, and of digits.
    pub fn side(&self) -> usize {
        self.boxes.side()
    }

    /// The row and column of each cell of each cage, in reading order, with any sum that it has.
    pub fn cages(&self) -> impl Iterator<Item = (&[(usize, usize)], Option<usize>)> {
        self.cages.iter().map(|cage| (&cage.places[..], cage.sum))
    }

    /// Each cell's cage, numbered from 1.
    fn labels(&self) -> Grid<Option<usize>> {
        clues::number_groups(self.side(), self.cages.iter().map(|cage| &cage.places))
    }

    /// Warnings of what may be slips: a cage with no sum, or in several pieces.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut open = self.cages.iter().filter(|cage| cage.sum.is_none());
        if let Some(first) = open.next() {
            let (name, others) = (first.name(), more_like_it(open.count()));
            warnings.push(format!("{name} has no sum, so its digits need only differ{others}"));
        }
        if let Some(place) = clues::first_scattered(&self.labels()) {
            warnings.push(format!("the cage at {} is in several pieces", place_name(place)));
        }
        warnings
    }
}

impl Cage {
    pub(super) fn name(&self) -> String {
        format!("the cage at {}", place_name(self.places[0]))
    }
}

/// The text that [`Killer::parse`] reads.
impl Display for Killer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side();
        let mut sums = Grid::filled(side, side, None);
        self.cages.iter().for_each(|cage| sums[cage.places[0]] = cage.sum);
        let (sums, labels) = (clues::text(&sums), clues::text(&self.labels()));
        write!(formatter, "{side} {side}\n{sums}\n{labels}")
    }
}
