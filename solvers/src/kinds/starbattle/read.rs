//! Reading a Star Battle from text or from a puzz.link address.

use std::path::Path;

use crossgrain_engine::{Error, Input};

use super::puzzle::StarBattle;
use crate::formats::puzz_link::{self, Address};
use crate::grid::{Form, Rows, clues, read_text};

impl StarBattle {
    /// Reads a grid of the regions' labels, under any line `ROWS COLUMNS STARS`; or a puzz.link
    /// address.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("starbattle", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        puzzle(input, None)
    }
}

/// Any `stars` take the place of the file's own number.
pub(super) fn puzzle(input: &Input, stars: Option<usize>) -> Result<StarBattle, Error> {
    read_text(input, |text| {
        if let Some(puzzle) = puzz_link::read(text, "starbattle", |it| from_address(it, stars)) {
            return puzzle;
        }
        let rows = Rows::find(text, Form::GridAndNumber, clues::is_blank)?;
        let labels = rows.grid(0, clues::label)?;
        StarBattle::checked(&labels, stars.or(rows.third_number()))
            .map_err(|fault| rows.locate(fault))
    })
}

fn from_address(mut address: Address<'_>, stars: Option<usize>) -> Result<StarBattle, String> {
    let own = address.parameter().ok_or("the address has no number of stars after its size")?;
    let labels = address.regions()?.map(|&region| Some(region));
    StarBattle::checked(&labels, stars.or(Some(own))).map_err(|fault| fault.cause)
}
