//! Reading a word search, or its answer, from text or from an .ipuz.

use std::path::Path;
use std::sync::Arc;

use crossgrain_engine::{Alphabet, Error, Input};

use super::finds::Finds;
use super::grid::LetterGrid;
use super::puzzle::{MIN_LENGTH, WordSearch};
use super::{ipuz, text_format};
use crate::formats::credits::Credits;
use crate::formats::unkept::quoted;
use crate::grid::read_text;
use crate::text::wording::more_like_it;
use crate::text::{Folding, Text, fold};
use crate::word_list::WordList;

impl WordSearch {
    /// Reads a grid with a row a line, its letters run together or set apart.
    pub fn parse(grid: &str, words: &WordList) -> Result<Self, Error> {
        Self::from_input(&Input::new("grid", grid), words)
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>, words: &WordList) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?, words)
    }

    /// As [`parse`](Self::parse), from a file's content, which may also be an .ipuz.
    pub fn from_input(grid: &Input, words: &WordList) -> Result<Self, Error> {
        Self::read(grid, Some(words.clone()))
    }

    /// Looks for the words that an .ipuz lists, or a text does under a line `Words:`. If the file
    /// lists none, it looks for the built-in ones.
    pub fn from_input_alone(input: &Input) -> Result<Self, Error> {
        Self::read(input, None)
    }

    /// Reads a file, to look for `words` or else for the words that the file lists.
    pub(super) fn read(input: &Input, words: Option<WordList>) -> Result<Self, Error> {
        let (mut grid, own_words, credits) = read_text(input, read_parts)?;
        if words.is_none() {
            grid.warnings.extend(odd_words(input.name(), &own_words));
        }
        let own_words: Vec<&str> = own_words.iter().map(String::as_str).collect();
        let is_own_list = words.is_none() && !own_words.is_empty();
        let list = match words {
            Some(words) => words,
            None if own_words.is_empty() => WordList::builtin(),
            None => WordList::from_file_words(input.name(), &own_words)?,
        };
        // A list that has lost its accents leaves the grid's alone, unless that is asked for too.
        let folding = Folding { strips_accents: false, ..list.folding.clone() };
        let grid = if folding.respells() { grid.folded(&folding) } else { grid };
        let puzzle = Self { grid: Arc::new(grid), list, min_score: 1, credits: Arc::new(credits) };
        if is_own_list { puzzle.with_fitting_capitals() } else { Ok(puzzle) }
    }

    /// A file's own words may be too few to show whether they are Turkish. They are all meant to be
    /// in the grid, so this takes the capitals under which more of them are.
    fn with_fitting_capitals(self) -> Result<Self, Error> {
        let is_turkish = self.list.folding.is_turkish;
        if !is_turkish && !self.grid.has_turkish_i() {
            return Ok(self);
        }
        let other = Folding { is_turkish: !is_turkish, ..self.list.folding.clone() };
        let other = self.with_list(self.list.with_folding(&other)?);
        let missing = |puzzle: &Self| puzzle.find().missing().len();
        Ok(if missing(&other) < missing(&self) { other } else { self })
    }
}

/// Warnings of a file's words that cannot be found as they are written.
fn odd_words(file: &str, words: &[String]) -> impl Iterator<Item = String> {
    let is_short = |word: &&String| Alphabet::split(&fold(word)).count() < MIN_LENGTH;
    let has_control = |word: &&String| word.contains(|it: char| it.is_control() && it != '\t');
    let warning = |odd: Vec<&String>, what: &str| {
        Some(format!("{file}: {} {what}{}", quoted(odd.first()?), more_like_it(odd.len() - 1)))
    };
    let short = words.iter().filter(is_short).collect();
    let short = warning(short, "has fewer than two letters, and is not looked for");
    let coded = words.iter().filter(has_control).collect();
    short.into_iter().chain(warning(coded, "has a control code in it, so it may not be found"))
}

/// A file's grid, the words that it lists, and its credits.
pub(super) fn read_parts(text: &Text) -> Result<(LetterGrid, Vec<String>, Credits), Error> {
    if crate::formats::ipuz::recognise(text) { ipuz::read(text) } else { text_format::read(text) }
}

/// Reads the finds that a file claims for `puzzle`.
pub(super) fn answer(puzzle: &WordSearch, input: &Input) -> Result<Finds, Error> {
    let text = Text::decode_plain(input)?;
    if crate::formats::ipuz::recognise(&text) {
        ipuz::read_finds(puzzle, &text)
    } else {
        Finds::parse(puzzle, &text)
    }
}
