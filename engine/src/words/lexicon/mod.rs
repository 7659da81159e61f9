//! Scored words, frozen into flat tables that any number of models share.

mod buckets;
mod intake;
mod table;

use std::sync::Arc;

pub(crate) use buckets::Buckets;
pub use intake::{Duplicate, Intake};
pub(crate) use table::Table;

use crate::problem::Error;
use crate::words::alphabet::Alphabet;

/// A set of scored words over one [`Alphabet`]. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Lexicon {
    alphabet: Arc<Alphabet>,
    /// Indexed by word length.
    tables: Arc<[Arc<Table>]>,
    /// The minimum score. Words below it are in the tables, but hidden.
    floor: u16,
}

/// One word of a [`Lexicon`].
#[derive(Clone, Copy)]
pub struct Word<'a> {
    table: &'a Table,
    row: usize,
}

impl Lexicon {
    /// The score of a word that was given none.
    pub const DEFAULT_SCORE: u16 = 50;

    /// Builds a lexicon from the words that `fill` adds. A word added twice keeps its first
    /// score and tag; where the scores differ, it is reported.
    ///
    /// # Errors
    /// What `fill` returns, or if the words hold more than 65,536 different symbols.
    pub fn build(
        fill: impl FnOnce(&mut Intake<'_>) -> Result<(), Error>,
    ) -> Result<(Self, Vec<Duplicate>), Error> {
        let text = typed_arena::Arena::new();
        let mut intake = Intake::new(&text);
        fill(&mut intake)?;
        let (alphabet, mut duplicates) = (intake.alphabet()?, Vec::new());
        let tables = intake.tables(&alphabet, &mut duplicates);
        Ok((Self { alphabet: Arc::new(alphabet), tables, floor: 0 }, duplicates))
    }

    /// A lexicon of `words` as they are spelt, each tagged with its index.
    ///
    /// # Panics
    /// If the words hold more than 65,536 different symbols.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let built = Self::build(|intake| {
            for (word, tag) in words.into_iter().zip(0..) {
                intake.add(word.as_ref(), Self::DEFAULT_SCORE, tag);
            }
            Ok(())
        });
        built.expect("the alphabet fits").0
    }

    /// The symbols that the words use.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The words that score `floor` or more.
    pub fn at_least(&self, floor: u16) -> Self {
        Self { floor: floor.max(self.floor), ..self.clone() }
    }

    /// The words of one length that `keep` accepts, and all those of other lengths.
    pub fn filter(&self, length: usize, mut keep: impl FnMut(Word<'_>) -> bool) -> Self {
        let mut tables = self.tables.to_vec();
        if let Some(table) = tables.get_mut(length) {
            let rows = self.words(length).filter(|&word| keep(word)).map(|word| word.row);
            *table = Arc::new(table.select(&rows.collect::<Vec<_>>()));
        }
        Self { tables: tables.into(), ..self.clone() }
    }

    /// Only the words of one length, together with `extra` ones, given as letters and a score. An
    /// extra word is there whatever its score, has the tag 0, and replaces any that is spelt alike.
    ///
    /// # Panics
    /// If an extra word is not `length` letters of the alphabet.
    #[doc(hidden)]
    pub fn one_length_with(&self, length: usize, extra: &[(Vec<usize>, u16)]) -> Self {
        let size = self.alphabet.len();
        let fits =
            |letters: &[usize]| letters.len() == length && letters.iter().all(|&at| at < size);
        assert!(extra.iter().all(|(letters, _)| fits(letters)), "an extra word does not fit");
        let mut extra: Vec<_> = extra.iter().filter(|_| length > 0).collect();
        extra.sort_by(|a, b| a.0.cmp(&b.0));
        extra.dedup_by(|a, b| a.0 == b.0);
        extra.sort_by_key(|(_, score)| std::cmp::Reverse(*score));
        let mut is_kept = vec![true; self.words(length).len()];
        extra.iter().filter_map(|it| self.get(&it.0)).for_each(|word| is_kept[word.row] = false);
        let count = extra.len() + is_kept.iter().filter(|&&is_kept| is_kept).count();

        // Both are in order of score, so they are merged.
        let mut table = Table::blank(length, size, count);
        let mut own = self.words(length).filter(|word| is_kept[word.row]).peekable();
        let mut extra = extra.into_iter().peekable();
        for row in 0..count {
            let best_own = own.peek().map_or(0, |word| word.score());
            if let Some((letters, score)) = extra.next_if(|(_, score)| *score >= best_own) {
                table.set(row, letters.iter().copied(), *score, 0);
            } else if let Some(word) = own.next() {
                table.set(row, word.letters(), word.score(), word.tag());
            }
        }
        let shorter = (0..length).map(|length| Table::blank(length, size, 0));
        let tables = shorter.chain([table]).map(Arc::new).collect();
        Self { alphabet: Arc::clone(&self.alphabet), tables, floor: 0 }
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.tables.iter().map(|table| table.count_at_least(self.floor)).sum()
    }

    /// Whether there is no word.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// No word has more letters than this.
    pub fn max_length(&self) -> usize {
        self.tables.len() - 1
    }

    /// The words of one length: best first, equals in the order they were added.
    pub fn words(&self, length: usize) -> impl ExactSizeIterator<Item = Word<'_>> {
        let table = self.table(length);
        (0..table.count_at_least(self.floor)).map(move |row| Word { table, row })
    }

    /// Every word, shortest first.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> {
        (1..self.tables.len()).flat_map(|length| self.words(length))
    }

    /// The word with these letters.
    pub fn get(&self, letters: &[usize]) -> Option<Word<'_>> {
        let table = self.table(letters.len());
        let word = Word { table, row: table.find(letters)? };
        (word.score() >= self.floor).then_some(word)
    }

    /// The word spelt `text`.
    pub fn find(&self, text: &str) -> Option<Word<'_>> {
        self.get(&self.alphabet.encode(text)?)
    }

    /// The words that have the given letters in the given places, best first. The first
    /// look-up with a set of places sorts the words into hash buckets for later ones.
    pub fn matching(&self, pattern: &[Option<usize>]) -> Vec<Word<'_>> {
        let table = self.table(pattern.len());
        let filled: Vec<usize> = (0..pattern.len()).filter(|&at| pattern[at].is_some()).collect();
        let letters: Vec<usize> = pattern.iter().flatten().copied().collect();
        let buckets = table.buckets(&filled);
        let rows = table.bucket(&buckets, &letters).iter();
        let words = rows.map(|&row| Word { table, row: row as usize });
        words.take_while(|word| word.score() >= self.floor).collect()
    }

    /// The table of a length; the empty one of length 0 stands in for those that are too long.
    pub(crate) fn table(&self, length: usize) -> &Arc<Table> {
        self.tables.get(length).unwrap_or(&self.tables[0])
    }

    pub(crate) fn floor(&self) -> u16 {
        self.floor
    }
}

impl<'a> Word<'a> {
    /// The number of letters.
    pub fn length(self) -> usize {
        self.table.length()
    }

    /// The letter at `position`, counted from 0, as its number in the alphabet.
    #[inline]
    pub fn letter(self, position: usize) -> usize {
        self.table.letter(self.row, position)
    }

    /// The letters, as numbers in the alphabet.
    #[inline]
    pub fn letters(self) -> impl ExactSizeIterator<Item = usize> + Clone + 'a {
        self.table.letters(self.row)
    }

    /// How good the word is; higher is better.
    pub fn score(self) -> u16 {
        self.table.score(self.row)
    }

    /// The number given with the word to [`Intake::add`].
    pub fn tag(self) -> u32 {
        self.table.tag(self.row)
    }
}

impl std::fmt::Debug for Word<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.letters()).finish()
    }
}
