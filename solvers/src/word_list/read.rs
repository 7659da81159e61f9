//! Building a list from files, from the built-in text, or from words in memory.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crossgrain_engine::{Duplicate, Error, Input, Lexicon};

use super::entry::IntoEntry;
use super::layout::Layout;
use super::list::{MAX_WORD_LENGTH, WordList, check_totals};
use super::source::{Source, sample};
use super::{english, lines, total};
use crate::text::{Folding, Text, fold, list};

pub(super) const BUILTIN_NAME: &str = "builtin";

impl WordList {
    /// The built-in English list, scored from 1 to 100 by familiarity.
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<WordList> = LazyLock::new(|| {
            WordList::from_texts([Ok(builtin_text())]).expect("the built-in list is well formed")
        });
        BUILTIN.clone()
    }

    /// Reads a list as a file has it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("list", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_texts([read(path)])
    }

    /// Reads a file's content, which may be an .xlsx, an .ods or a Hunspell dictionary.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        Self::from_texts([list::words(Cow::Borrowed(input))])
    }

    /// The words that a puzzle's own file gives, held to the limits of any list.
    pub(crate) fn from_file_words(file: &str, words: &[&str]) -> Result<Self, Error> {
        if words.iter().any(|word| fold(word).chars().count() > MAX_WORD_LENGTH) {
            let cause = format!("a word has more than {MAX_WORD_LENGTH} letters");
            return Err(Error::in_file(file, cause));
        }
        Self::from_entries(words).map_err(|error| Error::in_file(file, error))
    }

    /// As collecting an iterator into a list, but with an error where that would panic.
    pub fn from_entries(entries: impl IntoIterator<Item = impl IntoEntry>) -> Result<Self, Error> {
        let (mut spellings, mut scores) = (String::new(), Vec::new());
        for entry in entries {
            spellings.extend([&entry.spelling().replace('\n', " "), "\n"]);
            scores.push(entry.score());
        }
        if u32::try_from(spellings.len()).is_err() {
            return Err(Error::Usage("the words hold more than 4 GiB of text".to_owned()));
        }
        let (text, scores) = (Text::verbatim("words", spellings), Some(scores.into()));
        let sources =
            [Source { text, layout: Layout::Bare, first_tag: 0, total: None, scores, bonus: 0 }];
        let folding = Folding::default().suited_to(sample(&sources));
        let (lexicon, duplicates) = index(&sources, &folding, &mut Vec::new())?;
        let warnings = sources[0].duplicate_warning(&duplicates).into_iter().collect();
        Ok(Self { lexicon, sources: Arc::new(sources), warnings, folding })
    }

    /// Merges the texts. A word in several has the first one's score.
    pub(super) fn from_texts(
        texts: impl IntoIterator<Item = Result<Text, Error>>,
    ) -> Result<Self, Error> {
        let mut sources = Vec::new();
        let mut first_tag = 0;
        for text in texts {
            let text = text?;
            let end = first_tag as usize + text.as_str().len();
            check_totals(text.name(), 0, end)?;
            let layout = Layout::detect(text.as_str());
            let total = total::row(text.as_str(), layout);
            sources.push(Source { total, layout, text, first_tag, scores: None, bonus: 0 });
            first_tag = end as u32;
        }
        let folding = Folding::default().suited_to(sample(&sources));
        let mut omitted = Vec::new();
        let (lexicon, duplicates) = index(&sources, &folding, &mut omitted)?;
        let warnings = sources.iter().flat_map(|source| source.warnings(&duplicates));
        let warnings = warnings.chain(omitted).collect();
        Ok(Self { lexicon, sources: sources.into(), warnings, folding })
    }
}

/// The words of all the sources, and those that were listed again with another score. Warnings
/// of text that is left out are added to `omitted`.
pub(super) fn index(
    sources: &[Source],
    folding: &Folding,
    omitted: &mut Vec<String>,
) -> Result<(Lexicon, Vec<Duplicate>), Error> {
    let mut count = 0;
    Lexicon::build(|intake| {
        for source in sources {
            let Some(scores) = &source.scores else {
                let omissions = lines::add_words(source, folding, intake, &mut count)?;
                omitted.extend(omissions.warnings(source.text.name()));
                continue;
            };
            let mut tag = source.first_tag;
            for (line, &score) in source.text.as_str().split_inclusive('\n').zip(scores.iter()) {
                intake.add(&folding.fold(line), source.raised(score), tag);
                tag += line.len() as u32;
            }
        }
        Ok(())
    })
}

pub(super) fn builtin_text() -> Text {
    Text::verbatim(BUILTIN_NAME, english::entries())
}

fn read(path: impl AsRef<Path>) -> Result<Text, Error> {
    list::words(Cow::Owned(Input::from_path(path)?))
}

/// # Panics
/// If the words hold more than 65,536 different symbols, or more than 4 GiB.
impl<E: IntoEntry> FromIterator<E> for WordList {
    fn from_iter<I: IntoIterator<Item = E>>(entries: I) -> Self {
        Self::from_entries(entries).expect("the words and their alphabet fit")
    }
}
