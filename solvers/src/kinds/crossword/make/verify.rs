//! Checking a made crossword by the rules as they are written, with no model and no search.

use std::collections::BTreeSet;

use crossgrain_engine::Violation;

use super::Maker;
use crate::kinds::crossword::Crossword;

impl Maker {
    /// Checks a crossword against the words and the size, with none of the search's code.
    pub fn check(&self, crossword: &Crossword) -> Result<(), Violation> {
        verify(self, crossword).map_err(Violation::new)
    }
}

fn verify(maker: &Maker, crossword: &Crossword) -> Result<(), String> {
    let (grid, width, height) = (&crossword.grid, crossword.width(), crossword.height());
    if let Some((columns, rows)) = maker.size.filter(|size| width > size.0 || height > size.1) {
        return Err(format!("the grid is {width}x{height}, which is not within {columns}x{rows}"));
    }
    let entries = maker.roster.entries();
    let mut unplaced: BTreeSet<&str> = entries.iter().map(|entry| entry.letters()).collect();
    for slot in &crossword.slots {
        let word = grid.pattern(&slot.squares);
        if !unplaced.remove(word.as_str()) {
            return Err(format!("{} {word} is not in the list, or is there twice", slot.name));
        }
    }
    let (words, wanted) = (crossword.slots.len(), maker.word_count());
    if maker.picks_some() {
        if words != wanted {
            return Err(format!("the grid has {words} of the words, not {wanted}"));
        }
    } else if let Some(word) = unplaced.first() {
        return Err(format!("{word} is missing"));
    }
    match crossword.block_pattern().pieces().get(1) {
        Some(&square) => Err(format!("{} is not joined to the rest", grid.describe(square))),
        None => Ok(()),
    }
}
