//! A crossword as plain data, and back. Unlike any file format, it holds all that a crossword can.

use std::collections::BTreeSet;

use crossgrain_engine::Error;
use serde::{Deserialize, Serialize};

use super::cell::EditorCell;
use crate::formats::credits::Credits;
use crate::kinds::crossword::formats::draft::Draft;
use crate::kinds::crossword::{Bar, Crossword, Direction, Slot};

/// A crossword that is being edited. Fields that it does not know are the editor's own.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditorPuzzle {
    width: usize,
    height: usize,
    /// Row by row. A cell is known by its index here.
    pub(super) cells: Vec<EditorCell>,
    /// The name of the symmetry that gives new blocks and bars their partners.
    pub(super) symmetry: String,
    /// They include those whose answers have left the grid, in case they come back.
    pub(super) clues: Vec<EditorClue>,
    title: String,
    author: String,
    copyright: String,
    notes: String,
}

/// A clue, with the place and the answer that it was written for.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditorClue {
    /// The slot's first cell.
    cell: usize,
    down: bool,
    /// Empty if the slot was not full. The clue is then for whatever goes there.
    answer: String,
    text: String,
    /// The answer's letter counts, such as `3,5`, if it came with any.
    #[serde(skip_serializing_if = "String::is_empty")]
    counts: String,
}

impl EditorPuzzle {
    /// What messages call it.
    pub const NAME: &str = "the puzzle";

    /// The crossword's data. Cells that touch in a contest file, but in no slot, get a bar between.
    pub fn of(crossword: &Crossword) -> Self {
        let crossword = &with_bars_between_slots(crossword);
        let Credits { title, author, copyright, notes } = crossword.details.credits.clone();
        let squares = 0..crossword.grid.cells().len();
        let clue = |slot: &Slot| {
            let (text, counts) = (crossword.clue_of(slot), crossword.own_enumeration(slot));
            text.or(counts).map(|_| EditorClue {
                cell: slot.squares[0],
                down: slot.name.direction == Direction::Down,
                answer: crossword.grid.word(&slot.squares).unwrap_or_default(),
                text: text.unwrap_or_default().to_owned(),
                counts: counts.unwrap_or_default().to_owned(),
            })
        };
        Self {
            width: crossword.width(),
            height: crossword.height(),
            cells: squares.map(|square| EditorCell::of(crossword, square)).collect(),
            symmetry: crossword.symmetry().to_string(),
            clues: crossword.slots.iter().filter_map(clue).collect(),
            title,
            author,
            copyright,
            notes,
        }
    }

    /// The crossword, with the clues that stand.
    pub fn to_crossword(&self) -> Result<Crossword, Error> {
        let mut crossword = self.unclued()?;
        for slot in crossword.slots.clone() {
            let Some(index) = self.clue_for(&crossword, &slot) else { continue };
            let EditorClue { text, counts, .. } = &self.clues[index];
            crossword.add_clue_for_fill(&slot, text);
            crossword.add_enumeration(&slot, counts);
        }
        Ok(crossword)
    }

    pub(super) fn unclued(&self) -> Result<Crossword, Error> {
        let mut draft = Draft::new(Self::NAME, (self.width, self.height))?;
        if self.cells.len() != self.width * self.height {
            return Err(Error::in_file(Self::NAME, "its cells do not make up its rows"));
        }
        for (square, cell) in self.cells.iter().enumerate() {
            cell.put(square, &mut draft);
        }
        draft.details.credits =
            Credits::new([&self.title, &self.author, &self.copyright, &self.notes]);
        Ok(draft.finish())
    }

    /// The index of the slot's clue: one written there for its answer, or there for any answer, or
    /// else anywhere for its answer, which has since moved. Of several, it is the latest.
    pub(super) fn clue_for(&self, crossword: &Crossword, slot: &Slot) -> Option<usize> {
        let word = crossword.grid.word(&slot.squares);
        let place = (slot.squares[0], slot.name.direction == Direction::Down);
        let is_here = |clue: &EditorClue| (clue.cell, clue.down) == place;
        let has_answer = |clue: &EditorClue| word.as_ref() == Some(&clue.answer);
        let clues = || self.clues.iter();
        (clues().rposition(|clue| is_here(clue) && has_answer(clue)))
            .or_else(|| clues().rposition(|clue| is_here(clue) && clue.answer.is_empty()))
            .or_else(|| clues().rposition(has_answer))
    }
}

/// A crossword whose slots are its runs of cells, as an editor's must be.
fn with_bars_between_slots(crossword: &Crossword) -> Crossword {
    let mut barred = crossword.clone();
    if crossword.contest.is_none() {
        return barred;
    }
    let bars_within = |slots: &[Slot]| {
        let mut bars = BTreeSet::new();
        for slot in slots {
            for pair in slot.squares.windows(2) {
                let (row, col) = crossword.grid.position(pair[0]);
                bars.insert(Bar::new(row, col, slot.name.direction));
            }
        }
        bars
    };
    let runs = Crossword::new("", crossword.grid.clone(), BTreeSet::new()).slots;
    barred.bars = &bars_within(&runs) - &bars_within(&crossword.slots);
    barred
}
