//! Checking a new puzzle by brute force, with none of the model: spell out every line, and look for
//! each word in that text.

use std::cell::OnceCell;

use ahash::AHashSet;
use crossgrain_engine::{Alphabet, Violation};
use memchr::memmem;

use super::directions::Directions;
use super::made::{KeyEntry, Made, OUTSIDE};
use super::puzzle::Maker;
use crate::kinds::wordsearch::finds::Find;
use crate::kinds::wordsearch::grid::LetterGrid;
use crate::roster::Entry;
use crate::text::{Folding, fold};

type Position = (usize, usize);

impl Maker {
    /// Checks a puzzle against the words and the settings, with none of the search's code.
    pub fn check(&self, made: &Made) -> Result<(), Violation> {
        check_list(self, made).map_err(Violation::new)?;
        check_places(self, made).map_err(Violation::new)?;
        check_leftover(self, made).map_err(Violation::new)
    }
}

/// Finds the key of a puzzle that was read from a file. Longest first, each word takes a place that
/// lies within no earlier word's. A word with none is left out, for [`Maker::check`] to report.
pub(super) fn find_key(maker: &Maker, grid: &LetterGrid, words: &[String]) -> Vec<KeyEntry> {
    let lines = Lines::new(grid, &maker.words.folding);
    let mut words: Vec<(String, &String)> =
        words.iter().map(|word| (maker.fold(word), word)).collect();
    words.retain(|(letters, _)| !letters.is_empty());
    words.sort_by_key(|(letters, _)| std::cmp::Reverse(Alphabet::split(letters).count()));
    let mut key: Vec<KeyEntry> = Vec::new();
    for (letters, spelling) in words {
        let is_own = |ends: &[Position; 2]| {
            runs_in(maker.directions, *ends) && !key.iter().any(|(_, other)| covers(*other, *ends))
        };
        let own = lines.find(&letters).find(is_own);
        key.extend(own.map(|ends| (spelling.clone(), ends)));
    }
    key
}

/// Checks that the key has the right words, each once.
fn check_list(maker: &Maker, made: &Made) -> Result<(), String> {
    let entries = maker.words.entries();
    let mut unused: AHashSet<&str> = entries.iter().map(Entry::letters).collect();
    if let Some(find) = made.key().find(|find| !unused.remove(maker.fold(find.word()).as_str())) {
        return Err(format!("'{}' is not in the list, or is given twice", find.word()));
    }
    match (maker.pick, entries.iter().find(|entry| unused.contains(entry.letters()))) {
        (None, Some(entry)) => Err(format!("'{}' has no place of its own", entry.spelling())),
        (Some(count), _) if count != made.key.len() => {
            Err(format!("{} words have places, not {count}", made.key.len()))
        }
        _ => Ok(()),
    }
}

/// Checks that each word is in a place of its own, and that no listed or banned word is anywhere
/// else.
fn check_places(maker: &Maker, made: &Made) -> Result<(), String> {
    let lines = Lines::new(&made.grid, &maker.words.folding);
    let holders = |ends| made.key.iter().filter(move |(_, place)| covers(*place, ends)).count();
    let check_strays = |word: &str| match lines.find(word).find(|&ends| holders(ends) == 0) {
        Some([start, end]) => {
            Err(format!("the grid has a stray {}", Find::new(word, start, end).described()))
        }
        None => Ok(()),
    };
    for (spelling, ends) in &made.key {
        let letters = maker.fold(spelling);
        if !lines.find(&letters).any(|found| found == *ends) || !runs_in(maker.directions, *ends) {
            return Err(format!("'{spelling}' is not where the key says, in an allowed direction"));
        }
        if holders(*ends) > 1 {
            return Err(format!("'{spelling}' lies within another word"));
        }
        check_strays(&letters)?;
    }
    maker.banned().try_for_each(check_strays)
}

/// Checks the shape, and that the cells outside the words hold the message and then filler.
fn check_leftover(maker: &Maker, made: &Made) -> Result<(), String> {
    let (grid, width) = (&made.grid, made.width());
    let cell = |at: usize| grid.get(at / width, at % width).unwrap_or_default();
    maker.size.validate()?;
    let shape = maker.given_shape();
    if let Some(shape) = shape.filter(|shape| {
        let differs = |at| shape.has(at / width, at % width) == (cell(at) == OUTSIDE);
        (shape.width(), shape.height()) != (width, made.height())
            || (0..width * made.height()).any(differs)
    }) {
        return Err(format!("the grid is not {}", shape.name()));
    }
    let mut leftover =
        made.leftover().into_iter().map(|at| maker.words.folding.fold_cell(cell(at)));
    if !Alphabet::split(&maker.message).all(|letter| leftover.next().as_deref() == Some(letter)) {
        return Err("the leftover letters do not spell the message".to_owned());
    }
    let filler: AHashSet<&str> = maker.filler_letters().collect();
    let spare = OnceCell::new();
    let is_spare = |letter| spare.get_or_init(|| maker.spare_letters()).contains(&letter);
    match leftover.find(|letter| !filler.contains(letter.as_str()) && !is_spare(letter.clone())) {
        Some(letter) => Err(format!("{letter} is not a letter of the filler")),
        None => Ok(()),
    }
}

fn runs_in(directions: Directions, [start, end]: [Position; 2]) -> bool {
    let step = (end.0.cmp(&start.0) as isize, end.1.cmp(&start.1) as isize);
    start == end || directions.steps().any(|allowed| allowed == step)
}

/// Whether the line between two ends has both ends of `inner` on it.
fn covers([start, end]: [Position; 2], inner: [Position; 2]) -> bool {
    let is_between = |at: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&at);
    inner.iter().all(|&cell| {
        is_between(cell.0, start.0, end.0)
            && is_between(cell.1, start.1, end.1)
            && Find::new("", start, end).cells().any(|own| own == cell)
    })
}

/// `letters` with a space after each, so that two never read as one.
fn delimited(letters: &str) -> String {
    Alphabet::split(letters).flat_map(|letter| [letter, " "]).collect()
}

/// Every line of a grid in all eight directions, as one text in capitals.
struct Lines {
    text: String,
    /// For each byte, the cell that it is part of.
    cells: Vec<Option<[u16; 2]>>,
}

impl Lines {
    fn new(grid: &LetterGrid, folding: &Folding) -> Self {
        let letters = |symbol: &String| match fold(symbol).as_str() {
            "" => String::new(),
            _ => delimited(&folding.fold_cell(symbol)),
        };
        let capitals: Vec<String> = grid.symbols().iter().map(letters).collect();
        let rows: Vec<&[u32]> = grid.rows().collect();
        let mut lines = Self { text: String::new(), cells: Vec::new() };
        for (down, across) in Directions::HARD.steps() {
            let go = |(row, col): Position, times: isize| {
                let row = row.checked_add_signed(down * times).filter(|&row| row < rows.len())?;
                let col = col.checked_add_signed(across * times).filter(|&col| col < grid.width());
                Some((row, col?))
            };
            let all = (0..rows.len()).flat_map(|row| (0..grid.width()).map(move |col| (row, col)));
            for first in all.filter(|&cell| go(cell, -1).is_none()) {
                for (row, col) in std::iter::successors(Some(first), |&cell| go(cell, 1)) {
                    lines.push(&capitals[rows[row][col] as usize], [row as u16, col as u16]);
                }
                lines.push("", [0, 0]);
            }
        }
        lines
    }

    /// Appends a cell's letters, or a line break if it has none.
    fn push(&mut self, letters: &str, cell: [u16; 2]) {
        self.text.push_str(if letters.is_empty() { "\n" } else { letters });
        self.cells.resize(self.text.len(), Some(cell).filter(|_| !letters.is_empty()));
    }

    /// The ends of each run of whole cells that spells `word`.
    fn find(&self, word: &str) -> impl Iterator<Item = [Position; 2]> {
        let word = delimited(word);
        let (length, finder) = (word.len(), memmem::Finder::new(&word).into_owned());
        let next = move |from: usize| Some(from + finder.find(&self.text.as_bytes()[from..])?);
        let is_edge = |at: usize| at == 0 || self.cells[at - 1] != self.cells[at];
        let position = |at: usize| self.cells[at].map(|[row, col]| (row.into(), col.into()));
        std::iter::successors(next(0), move |&start| next(start + 1))
            .filter(move |&start| is_edge(start) && is_edge(start + length))
            .filter_map(move |start| Some([position(start)?, position(start + length - 1)?]))
    }
}
