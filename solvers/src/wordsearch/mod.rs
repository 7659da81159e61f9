//! Finding a list's words in a grid of letters.

mod finds;
mod grid;
mod scan;
mod solver;
mod sorted_words;
mod verify;

use std::sync::Arc;

pub use finds::{Find, Finds};
use grid::Grid;
pub use solver::{WordSearchSettings, WordSearchSolver};

use crate::text::Text;
use crate::{Error, Input, Lexicon, Options, Stop, Watch, Word, WordList};

/// Single letters are not looked for.
const MIN_LENGTH: usize = 2;

/// A grid of letters, and the words to look for along its rows, columns and diagonals.
///
/// ```
/// use crossgrain::{WordList, WordSearch};
///
/// let words = WordList::from_iter(["fat", "flow", "two"]);
/// let finds = WordSearch::parse("this\nwats\noahg\nfgdt", &words)?.find();
/// let found: Vec<_> = finds.iter().map(|find| (find.word(), find.start(), find.end())).collect();
/// assert_eq!(found, [("two", (0, 0), (2, 0)), ("fat", (3, 0), (1, 2))]);
/// assert_eq!(finds.missing(), ["flow"]);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct WordSearch {
    grid: Arc<Grid>,
    list: WordList,
    min_score: u16,
}

impl WordSearch {
    /// Reads a grid with a row a line, its letters run together or set apart.
    pub fn parse(grid: &str, words: &WordList) -> Result<Self, Error> {
        Self::from_input(&Input::new("grid", grid), words)
    }

    /// As [`parse`](Self::parse), from a file's content.
    pub fn from_input(grid: &Input, words: &WordList) -> Result<Self, Error> {
        let grid = Arc::new(Grid::parse(&Text::decode(grid)?)?);
        Ok(Self { grid, list: words.clone(), min_score: 1 })
    }

    /// Looks only for words that score this or more. The default is 1.
    #[must_use]
    pub fn min_score(self, min_score: u16) -> Self {
        Self { min_score, ..self }
    }

    /// Finds every word, in all eight directions.
    pub fn find(&self) -> Finds {
        self.find_within(&Options::new()).expect("nothing stops a search that has no limit")
    }

    /// As [`find`](Self::find), unless the time limit or the cancel switch of `options` stops it.
    pub fn find_within(&self, options: &Options) -> Result<Finds, Stop> {
        scan::scan(self, &Watch::start(options))
    }

    fn lexicon(&self) -> &Lexicon {
        self.list.lexicon()
    }

    fn is_wanted(&self, word: Word<'_>) -> bool {
        word.length() >= MIN_LENGTH && word.score() >= self.min_score
    }

    fn wanted(&self) -> impl Iterator<Item = Word<'_>> {
        self.lexicon().iter().filter(|&word| self.is_wanted(word))
    }
}
