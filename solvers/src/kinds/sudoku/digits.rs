//! How a puzzle writes its values, so that the answer is written alike.

use std::fmt::{self, Display, Write};
use std::sync::Arc;

/// The value of a cell with no digit.
pub(super) const EMPTY: u8 = 0;
const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The index of A in [`SYMBOLS`].
const FIRST_LETTER: u8 = 10;

/// A cell of a solved [`Sudoku`](super::Sudoku). It displays as the puzzle would write it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digit {
    value: u8,
    /// `None` to write the value as a number.
    symbol: Option<char>,
}

/// The symbols that stand for the values.
#[derive(Debug, Clone)]
pub(super) enum Notation {
    /// Consecutive [`SYMBOLS`], with the one at this index standing for 1.
    From(u8),
    /// The numbers 1 to 25, written in decimal.
    Numbers,
    /// An .ipuz's own symbols.
    Listed(Arc<[char]>),
}

impl Digit {
    /// From 1 to the grid's side, whatever the symbol.
    pub fn value(self) -> u8 {
        self.value
    }

    pub(super) fn write_to(self, text: &mut impl Write) -> fmt::Result {
        match self.symbol {
            Some(symbol) => text.write_char(symbol),
            None => write!(text, "{}", self.value),
        }
    }
}

impl Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(formatter)
    }
}

impl Notation {
    /// Tells the notation from a puzzle's cells.
    pub(super) fn of<'a>(side: usize, cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        if side <= 9 {
            return Self::From(1);
        }
        // X is a value only among the letters A to X or Y.
        let is_empty = |cell: &str| side < 24 && matches!(cell, "X" | "x") || cell == "-";
        let cells = cells.map(|cell| if is_empty(cell) { "." } else { cell });
        let symbols = cells.clone().filter_map(|cell| cell.chars().next()?.to_digit(36));
        let highest = symbols.clone().max().unwrap_or(0) as usize;
        let has = |wanted| cells.clone().any(|cell| cell == wanted);
        if cells.clone().any(|cell| cell.len() > 1) {
            Self::Numbers
        } else if highest > side && !symbols.clone().any(|symbol| (1..=9).contains(&symbol)) {
            Self::From(FIRST_LETTER)
        } else if has("0") && has(".") && highest < side {
            // Dots are the empty cells, so 0 is a value, as in a hexadecimal puzzle.
            Self::From(0)
        } else {
            Self::From(1)
        }
    }

    pub(super) fn digit(&self, value: u8) -> Digit {
        let symbol = match self {
            _ if value == EMPTY => Some('.'),
            Self::From(first) => Some(SYMBOLS[usize::from(first + value - 1)].into()),
            Self::Numbers => None,
            // A wrong answer may be a larger grid, with values that the puzzle has no symbol for.
            Self::Listed(symbols) => symbols.get(usize::from(value - 1)).copied(),
        };
        Digit { value, symbol }
    }

    /// The value of a cell's text, or else what it should have been.
    #[inline]
    pub(super) fn value(&self, cell: &str, side: usize) -> Result<u8, String> {
        let index = match (self, cell.as_bytes()) {
            (Self::From(first), &[symbol]) => (char::from(symbol).to_digit(36))
                .and_then(|symbol| (symbol as usize).checked_sub(usize::from(*first))),
            (Self::From(_), _) => None,
            (Self::Numbers, _) => cell.parse::<usize>().ok().and_then(|it| it.checked_sub(1)),
            (Self::Listed(symbols), _) => symbols.iter().position(|&it| cell.chars().eq([it])),
        };
        match index {
            Some(index) if index < side => Ok(index as u8 + 1),
            _ if matches!(cell, "." | "0" | "00" | ".." | "_" | "*" | "") => Ok(EMPTY),
            _ if matches!(cell, "X" | "x" | "-" | "--") => Ok(EMPTY),
            _ => Err(self.expected(side)),
        }
    }

    #[cold]
    fn expected(&self, side: usize) -> String {
        let side = if let Self::Listed(symbols) = self { side.min(symbols.len()) } else { side };
        let (first, last) = (self.digit(1), self.digit(side as u8));
        format!("a {side}x{side} sudoku has {first} to {last}, and . for an empty cell")
    }
}
