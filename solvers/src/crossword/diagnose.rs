//! What can be said about a puzzle without searching.

use ahash::AHashMap;

use super::encode::unused_words;
use super::grid::{Grid, Square};
use super::{Filler, Slot};
use crate::{Alphabet, Lexicon};

/// Warnings about the grid.
pub(super) fn oddities(filler: &Filler) -> Vec<String> {
    let (slots, grid) = (&filler.crossword.slots, &filler.crossword.grid);
    let mut stranded: Vec<bool> =
        grid.squares.iter().map(|square| !matches!(square, Square::Block | Square::Open)).collect();
    slots.iter().flat_map(|slot| &slot.squares).for_each(|&square| stranded[square] = false);
    let mut stranded = (0..grid.squares.len()).filter(|&square| stranded[square]);
    let mut warnings = Vec::from_iter(stranded.next().map(|first| match stranded.count() {
        0 => format!("the cell at {} is in no slot, so it stays as it is", grid.describe(first)),
        more => format!(
            "the cell at {} and {more} more are in no slot, so they stay as they are",
            grid.describe(first)
        ),
    }));
    let mut first_use = AHashMap::new();
    for slot in slots.iter().filter(|_| !filler.rules.allow_repeats) {
        if let Some(word) = grid.word(&slot.squares)
            && let Some(earlier) = first_use.insert(word.clone(), slot.name)
        {
            warnings.push(format!("{word} is typed in both {earlier} and {}", slot.name));
        }
    }
    if !slots.iter().flat_map(|slot| &slot.squares).any(|&square| grid.squares[square].is_blank()) {
        let reason =
            if slots.is_empty() { "the grid has no slot" } else { "no slot has an empty cell" };
        warnings.push(format!("there is nothing to fill: {reason}"));
    }
    warnings.into_iter().map(|warning| format!("{}: {warning}", filler.crossword.source)).collect()
}

/// A slot that no word fits even by itself, or a length with too few words to go round.
pub(super) fn simple_cause(filler: &Filler) -> Option<String> {
    let (slots, grid) = (&filler.crossword.slots, &filler.crossword.grid);
    let (all, unused) = (filler.lexicon(), unused_words(filler));
    let at_floor = if filler.floor() > 1 {
        format!(" scoring {} or more", filler.floor())
    } else {
        String::new()
    };
    let mut slots_of_length = AHashMap::new();
    for slot in slots.iter().filter(|slot| grid.word(&slot.squares).is_none()) {
        let open =
            slot.squares.iter().filter(|&&square| grid.squares[square] == Square::Open).count();
        if open == slot.length() {
            continue;
        }
        let length = grid.word_length(&slot.squares);
        let place = format!("{} ({})", slot.name, grid.describe(slot.squares[0]));
        let pattern = grid.pattern(&slot.squares);
        if all.words(length).len() == 0 {
            return Some(format!("the list has no {length}-letter word{at_floor} for {place}"));
        } else if fitting_words(grid, slot, &all) == 0 {
            return Some(format!("the list has no word{at_floor} for {pattern} at {place}"));
        } else if open == 0 && fitting_words(grid, slot, &unused) == 0 {
            return Some(format!(
                "every word{at_floor} for {pattern} at {place} is in the grid already"
            ));
        } else if open == 0 && !filler.rules.allow_repeats {
            let wanted = slots_of_length.entry(length).and_modify(|count| *count += 1).or_insert(1);
            let words = unused.words(length).len();
            if *wanted > words {
                return Some(format!(
                    "there are more {length}-letter slots than the {words} that the list's words{at_floor} can fill with no repeat"
                ));
            }
        }
    }
    None
}

/// How many words fit what is typed in the slot, whatever its crossings.
pub(super) fn fitting_words(grid: &Grid, slot: &Slot, lexicon: &Lexicon) -> usize {
    let alphabet = lexicon.alphabet();
    let values = |letters| {
        Alphabet::split(letters).filter_map(|letter| alphabet.value(letter)).collect::<Vec<_>>()
    };
    let mut allowed: Vec<Option<Vec<usize>>> = Vec::new();
    for &square in &slot.squares {
        match &grid.squares[square] {
            Square::Letters(letters) => {
                allowed.extend(Alphabet::split(letters).map(|letter| Some(values(letter))))
            }
            Square::OneOf(letters) => allowed.push(Some(values(letters))),
            _ => allowed.push(None),
        }
    }
    let limits: Vec<(usize, &Vec<usize>)> =
        allowed.iter().enumerate().filter_map(|(at, set)| Some((at, set.as_ref()?))).collect();
    lexicon
        .words(allowed.len())
        .filter(|word| limits.iter().all(|(at, set)| set.contains(&word.letter(*at))))
        .count()
}
