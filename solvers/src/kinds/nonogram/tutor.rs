//! Hints at a nonogram. The model has a cell for each pixel, in reading order.

use std::collections::BTreeMap;

use crossgrain_engine::drawing::{Mark, Sheet};
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::draw;
use super::model::{BLANK, FILLED};
use super::puzzle::{Nonogram, Pixel};
use super::solver::NonogramSolver;
use crate::grid::clues::is_blank;
use crate::grid::{Grid, Place, advice};
use crate::text::wording::{place_name, series};

/// By the number of a line, the number and the value of some of its cells.
type Lines = BTreeMap<usize, Vec<(usize, usize)>>;

impl Tutor for NonogramSolver {
    /// An easy one is solved line by line in a few passes, and a medium one in many. A hard one takes a
    /// short look ahead, or a great many passes.
    fn levels(&self) -> [f64; 3] {
        [1.8, 3.3, 4.6]
    }

    fn describe(&self, puzzle: &Nonogram, cell: usize, value: usize) -> Option<String> {
        Some(format!("{} is {}", place_name(self.locate(puzzle, cell)?), state(value)))
    }

    /// Line by line, along the rows or down the columns, whichever makes fewer lines.
    fn describe_together(&self, puzzle: &Nonogram, cells: &[(usize, usize)]) -> Option<String> {
        let (mut rows, mut columns) = (Lines::new(), Lines::new());
        for &(cell, value) in cells {
            let (row, column) = self.locate(puzzle, cell)?;
            rows.entry(row + 1).or_default().push((column + 1, value));
            columns.entry(column + 1).or_default().push((row + 1, value));
        }
        let (lines, [name, crossing]) = if rows.len() <= columns.len() {
            (rows, ["row", "column"])
        } else {
            (columns, ["column", "row"])
        };
        let line = |(number, cells): (usize, Vec<(usize, usize)>)| {
            let parts = [FILLED, BLANK].into_iter().filter_map(|value| {
                let at = Vec::from_iter(cells.iter().filter(|it| it.1 == value).map(|it| it.0));
                let (plural, verb) = if at.len() == 1 { ("", "is") } else { ("s", "are") };
                let part = format!("{crossing}{plural} {} {verb} {}", spans(&at), state(value));
                (!at.is_empty()).then_some(part)
            });
            format!("in {name} {number}, {}", Vec::from_iter(parts).join(", and "))
        };
        Some(Vec::from_iter(lines.into_iter().map(line)).join("; "))
    }

    fn locate(&self, puzzle: &Nonogram, cell: usize) -> Option<Place> {
        Some((cell / puzzle.columns.len(), cell % puzzle.columns.len()))
    }

    fn read_progress(&self, puzzle: &Nonogram, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        advice::read_progress(input, &empty_picture(puzzle), |cell| match cell {
            "#" | "■" => Ok(Some(FILLED)),
            "x" | "o" | "O" | "×" => Ok(Some(BLANK)),
            _ if is_blank(cell) || cell == "?" => Ok(None),
            _ => Err("expected # for a filled cell, x for a blank one, or . if you do not know"),
        })
    }

    fn draw_worksheet(&self, puzzle: &Nonogram, worksheet: &Worksheet) -> Option<Sheet> {
        let mut picture = empty_picture(puzzle);
        let with = |value| {
            (0..worksheet.cell_count()).filter(move |&cell| worksheet.value(cell) == Some(value))
        };
        with(FILLED).for_each(|cell| picture.cells_mut()[cell] = Pixel::Filled);
        let mut board = draw::board(puzzle, &picture);
        let (top, left) = (board.height - picture.height(), board.width - picture.width());
        let tile = |cell| (top + picture.position(cell).0, left + picture.position(cell).1);
        for (row, column) in with(BLANK).map(tile) {
            board.tiles[row * board.width + column].mark = Some(Mark::Cross);
        }
        Some(advice::marked(board, worksheet, |cell| [tile(cell)]))
    }
}

fn state(value: usize) -> &'static str {
    if value == FILLED { "filled" } else { "blank" }
}

/// Rising numbers as `1 to 6, 8 and 9`.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    series(&Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(span)))
}

fn empty_picture(puzzle: &Nonogram) -> Grid<Pixel> {
    Grid::filled(puzzle.columns.len(), puzzle.rows.len(), Pixel::Blank)
}
