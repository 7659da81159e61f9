//! The sudoku kind of .ipuz.

use std::collections::BTreeSet;
use std::sync::Arc;

use crossgrain_engine::{Error, Export};
use serde_json::Value;

use super::digits::{Digit, EMPTY, Notation};
use super::puzzle::Sudoku;
use crate::formats::ipuz::{self, Document};
use crate::formats::unkept::quoted;
use crate::grid::Grid;
use crate::grid::boxes::Boxes;
use crate::text::Text;
use crate::text::wording::place_name;

const KIND: &str = "sudoku";

/// The file's givens or, if it `answers` a puzzle, its solution.
pub(super) fn read(text: &Text, answers: Option<&Sudoku>) -> Result<Sudoku, Error> {
    let document = Document::parse(text, KIND)?;
    refuse_other_rules(&document)?;
    let key = if answers.is_some() { "solution" } else { "puzzle" };
    let side = document.get(key).as_array().map(Vec::len);
    let side = side.ok_or_else(|| document.fault(format!("\"{key}\" must be a list of rows")))?;
    let boxes = Boxes::for_side(side, None).map_err(|cause| document.fault(cause))?;

    let (_, empty) = document.marks();
    let cells = document.cells(key, (side, side))?;
    let warnings = warnings(text, &document, &cells);
    let cells = cells.into_iter().map(symbol);
    let cells = cells.map(|cell| cell.filter(|cell| *cell != empty).unwrap_or_default());
    let cells = Grid::new(side, cells.collect());
    let guess = Notation::of(side, cells.cells().iter().map(String::as_str));
    let notation = match (answers, ipuz::scalar(document.get("charset"))) {
        (Some(puzzle), _) => puzzle.notation.clone(),
        (None, None) => guess,
        (None, Some(_)) if matches!(guess, Notation::Numbers) => guess,
        (None, Some(charset)) => {
            let symbols: Arc<[char]> = charset.chars().filter(|it| it.is_alphanumeric()).collect();
            if symbols.len() != side || BTreeSet::from_iter(symbols.iter()).len() != side {
                let cause = format!("\"charset\" must have {side} different letters or digits");
                return Err(document.fault(cause));
            }
            Notation::Listed(symbols)
        }
    };
    let values = cells.iter().map(|(place, cell)| {
        let wrong = |why| format!("{} of \"{key}\" is '{cell}': {why}", place_name(place));
        notation.value(cell, side).map_err(|why| document.fault(wrong(why)))
    });
    let givens = Grid::new(side, values.collect::<Result<_, _>>()?);
    let credits = Some(Arc::new(document.credits()));
    Ok(Sudoku { givens, boxes, notation, is_one_line: false, credits, warnings })
}

/// A cell's symbol. The format has `given` in the puzzle and `value` in the solution, and some
/// programs write `cell`, as in a crossword.
fn symbol(cell: &Value) -> Option<String> {
    [&cell["given"], cell, &cell["cell"]].into_iter().find_map(ipuz::cell_value)
}

/// What had to be guessed, and what is not kept. That may be the rules of a variant, drawn as
/// styles or named by a kind or field of some program's own.
fn warnings(text: &Text, document: &Document<'_>, cells: &[&Value]) -> Vec<String> {
    let settings = ["charset", "boxes", "displaycharset", "showoperators", "cageborder"];
    let mut unkept = document.unkept(&settings);
    for cell in cells {
        ipuz::note_other_fields(cell, &["given", "value", "cell"], &mut unkept);
    }
    let kinds = document.get("kind").as_array().into_iter().flatten().filter_map(Value::as_str);
    for kind in kinds.filter(|kind| !kind.contains("ipuz.org/sudoku")) {
        unkept.note(&format!("the rules of {}", quoted(kind)));
    }
    text.warnings().iter().cloned().chain(unkept.warning(text.name())).collect()
}

/// Refuses variants such as killer or jigsaw sudoku. Ignoring their rules would solve a different
/// puzzle.
fn refuse_other_rules(document: &Document<'_>) -> Result<(), Error> {
    let is_used = |key: &&str| document.get(key).as_array().is_some_and(|it| !it.is_empty());
    let rule = match document.sub_kind(KIND) {
        Some(variant) => format!("the variant {variant}"),
        None if document.get("boxes") == false => "a grid with no boxes".to_owned(),
        None => match ["zones", "cages"].into_iter().find(is_used) {
            Some(key) => format!("a grid with \"{key}\""),
            None => return Ok(()),
        },
    };
    Err(document.fault(format!("{rule} is not supported, only plain sudoku")))
}

/// Whether `extension` asks for an .ipuz. The format knows only the usual boxes, so others are an error.
pub(super) fn is_asked_for(puzzle: &Sudoku, extension: &str) -> Result<bool, Error> {
    let Boxes { width, height } = puzzle.boxes;
    match extension {
        "ipuz" if Boxes::usual(width * height) == Some(puzzle.boxes) => Ok(true),
        "ipuz" => Err(Error::Usage(format!(
            ".ipuz cannot say that the boxes are {width} wide and {height} tall"
        ))),
        _ => Ok(false),
    }
}

pub(super) fn write(puzzle: &Sudoku, answer: &Grid<Digit>) -> Export {
    let (side, notation) = (puzzle.boxes.side(), &puzzle.notation);
    let credits = puzzle.credits.clone().unwrap_or_default();
    let mut root = ipuz::heading(KIND, &credits, (side, side));
    let symbols: Vec<_> = (1..=side as u8).map(|it| notation.digit(it).to_string()).collect();
    if !matches!(notation, Notation::Numbers) {
        root["charset"] = symbols.concat().into();
    }
    let mut empty = Value::from(0);
    if symbols.iter().any(|symbol| symbol == "0") {
        empty = ".".into();
        root["empty"] = empty.clone();
    }
    let cell = |&value: &u8| {
        if value == EMPTY {
            return empty.clone();
        }
        let symbol = symbols[usize::from(value - 1)].as_str();
        symbol.parse::<u8>().map_or_else(|_| symbol.into(), Value::from)
    };
    root["boxes"] = true.into();
    root["puzzle"] = puzzle.givens.map(cell).rows().collect();
    root["solution"] = answer.map(|digit| cell(&digit.value())).rows().collect();
    Export::new(ipuz::to_text(&root), Vec::new())
}
