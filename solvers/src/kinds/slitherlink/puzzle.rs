//! A Slitherlink: its clues, and their text.

use std::fmt::{self, Display};

use crossgrain_engine::Error;

use crate::grid::{Fault, Grid, clues};

/// A Slitherlink. Its answer marks the cells that are inside the loop.
///
/// ```
/// use crossgrain::{Options, Slitherlink};
///
/// let puzzle = Slitherlink::parse("3 3 .\n. . 0")?;
/// let inside = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(inside.to_string(), "xx.\n...");
/// assert_eq!(puzzle.to_string(), "2 3\n3 3 .\n. . 0");
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Slitherlink {
    pub(super) clues: Grid<Option<usize>>,
    pub(super) warning: Option<String>,
}

const MAX_SIDE: usize = 200;

impl Slitherlink {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a clue is above 4, or a side is longer than 200.
    pub fn new(clues: Grid<Option<usize>>) -> Result<Self, Error> {
        Self::checked(clues).map_err(Fault::into_error)
    }

    pub(super) fn checked(clues: Grid<Option<usize>>) -> Result<Self, Fault> {
        Fault::check_size(&clues, MAX_SIDE)?;
        if let Some((place, Some(clue))) = clues.iter().find(|&(_, &clue)| clue > Some(4)) {
            return Err(Fault::at(place, &format!("has {clue}, but a cell has only 4 sides")));
        }
        Ok(Self { clues, warning: None })
    }

    /// How many sides of each cell are on the loop, where that is given.
    pub fn clues(&self) -> &Grid<Option<usize>> {
        &self.clues
    }
}

/// The text that [`Slitherlink::parse`] reads.
impl Display for Slitherlink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = (self.clues.height(), self.clues.width());
        write!(formatter, "{height} {width}\n{}", clues::text(&self.clues))
    }
}
