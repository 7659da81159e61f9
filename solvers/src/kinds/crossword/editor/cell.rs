//! One cell of a crossword that is being edited.

use std::ops::Not;

use crossgrain_engine::Alphabet;
use serde::{Deserialize, Serialize};

use crate::kinds::crossword::formats::draft::{Draft, Side, answer_square};
use crate::kinds::crossword::formats::text_grid;
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::{Bar, Crossword, Direction};
use crate::text::fold;

/// All that a cell has. An empty one is `{}` in JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditorCell {
    /// A letter, a symbol or a rebus.
    #[serde(skip_serializing_if = "String::is_empty")]
    letters: String,
    /// A text grid's `*` or `[AEIOU]`. Letters hide it.
    #[serde(skip_serializing_if = "String::is_empty")]
    rule: String,
    #[serde(skip_serializing_if = "Not::not")]
    block: bool,
    /// A block that lies outside a shaped grid.
    #[serde(skip_serializing_if = "Not::not")]
    omitted: bool,
    #[serde(skip_serializing_if = "Not::not")]
    circle: bool,
    #[serde(skip_serializing_if = "Not::not")]
    bar_right: bool,
    #[serde(skip_serializing_if = "Not::not")]
    bar_below: bool,
}

impl EditorCell {
    /// The letters or the rule that typing this text gives a cell.
    pub fn typed(text: &str) -> Self {
        Self::holding(&rule_in(text.trim()).unwrap_or_else(|| answer_square(text)))
    }

    /// A word or a phrase as cells would hold it, a letter in each.
    pub fn letters_of(text: &str) -> Vec<String> {
        Alphabet::split(&fold(text)).map(str::to_owned).collect()
    }

    pub(super) fn of(crossword: &Crossword, square: usize) -> Self {
        let (row, col) = crossword.grid.position(square);
        let has_bar = |direction| crossword.bars.contains(&Bar::new(row, col, direction));
        Self {
            omitted: crossword.is_omitted(row, col),
            circle: crossword.is_circled(row, col),
            bar_right: has_bar(Direction::Across),
            bar_below: has_bar(Direction::Down),
            ..Self::holding(&crossword.grid.cells()[square])
        }
    }

    fn holding(square: &Square) -> Self {
        let empty = Self::default();
        match square {
            Square::Empty => empty,
            Square::Block => Self { block: true, ..empty },
            Square::Letters(letters) => Self { letters: letters.to_string(), ..empty },
            Square::Open | Square::OneOf(_) => Self { rule: square.to_string(), ..empty },
        }
    }

    pub(super) fn letters(&self) -> &str {
        &self.letters
    }

    pub(super) fn put(&self, square: usize, draft: &mut Draft<'_>) {
        draft.grid.cells_mut()[square] = match self {
            Self { block: true, .. } => Square::Block,
            _ if self.letters.is_empty() => rule_in(&self.rule).unwrap_or(Square::Empty),
            _ => answer_square(&self.letters),
        };
        if self.block && self.omitted {
            draft.omit(square);
        }
        if self.circle {
            draft.details.circles.insert(square);
        }
        for (has_bar, side) in [(self.bar_right, Side::Right), (self.bar_below, Side::Bottom)] {
            if has_bar {
                draft.add_bar(square, side);
            }
        }
    }
}

fn rule_in(text: &str) -> Option<Square> {
    let is_whole = text == "*" || text.starts_with('[') && text.ends_with(']');
    is_whole.then(|| text_grid::read_square(text).ok())?
}
