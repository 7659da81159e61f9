//! The forms that a list comes in, each brought to plain lines that keep their numbers.

use std::borrow::Cow;

use crossgrain_engine::{Error, Input};

use super::decode::Text;
use super::encoding::ZIP_MARK;
use super::{hunspell, markdown, spreadsheet};

/// Reads plain text, Markdown or a spreadsheet. An owned input is not copied.
pub(crate) fn table(input: Cow<'_, Input>) -> Result<Text, Error> {
    if input.bytes().starts_with(ZIP_MARK) {
        return spreadsheet::read(&input);
    }
    let text = match input {
        Cow::Borrowed(input) => Text::decode(input)?,
        Cow::Owned(input) => Text::decode_owned(input)?,
    };
    Ok(markdown::strip(text.plain()?))
}

/// A file as text for a person to edit: a spreadsheet's rows, or else what it says. It is for the
/// browser app, and is no part of the API.
pub fn editable(input: &Input) -> Result<Text, Error> {
    if input.bytes().starts_with(ZIP_MARK) { spreadsheet::read(input) } else { Text::decode(input) }
}

/// As [`table`], for a list of words, which may also be a Hunspell dictionary.
pub(crate) fn words(input: Cow<'_, Input>) -> Result<Text, Error> {
    table(input).map(hunspell::strip)
}
