//! The editor's questions that are no operations. `web/src/library/crossword.ts` asks them.

use crossgrain::crossword::Dot;
use crossgrain::unstable::{EditorCell, EditorPuzzle};
use crossgrain::{Answer, Crossword, Error};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host;
use crate::inputs::WordListRecipe;
use crate::wording::spell_all;

/// A question about a crossword.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditorCall {
    /// A text as a grid would hold it, a letter at a time.
    Letters(String),
    /// What a text puts in one cell.
    Cell(String),
    Slots(EditorPuzzle),
    Pieces(EditorPuzzle),
    Partners(EditorPuzzle, Vec<usize>),
    BarPartners(EditorPuzzle, usize, bool),
    /// With a list and a floor.
    LettersLeft(EditorPuzzle, WordListRecipe, u16),
    /// A file's name, and whether `.` is a block in it, if the user has said.
    Open(String, Option<bool>),
}

impl EditorCall {
    pub fn answer(self) -> Result<Value, Error> {
        Ok(match self {
            Self::Letters(text) => json!(EditorCell::letters_of(&text)),
            Self::Cell(text) => json!(EditorCell::typed(&text)),
            Self::Slots(puzzle) => json!(puzzle.slots()?),
            Self::Pieces(puzzle) => json!(puzzle.pieces()?),
            Self::Partners(puzzle, cells) => json!(puzzle.partners(&cells)?),
            Self::BarPartners(puzzle, cell, below) => json!(puzzle.bar_partners(cell, below)?),
            Self::LettersLeft(puzzle, list, floor) => {
                json!(puzzle.letters_left(&list.get()?, floor)?)
            }
            Self::Open(file, dot_is_block) => {
                let dot = dot_is_block.map(|it| if it { Dot::Block } else { Dot::Empty });
                let crossword = Crossword::from_input_as(&host::open(&file)?, None, dot)?;
                let warnings = spell_all(crossword.warnings());
                json!({"puzzle": EditorPuzzle::of(&crossword), "warnings": warnings})
            }
        })
    }
}

/// An answer to the puzzle, as the letters that it adds to each cell, and its entries.
pub(crate) fn fill(puzzle: &EditorPuzzle, answer: &dyn Answer) -> Result<Value, Error> {
    let json = Value::from(answer.json()?);
    let rows = json["grid"].as_array().into_iter().flatten().filter_map(Value::as_str);
    Ok(json!({"letters": puzzle.letters_added(&Vec::from_iter(rows)), "entries": json["entries"]}))
}
