//! Reading a Slitherlink from text or from a puzz.link address.

use std::path::Path;

use crossgrain_engine::{Error, Input};

use super::puzzle::Slitherlink;
use crate::formats::puzz_link::{self, Address, Number};
use crate::grid::{Form, Rows, clues, read_text};

impl Slitherlink {
    /// Reads a grid of clues with `.` for none, under any size line; or a puzz.link address.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("slitherlink", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        read_text(input, |text| {
            if let Some(puzzle) = puzz_link::read(text, "slitherlink", Self::from_address) {
                return puzzle;
            }
            let rows = Rows::find(text, Form::Grid, clues::is_blank)?;
            let puzzle = Self::checked(rows.grid(0, clues::number)?);
            Ok(Self {
                warning: rows.padding_warning(),
                ..puzzle.map_err(|fault| rows.locate(fault))?
            })
        })
    }

    /// A clue of `?` asks for nothing.
    fn from_address(address: Address<'_>) -> Result<Self, String> {
        Self::checked(address.small_numbers()?.map(Number::known)).map_err(|fault| fault.cause)
    }
}
