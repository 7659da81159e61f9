//! What a grid is to be designed from: the theme, the words, and an editor's limits.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::pattern;
use crate::grid::Grid;
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::{Crossword, Direction, Filler, Symmetry};
use crate::roster::Roster;
use crate::word_list::WordList;

const USUAL_SIDE: usize = 15;

/// Places theme entries and blocks, and fills the grid. By default it is an American 15x15 with no
/// theme.
///
/// ```
/// use crossgrain::crossword::Designer;
/// use crossgrain::{Options, Roster, WordList};
///
/// let theme = Roster::with_clues([("ice cream", "Sundae base")]);
/// let designer = Designer::new(&WordList::builtin()).size(8, 7).theme(&theme);
/// let design = designer.design(&Options::new())?.solved().unwrap();
/// assert_eq!(design.fill().rows()[3], "ICECREAM");
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Designer {
    /// The grid to start from, with the words and the rules of the fill.
    pub(super) filler: Filler,
    pub(super) size: Option<(usize, usize)>,
    pub(super) theme: Option<Arc<Roster>>,
    pub(super) pins: Vec<(String, Pin)>,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) is_british: bool,
    pub(super) is_themeless: bool,
    pub(super) allows_down: bool,
    pub(super) max_words: Option<usize>,
    pub(super) max_blocks: Option<usize>,
    pub(super) max_threes: Option<usize>,
}

/// Where a theme entry must start. What is `None` is left to the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pin {
    pub(super) row: Option<usize>,
    pub(super) column: Option<usize>,
    pub(super) direction: Direction,
}

impl Filler {
    /// Takes this grid as half made: a design keeps its letters and blocks, adds more blocks, and
    /// is filled under these rules.
    pub fn designer(&self) -> Designer {
        Designer {
            filler: self.clone(),
            size: None,
            theme: None,
            pins: Vec::new(),
            symmetry: None,
            is_british: false,
            is_themeless: false,
            allows_down: false,
            max_words: None,
            max_blocks: None,
            max_threes: None,
        }
    }
}

impl Designer {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = pattern::MAX_SIDE;

    /// The most entries of a theme.
    pub const MAX_ENTRIES: usize = 60;

    /// Starts from an empty grid. [`Filler::designer`] starts from any grid and rules.
    pub fn new(words: &WordList) -> Self {
        empty_grid().filler(words).designer()
    }

    /// The entries that must be in the grid, with any clues. They need be in no list, and letters
    /// in braces are a rebus.
    pub fn theme(self, theme: &Roster) -> Self {
        Self { theme: Some(Arc::new(theme.clone())), ..self }
    }

    /// The columns and rows. A grid that has letters or blocks cannot change its size.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// By default it is the half turn, unless only a mirror suits the theme or the grid.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Makes a British lattice, in which the theme entries may go anywhere.
    pub fn british(self, is_british: bool) -> Self {
        Self { is_british, ..self }
    }

    /// Takes the theme entries as the seeds of a themeless: they go in any row, among entries as
    /// long as they are or longer.
    pub fn themeless(self, is_themeless: bool) -> Self {
        Self { is_themeless, ..self }
    }

    /// Lets theme entries run down as well as across.
    pub fn allow_down(self, allows_down: bool) -> Self {
        Self { allows_down, ..self }
    }

    /// Makes a theme entry start in this row, this column or both, counted from 0.
    pub fn pin(
        mut self,
        entry: &str,
        row: Option<usize>,
        column: Option<usize>,
        direction: Direction,
    ) -> Self {
        self.pins.push((entry.to_owned(), Pin { row, column, direction }));
        self
    }

    /// The most entries. By default 78 in a 15x15, 140 in a 21x21, and in step with the area.
    pub fn max_words(self, words: usize) -> Self {
        Self { max_words: Some(words), ..self }
    }

    /// The most blocks. By default it tries hard for a sixth of the cells, but has no limit.
    pub fn max_blocks(self, blocks: usize) -> Self {
        Self { max_blocks: Some(blocks), ..self }
    }

    /// The most entries of three cells. By default it tries hard for 20 in a 15x15, but has no limit.
    pub fn max_threes(self, threes: usize) -> Self {
        Self { max_threes: Some(threes), ..self }
    }
}

pub(super) fn empty_grid() -> Crossword {
    let grid = Grid::filled(USUAL_SIDE, USUAL_SIDE, Square::Empty);
    Crossword::new("the design", grid, BTreeSet::new())
}
