//! Reading a file of sudokus, whether they take a line each, are drawn as grids, are .ipuz, or are
//! puzz.link addresses.

use std::path::Path;

use crossgrain_engine::{Alphabet, Error, Input};

use super::digits::{Digit, EMPTY, Notation};
use super::layout::{Layout, Line, Role, is_label, uncommented_lines};
use super::lines::MIN_CELLS;
use super::puzzle::Sudoku;
use super::{ipuz, lines};
use crate::formats::puzz_link::{self, Address, Number};
use crate::grid::boxes::{Boxes, MAX_SIDE};
use crate::grid::{Grid, TokenRow, commonest, no_grid, read_text, split_rows};
use crate::text::Text;
use crate::text::wording::{counted, more_like_it, place_name};

/// The comment that [`split`] puts under each drawn grid, since a batch is answered a line each.
const IN_BATCH: &str = "\n# One of a batch.";

impl Sudoku {
    /// Reads one line, a drawn grid, .ipuz or a puzz.link address.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_input(&Input::new("sudoku", text))
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?)
    }

    /// Reads a file's content. One of many puzzles needs [`Solver::split`](crate::Solver::split).
    pub fn from_input(input: &Input) -> Result<Self, Error> {
        read(input, None)
    }
}

/// Reads an answer to `puzzle`, which may be in any form that a puzzle may.
pub(super) fn answer(puzzle: &Sudoku, input: &Input) -> Result<Grid<Digit>, Error> {
    Ok(read(input, Some(puzzle))?.givens.map(|&value| puzzle.notation.digit(value)))
}

/// Splits a batch into its puzzles. `None` if the file is not a batch.
pub(super) fn split(input: &Input) -> Option<Vec<Input>> {
    let text =
        Text::decode_plain(input).ok().filter(|text| !crate::formats::ipuz::recognise(text))?;
    if let Some(addresses) = puzz_link::lines(&text) {
        addresses.clone().nth(1)?;
        return Some(
            addresses.map(|(at, line)| input.line(at, [line, IN_BATCH].concat())).collect(),
        );
    }
    let Some(lines) = lines::puzzle_lines(&text) else { return split_drawn(input, &text) };
    if is_lone_puzzle(lines.clone()) {
        return None;
    }
    let mut parts = Vec::new();
    for (number, line) in lines {
        parts.push(input.line(number, line));
        // This line will be an error, so the rest need take no memory.
        if line.len() < MIN_CELLS && parts.len() > 1 {
            break;
        }
    }
    Some(parts)
}

/// Whether nothing but notes follows the first line.
fn is_lone_puzzle<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    lines.skip(1).all(|(_, line)| lines::is_prose(line))
}

/// A part for each grid, from its first row up to the next grid's.
fn split_drawn(input: &Input, text: &Text) -> Option<Vec<Input>> {
    let grids = Some(Layout::of(text).puzzles()).filter(|grids| grids.len() > 1)?;
    let mut lines = text.lines().skip(grids[0].first - 1).map(|(_, line)| line);
    let ends = grids[1..].iter().map(|next| next.first).chain([usize::MAX]);
    let parts = grids.iter().zip(ends).map(|(grid, end)| {
        let own = lines.by_ref().take(end - grid.first).flat_map(|line| [line, "\n"]);
        input.line(grid.first, own.chain([IN_BATCH]).collect::<String>())
    });
    Some(parts.collect())
}

/// Reads one grid. If it `answers` a puzzle, it is read in that puzzle's notation.
fn read(input: &Input, answers: Option<&Sudoku>) -> Result<Sudoku, Error> {
    // Fast path for each puzzle of a batch, whose line is already decoded.
    if let Ok(line) = str::from_utf8(input.bytes().trim_ascii())
        && let Some((cells, remark)) = lines::leading_cells(line)
        && !remark.contains(char::is_control)
        // What follows may be the puzzle itself, after a solution or an id that looks like a 4x4.
        && (remark.len() < cells.len()
            || cells.len() >= 81 && lines::has_gaps(cells) == answers.is_none())
        && let Ok(puzzle) = lines::read(cells, answers.map(|puzzle| &puzzle.notation))
    {
        return Ok(puzzle);
    }
    read_text(input, |text| from_text(input, text, answers))
}

/// The general path of [`read`], given the `text` of `input`.
fn from_text(input: &Input, text: &Text, answers: Option<&Sudoku>) -> Result<Sudoku, Error> {
    if crate::formats::ipuz::recognise(text) {
        return ipuz::read(text, answers);
    }
    let is_in_batch = text.as_str().ends_with(IN_BATCH);
    if let Some(puzzle) = puzz_link::read(text, "sudoku", |it| from_address(&it, is_in_batch)) {
        return puzzle;
    }
    let (file, notation) = (text.name(), answers.map(|puzzle| &puzzle.notation));
    let several = |count| Error::in_file(file, format!("it has {count} grids, not one"));

    if let Some(mut lines) = lines::puzzle_lines(text) {
        if !is_lone_puzzle(lines.clone()) {
            return Err(several(lines.count()));
        }
        let (number, line) = lines.next().ok_or_else(|| no_grid(file))?;
        let puzzle = match lines::find_cells(line, answers.is_some()) {
            Some(cells) => lines::read(cells, notation),
            None => Err(wrong_length(line, line.len())),
        };
        let mut puzzle = puzzle.map_err(|cause| Error::at_line(file, number, cause))?;
        let notes = uncommented_lines(text).filter(|&(other, _)| other != number);
        puzzle.warnings.extend(skipped(input, notes.filter(|(_, line)| !line.trim().is_empty())));
        return Ok(puzzle);
    }

    let layout = Layout::of(text);
    let grid = match layout.puzzles()[..] {
        [] => return Err(no_grid(file)),
        [grid] => grid,
        ref grids => return Err(several(grids.len())),
    };
    let is_inside = |&(number, _): &Line<'_>| (grid.first..=grid.last).contains(&number);
    let mut puzzle =
        drawn(file, layout.lines(Role::Row).filter(is_inside), notation).map_err(|error| {
            match layout.lines(Role::Words).find(is_inside) {
                Some((number, _)) => Error::at_line(file, number, "this row has words, not cells"),
                None => error,
            }
        })?;
    puzzle.is_one_line |= is_in_batch;
    let notes = layout.lines(Role::Words);
    let other_rows = layout.lines(Role::Row).filter(|row| !is_inside(row));
    puzzle.warnings.extend(skipped(input, notes.chain(other_rows)));
    Ok(puzzle)
}

fn from_address(address: &Address<'_>, is_one_line: bool) -> Result<Sudoku, String> {
    let numbers = address.numbers()?;
    let boxes = Boxes::of_grid(&numbers)?;
    let (side, mut givens) = (boxes.side(), numbers.map(|_| EMPTY));
    for (place, &number) in numbers.iter() {
        let Number::Known(value) = number else { continue };
        if !(1..=side).contains(&value) {
            return Err(format!(
                "{} has {value}, but the digits are 1 to {side}",
                place_name(place)
            ));
        }
        givens[place] = value as u8;
    }
    let notation = if side <= 9 { Notation::From(1) } else { Notation::Numbers };
    Ok(Sudoku { givens, boxes, notation, is_one_line, credits: None, warnings: Vec::new() })
}

/// A warning that these lines are not read, unless they only label the puzzle.
fn skipped<'a>(input: &Input, lines: impl Iterator<Item = Line<'a>>) -> Option<String> {
    let mut lines = lines.filter(|(_, line)| !is_label(line));
    let (number, _) = lines.next()?;
    let others = more_like_it(lines.count());
    let cause = format!("this line is not part of the puzzle, and is skipped{others}");
    Some(input.locate(Error::at_line(input.name(), number, cause)).to_string())
}

/// Why a line of `count` symbols is no sudoku. An id or a rating beside its cells is not counted.
fn wrong_length(line: &str, count: usize) -> String {
    let run = lines::runs(line, true).map(str::len).find(|&length| length > 2 * MIN_CELLS + 8);
    let cells = counted(run.unwrap_or(count), "cell");
    format!("this line has {cells}; a 9x9 sudoku has 81, and a 4x4 has 16")
}

/// Reads a grid with a row a line, or one line with spaces or slashes in it.
fn drawn<'a>(
    file: &str,
    lines: impl Iterator<Item = Line<'a>>,
    notation: Option<&Notation>,
) -> Result<Sudoku, Error> {
    let mut lines = lines.peekable();
    let &(_, first_line) = lines.peek().ok_or_else(|| no_grid(file))?;
    let mut rows = split_rows(file, lines)?;
    let is_one_line = rows.len() == 1;
    let expected_cells = if is_one_line { MIN_CELLS } else { rows.len() };
    // Cells may be run together, wholly or box by box.
    for (_, tokens) in
        rows.iter_mut().filter(|(_, tokens)| !has_a_cell_per_token(tokens, expected_cells))
    {
        let symbols = tokens.iter().flat_map(|token| Alphabet::split(token));
        *tokens = symbols.filter(|&it| it != "/").take(MAX_SIDE * MAX_SIDE + 1).collect();
    }
    if let [(line, cells)] = &rows[..] {
        let (count, side) = (cells.len(), cells.len().isqrt());
        if side * side != count {
            return Err(Error::at_line(file, *line, wrong_length(first_line, count)));
        }
        rows = cells.chunks(side.max(1)).map(|row| (*line, row.to_vec())).collect();
    }
    expect_square(file, &rows)?;
    let side = rows.len();
    let lines: Vec<usize> = rows.iter().map(|(line, _)| *line).collect();
    let boxes =
        Boxes::for_side(side, band_height(&lines)).map_err(|it| Error::in_file(file, it))?;
    let cells = rows.iter().flat_map(|(_, cells)| cells.iter().copied());
    let notation = notation.cloned().unwrap_or_else(|| Notation::of(side, cells));
    let givens = Grid::from_tokens(file, &rows, |cell| notation.value(cell, side))?;
    Ok(Sudoku { givens, boxes, notation, is_one_line, credits: None, warnings: Vec::new() })
}

/// Blames a row that is unlike the others, or else the end of a grid with too few or too many.
fn expect_square(file: &str, rows: &[TokenRow<'_>]) -> Result<(), Error> {
    let width =
        commonest(rows.iter().map(|(_, cells)| cells.len())).ok_or_else(|| no_grid(file))?;
    let height = rows.len();
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != width) {
        let expected = if height == width {
            format!("the grid has {height} rows")
        } else {
            format!("most have {width}")
        };
        let cause = format!("this row has {}, but {expected}", counted(cells.len(), "cell"));
        return Err(Error::at_line(file, *line, cause));
    }
    if height == width {
        return Ok(());
    }
    let cause = format!("the grid has {height} rows of {}", counted(width, "cell"));
    Err(Error::at_line(file, rows[width.min(height - 1)].0, cause + ", but a sudoku is square"))
}

/// Whether each token is one cell, rather than several run together, in a line that should have
/// this many `cells`.
fn has_a_cell_per_token(tokens: &[&str], cells: usize) -> bool {
    2 * tokens.len() > cells && tokens.iter().all(|&token| token.len() <= 2 && token != "/")
}

/// The height of the boxes as drawn, given the rows' line numbers: how many rows lie between rules
/// or blank lines, if it is always the same.
fn band_height(lines: &[usize]) -> Option<usize> {
    let mut bands = lines.chunk_by(|above, below| above + 1 == *below).map(<[_]>::len);
    bands.next().filter(|&first| bands.all(|height| height == first))
}
