//! Finding the drawn sudokus in a file, among their borders, headings and notes.

use crate::grid::boxes::{Boxes, MAX_SIDE};
use crate::grid::{commonest, is_rule, split_rows};
use crate::text::Text;
use crate::text::comments::Comments;

/// A line's number and text.
pub(super) type Line<'a> = (usize, &'a str);

/// How many lines are examined to tell how a file draws its rows.
const SAMPLE_LINES: usize = 4 * MAX_SIDE;
/// The words that head a puzzle and say nothing of it.
const LABELS: [&str; 6] = ["puzzle", "grid", "sudoku", "game", "problem", "board"];
/// The words that head a puzzle's solution, or a player's progress in an .sdk file.
const NOT_PUZZLES: [&str; 5] = ["solution", "answer", "state", "pencilmarks", "colours"];

/// What a line of the file is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Row,
    /// A heading or a note.
    Words,
    /// A blank line, a rule or a border.
    Gap,
}

/// How a file draws its rows.
pub(super) struct Layout<'a> {
    text: &'a Text,
    /// How many symbols most lines have.
    symbols: usize,
    /// Whether `-` is an empty cell, so that a line of them may be a row.
    has_dashes: bool,
}

/// Where a grid is.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: usize,
    pub(super) last: usize,
    rows: usize,
    is_solution: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn of(text: &'a Text) -> Self {
        let lines = uncommented_lines(text).map(|(_, line)| line);
        let sample: Vec<&str> = lines.filter(|line| !is_border(line)).take(SAMPLE_LINES).collect();
        let has_dashes = sample.iter().any(|line| line.contains('-') && !has_words(line));
        // Headings come first, so let a later line win a tie.
        let symbols = commonest(sample.iter().rev().map(|line| count_symbols(line)));
        Self { text, symbols: symbols.unwrap_or(0), has_dashes }
    }

    pub(super) fn lines(&self, role: Role) -> impl Iterator<Item = Line<'a>> {
        uncommented_lines(self.text).filter(move |(_, line)| self.role(line) == role)
    }

    fn role(&self, line: &str) -> Role {
        let symbols = count_symbols(line);
        if is_border(line) {
            let is_row = self.has_dashes && symbols == self.symbols && !line.contains('+');
            return if is_row { Role::Row } else { Role::Gap };
        }
        // Above 9x9 letters are cells, so a row is told from words by its length and its case.
        let is_one_case = !line.contains(char::is_lowercase) || !line.contains(char::is_uppercase);
        let slack = if is_one_case { 2 } else { 0 };
        let may_be_row = self.symbols > 9 && symbols.abs_diff(self.symbols) <= slack;
        if has_words(line) && !may_be_row { Role::Words } else { Role::Row }
    }

    /// The puzzles, in order. A solution that is headed as such, under its puzzle, is not one.
    pub(super) fn puzzles(&self) -> Vec<Span> {
        let side = self.side().filter(|&side| Boxes::usual(side).is_some());
        let rows = self.lines(Role::Row).count();
        // A row or two too many is a slip in one grid.
        let side = side.filter(|side| 2 * rows > 3 * side).unwrap_or(usize::MAX);
        let mut grids: Vec<Span> = Vec::new();
        for band in self.bands() {
            match grids.last_mut() {
                Some(grid) if grid.rows + band.rows <= side => {
                    (grid.last, grid.rows) = (band.last, grid.rows + band.rows);
                }
                _ => grids.push(band),
            }
        }
        if grids.first().is_some_and(|first| !first.is_solution) {
            grids.retain(|grid| !grid.is_solution);
        }
        grids
    }

    /// The runs of rows that have no other line among them.
    fn bands(&self) -> impl Iterator<Item = Span> {
        let lines = uncommented_lines(self.text);
        let mut lines = lines.map(|(number, line)| (number, line, self.role(line))).peekable();
        std::iter::from_fn(move || {
            let mut is_solution = false;
            while let Some((_, line, role)) = lines.next_if(|line| line.2 != Role::Row) {
                if role == Role::Words {
                    is_solution = heads_solution(line);
                }
            }
            let (first, ..) = lines.next()?;
            let mut last = first;
            while lines.next_if(|line| line.2 == Role::Row && line.0 == last + 1).is_some() {
                last += 1;
            }
            Some(Span { first, last, rows: last + 1 - first, is_solution })
        })
    }

    /// How many cells most rows have.
    fn side(&self) -> Option<usize> {
        let rows = split_rows(self.text.name(), self.lines(Role::Row).take(MAX_SIDE)).ok()?;
        commonest(rows.iter().map(|(_, tokens)| {
            let is_numbers = tokens.len() > 8 && tokens.iter().all(|token| token.len() <= 2);
            let cells = |token: &&str| if is_numbers { 1 } else { token.chars().count().max(1) };
            tokens.iter().map(cells).sum()
        }))
    }
}

pub(super) fn uncommented_lines(text: &Text) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().filter(|(_, line)| !Comments::PLAIN.matches(line))
}

/// Whether a line is blank, a rule, or a border with corners, such as `*-----*` or `.--+--.`.
pub(super) fn is_border(line: &str) -> bool {
    let is_stroke = |mark: char| "-=+|*.:' ".contains(mark);
    is_rule(line)
        || (line.contains("--") || line.contains("==")) && line.trim().chars().all(is_stroke)
}

fn count_symbols(line: &str) -> usize {
    line.chars().filter(|&it| it.is_alphanumeric() || "._*-".contains(it)).count()
}

/// Whether a line has a word. A stray letter or two is a slip in a row, and X is an empty cell.
pub(super) fn has_words(line: &str) -> bool {
    let runs = line.split(|it: char| !it.is_alphabetic() || it.eq_ignore_ascii_case(&'x'));
    let longest = runs.map(|run| run.chars().count()).max().unwrap_or(0);
    longest > 2 || longest > 0 && line.contains(|it: char| it.is_alphabetic() && !it.is_ascii())
}

/// Whether a heading says no more than `[Puzzle]` or `Grid 01` does.
pub(super) fn is_label(line: &str) -> bool {
    let mut words = words(line);
    words.next().is_some_and(|word| LABELS.contains(&&*word.to_lowercase()))
        && words.next().is_none()
}

fn heads_solution(line: &str) -> bool {
    words(line).next().is_some_and(|word| NOT_PUZZLES.contains(&&*word.to_lowercase()))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}
