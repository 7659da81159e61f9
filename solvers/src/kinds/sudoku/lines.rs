//! Sudokus that take a line each, perhaps with an id, a rating or a solution beside them.

use std::cmp::Reverse;

use super::digits::Notation;
use super::layout::{Line, has_words, is_border, is_label, uncommented_lines};
use super::puzzle::Sudoku;
use crate::grid::Grid;
use crate::grid::boxes::{Boxes, MAX_SIDE};
use crate::text::Text;

/// The cells of the smallest sudoku, 4x4.
pub(super) const MIN_CELLS: usize = 16;

/// `|` rather than `||`: digits and dots come in no order, so a branch would be mispredicted.
fn is_cell(byte: u8) -> bool {
    let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
    let is_blank = (byte == b'.') | (byte == b'_') | (byte == b'*');
    (byte.wrapping_sub(b'0') < 10) | is_letter | is_blank
}

fn is_whole_grid(cells: &str) -> bool {
    let side = cells.len().isqrt();
    side * side == cells.len() && Boxes::usual(side).is_some()
}

/// Whether the cells have an empty one, as a puzzle does and a solution does not.
pub(super) fn has_gaps(cells: &str) -> bool {
    let marks: &[u8] = if cells.len() <= 81 { b".0_*-xX" } else { b"._*-" };
    cells.bytes().any(|cell| marks.contains(&cell))
}

/// Splits a line into the sudoku that it starts with, if any, and whatever follows that.
pub(super) fn leading_cells(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches('"');
    let count = line.bytes().position(|byte| !is_cell(byte)).unwrap_or(line.len());
    Some(line.split_at(count)).filter(|(cells, _)| is_whole_grid(cells))
}

/// The stretches of a line that have nothing but cells, with or without `-` as a cell.
pub(super) fn runs(line: &str, has_dashes: bool) -> impl Iterator<Item = &str> {
    line.split(move |it: char| !(u8::try_from(it).is_ok_and(is_cell) || has_dashes && it == '-'))
}

/// The sudoku on a line: the longest run of cells that makes a grid. Of a puzzle and its solution,
/// it is the puzzle unless an answer is wanted.
pub(super) fn find_cells(line: &str, is_answer: bool) -> Option<&str> {
    let grids = runs(line, false).chain(runs(line, true)).filter(|run| is_whole_grid(run));
    let cells = grids.min_by_key(|run| (Reverse(run.len()), has_gaps(run) == is_answer))?;
    if cells.contains('-') && is_border(line) {
        return None;
    }
    // A solution must not stand in for a damaged puzzle before it.
    let has_room_before = line.find(cells).is_some_and(|start| 8 * start >= 7 * cells.len());
    (is_answer || has_gaps(cells) || !has_room_before).then_some(cells)
}

/// Whether a line is words, rather than a sudoku or a damaged one.
pub(super) fn is_prose(line: &str) -> bool {
    let figures = line.bytes().filter(|byte| b".0123456789".contains(byte)).count();
    let is_wordy = figures == 0 || has_words(line) && 2 * figures < line.len();
    is_wordy && !is_puzzle(line) && runs(line, true).all(|run| run.len() < 2 * MIN_CELLS)
}

fn is_puzzle(line: &str) -> bool {
    leading_cells(line).is_some()
        || find_cells(line, true).is_some_and(|cells| read(cells, None).is_ok())
}

/// The lines from the first puzzle on, if the file has a puzzle a line rather than drawn grids.
pub(super) fn puzzle_lines(text: &Text) -> Option<impl Iterator<Item = Line<'_>> + Clone> {
    let lines = uncommented_lines(text).map(|(number, line)| (number, line.trim()));
    // A spreadsheet saves an empty row as its delimiters.
    let is_empty = |line: &str| line.bytes().all(|byte| byte == b',' || byte == b';');
    let lines =
        lines.filter(move |(_, line)| !is_empty(line)).skip_while(|(_, line)| is_prose(line));
    let lines = lines.filter(|(_, line)| line.len() >= MIN_CELLS || !is_label(line));
    let first: Vec<&str> = lines.clone().take(MAX_SIDE).map(|(_, line)| line).collect();
    let is_batch = first.iter().take(2).any(|line| is_puzzle(line));
    (is_batch && !is_sixteen_by_sixteen(&first)).then_some(lines)
}

/// Whether lines of 16 cells are the rows of a 16x16 rather than a batch of 4x4s. Symbols above 4
/// tell them apart.
fn is_sixteen_by_sixteen(lines: &[&str]) -> bool {
    let rows = lines.iter().filter_map(|line| find_cells(line, true)).filter(|it| it.len() == 16);
    let value = |cell: char| cell.to_digit(36).filter(|_| !cell.eq_ignore_ascii_case(&'x'));
    let highest: Vec<u32> =
        rows.map(|row| row.chars().filter_map(value).max().unwrap_or(0)).collect();
    let large = highest.iter().filter(|&&symbol| symbol > 4).count();
    // Go by the majority, so that a grid with a row lost, or a batch with one slip, gets the right
    // error.
    let is_mostly_large = lines.len() > 1 && 2 * large > highest.len();
    is_mostly_large || highest.len() == 16 && (large > 0 || highest.iter().all(|&it| it == 0))
}

/// Reads a puzzle that has a byte for each cell.
pub(super) fn read(cells: &str, notation: Option<&Notation>) -> Result<Sudoku, String> {
    let side = cells.len().isqrt();
    let boxes = Boxes::for_side(side, None)?;
    let symbols = (0..cells.len()).map(|at| &cells[at..=at]);
    let notation = notation.cloned().unwrap_or_else(|| Notation::of(side, symbols.clone()));
    let mut values = Vec::with_capacity(cells.len());
    for symbol in symbols {
        let wrong = |why| format!("cell {} is '{symbol}': {why}", values.len() + 1);
        values.push(notation.value(symbol, side).map_err(wrong)?);
    }
    let givens = Grid::new(side, values);
    Ok(Sudoku { givens, boxes, notation, is_one_line: true, credits: None, warnings: Vec::new() })
}
