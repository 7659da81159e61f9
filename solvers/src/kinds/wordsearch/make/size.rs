//! How large a new word search is to be.

use std::str::FromStr;

use crossgrain_engine::{Error, Setting};

use super::shape::MAX_SIDE;

/// The size of a new word search.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Size {
    /// A square that the words cover about half of. A shape keeps the size that it was drawn at.
    #[default]
    Comfortable,
    /// The smallest square that a short search can fit the words in.
    Smallest,
    /// Just this size. A shape is scaled to it.
    Exact { width: usize, height: usize },
}

impl Size {
    pub(super) fn validate(self) -> Result<(), String> {
        let is_side = |side| (1..=MAX_SIDE).contains(&side);
        match self {
            Self::Exact { width, height } if !is_side(width) || !is_side(height) => Err(format!(
                "the size is {width}x{height}, but a side must be from 1 to {MAX_SIDE}"
            )),
            _ => Ok(()),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WIDTHxHEIGHT`, the side of a square, or `smallest`.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("smallest") {
            return Ok(Self::Smallest);
        }
        let (width, height) = Setting::read_size(text).ok_or_else(|| {
            Error::Usage(format!(
                "'{text}' is not a size; give the width and height, as in 15x12, or smallest"
            ))
        })?;
        Ok(Self::Exact { width, height })
    }
}
