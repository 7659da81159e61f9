//! What a user may set, for a kind or for one of its operations.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::problem::Error;

/// One setting. The field `min_score` becomes the flag `--min-score` and the keyword `min_score`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setting {
    /// The field's name.
    pub name: &'static str,
    /// What the field holds.
    pub value_type: SettingType,
    /// What its text stands for.
    pub meaning: Meaning,
    /// One line of help.
    pub help: &'static str,
    /// Whether it must be given.
    pub required: bool,
    /// Whether a command line takes it with no flag before it.
    pub positional: bool,
    /// See [`added_later`](Self::added_later).
    pub(super) is_later: bool,
}

/// What a [`Setting`] holds. Text carries the placeholder that help shows for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingType {
    /// A `bool`, true when given.
    Flag,
    /// A whole number from 0 up to the given maximum.
    Number(u64),
    /// A string.
    Text(&'static str),
    /// A list of strings, one for each time it is given.
    Texts(&'static str),
}

/// What a [`Setting`]'s text stands for, so that a front end can offer something better than text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// Only itself.
    Plain,
    /// A name that the [`Resolver`](crate::Resolver) opens.
    File,
    /// The name of a list of words, which the [`Resolver`](crate::Resolver) may hold loaded.
    WordList,
    /// A width and a height, as in `15x12`.
    Size,
}

impl Setting {
    /// A flag, a number or plain text.
    pub fn new(name: &'static str, value_type: SettingType, help: &'static str) -> Self {
        let (meaning, required, positional, is_later) = (Meaning::Plain, false, false, false);
        Self { name, value_type, meaning, help, required, positional, is_later }
    }

    /// The name of a file, as a string.
    pub fn file(name: &'static str, help: &'static str) -> Self {
        Self { meaning: Meaning::File, ..Self::new(name, SettingType::Text("FILE"), help) }
    }

    /// The names of any number of word lists, as a list of strings.
    pub fn word_lists(name: &'static str, help: &'static str) -> Self {
        Self { meaning: Meaning::WordList, ..Self::new(name, SettingType::Texts("LIST"), help) }
    }

    /// A width and a height, as a string.
    pub fn size(name: &'static str, help: &'static str) -> Self {
        Self { meaning: Meaning::Size, ..Self::new(name, SettingType::Text("WxH"), help) }
    }

    /// The width and the height in the text of a [size](Self::size): `15x12`, or the side of a square.
    pub fn read_size(text: &str) -> Option<(usize, usize)> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        width.trim().parse().ok().zip(height.trim().parse().ok())
    }

    /// It must be given.
    #[must_use]
    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// It must be given, and on a command line has no flag before it.
    #[must_use]
    pub fn positional(self) -> Self {
        Self { positional: true, ..self.required() }
    }

    /// It is newer than its kind. Unless it is given, a search then keeps the
    /// [fingerprint](crate::Job::fingerprint) that it had before, so that old journals still match.
    #[doc(hidden)]
    #[must_use]
    pub fn added_later(self) -> Self {
        Self { is_later: true, ..self }
    }
}

/// Reads the settings that a user gave, by name.
pub(super) fn read<T: Default + DeserializeOwned>(given: Map<String, Value>) -> Result<T, Error> {
    // `()`, the usual type for no settings, does not deserialise from an empty map.
    if given.is_empty() {
        return Ok(T::default());
    }
    serde_json::from_value(given.into())
        .map_err(|error| Error::Usage(format!("bad setting: {error}")))
}
