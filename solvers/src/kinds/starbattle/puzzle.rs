//! A Star Battle: its regions and number of stars, and their text.

use std::fmt::{self, Display};
use std::hash::Hash;

use crossgrain_engine::Error;

use crate::grid::{Fault, Grid, Place, clues};
use crate::text::wording::{counted, place_name};

pub(super) const MAX_SIDE: usize = 100;

/// A Star Battle, which with one star is also sold as Queens. Its answer marks the stars.
///
/// ```
/// use crossgrain::{Options, StarBattle};
///
/// let puzzle = StarBattle::parse("ABBBB\nAACCB\nACCCD\nCCCEE\nCCCEE")?;
/// assert_eq!((puzzle.stars(), puzzle.regions().len()), (1, 5));
/// let stars = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(stars.cells().iter().filter(|cell| cell.is_marked()).count(), 5);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct StarBattle {
    /// There are as many as the grid has rows.
    pub(super) regions: Vec<Vec<Place>>,
    /// `None` if neither the file nor the user gave it.
    stars: Option<usize>,
}

impl StarBattle {
    /// The puzzle whose regions are the cells with equal `labels`, with this many `stars` in each
    /// row, column and region. A cell with no label has no star.
    ///
    /// # Errors
    /// Unless the grid is square, up to 100 cells a side, and has as many regions as rows; or if
    /// `stars` is 0 or more than a row has cells.
    pub fn new<T: Eq + Hash>(labels: &Grid<Option<T>>, stars: usize) -> Result<Self, Error> {
        Self::checked(labels, Some(stars)).map_err(Fault::into_error)
    }

    pub(super) fn checked<T: Eq + Hash>(
        labels: &Grid<Option<T>>,
        stars: Option<usize>,
    ) -> Result<Self, Fault> {
        Fault::check_size(labels, MAX_SIDE)?;
        let (side, rows) = (labels.width(), counted(labels.height(), "row"));
        if labels.height() != side {
            return Err(Fault::new(format!(
                "the grid has {rows} of {side}, but it must be square"
            )));
        }
        if let Some(stars) = stars.filter(|stars| !(1..=side).contains(stars)) {
            return Err(Fault::new(format!("a row has from 1 to {side} stars, not {stars}")));
        }
        // Regions that do not touch may share a label, as they would a colour.
        let (by_label, by_piece) = (clues::groups(labels), clues::joined_groups(labels));
        let count = counted(by_label.len(), "region");
        match [by_label, by_piece].into_iter().find(|regions| regions.len() == side) {
            Some(regions) => Ok(Self { regions, stars }),
            None => Err(Fault::new(format!(
                "the grid has {count}, but needs one for each of its {rows}"
            ))),
        }
    }

    /// The number of rows, of columns, and of regions.
    pub fn side(&self) -> usize {
        self.regions.len()
    }

    /// The number of stars in each row, column and region. If it was not given, it is the usual
    /// one for the size: 1 up to 8x8, and one more for every four rows after that.
    pub fn stars(&self) -> usize {
        self.stars.unwrap_or(usual_stars(self.side()))
    }

    /// The row and column of each cell of each region, in reading order.
    pub fn regions(&self) -> &[Vec<(usize, usize)>] {
        &self.regions
    }

    /// Each cell's region, numbered from 1.
    pub(super) fn labels(&self) -> Grid<Option<usize>> {
        clues::number_groups(self.side(), &self.regions)
    }

    /// Says how many stars are assumed, if none were given and the grid has room for a choice.
    pub(super) fn assumption(&self) -> Option<String> {
        let stars = counted(self.stars(), "star");
        (self.stars.is_none() && self.side() >= 8).then(|| {
            format!("taken to have {stars} to a row; for another number, give the setting `stars`")
        })
    }

    /// A warning if some region is in several pieces, which may be a slip.
    pub(super) fn warnings(&self) -> Vec<String> {
        let scattered = clues::first_scattered(&self.labels());
        Vec::from_iter(scattered.map(|at| format!("{} is in several pieces", region_name(at))))
    }
}

pub(super) fn usual_stars(side: usize) -> usize {
    ((side - 1) / 4).max(1)
}

/// Names a region by one of its cells.
pub(super) fn region_name(place: Place) -> String {
    format!("the region at {}", place_name(place))
}

/// The text that [`StarBattle::parse`] reads.
impl Display for StarBattle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, stars) = (self.side(), self.stars());
        write!(formatter, "{side} {side} {stars}\n{}", clues::text(&self.labels()))
    }
}
