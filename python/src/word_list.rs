//! A loaded word list.

use crossgrain::Word;
use pyo3::prelude::*;

use crate::boundary::{detached, spell_all};

#[pyclass(frozen)]
pub(crate) struct WordList(pub(crate) crossgrain::WordList);

#[pymethods]
impl WordList {
    #[staticmethod]
    fn from_entries(py: Python<'_>, entries: Vec<(String, u16)>) -> PyResult<Self> {
        detached(py, || crossgrain::WordList::from_entries(entries).map(Self))
    }

    fn size(&self) -> usize {
        self.0.lexicon().len()
    }

    fn warnings(&self) -> Vec<String> {
        spell_all(self.0.warnings())
    }

    fn score(&self, word: &str) -> Option<u16> {
        self.0.lexicon().find(&self.0.fold(word)).map(Word::score)
    }

    /// The alphabet's, in order of value.
    fn symbols(&self) -> Vec<&str> {
        let alphabet = self.0.lexicon().alphabet();
        (0..alphabet.len()).map(|value| alphabet.symbol(value)).collect()
    }

    /// The values of a word's letters, whatever its case and punctuation.
    fn encode(&self, word: &str) -> Option<Vec<usize>> {
        self.0.lexicon().alphabet().encode(&self.0.fold(word))
    }

    /// In the order of the files.
    fn entries(&self) -> Vec<(&str, u16)> {
        let mut words: Vec<_> = self.0.lexicon().iter().collect();
        words.sort_by_key(|word| word.tag());
        self.spelt(words)
    }

    fn matching(&self, py: Python<'_>, pattern: &str) -> PyResult<Vec<(&str, u16)>> {
        detached(py, || Ok(self.spelt(self.0.matching(pattern)?)))
    }

    fn anagrams(&self, py: Python<'_>, letters: &str) -> PyResult<Vec<(&str, u16)>> {
        detached(py, || Ok(self.spelt(self.0.anagrams(letters)?)))
    }
}

impl WordList {
    fn spelt(&self, words: Vec<Word<'_>>) -> Vec<(&str, u16)> {
        words.into_iter().map(|word| (self.0.spelling(word), word.score())).collect()
    }
}
