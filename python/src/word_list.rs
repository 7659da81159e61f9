//! A loaded word list.

use crossgrain::Word;
use crossgrain::text::fold;
use crossgrain::word_list::Loan;
use pyo3::prelude::*;

use crate::detached;

#[pyclass(frozen)]
pub(crate) struct WordList {
    list: crossgrain::WordList,
    loan: Loan,
}

impl From<crossgrain::WordList> for WordList {
    fn from(list: crossgrain::WordList) -> Self {
        Self { loan: list.lend(), list }
    }
}

#[pymethods]
impl WordList {
    #[staticmethod]
    fn open(py: Python<'_>, names: Vec<String>) -> PyResult<Self> {
        detached(py, || crossgrain::WordList::open(&names).map(Self::from))
    }

    #[staticmethod]
    fn from_entries(py: Python<'_>, entries: Vec<(String, u16)>) -> PyResult<Self> {
        detached(py, || crossgrain::WordList::from_entries(entries).map(Self::from))
    }

    /// What stands for the list in a setting.
    fn name(&self) -> &str {
        self.loan.name()
    }

    fn size(&self) -> usize {
        self.list.lexicon().len()
    }

    fn warnings(&self) -> Vec<String> {
        self.list.warnings().to_vec()
    }

    fn score(&self, word: &str) -> Option<u16> {
        self.list.lexicon().find(&fold(word)).map(Word::score)
    }

    /// In the order of the files.
    fn entries(&self) -> Vec<(&str, u16)> {
        let mut words: Vec<_> = self.list.lexicon().iter().collect();
        words.sort_by_key(|word| word.tag());
        self.spelt(words)
    }

    fn matching(&self, py: Python<'_>, pattern: &str) -> PyResult<Vec<(&str, u16)>> {
        detached(py, || Ok(self.spelt(self.list.matching(pattern)?)))
    }

    fn anagrams(&self, py: Python<'_>, letters: &str) -> PyResult<Vec<(&str, u16)>> {
        detached(py, || Ok(self.spelt(self.list.anagrams(letters)?)))
    }
}

impl WordList {
    fn spelt(&self, words: Vec<Word<'_>>) -> Vec<(&str, u16)> {
        words.into_iter().map(|word| (self.list.spelling(word), word.score())).collect()
    }
}
