//! The list that a puzzle is made from, read as people type and paste it.

// `rows` picks out the lines that may hold words. They are read by their `header` if they have one,
// and otherwise by the `layout` that most of them share. `markers` takes off numbers and bullets.
mod entry;
mod header;
mod layout;
mod line;
mod markers;
mod rows;
mod spaced;
#[cfg(test)]
mod tests;
mod warnings;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use ahash::AHashMap;
use crossgrain_engine::{Error, Input, Random};
pub use entry::Entry;
use warnings::Warnings;

use crate::text::omissions::NO_WORD;
use crate::text::{Folding, Respelling, is_right_to_left, list};
use crate::word_list::MAX_WORD_LENGTH;

/// A maker's word list: words that must all go into a puzzle, in order, each perhaps with a clue.
///
/// A file has a word or phrase a line, or `word;clue`, or words separated by commas. Numbers and
/// bullets are taken off. Whatever is dropped or merged is in [`warnings`](Self::warnings).
///
/// ```
/// use crossgrain::Roster;
///
/// let roster = Roster::parse("1. polar bear;White hunter\n2. its, it's")?;
/// let [bear, its] = roster.entries() else { panic!("two words are left") };
/// assert_eq!((bear.spelling(), bear.letters()), ("polar bear", "POLARBEAR"));
/// assert_eq!((bear.clue(), its.clue()), (Some("White hunter"), None));
/// assert!(roster.warnings()[0].starts_with("list:2: 'it's' is merged with 'its'"));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "word list", alias = "word bank", alias = "vocabulary")]
pub struct Roster {
    entries: Vec<Entry>,
    warnings: Vec<String>,
    pub(crate) folding: Folding,
    listed: Arc<Listed>,
}

/// A list as it was read, before any words were merged. Another folding merges other words.
#[derive(Debug)]
struct Listed {
    file: String,
    entries: Vec<Entry>,
    /// The warnings about the whole file, and those about its lines.
    file_warnings: Vec<String>,
    warnings: Warnings,
}

impl Roster {
    /// Reads a list as a file has it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("list", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content, which may be an .xlsx or .ods.
    ///
    /// # Errors
    /// If it is not text, holds no word, or holds one of more than 1,000 letters.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        let text = list::words(Cow::Borrowed(input))?;
        let mut warnings = Warnings::default();
        let rows = rows::read(&text, &mut warnings);
        let entries = match header::Header::find(&rows) {
            Some(header) => header.entries(&rows, &mut warnings),
            None => layout::entries(&rows, &mut warnings),
        };
        let is_long = |entry: &&Entry| entry.letters.chars().count() > MAX_WORD_LENGTH;
        if let Some(entry) = entries.iter().find(is_long) {
            let cause =
                format!("a word has more than {MAX_WORD_LENGTH} letters; put one on each line");
            return Err(Error::at_line(text.name(), entry.line, cause));
        }
        let (file, file_warnings) = (text.name().to_owned(), text.warnings().to_vec());
        let roster = Self::new(
            Listed { file, entries, file_warnings, warnings }.into(),
            &Folding::default(),
        );
        if roster.entries.is_empty() {
            return Err(Error::in_file(text.name(), "the list has no words"));
        }
        Ok(roster)
    }

    /// Takes words with their clues as they are, with no parsing. A blank clue is none.
    ///
    /// ```
    /// let roster = crossgrain::Roster::with_clues([("cat", "It purrs"), ("act", "")]);
    /// assert_eq!(roster.entries()[0].clue(), Some("It purrs"));
    /// ```
    pub fn with_clues(words: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let entries = (1..)
            .zip(words)
            .map(|(line, (word, clue))| Entry::new(line, word.as_ref(), clue.as_ref()));
        let listed = Listed {
            file: "words".to_owned(),
            entries: entries.collect(),
            file_warnings: Vec::new(),
            warnings: Warnings::default(),
        };
        Self::new(listed.into(), &Folding::default())
    }

    /// This list under `rules`, in place of any earlier ones. Its spellings stay, and a maker
    /// follows the rules for its other words too.
    #[must_use]
    pub fn respell(&self, rules: &Respelling) -> Self {
        self.with_folding(&Folding { respelling: rules.clone(), ..self.folding.clone() })
    }

    /// This list under `folding`, with the capitals that its words call for.
    pub(crate) fn with_folding(&self, folding: &Folding) -> Self {
        Self::new(Arc::clone(&self.listed), folding)
    }

    /// A random choice of `count` of its words, in the list's order.
    pub(crate) fn sample(&self, count: usize, random: &mut Random) -> Self {
        let mut chosen = Vec::from_iter(0..self.entries.len());
        random.shuffle(&mut chosen);
        chosen.truncate(count);
        chosen.sort_unstable();
        let entries = chosen.into_iter().map(|index| self.entries[index].clone()).collect();
        let (folding, listed) = (self.folding.clone(), Arc::clone(&self.listed));
        Self { entries, warnings: Vec::new(), folding, listed }
    }

    /// Every word as it was typed, even if it was merged with another.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        self.listed.entries.iter().map(Entry::spelling)
    }

    fn new(listed: Arc<Listed>, folding: &Folding) -> Self {
        let folding = folding.suited_to(listed.entries.iter().map(Entry::spelling));
        let folded =
            |entry: &Entry| Entry { letters: folding.fold(&entry.spelling), ..entry.clone() };
        let mut warnings = listed.warnings.clone();
        let entries = distinct(listed.entries.iter().map(folded).collect(), &mut warnings);
        let warnings = warnings.into_messages(&listed.file);
        let warnings = listed.file_warnings.iter().cloned().chain(warnings).collect();
        Self { entries, warnings, folding, listed }
    }

    /// Whether most of its letters are read from the right.
    pub(crate) fn is_right_to_left(&self) -> bool {
        is_right_to_left(self.entries.iter().map(Entry::letters))
    }

    /// The words in the list's order. Each has letters, and no two have the same.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// What was dropped, merged or guessed, each with its file and line.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The warnings for a theme, in which long phrases are no surprise.
    pub(crate) fn warnings_as_theme(&self) -> impl Iterator<Item = &String> {
        self.warnings.iter().filter(|warning| !warning.contains(warnings::ONE_PHRASE))
    }
}

/// Where the words came from makes no difference.
impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        (&self.entries, &self.warnings, &self.folding)
            == (&other.entries, &other.warnings, &other.folding)
    }
}

impl Eq for Roster {}

/// Takes words as they are, with no parsing.
impl<S: AsRef<str>> FromIterator<S> for Roster {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        Self::with_clues(words.into_iter().map(|word| (word, "")))
    }
}

/// Drops the entries that have no letters, and merges each repeat into the first with the same
/// letters.
fn distinct(entries: Vec<Entry>, warnings: &mut Warnings) -> Vec<Entry> {
    let mut kept: Vec<Entry> = Vec::new();
    let mut places = AHashMap::new();
    for entry in entries {
        if entry.letters.is_empty() {
            let text = entry.clue().filter(|_| entry.spelling.is_empty());
            warnings.dropped(entry.line, text.unwrap_or(&entry.spelling), NO_WORD);
            continue;
        }
        let place = *places.entry(entry.letters.clone()).or_insert(kept.len());
        let Some(first) = kept.get_mut(place) else {
            kept.push(entry);
            continue;
        };
        let loses_clue = first.clue.is_some() && entry.clue.is_some() && first.clue != entry.clue;
        let warning = format!(
            "'{}' is merged with '{}' on line {}, which has the same letters{}",
            entry.spelling,
            first.spelling,
            first.line,
            if loses_clue { "; the first clue stands" } else { "" }
        );
        warnings.add(entry.line, warning);
        first.clue = first.clue.take().or(entry.clue);
    }
    kept
}
