//! What a crossword is to be made from: the words, the size and the credits.

use std::sync::Arc;

use super::layout::Frame;
use super::links;
use crate::kinds::crossword::Crossword;
use crate::making::MAX_COPIES;
use crate::roster::{Entry, Roster};
use crate::text::wording::abridge;

/// The frame when no size is given.
pub(super) const LARGEST: Frame = Frame { long: Crossword::MAX_SIDE, short: Crossword::MAX_SIDE };

/// Makes one connected crossword from all the words of a [`Roster`], as small and as well crossed
/// as a short search can. Every run of two or more letters in it is one of the words.
///
/// ```
/// use crossgrain::crossword::{Format, Maker};
/// use crossgrain::{Options, Roster};
///
/// let roster = Roster::with_clues([("cat", "It purrs"), ("cow", "It moos"), ("ten", "X"), ("win", "Beat all")]);
/// let made = Maker::new(&roster).title("Ring").make(&Options::new())?.solved().unwrap();
/// assert_eq!((made.crossword().width(), made.crossword().height()), (3, 3));
/// let _file = made.crossword().export(Format::Ipuz)?;
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Maker {
    pub(super) roster: Arc<Roster>,
    /// The width and the height.
    pub(super) size: Option<(usize, usize)>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) word_bank: bool,
    pub(super) letter_counts: bool,
    pub(super) pick: Option<usize>,
    /// How many puzzles the plugin makes.
    pub(super) copies: usize,
}

impl Maker {
    /// The most letters that the words may have in all.
    pub const MAX_LETTERS: usize = 5000;

    /// A maker with no limit on the size, no title and no word bank.
    pub fn new(roster: &Roster) -> Self {
        Self {
            roster: Arc::new(roster.clone()),
            size: None,
            title: String::new(),
            author: String::new(),
            word_bank: false,
            letter_counts: false,
            pick: None,
            copies: 1,
        }
    }

    /// Keeps the grid within this many columns and rows. It may be smaller.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Uses only this many of the words, chosen by the seed. A choice that does not join is made
    /// again.
    pub fn pick(self, count: usize) -> Self {
        Self { pick: Some(count), ..self }
    }

    /// Sets the title.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// Sets the author.
    pub fn author(self, author: &str) -> Self {
        Self { author: author.to_owned(), ..self }
    }

    /// Lists all the words with the puzzle. Those with no clue are listed in any case.
    pub fn word_bank(self, word_bank: bool) -> Self {
        Self { word_bank, ..self }
    }

    /// Warnings about the list and the size: what is unusual in them, though not wrong.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.roster.warnings().to_vec();
        let unclued: Vec<_> =
            self.unclued().map(|entry| format!("'{}'", entry.spelling())).collect();
        if self.has_clues() && !unclued.is_empty() {
            let unclued = abridge(&unclued);
            warnings.push(format!("words with no clue are listed with the puzzle: {unclued}"));
        }
        warnings.extend(self.size_warning());
        warnings
    }

    /// Warns beforehand of a size that is probably too small, as a search that gives up cannot say
    /// why.
    fn size_warning(&self) -> Option<String> {
        /// With so few words, the search soon has a grid or a proof.
        const FEW_WORDS: usize = 8;
        let ((width, height), letters) = (self.size?, self.letter_count());
        // Ordinary words take about 1.8 squares for each letter, so under 1.5 is tight.
        let usual = (letters * 9 / 5).isqrt() + 1;
        let is_tight = width.saturating_mul(height) < letters * 3 / 2;
        (is_tight && self.word_count() > FEW_WORDS)
            .then(|| format!("the size is tight for these words; about {usual}x{usual} is usual"))
    }

    /// Refuses a list or a size that is empty or too large.
    pub(super) fn check_limits(&self) -> Result<(), String> {
        let (letters, max) = (self.letter_count(), Self::MAX_LETTERS);
        let Frame { long, short } = self.frame();
        let words = self.roster.entries().len();
        if words == 0 {
            Err("the list has no words".to_owned())
        } else if self.pick.is_some_and(|count| !(1..=words).contains(&count)) {
            Err(format!("the setting `pick` must be from 1 to {words}, the number of words"))
        } else if !(1..=MAX_COPIES).contains(&self.copies) {
            Err(format!("the number of copies must be from 1 to {MAX_COPIES}"))
        } else if letters > max {
            Err(format!(
                "the words have {letters} letters, but a crossword is made from at most {max}"
            ))
        } else if short == 0 || long > LARGEST.long {
            Err(format!("a grid's width and height must be from 1 to {}", LARGEST.long))
        } else {
            Ok(())
        }
    }

    pub(super) fn frame(&self) -> Frame {
        self.size.map_or(LARGEST, |(width, height)| Frame::new(width, height))
    }

    /// The letters in one puzzle, or with a pick their average.
    fn letter_count(&self) -> usize {
        let entries = self.roster.entries();
        let letters: usize = entries.iter().map(links::length).sum();
        letters.saturating_mul(self.word_count()) / entries.len().max(1)
    }

    /// The words in one puzzle.
    pub(super) fn word_count(&self) -> usize {
        self.pick.unwrap_or(self.roster.entries().len())
    }

    /// Whether a pick leaves some words out.
    pub(super) fn picks_some(&self) -> bool {
        self.word_count() < self.roster.entries().len()
    }

    pub(super) fn has_clues(&self) -> bool {
        self.roster.entries().iter().any(|entry| entry.clue().is_some())
    }

    pub(super) fn unclued(&self) -> impl Iterator<Item = &Entry> {
        self.roster.entries().iter().filter(|entry| entry.clue().is_none())
    }
}
