//! Reading a grid as people type it, draw it or save it from a spreadsheet.

use std::cmp::Reverse;
use std::fmt::Display;

use ahash::{AHashMap, AHashSet};
use crossgrain_engine::{Alphabet, Error, Input};

use super::Grid;
use crate::text::Text;
use crate::text::comments::Comments;
use crate::text::delimited::{Quoting, fields};

/// A line's number, and its cells.
pub(crate) type TokenRow<'a> = (usize, Vec<&'a str>);

const MAX_SIDE: usize = Grid::<()>::MAX_SIDE;
/// How many characters of a wrong cell an error quotes.
const MAX_QUOTED: usize = 20;
/// The longest mark, such as `--`, that may be a cell. A longer one is a piece of a rule.
const MAX_MARK: usize = 2;
/// A line is cut off after this many cells: more than any row has, or any sudoku on one line.
const MAX_TOKENS: usize = 1000;

impl<T> Grid<T> {
    /// Reads a row a line, converting each cell with `cell`, whose error says what was expected.
    ///
    /// Cells are separated by spaces or `|`. In a spreadsheet's file they are separated by commas,
    /// semicolons or tabs, and may be empty. If nothing separates them, each symbol is a cell.
    /// Blank lines, rules such as `--+--`, and comments (`// any` or `# Some words`) are skipped.
    /// A line such as `- - -` is a row if it is as long as the others and `cell` takes its marks.
    ///
    /// # Errors
    /// If `cell` fails, the rows differ in length, or there are none or too many.
    pub fn read<E: Display>(
        input: &Input,
        cell: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<Self, Error> {
        read_text(input, |text| Ok(Self::from_text(text, cell)?.0))
    }

    /// As [`read`](Self::read), with the line of each row.
    pub(crate) fn from_text<E: Display>(
        text: &Text,
        mut cell: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<(Self, Vec<usize>), Error> {
        let (file, lines) = (text.name(), text.lines().filter(|(_, line)| !is_comment(line)));
        let rows = find_rows(file, lines, 1, RunTogether::AllRows, |mark| cell(mark).is_ok())?;
        let grid = Self::from_tokens(file, &rows, cell)?;
        Ok((grid, rows.iter().map(|&(line, _)| line).collect()))
    }

    /// Converts rows that are already split into cells.
    pub(crate) fn from_tokens<E: Display>(
        file: &str,
        rows: &[TokenRow<'_>],
        mut cell: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<Self, Error> {
        let widths = rows.iter().map(|(_, tokens)| tokens.len());
        let width = commonest(widths).ok_or_else(|| no_grid(file))?;
        if let Some(&(line, _)) = rows.get(Self::MAX_SIDE) {
            return Err(too_many_rows(file, line));
        }
        let mut cells = Vec::new();
        for (line, tokens) in rows {
            let fault = |cause| Error::at_line(file, *line, cause);
            if tokens.len() > Self::MAX_SIDE {
                return Err(fault(format!("a row may have at most {} cells", Self::MAX_SIDE)));
            }
            for (column, token) in (1..).zip(tokens) {
                let wrong = |why| fault(format!("cell {column} is '{token:.MAX_QUOTED$}': {why}"));
                cells.push(cell(token).map_err(wrong)?);
            }
            if tokens.len() != width {
                let others = if rows[0].1.len() == width { "the first has" } else { "most have" };
                let cause = format!("this row has {} cells, but {others} {width}", tokens.len());
                return Err(fault(cause));
            }
        }
        Ok(Self::new(width, cells))
    }
}

/// Has `read` take the input as plain text, and locates its error.
pub(crate) fn read_text<T>(
    input: &Input,
    read: impl FnOnce(&Text) -> Result<T, Error>,
) -> Result<T, Error> {
    Text::decode_plain(input).and_then(|text| read(&text)).map_err(|error| input.locate(error))
}

/// Where a row with nothing between its cells is taken a symbol at a time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RunTogether {
    /// Nowhere, since the rows are known to have one cell each.
    Never,
    /// Only if all the rows are like that.
    AllRows,
    /// Anywhere, since one grid of a file may be spaced and another not.
    AnyRow,
}

/// Splits the lines of this many `grids` into cells. It skips rules, but for those such as `- - -`
/// that are as long as a row and whose marks are cells.
pub(super) fn find_rows<'a>(
    file: &str,
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    grids: usize,
    run_together: RunTogether,
    mut is_cell: impl FnMut(&str) -> bool,
) -> Result<Vec<TokenRow<'a>>, Error> {
    let mut rows = split_grids(file, lines.clone().filter(|(_, line)| !is_rule(line)), grids)?;
    let mut ruled: Vec<TokenRow<'_>> = (lines.filter(|(_, line)| is_rule(line)))
        .map(|(number, line)| (number, words(line)))
        .filter(|(_, tokens)| !tokens.is_empty())
        .take(2 * grids * MAX_SIDE + 2)
        .collect();
    let sample = if rows.is_empty() { &ruled } else { &rows };
    let is_unspaced = sample.iter().all(|(_, tokens)| tokens.len() == 1);
    if is_unspaced && run_together != RunTogether::Never {
        split_into_symbols(&mut rows);
        split_into_symbols(&mut ruled);
    } else if run_together == RunTogether::AnyRow {
        split_into_symbols(&mut rows);
    }
    let sample = if rows.is_empty() { &ruled } else { &rows };
    let width = commonest(sample.iter().map(|(_, tokens)| tokens.len()));
    let used: AHashSet<&str> = rows.iter().flat_map(|row| row.1.iter().copied()).collect();
    ruled.retain(|(_, tokens)| {
        // A few marks that other rows have as cells are a short row, which is an error.
        let is_short_row = Some(tokens.len()) < width
            && tokens.len() > 1
            && tokens.iter().all(|token| used.contains(token));
        (Some(tokens.len()) == width || is_short_row)
            && tokens.iter().all(|token| token.len() <= MAX_MARK && is_cell(token))
    });
    rows.extend(ruled);
    rows.sort_by_key(|&(line, _)| line);
    Ok(rows)
}

/// Makes each symbol a cell, in the rows that have nothing to separate their cells.
fn split_into_symbols(rows: &mut [TokenRow<'_>]) {
    for (_, tokens) in rows.iter_mut().filter(|(_, tokens)| tokens.len() == 1) {
        *tokens = Alphabet::split(tokens[0]).take(MAX_SIDE + 1).collect();
    }
}

/// The length that most rows have, so that an error blames the odd one. The earlier wins a tie.
pub(crate) fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tally = AHashMap::new();
    for (index, length) in lengths.enumerate() {
        tally.entry(length).or_insert((0, Reverse(index))).0 += 1_usize;
    }
    tally.into_iter().max_by_key(|&(_, rank)| rank).map(|(length, _)| length)
}

/// Splits lines into cells, skipping blank lines, rules and comments.
pub(crate) fn token_rows<'a>(
    file: &str,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<TokenRow<'a>>, Error> {
    split_rows(file, lines.filter(|(_, line)| !is_comment(line) && !is_rule(line)))
}

/// Splits lines that are all rows into cells. Each row that it gives has at least one.
pub(crate) fn split_rows<'a>(
    file: &str,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<TokenRow<'a>>, Error> {
    split_grids(file, lines, 1)
}

/// As [`split_rows`], with room for the rows of this many `grids`.
fn split_grids<'a>(
    file: &str,
    lines: impl Iterator<Item = (usize, &'a str)>,
    grids: usize,
) -> Result<Vec<TokenRow<'a>>, Error> {
    let lines: Vec<_> = lines.take(grids * MAX_SIDE + 1).collect();
    if let Some(&(line, _)) = lines.get(grids * MAX_SIDE) {
        return Err(too_many_rows(file, line));
    }
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&it| lines.iter().all(|(_, line)| is_delimited(line, it)));
    let tokens = |line: &'a str| match delimiter {
        Some(delimiter) => {
            let fields = fields(line, delimiter, Quoting::Never);
            fields.map(|field| field.raw.trim().trim_matches('"')).take(MAX_TOKENS).collect()
        }
        None => words(line),
    };
    let rows = lines.into_iter().map(|(number, line)| (number, tokens(line)));
    Ok(rows.filter(|(_, tokens)| !tokens.is_empty()).collect())
}

fn words(line: &str) -> Vec<&str> {
    let words = line.split(|it: char| it.is_whitespace() || is_box_drawing(it));
    words.filter(|word| !word.is_empty()).take(MAX_TOKENS).collect()
}

pub(crate) fn no_grid(file: &str) -> Error {
    Error::in_file(file, "there is no grid in it")
}

fn too_many_rows(file: &str, line: usize) -> Error {
    Error::at_line(file, line, format!("a grid may have at most {MAX_SIDE} rows"))
}

/// Whether a line is blank, or has only the marks that rules are drawn with.
pub(crate) fn is_rule(line: &str) -> bool {
    line.trim().chars().all(|it| it == ' ' || is_box_drawing(it) || "-+=".contains(it))
        && !is_delimited(line, '\t')
}

/// Whether a line of a grid's file is a comment. A row may start with `#` too, for a block, so a
/// comment needs a space after its `#`, and a word of two letters or more.
pub(crate) fn is_comment(line: &str) -> bool {
    fn has_word(text: &str) -> bool {
        text.split(|it: char| !it.is_alphabetic()).any(|run| run.chars().count() > 1)
    }
    Comments { after_hash: |rest| rest.starts_with(' ') && has_word(rest), slashes: true }
        .matches(line)
}

/// Whether `delimiter` separates the cells of `line`. A stray tab or two at its ends does not
/// count, but three are the empty cells of a spreadsheet.
fn is_delimited(line: &str, delimiter: char) -> bool {
    line.trim().contains(delimiter) || line.matches(delimiter).nth(2).is_some()
}

fn is_box_drawing(character: char) -> bool {
    matches!(character, '|' | '\u{2500}'..='\u{257f}')
}
