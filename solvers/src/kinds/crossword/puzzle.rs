//! The crossword itself: a grid, its slots, and the clues and credits that came with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use crossgrain_engine::Error;

use super::grid::Square;
use super::grid::rules::BlockPattern;
use super::grid::slot::{Bar, Direction, Slot, SlotName};
use crate::formats::credits::Credits;
use crate::grid::Grid;
use crate::text::Folding;

/// A grid to fill, with whatever is already typed in it.
///
/// ```
/// use crossgrain::{Crossword, Options, WordList};
///
/// let words = WordList::from_iter(["cat", "cow", "ten", "win"]);
/// let outcome = Crossword::parse("CA.\n.#.\n...")?.fill(&words, &Options::new())?;
/// assert_eq!(outcome.solved().unwrap().to_string(), "CAT\nO#E\nWIN");
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Crossword {
    /// The name of the file it came from, for messages.
    pub(super) source: String,
    pub(super) grid: Grid<Square>,
    pub(super) bars: BTreeSet<Bar>,
    pub(super) slots: Vec<Slot>,
    /// Shared between copies, since trying out changes to a grid copies it many times.
    pub(super) details: Arc<Details>,
    /// Set if the puzzle came in the contest format, which is answered in words, not rows.
    pub(super) contest: Option<Contest>,
    pub(super) warnings: Vec<String>,
}

/// The word list that a contest file names.
#[derive(Debug, Clone)]
pub(super) struct Contest {
    pub(super) dictionary: String,
    /// The line that names it, for messages.
    pub(super) dictionary_line: usize,
}

/// All besides the grid and its slots: credits, clues, decoration, and how its letters are folded.
#[derive(Debug, Clone, Default)]
pub(super) struct Details {
    pub(super) credits: Credits,
    /// The author's address, for a submission. It is private, so no puzzle file gets it.
    pub(super) address: String,
    /// The circled squares.
    pub(super) circles: BTreeSet<usize>,
    /// The blocks that lie outside a shaped grid, and so are not drawn.
    pub(super) omitted: BTreeSet<usize>,
    /// Keyed by the slot's first square and direction, as its number may change with an edit.
    pub(super) clues: BTreeMap<(usize, Direction), Clue>,
    /// Clues keyed by answer, for slots with no clue of their own.
    pub(super) clue_bank: BTreeMap<String, String>,
    /// Keyed as the clues are.
    pub(super) enumerations: BTreeMap<(usize, Direction), Enumeration>,
    /// Whether pictures and files are to show the solver every entry's letter counts.
    pub(super) shows_enumerations: bool,
    /// The file's answers are locked, so the grid has none.
    pub(super) is_scrambled: bool,
    /// How the grid's letters are folded, as any word that is put in it must be.
    pub(super) folding: Folding,
    /// The squares that were typed with a small i, as they would be read in Turkish.
    pub(super) dotted: BTreeMap<usize, Square>,
}

/// A clue for one slot, with enough about that slot to tell when the clue has gone stale.
#[derive(Debug, Clone)]
pub(super) struct Clue {
    pub(super) text: String,
    /// The slot's name and length when the clue was given.
    pub(super) name: SlotName,
    pub(super) length: usize,
    /// The clue holds while the slot has one of these patterns. If there is none, it always holds.
    pub(super) answers: Vec<String>,
}

/// The lengths of an answer's words, as they were typed or read.
#[derive(Debug, Clone)]
pub(super) struct Enumeration {
    /// Such as `3,5` or `1-3`.
    pub(super) counts: String,
    /// They hold while the slot has this pattern.
    pub(super) answer: String,
}

impl Crossword {
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIDE: usize = 500;

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// The rows, as a text grid has them.
    pub fn rows(&self) -> Vec<String> {
        self.grid.unspaced_rows()
    }

    /// The slots: in order of number, across before down, or as a contest file lists them.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The bars, row by row.
    pub fn bars(&self) -> impl Iterator<Item = Bar> {
        self.bars.iter().copied()
    }

    /// Warnings about the file: what is unusual in it, though not wrong.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The slot of this name, or an error for the user.
    pub(super) fn slot(&self, name: SlotName) -> Result<&Slot, Error> {
        self.find_slot(name).ok_or_else(|| {
            let other = self.slots.iter().find(|slot| slot.name.number == name.number);
            let hint = other.map(|slot| format!(", only {}", slot.name)).unwrap_or_default();
            Error::Usage(format!("{} has no slot {name}{hint}", self.source))
        })
    }

    pub(super) fn find_slot(&self, name: SlotName) -> Option<&Slot> {
        // Only a contest file's slots are out of order.
        if self.contest.is_some() {
            return self.slots.iter().find(|slot| slot.name == name);
        }
        self.slots.get(self.slots.binary_search_by_key(&name, |slot| slot.name).ok()?)
    }

    /// The slots that have all their letters, with their words.
    pub(super) fn typed_entries(&self) -> impl Iterator<Item = (&Slot, String)> {
        self.slots.iter().filter_map(|slot| Some((slot, self.grid.word(&slot.squares)?)))
    }

    /// The square at a row and a column from 0, or an error for the user.
    pub(super) fn square_at(&self, row: usize, column: usize) -> Result<usize, Error> {
        let (height, width) = (self.height(), self.width());
        if row < height && column < width {
            return Ok(self.grid.index_of((row, column)));
        }
        let (row, column) = (row.saturating_add(1), column.saturating_add(1));
        Err(Error::Usage(format!(
            "row {row}, column {column} is outside the grid, which is {width} wide and {height} high"
        )))
    }

    /// The slots that run one way.
    pub(super) fn slots_running(&self, direction: Direction) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(move |slot| slot.name.direction == direction)
    }

    /// The blocks and slots alone, which are what the rules of a grid are about.
    pub(super) fn block_pattern(&self) -> BlockPattern {
        BlockPattern { blocks: self.grid.blocks(), slots: self.slots.clone() }
    }

    /// Adds a warning that starts with the file's name.
    pub(super) fn warn(&mut self, cause: impl fmt::Display) {
        self.warnings.push(format!("{}: {cause}", self.source));
    }

    /// A crossword whose slots are the runs of two or more cells between blocks and bars.
    pub(super) fn new(source: &str, grid: Grid<Square>, bars: BTreeSet<Bar>) -> Self {
        Self {
            source: source.to_owned(),
            slots: BlockPattern::new(grid.blocks(), &bars).slots,
            grid,
            bars,
            details: Arc::default(),
            contest: None,
            warnings: Vec::new(),
        }
    }
}

/// The text grid, with no line end after the last row.
impl fmt::Display for Crossword {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.unspaced().fmt(formatter)
    }
}
