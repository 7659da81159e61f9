//! The squares of a kakuro, and their text.

use std::fmt::{self, Display};

/// A square of a [`Kakuro`](super::Kakuro).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// `#`
    Block,
    /// `16\7`, `16\` or `\7`.
    #[non_exhaustive]
    Clue {
        /// The sum of the run below.
        down: Option<u8>,
        /// The sum of the run to the right.
        across: Option<u8>,
    },
    /// `.`
    Empty,
    /// `1` to `9`, given or found.
    Digit(u8),
}

impl Square {
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str =
            r"expected # for a block, . for an empty cell, a digit or DOWN\ACROSS";
        let sum = |text: &str| match (text, text.parse()) {
            ("" | "-" | "#", _) | (_, Ok(0)) => Ok(None),
            (_, Ok(sum)) => Ok(Some(sum)),
            _ => Err("a sum is a whole number up to 45"),
        };
        match (text, text.split_once('\\')) {
            ("#" | "X" | "x" | "*", _) => Ok(Self::Block),
            ("." | "_" | "0" | "", _) => Ok(Self::Empty),
            (_, Some((down, across))) => Ok(match (sum(down)?, sum(across)?) {
                (None, None) => Self::Block,
                (down, across) => Self::Clue { down, across },
            }),
            _ => {
                text.parse().ok().filter(|it| (1..=9).contains(it)).map(Self::Digit).ok_or(EXPECTED)
            }
        }
    }

    /// Whether the square takes a digit.
    pub(super) fn is_white(&self) -> bool {
        matches!(self, Self::Empty | Self::Digit(_))
    }

    pub(super) fn digit(self) -> Option<u8> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }

    /// The sums down and across, if this is a clue.
    pub(super) fn sums(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Clue { down, across } => (down.map(usize::from), across.map(usize::from)),
            _ => (None, None),
        }
    }
}

impl Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Block => formatter.write_str("#"),
            Self::Clue { down, across } => write!(formatter, r"{}\{}", text(down), text(across)),
            Self::Empty => formatter.write_str("."),
            Self::Digit(digit) => write!(formatter, "{digit}"),
        }
    }
}

/// A sum as it is written: nothing, if there is none.
pub(super) fn text(sum: Option<u8>) -> String {
    sum.map(|sum| sum.to_string()).unwrap_or_default()
}
