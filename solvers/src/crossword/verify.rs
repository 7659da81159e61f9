//! Checking a fill by the rules as they are written, with no model and no search.

use ahash::AHashMap;

use super::grid::{Grid, Square};
use super::{Fill, Filler, Slot};
use crate::{Alphabet, Violation};

pub(super) fn verify(filler: &Filler, fill: &Fill) -> Result<(), Violation> {
    if let Some(misfit) = &fill.misfit {
        return Err(misfit.clone());
    }
    let grid = &fill.grid;
    let check = || {
        check_squares(filler, grid)?;
        filler.crossword.slots.iter().try_for_each(|slot| check_slot(filler, grid, slot))?;
        check_repeats(filler, grid)
    };
    check().map_err(Violation::new)
}

fn check_squares(filler: &Filler, answer: &Grid) -> Result<(), String> {
    let puzzle = &filler.crossword.grid;
    if (answer.width, answer.height()) != (puzzle.width, puzzle.height()) {
        let size = |grid: &Grid| format!("{} wide and {} high", grid.width, grid.height());
        return Err(format!("the answer is {}, but the puzzle is {}", size(answer), size(puzzle)));
    }
    let mut in_a_slot = vec![false; puzzle.squares.len()];
    filler
        .crossword
        .slots
        .iter()
        .flat_map(|slot| &slot.squares)
        .for_each(|&square| in_a_slot[square] = true);
    for (index, (given, filled)) in puzzle.squares.iter().zip(&answer.squares).enumerate() {
        let letter = filled.letters().filter(|letters| Alphabet::split(letters).count() == 1);
        let fits = match given {
            Square::Empty if in_a_slot[index] => letter.is_some(),
            Square::OneOf(set) if in_a_slot[index] => {
                Alphabet::split(set).any(|allowed| Some(allowed) == letter)
            }
            _ => given == filled,
        };
        if !fits {
            let place = puzzle.describe(index);
            return Err(if filled.is_blank() && given.is_blank() {
                format!("{place} is not filled")
            } else {
                format!("{place} has {filled} where the puzzle has {given}")
            });
        }
    }
    Ok(())
}

fn check_slot(filler: &Filler, answer: &Grid, slot: &Slot) -> Result<(), String> {
    let lexicon = filler.words.lexicon();
    if filler.crossword.grid.word(&slot.squares).is_some() {
        return Ok(());
    }
    let Some(word) = answer.word(&slot.squares) else {
        return check_open_slot(filler, answer, slot);
    };
    match lexicon.find(&word).map(|word| word.score()) {
        None => Err(format!("{} {word} is not in the word list", slot.name)),
        Some(score) if score < filler.floor() => Err(format!(
            "{} {word} scores {score}, below the floor of {}",
            slot.name,
            filler.floor()
        )),
        Some(_) => Ok(()),
    }
}

fn check_open_slot(filler: &Filler, answer: &Grid, slot: &Slot) -> Result<(), String> {
    let lexicon = filler.lexicon();
    let pattern = answer.pattern(&slot.squares);
    let marks: Vec<&str> = Alphabet::split(&pattern).collect();
    let fits =
        |(letter, &mark): (usize, &&str)| mark == "*" || mark == lexicon.alphabet().symbol(letter);
    if marks.iter().all(|&mark| mark == "*")
        || lexicon.words(marks.len()).any(|word| word.letters().zip(&marks).all(fits))
    {
        return Ok(());
    }
    Err(format!("no word matches {} {pattern}", slot.name))
}

fn check_repeats(filler: &Filler, answer: &Grid) -> Result<(), String> {
    let typed = |slot: &Slot| filler.crossword.grid.word(&slot.squares).is_some();
    let mut first_use = AHashMap::new();
    for slot in filler.crossword.slots.iter().filter(|_| !filler.rules.allow_repeats) {
        let Some(word) = answer.word(&slot.squares) else { continue };
        let first = *first_use.entry(word.clone()).or_insert(slot);
        if !(std::ptr::eq(first, slot) || typed(first) && typed(slot)) {
            return Err(format!("{word} is in both {} and {}", first.name, slot.name));
        }
    }
    Ok(())
}
