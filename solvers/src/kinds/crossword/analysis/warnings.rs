//! Warnings of likely mistakes in a grid and its rules, found with no search.

use ahash::AHashMap;

use crate::kinds::crossword::Filler;
use crate::kinds::crossword::fill::coverage::Coverage;
use crate::kinds::crossword::grid::Square;

impl Filler {
    /// Warnings about the files and the grid: what is unusual in them, though not wrong.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.warnings_short_of_filling();
        warnings.extend(nothing_to_fill(self));
        warnings
    }

    /// The warnings for one who only looks the grid over, which may well be finished.
    pub(crate) fn warnings_short_of_filling(&self) -> Vec<String> {
        [self.crossword.warnings(), self.words.warnings(), &grid_warnings(self)].concat()
    }
}

fn grid_warnings(filler: &Filler) -> Vec<String> {
    let (grid, rules) = (&filler.crossword.grid, &filler.rules);
    let mut warnings = Vec::new();
    let mut isolated = filler.crossword.block_pattern().isolated_squares();
    isolated.retain(|&square| grid.cells()[square] != Square::Open);
    if let Some(place) = isolated.pop_first().map(|square| grid.describe(square)) {
        warnings.push(match isolated.len() {
            0 => format!("the cell at {place} is in no slot, so it stays as it is"),
            n => {
                format!("the cell at {place} and {n} more are in no slot, so they stay as they are")
            }
        });
    }
    let mut first_use = AHashMap::new();
    for (slot, word) in filler.crossword.typed_entries() {
        let name = slot.name;
        if !rules.allow_repeats
            && let Some(earlier) = first_use.insert(word.clone(), name)
        {
            warnings.push(format!("{word} is typed in both {earlier} and {name}"));
        }
        if rules.excluded.contains(&word) {
            warnings.push(format!("{word} is typed in {name}, so it stands though it is excluded"));
        }
        if rules.own_floor(slot).is_some() || rules.has_pattern(slot) {
            warnings.push(format!("{name} is fully typed, so its own rules have no effect"));
        }
    }
    if rules.forbids_near_repeats() && !filler.judge.knows_language() {
        warnings.push("the list is not English, so no near repeat is ruled out".to_owned());
    }
    warnings.into_iter().map(|warning| format!("{}: {warning}", filler.crossword.source)).collect()
}

fn nothing_to_fill(filler: &Filler) -> Option<String> {
    let reason = match filler.rules.only {
        _ if !Coverage::new(filler).is_empty() => return None,
        _ if filler.crossword.slots.is_empty() => "the grid has no slot",
        Some(_) => "no slot asked for has an empty cell",
        None => "no slot has an empty cell",
    };
    Some(format!("{}: there is nothing to fill: {reason}", filler.crossword.source))
}
