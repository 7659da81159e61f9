//! Enumerations, or letter counts: `5,4` for "polar bear", and `1-3` for "T-Rex". One that was typed
//! or read from a file goes stale, as a clue does, when its answer changes.

use crossgrain_engine::{Alphabet, Setting, SettingType};

use super::puzzle::Enumeration;
use super::{Crossword, Slot};
use crate::text::Folding;
use crate::word_list::WordList;

/// What follows a word, and a part of a hyphenated one.
const BREAKS: [char; 2] = [',', '-'];

/// The setting that asks for counts in files as well as in pictures.
pub(super) fn setting() -> Setting {
    let help = "End each clue with its letter count, such as (4,3), in a picture or a puzzle file";
    Setting::new("letter_counts", SettingType::Flag, help).added_later()
}

impl Crossword {
    /// The counts that the slot's answer was typed or read with.
    pub(super) fn own_enumeration(&self, slot: &Slot) -> Option<&str> {
        let Enumeration { counts, answer } = self.details.enumerations.get(&slot.origin())?;
        (*answer == self.grid.pattern(&slot.squares) && self.adds_up(slot, counts))
            .then_some(counts)
    }

    /// The slot's own counts, or else those of the list's spelling, or else its length.
    pub(super) fn enumeration(&self, slot: &Slot, words: Option<&WordList>) -> String {
        let listed = || {
            let (words, answer) = words.zip(self.grid.word(&slot.squares))?;
            Some(counts_of(words.spelling(words.lexicon().find(&answer)?), &words.folding))
        };
        let own = self.own_enumeration(slot).map(str::to_owned);
        own.or_else(listed).unwrap_or_else(|| self.grid.word_length(&slot.squares).to_string())
    }

    /// Keeps the breaks of a phrase that was typed into the slot. Constructors often leave spaces
    /// out, so a spelling with no break says nothing, and leaves the counts to the list.
    pub(super) fn note_spelling(&mut self, slot: &Slot, spelling: &str) {
        let counts = counts_of(spelling, &self.details.folding);
        if counts.contains(BREAKS) {
            self.add_enumeration(slot, &counts);
        } else if self.details.enumerations.contains_key(&slot.origin()) {
            self.details_mut().enumerations.remove(&slot.origin());
        }
    }

    /// Keeps counts such as `3,5` or `(3 5)`, and says whether it could: they must add up to the
    /// slot's letters.
    pub(super) fn add_enumeration(&mut self, slot: &Slot, text: &str) -> bool {
        let words = text.split([',', ' ', '(', ')']).filter(|word| !word.is_empty());
        let counts = Vec::from_iter(words).join(",");
        let fits = self.adds_up(slot, &counts);
        if fits {
            let answer = self.grid.pattern(&slot.squares);
            self.details_mut().enumerations.insert(slot.origin(), Enumeration { counts, answer });
        }
        fits
    }

    /// The crossword to write to a file. If its counts are to be shown, every slot gets them.
    pub(super) fn enumerated(&self, words: Option<&WordList>) -> Self {
        let mut crossword = self.clone();
        for slot in self.slots.iter().filter(|_| self.details.shows_enumerations) {
            crossword.add_enumeration(slot, &self.enumeration(slot, words));
        }
        crossword
    }

    /// The clue for a format whose readers show counts only as part of it; empty if there is none.
    pub(super) fn clue_with_counts(&self, slot: &Slot) -> String {
        let clue = self.clue_of(slot).unwrap_or_default();
        if self.details.shows_enumerations && !clue.is_empty() && !ends_with_counts(clue) {
            format!("{clue} ({})", self.enumeration(slot, None))
        } else {
            clue.to_owned()
        }
    }

    fn adds_up(&self, slot: &Slot, counts: &str) -> bool {
        let length = |part: &str| part.parse::<u16>().ok().filter(|&it| it > 0).map(usize::from);
        let total: Option<usize> = counts.split(BREAKS).map(length).sum();
        total == Some(self.grid.word_length(&slot.squares))
    }
}

/// The counts of a spelling's words, and of their parts between hyphens.
pub(super) fn counts_of(spelling: &str, folding: &Folding) -> String {
    let word = |word: &str| {
        let parts = word.split(['-', '‐', '‑', '–']);
        let lengths = parts.map(|part| Alphabet::split(&folding.fold(part)).count());
        let lengths = lengths.filter(|&length| length > 0).map(|length| length.to_string());
        lengths.collect::<Vec<_>>().join("-")
    };
    let words = spelling.split_whitespace().map(word).filter(|counts| !counts.is_empty());
    words.collect::<Vec<_>>().join(",")
}

/// Whether the setter gave counts. A year, as in "Spielberg film (1975)", is too large for one.
pub(super) fn ends_with_counts(clue: &str) -> bool {
    let is_length = |part: &str| part.trim().parse::<u8>().is_ok();
    let bracketed = clue.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    bracketed.is_some_and(|(_, counts)| counts.split(BREAKS).all(is_length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_follow_the_spelling() {
        let spellings =
            ["polar bear", "T-Rex", "o'clock", "rock & roll", "Straße", "jack-o'-lantern"];
        assert_eq!(
            spellings.map(|it| counts_of(it, &Folding::default())),
            ["5,4", "1-3", "6", "4,4", "7", "4-1-7"]
        );
    }

    #[test]
    fn counts_that_the_setter_gave_are_recognised() {
        let clues = ["Bear (5, 4)", "Rex (1-3)", "Film (1975)", "Road (abbr.)", "Odd ()"];
        assert_eq!(clues.map(ends_with_counts), [true, true, false, false, false]);
    }
}
