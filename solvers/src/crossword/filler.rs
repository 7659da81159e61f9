//! A crossword with its word list and rules.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::encode::Encoding;
use super::{Crossword, Fill, diagnose, verify};
use crate::{Error, Lexicon, Options, Outcome, Plan, Summary, Violation, WordList};

/// A crossword, a word list and the rules for filling the one from the other.
///
/// ```
/// use crossgrain::{Crossword, Options, WordList};
///
/// let words = WordList::from_iter(["bit", "ice", "ten"]);
/// let filler = Crossword::parse("...\n...\n...")?.filler(&words);
/// assert_eq!(filler.count(&Options::new())?.count, 0);
/// assert_eq!(filler.allow_repeats(true).count(&Options::new())?.count, 1);
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Filler {
    pub(super) crossword: Arc<Crossword>,
    pub(super) words: WordList,
    pub(super) rules: Arc<Rules>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Rules {
    pub(super) min_score: Option<u16>,
    pub(super) allow_repeats: bool,
}

impl Filler {
    pub(super) fn new(crossword: Crossword, words: WordList) -> Self {
        Self { crossword: Arc::new(crossword), words, rules: Arc::default() }
    }

    /// Uses only words that score this much. The default is 1, so that a score of 0 bans a word.
    pub fn min_score(self, min_score: u16) -> Self {
        self.with(|rules| rules.min_score = Some(min_score))
    }

    /// Lets a word be used more than once.
    pub fn allow_repeats(self, allow: bool) -> Self {
        self.with(|rules| rules.allow_repeats = allow)
    }

    /// The crossword.
    pub fn crossword(&self) -> &Crossword {
        &self.crossword
    }

    /// The word list.
    pub fn words(&self) -> &WordList {
        &self.words
    }

    /// Finds one fill.
    pub fn fill(&self, options: &Options) -> Result<Outcome<Fill>, Error> {
        Ok(self.plan()?.first(options)?.0)
    }

    /// Hands every fill to `visit`, until it breaks or a limit is reached.
    pub fn for_each(
        &self,
        options: &Options,
        visit: impl FnMut(Fill) -> ControlFlow<()> + Send,
    ) -> Result<Summary, Error> {
        self.plan()?.for_each(options, visit)
    }

    /// Counts the fills.
    pub fn count(&self, options: &Options) -> Result<Summary, Error> {
        self.plan()?.count(options)
    }

    /// Checks a fill against the grid, the list and the rules, with none of the search's code.
    pub fn check(&self, fill: &Fill) -> Result<(), Violation> {
        verify::verify(self, fill)
    }

    /// What is odd about the files or the grid, though not wrong.
    pub fn warnings(&self) -> Vec<String> {
        [self.crossword.warnings(), self.words.warnings(), &diagnose::oddities(self)].concat()
    }

    pub(super) fn plan(&self) -> Result<Plan<Fill>, Error> {
        let (model, encoding) = Encoding::new(self)?;
        Ok(Plan::search(model, move |solution| encoding.decode(solution)))
    }

    pub(super) fn floor(&self) -> u16 {
        self.rules.min_score.unwrap_or(1)
    }

    /// The words at or above the floor.
    pub(super) fn lexicon(&self) -> Lexicon {
        self.words.lexicon().at_least(self.floor())
    }

    fn with(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        change(Arc::make_mut(&mut self.rules));
        self
    }
}
