//! The words that new codewords are made of.

use crossgrain_engine::{Lexicon, Word};

use super::lattice;
use crate::word_list::WordList;

/// With this many words a lattice fills easily, so a list's others can be passed over.
const PLENTY: usize = 20_000;

#[derive(Debug)]
pub(crate) struct Stock {
    /// What a solver may use, and so what a puzzle must be unique against.
    pub(super) words: WordList,
    pub(super) min_score: u16,
    /// Those of them that go into a grid.
    pub(super) good: Lexicon,
}

impl Stock {
    pub(super) fn new(words: WordList, min_score: u16) -> Self {
        Self { good: good_words(&words, min_score), words, min_score }
    }
}

/// If the list has plenty, its well-known words that are neither names nor phrases; or else its fair
/// ones; or else all that may be used.
fn good_words(words: &WordList, min_score: u16) -> Lexicon {
    let scoring = |floor: u16| words.lexicon().at_least(floor.max(min_score));
    let is_plain = |word: Word<'_>| words.spelling(word).chars().all(char::is_lowercase);
    let best = lattice::LENGTHS.fold(scoring(60), |left, length| left.filter(length, is_plain));
    let count = |it: &Lexicon| lattice::LENGTHS.map(|length| it.words(length).len()).sum::<usize>();
    [best, scoring(50)].into_iter().find(|it| count(it) >= PLENTY).unwrap_or_else(|| scoring(1))
}
