//! Codewords as text: rows of numbers, and lines that give letters.

use std::collections::BTreeMap;
use std::path::Path;

use crossgrain_engine::{Alphabet, Error, Input};

use super::puzzle::{BLOCK, Codeword, Decoded};
use crate::grid::advice::check_size;
use crate::grid::clues::is_blank;
use crate::grid::{Grid, TokenRow, is_comment, is_rule, read_text, split_where, token_rows};
use crate::text::wording::place_name;
use crate::text::{Text, fold};
use crate::word_list::WordList;

impl Codeword {
    /// Reads rows of numbers with `#` for a block, and given letters such as `3=I`.
    pub fn parse(text: &str, words: &WordList) -> Result<Self, Error> {
        Self::from_input(&Input::new("codeword", text), words)
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>, words: &WordList) -> Result<Self, Error> {
        Self::from_input(&Input::from_path(path)?, words)
    }

    /// Reads a file's content.
    pub fn from_input(input: &Input, words: &WordList) -> Result<Self, Error> {
        read_text(input, |text| Self::read(text, words))
    }

    fn read(text: &Text, words: &WordList) -> Result<Self, Error> {
        let (givens, rows) = givens_and_rows(text, words)?;
        let numbers = Grid::from_tokens(text.name(), &rows, number)?;
        let warnings = [text.warnings(), words.warnings()].concat();
        let puzzle = Self { numbers, givens, words: words.clone(), min_score: 1, warnings };
        if puzzle.entries().next().is_none() {
            let cause = "it has no run of two numbers; put spaces between the cells of a row";
            return Err(Error::in_file(text.name(), cause));
        }
        Ok(puzzle)
    }
}

/// The puzzles of a file that has several. A grid ends with its given letters. One with none, as the
/// largest made ones may be, must be too tall to be a band of some other grid's rows.
pub(super) fn split(input: &Input) -> Option<Vec<Input>> {
    const MIN_ROWS: usize = 3;
    const MIN_ROWS_WITH_NO_LETTERS: usize = 13;
    let is_whole = |lines: &[(usize, &str)]| {
        let rows = lines.iter().copied().filter(|(_, line)| !gives_letters(line));
        let rows = token_rows(input.name(), rows).unwrap_or_default();
        if lines.iter().any(|(_, line)| gives_letters(line)) {
            rows.len() >= MIN_ROWS
        } else {
            rows.len() >= MIN_ROWS_WITH_NO_LETTERS && rows.len() + 2 >= rows[0].1.len()
        }
    };
    split_where(input, |line| !gives_letters(line) && !is_rule(line), is_whole)
}

fn gives_letters(line: &str) -> bool {
    line.contains('=') && line.contains(char::is_alphanumeric) && !is_comment(line)
}

/// The letters on lines such as `3=A`, and the other lines as rows of cells.
fn givens_and_rows<'a>(
    text: &'a Text,
    words: &WordList,
) -> Result<(BTreeMap<usize, String>, Vec<TokenRow<'a>>), Error> {
    let mut givens = BTreeMap::new();
    for (number, line) in text.lines().filter(|(_, line)| gives_letters(line)) {
        add_givens(line, words, &mut givens)
            .map_err(|why| Error::at_line(text.name(), number, why))?;
    }
    let rows = token_rows(text.name(), text.lines().filter(|(_, line)| !gives_letters(line)))?;
    Ok((givens, rows))
}

/// The letters that someone has found: on lines such as `3=A`, or in the grid in place of numbers or dots.
pub(super) fn progress(puzzle: &Codeword, input: &Input) -> Result<BTreeMap<usize, String>, Error> {
    let cell = |text: &str| match number(text) {
        Ok(_) => Ok(None),
        Err(_) if is_blank(text) => Ok(None),
        Err(_) => {
            letter(text, &puzzle.words).map(Some).ok_or("expected a letter, a number, . or #")
        }
    };
    read_text(input, |text| {
        let (mut key, rows) = givens_and_rows(text, &puzzle.words)?;
        if rows.is_empty() {
            return Ok(key);
        }
        // With no spaces, each symbol is a cell.
        let rows = Vec::from_iter(rows.into_iter().map(|(line, cells)| match cells[..] {
            [row] => (line, Alphabet::split(row).collect()),
            _ => (line, cells),
        }));
        let letters = Grid::from_tokens(text.name(), &rows, cell)?;
        check_size(input, &letters, &puzzle.numbers)?;
        for (place, letter) in letters.iter().filter_map(|(at, it)| Some((at, it.as_ref()?))) {
            let fault = |cause| Error::at_line(text.name(), rows[place.0].0, cause);
            let name = place_name(place);
            let number =
                puzzle.numbers[place].ok_or_else(|| fault(format!("{name} is a block")))?;
            if let Some(other) = key.insert(number, letter.clone()).filter(|it| it != letter) {
                return Err(fault(format!(
                    "{name} has {letter}, but elsewhere {number} is {other}"
                )));
            }
        }
        Ok(key)
    })
}

pub(super) fn answer(puzzle: &Codeword, input: &Input) -> Result<Decoded, Error> {
    let cell = |text: &str| match text {
        BLOCK | "." | "" => Ok(text.to_owned()),
        _ => letter(text, &puzzle.words).ok_or("expected a letter, or # for a block"),
    };
    Ok(Decoded::new(&puzzle.numbers, Grid::read(input, cell)?))
}

fn number(text: &str) -> Result<Option<usize>, &'static str> {
    match text.parse::<u16>() {
        Ok(number) => Ok((number > 0).then_some(number.into())),
        Err(_) if text.chars().all(|it| "#.*■".contains(it)) => Ok(None),
        Err(_) => Err("expected a number, or # for a block; give letters on a line such as 3=A"),
    }
}

/// One letter, as the list spells it.
fn letter(text: &str, words: &WordList) -> Option<String> {
    let folding = &words.folding;
    let letter = if folding.respells() { folding.fold_cell(text) } else { fold(text) };
    (!fold(text).is_empty() && Alphabet::split(&letter).count() == 1).then_some(letter)
}

/// Reads `3=A, 12 = B` or `A=3`.
fn add_givens(
    line: &str,
    words: &WordList,
    givens: &mut BTreeMap<usize, String>,
) -> Result<(), String> {
    let spaced = line.replace('=', " = ").replace([',', ';', '"'], " ");
    for given in spaced.split_whitespace().collect::<Vec<_>>().chunks(3) {
        let pair = |left, right| Some((number(left).ok()??, letter(right, words)?));
        let found = match *given {
            [left, "=", right] => pair(left, right).or_else(|| pair(right, left)),
            _ => None,
        };
        let malformed = || format!("'{:.20}' gives no letter; write as 3=A", given.concat());
        let (number, letter) = found.ok_or_else(malformed)?;
        if let Some(other) = givens.insert(number, letter.clone()).filter(|it| *it != letter) {
            return Err(format!("{number} is given as both {other} and {letter}"));
        }
    }
    Ok(())
}
