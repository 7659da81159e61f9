//! What an editor asks at every key: slots, partners, and the letters that fit.

use crossgrain_engine::{Alphabet, Assumptions, Error};
use serde::Serialize;

use super::puzzle::EditorPuzzle;
use crate::kinds::crossword::fill::model::Encoding;
use crate::kinds::crossword::{Bar, Direction, Slot, SlotName};
use crate::word_list::WordList;

/// A slot of an [`EditorPuzzle`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct EditorSlot {
    name: SlotName,
    number: usize,
    down: bool,
    cells: Vec<usize>,
    /// As in `C.T`, with a rebus spelt out.
    pattern: String,
    /// Whether every cell has its letters.
    full: bool,
    /// An index into the puzzle's clues.
    clue: Option<usize>,
}

impl EditorPuzzle {
    /// The slots in order of number, across before down.
    pub fn slots(&self) -> Result<Vec<EditorSlot>, Error> {
        let crossword = self.unclued()?;
        let outline = |slot: &Slot| EditorSlot {
            name: slot.name,
            number: slot.name.number,
            down: slot.name.direction == Direction::Down,
            cells: slot.squares.clone(),
            pattern: crossword.grid.pattern(&slot.squares),
            full: crossword.grid.word(&slot.squares).is_some(),
            clue: self.clue_for(&crossword, slot),
        };
        Ok(crossword.slots.iter().map(outline).collect())
    }

    /// These cells and their partners.
    pub fn partners(&self, cells: &[usize]) -> Result<Vec<usize>, Error> {
        let crossword = self.unclued()?;
        let places = Vec::from_iter(cells.iter().map(|&cell| crossword.grid.position(cell)));
        let all = crossword.symmetric_cells(self.symmetry.parse()?, &places)?;
        Ok(all.into_iter().map(|place| crossword.grid.index_of(place)).collect())
    }

    /// A bar and its partners. Each is a cell, and whether the bar is below it and not to its right.
    pub fn bar_partners(&self, cell: usize, is_below: bool) -> Result<Vec<(usize, bool)>, Error> {
        let crossword = self.unclued()?;
        let (row, col) = crossword.grid.position(cell);
        let bar = Bar::new(row, col, if is_below { Direction::Down } else { Direction::Across });
        let all = crossword.symmetric_bars(self.symmetry.parse()?, &[bar])?;
        let side = |bar: Bar| {
            (crossword.grid.index_of((bar.row, bar.col)), bar.direction == Direction::Down)
        };
        Ok(all.into_iter().map(side).collect())
    }

    /// The first cell of each part of the grid that no slot joins to another.
    pub fn pieces(&self) -> Result<Vec<usize>, Error> {
        Ok(self.unclued()?.block_pattern().pieces())
    }

    /// For each cell, the letter that a fill's rows add to it, or an empty string.
    pub fn letters_added(&self, rows: &[&str]) -> Vec<String> {
        let text = rows.concat();
        let mut symbols = Alphabet::split(&text);
        let mut added = Vec::new();
        for cell in &self.cells {
            let symbol = symbols.next().unwrap_or_default();
            // A rebus or a set of letters goes on to its closing mark, unless the mark is the answer.
            let end = [("{", "}"), ("[", "]")].into_iter().find(|(start, _)| *start == symbol);
            if let Some((_, end)) = end.filter(|_| cell.letters() != symbol) {
                symbols.find(|&symbol| symbol == end);
            }
            let is_new = cell.letters().is_empty() && !["#", ".", "*", "["].contains(&symbol);
            added.push(if is_new { symbol.to_owned() } else { String::new() });
        }
        added
    }

    /// For each empty cell, the letters that propagation leaves it: no fill has another there. It
    /// gives nothing if propagation alone shows that there is no fill.
    pub fn letters_left(
        &self,
        words: &WordList,
        floor: u16,
    ) -> Result<Option<Vec<Vec<String>>>, Error> {
        let filler = self.unclued()?.filler(words).min_score(floor);
        let (model, encoding) = Encoding::new(&filler)?;
        let Some(domains) = model.propagate(&Assumptions::new())? else { return Ok(None) };
        let alphabet = words.lexicon().alphabet();
        let letters = |square| {
            let values = encoding.blank_cell(square).into_iter().flat_map(|it| domains[it].iter());
            let known = values.filter(|&value| value < alphabet.len());
            known.map(|value| alphabet.symbol(value).to_owned()).collect()
        };
        Ok(Some((0..self.cells.len()).map(letters).collect()))
    }
}
