//! A Nurikabe: its clues, and their text.

use std::fmt::{self, Display};

use crossgrain_engine::Error;

use crate::grid::{Fault, Grid, Place, clues};

/// A Nurikabe. Its answer marks the cells of the sea.
///
/// ```
/// use crossgrain::{Nurikabe, Options};
///
/// let puzzle = Nurikabe::parse(". . .\n. 1 .\n. . .")?;
/// let sea = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(sea.to_string(), "xxx\nx.x\nxxx");
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Nurikabe {
    pub(super) clues: Grid<Option<usize>>,
    pub(super) warning: Option<String>,
}

const MAX_SIDE: usize = 200;

impl Nurikabe {
    /// The puzzle with these clues.
    ///
    /// # Errors
    /// If a clue is 0 or more than the grid has cells, or a side is longer than 200.
    pub fn new(clues: Grid<Option<usize>>) -> Result<Self, Error> {
        Self::checked(clues).map_err(Fault::into_error)
    }

    pub(super) fn checked(clues: Grid<Option<usize>>) -> Result<Self, Fault> {
        Fault::check_size(&clues, MAX_SIDE)?;
        let (area, puzzle) = (clues.cells().len(), Self { clues, warning: None });
        if let Some((place, size)) = puzzle.islands().find(|(_, size)| !(1..=area).contains(size)) {
            return Err(Fault::at(
                place,
                &format!("has {size}, but an island has 1 to {area} cells"),
            ));
        }
        Ok(puzzle)
    }

    /// The size of each island, in one of its cells.
    pub fn clues(&self) -> &Grid<Option<usize>> {
        &self.clues
    }

    /// Each clue's place and size.
    pub(super) fn islands(&self) -> impl Iterator<Item = (Place, usize)> {
        self.clues.iter().filter_map(|(place, &size)| Some((place, size?)))
    }
}

/// The text that [`Nurikabe::parse`] reads.
impl Display for Nurikabe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = (self.clues.height(), self.clues.width());
        write!(formatter, "{height} {width}\n{}", clues::text(&self.clues))
    }
}
