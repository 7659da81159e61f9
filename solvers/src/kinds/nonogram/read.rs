//! Reading a nonogram, or its answer, in whichever format it is.

use std::path::Path;

use crossgrain_engine::{Error, Input};

use super::puzzle::{Nonogram, Pixel};
use super::{non, webpbn};
use crate::grid::Grid;
use crate::text::{Text, parts_from};

impl Nonogram {
    /// Reads the .non format, or webpbn's XML.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("nonogram", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        let read = |text: Text| {
            if webpbn::recognise(&text) {
                webpbn::read(&text)
            } else {
                non::read(input, &text.plain()?)
            }
        };
        Text::decode(input).and_then(read).map_err(|error| input.locate(error))
    }
}

/// The puzzles of a .non file that has several.
pub(super) fn split(input: &Input) -> Option<Vec<Input>> {
    let text = Text::decode_plain(input).ok()?;
    Some(parts_from(input, &text, non::starts(&text)?))
}

/// Reads a picture, given as rows or as the goal of a puzzle's file.
pub(super) fn answer(puzzle: &Nonogram, input: &Input) -> Result<Grid<Pixel>, Error> {
    let text = Text::decode(input)?;
    if webpbn::recognise(&text) {
        return webpbn::read_goal(&text);
    }
    let text = text.plain()?;
    non::read_goal(puzzle, &text).unwrap_or_else(|| Ok(Grid::from_text(&text, Pixel::parse)?.0))
}
