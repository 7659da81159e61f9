//! The files that crosswords come in, recognised by their content.

mod across_lite;
mod answer;
mod clue_file;
mod contest;
mod draft;
mod export;
mod ipuz;
mod jpz;
mod puz;
mod text_grid;
mod xd;

use std::fmt;
use std::str::FromStr;

pub(super) use answer::read_answer;
pub(super) use draft::abridge;

use super::Crossword;
use crate::text::Text;
use crate::{Error, Input};

/// A form of crossword file. It parses from, and displays as, the name that `--format` takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrosswordFormat {
    /// A text grid.
    Grid,
    /// A dictionary's name and a list of slots. It is not written.
    Contest,
    /// Across Lite's binary format.
    Puz,
    /// The JSON format of ipuz.org.
    Ipuz,
    /// Plain text with metadata and clues.
    Xd,
    /// Crossword Compiler's XML, zipped or not. It is not written.
    Jpz,
    /// Across Lite's text format. It is not written.
    AcrossLite,
}

/// What `.` stands for in a text grid or an .xd file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dot {
    /// A block.
    Block,
    /// An empty cell.
    Empty,
}

impl CrosswordFormat {
    const ALL: [Self; 7] =
        [Self::Grid, Self::Contest, Self::Puz, Self::Ipuz, Self::Xd, Self::Jpz, Self::AcrossLite];

    /// The format that a file's extension asks for, given with no dot and in lower case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        [Self::Puz, Self::Ipuz, Self::Xd, Self::Jpz]
            .into_iter()
            .find(|format| format.name() == extension)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Contest => "contest",
            Self::Puz => "puz",
            Self::Ipuz => "ipuz",
            Self::Xd => "xd",
            Self::Jpz => "jpz",
            Self::AcrossLite => "across-lite",
        }
    }
}

impl fmt::Display for CrosswordFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for CrosswordFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = |format: &Self| format.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::Usage(format!("'{text}' is no format; write one of {names}"))
        })
    }
}

pub(super) fn read(
    input: &Input,
    format: Option<CrosswordFormat>,
    dot: Option<Dot>,
) -> Result<Crossword, Error> {
    let format = format.or_else(|| recognise_binary(input));
    let refuse_dot = |format| match (format, dot) {
        (CrosswordFormat::Grid | CrosswordFormat::Xd, _) | (_, None) => Ok(()),
        _ => Err(Error::in_file(
            input.name(),
            format!("its format is {format}, where the meaning of '.' cannot be chosen"),
        )),
    };
    format.map_or(Ok(()), refuse_dot)?;
    match format {
        Some(CrosswordFormat::Puz) => return puz::read(input),
        Some(CrosswordFormat::Jpz) => return jpz::read(input),
        _ => {}
    }
    let text = Text::decode(input)?;
    let format = format.unwrap_or_else(|| recognise_text(&text));
    refuse_dot(format)?;
    let mut crossword = match format {
        CrosswordFormat::Contest => contest::read(&text)?,
        CrosswordFormat::Ipuz => ipuz::read(&text)?,
        CrosswordFormat::Xd => xd::read(&text, dot)?,
        CrosswordFormat::Jpz => jpz::read_xml(text.name(), text.as_str())?,
        CrosswordFormat::AcrossLite => across_lite::read(&text)?,
        _ => Crossword::from_grid(text.name(), text_grid::read(&text, dot)?),
    };
    crossword.warnings.extend_from_slice(text.warnings());
    Ok(crossword)
}

/// Whether the file is more than a grid's rows or a list of words.
fn is_puzzle_file(input: &Input) -> bool {
    let is_plain = |text: Text| {
        matches!(recognise_text(&text), CrosswordFormat::Grid | CrosswordFormat::Contest)
    };
    recognise_binary(input).is_some() || !Text::decode(input).map_or(true, is_plain)
}

fn recognise_binary(input: &Input) -> Option<CrosswordFormat> {
    if puz::recognise(input.bytes()) {
        Some(CrosswordFormat::Puz)
    } else {
        jpz::recognise(input.bytes()).then_some(CrosswordFormat::Jpz)
    }
}

fn recognise_text(text: &Text) -> CrosswordFormat {
    match () {
        () if crate::ipuz::recognise(text) => CrosswordFormat::Ipuz,
        () if across_lite::recognise(text) => CrosswordFormat::AcrossLite,
        () if jpz::recognise(text.as_str().as_bytes()) => CrosswordFormat::Jpz,
        () if xd::recognise(text) => CrosswordFormat::Xd,
        () if contest::recognise(text) => CrosswordFormat::Contest,
        () => CrosswordFormat::Grid,
    }
}
