//! A codeword, and its answer.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use crossgrain_engine::Lexicon;
use serde::Serialize;

use crate::grid::{Grid, Place};
use crate::text::wording::place_name;
use crate::word_list::WordList;

pub(super) const BLOCK: &str = "#";

/// A codeword, with the list that its words are from.
///
/// ```
/// use crossgrain::{Codeword, Options, WordList};
///
/// let words = WordList::from_iter(["dad", "did", "dig", "dog"]);
/// let puzzle = Codeword::parse("1 2 1\n# # 3\n# # 4\n\n3=I", &words)?;
/// let solution = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(solution.to_string(), "DAD\n##I\n##G");
/// assert_eq!(solution.letter(2), Some("A"));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Codeword {
    /// `None` is a block.
    pub(super) numbers: Grid<Option<usize>>,
    /// The letters that the puzzle gives, by number.
    pub(super) givens: BTreeMap<usize, String>,
    pub(super) words: WordList,
    pub(super) min_score: u16,
    pub(super) warnings: Vec<String>,
}

/// A solved [`Codeword`]. It displays as its rows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Decoded {
    #[serde(flatten)]
    pub(super) grid: Grid<String>,
    pub(super) key: BTreeMap<usize, String>,
}

/// A run of two or more cells.
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) numbers: Vec<usize>,
    pub(super) places: Vec<Place>,
}

impl Codeword {
    /// Leaves out the words that score less. The default is 1.
    #[must_use]
    pub fn min_score(self, min_score: u16) -> Self {
        Self { min_score, ..self }
    }

    /// The warnings from reading, and one for each given number that the grid lacks.
    pub(super) fn all_warnings(&self) -> Vec<String> {
        let mut strays: BTreeSet<usize> = self.givens.keys().copied().collect();
        self.numbers.cells().iter().flatten().for_each(|number| _ = strays.remove(number));
        let strays =
            strays.iter().map(|number| format!("{number} is given, but is not in the grid"));
        self.warnings.iter().cloned().chain(strays).collect()
    }

    /// The words that score enough.
    pub(super) fn lexicon(&self) -> Lexicon {
        self.words.lexicon().at_least(self.min_score)
    }

    /// The entries across, and then those down.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let runs = self.numbers.runs(Option::is_some).into_iter().zip(["across", "down"]);
        runs.flat_map(move |(runs, direction)| {
            runs.into_iter().filter(|run| run.len() > 1).map(move |run| Entry {
                name: format!("the entry {direction} from {}", place_name(run[0])),
                numbers: run.iter().filter_map(|&place| self.numbers[place]).collect(),
                places: run,
            })
        })
    }
}

impl Decoded {
    pub(super) fn new(numbers: &Grid<Option<usize>>, grid: Grid<String>) -> Self {
        let pairs = numbers.cells().iter().zip(grid.cells());
        let key = pairs.filter_map(|(number, letter)| Some(((*number)?, letter.clone()))).collect();
        Self { grid, key }
    }

    /// The letters, with `#` for a block.
    pub fn grid(&self) -> &Grid<String> {
        &self.grid
    }

    /// What a number of the grid stands for.
    pub fn letter(&self, number: usize) -> Option<&str> {
        self.key.get(&number).map(String::as_str)
    }
}

impl Display for Decoded {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(formatter)
    }
}
