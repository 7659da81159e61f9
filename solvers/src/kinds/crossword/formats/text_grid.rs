//! Text grids: a row a line, as people type them or paste them from a spreadsheet.

use crossgrain_engine::{Alphabet, Error};

use super::rows::UsualWidth;
use crate::grid::Grid;
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::{Crossword, Dot};
use crate::text::delimited::{self, Quoting};
use crate::text::{Text, fold};

const BLOCKS: [&str; 4] = ["#", "■", "█", "⬛"];
const EMPTIES: [&str; 7] = [".", "_", "-", "?", "□", "⬜", "·"];
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// A line's number, and its text.
type Line<'a> = (usize, &'a str);
/// A line's number, and its *marks*: the text of each cell.
type Row<'a> = (usize, Vec<&'a str>);

/// What a `ROWS COLS` line says, and its number.
struct Size {
    line: usize,
    rows: usize,
    columns: usize,
}

pub(crate) fn read(text: &Text, dot: Option<Dot>) -> Result<Grid<Square>, Error> {
    let fault = |line: usize, cause: String| Error::at_line(text.name(), line, cause);
    refuse_huge(text)?;
    // Word processors turn three dots into one character.
    let content = text.as_str().replace('…', "...");
    let lines: Vec<Line<'_>> = (1..).zip(content.lines()).collect();
    let has_hint = lines.first().is_some_and(|(_, line)| delimited::is_separator_hint(line));
    let (size, lines) = skip_preamble(&lines[usize::from(has_hint)..]);
    let separator = SEPARATORS.into_iter().find(|&separator| separates_cells(lines, separator));
    // A spreadsheet's row of empty cells is nothing but separators.
    let is_row = |line: &&Line<'_>| {
        !line.1.trim().is_empty() || separator.is_some_and(|separator| line.1.contains(separator))
    };
    let mut rows = Vec::new();
    for &(number, line) in lines.iter().filter(is_row) {
        let marks = split_row(line, separator).map_err(|cause| fault(number, cause))?;
        if marks.len().max(rows.len() + 1) > Crossword::MAX_SIDE {
            return Err(too_large(text, number));
        }
        rows.push((number, marks));
    }
    if dot == Some(Dot::Block) {
        let dots = rows.iter_mut().flat_map(|(_, marks)| marks).filter(|mark| **mark == ".");
        dots.for_each(|mark| *mark = BLOCKS[0]);
    }
    drop_padding(&mut rows);
    let usual = UsualWidth::of(rows.iter().map(|(number, marks)| (*number, marks.len())));
    let Some(usual) = usual.filter(|_| rows.iter().any(|(_, marks)| !marks.is_empty())) else {
        return Err(Error::in_file(text.name(), "the grid is empty"));
    };
    let mut squares = Vec::new();
    for (number, marks) in &rows {
        for (column, mark) in (1..).zip(marks) {
            let in_column = |cause| fault(*number, format!("column {column}: {cause}"));
            squares.push(read_square(mark).map_err(in_column)?);
        }
        usual.check(marks.len()).map_err(|cause| fault(*number, cause))?;
    }
    let (width, height) = (usual.cells, rows.len());
    if let Some(Size { line, rows, columns }) = size
        && (rows, columns) != (height, width)
    {
        let stated = format!("this line says {rows} rows and {columns} columns");
        return Err(fault(line, format!("{stated}, but the grid has {height} and {width}")));
    }
    if dot.is_none() {
        refuse_mixed_marks(text, &rows)?;
    }
    Ok(Grid::new(width, squares))
}

/// A file far past the limit is refused before it is taken apart, which takes much memory.
fn refuse_huge(text: &Text) -> Result<(), Error> {
    const MAX_LINE_BYTES: usize = 1000 * Crossword::MAX_SIDE;
    let mut rows = 0;
    for (number, line) in text.lines() {
        rows += usize::from(line.trim_start().starts_with(|first| first != '#'));
        // One more line than the limit is allowed, as it may give the size.
        if rows > Crossword::MAX_SIDE + 1 || line.len() > MAX_LINE_BYTES {
            return Err(too_large(text, number));
        }
    }
    Ok(())
}

fn too_large(text: &Text, line: usize) -> Error {
    let cause = format!("a grid may have at most {} cells a side", Crossword::MAX_SIDE);
    Error::at_line(text.name(), line, cause)
}

/// Splits off the comments and any `ROWS COLS` line above the grid. Both a comment and a row may
/// start with `#`.
fn skip_preamble<'a, 'b>(lines: &'a [Line<'b>]) -> (Option<Size>, &'a [Line<'b>]) {
    let may_be_comment =
        |line: &str| matches!(line.trim(), "" | "#") || line.trim_start().starts_with("# ");
    let leading = |test: fn(&str) -> bool| lines.iter().take_while(|(_, line)| test(line)).count();
    let above_size = leading(|line| line.trim().is_empty() || line.trim_start().starts_with('#'));
    if let Some((number, line)) = lines.get(above_size)
        && let [rows, columns] = line.split_whitespace().collect::<Vec<_>>()[..]
        && let (Ok(rows), Ok(columns)) = (rows.parse(), columns.parse())
    {
        return (Some(Size { line: *number, rows, columns }), &lines[above_size + 1..]);
    }
    // With no size line to end the comments, a line such as `# A .` is a row if the rows below
    // have spaces too. One that cannot be split into cells, such as `# My grid`, is a comment.
    let (above, below) = lines.split_at(leading(may_be_comment));
    let is_spaced = |line: &str| line.trim().contains(char::is_whitespace);
    let grid_is_spaced = below.first().is_none_or(|(_, line)| is_spaced(line));
    let is_comment =
        |line: &str| split_row(line, None).is_err() || is_spaced(line) && !grid_is_spaced;
    let last_comment = above.iter().rposition(|(_, line)| is_comment(line));
    (None, &lines[last_comment.map_or(0, |at| at + 1)..])
}

/// Drops a spreadsheet's blank rows and margins. That is safe only if the grid writes its empty
/// cells with a mark, as otherwise a blank may be one.
fn drop_padding(rows: &mut Vec<Row<'_>>) {
    if !rows.iter().flat_map(|(_, marks)| marks).any(|mark| EMPTIES.contains(mark)) {
        return;
    }
    let is_used = |mark: &&str| !mark.is_empty();
    rows.retain(|(_, marks)| marks.iter().any(is_used));
    let first = rows.iter().filter_map(|(_, marks)| marks.iter().position(is_used)).min();
    let last = rows.iter().filter_map(|(_, marks)| marks.iter().rposition(is_used)).max();
    if let (Some(first), Some(last)) = (first, last) {
        for (_, marks) in rows {
            marks.truncate(last + 1);
            marks.drain(..first);
        }
    }
}

/// Whether `separator` stands between cells. It does not if it only trails or indents rows whose
/// cells are run together.
fn separates_cells(lines: &[Line<'_>], separator: char) -> bool {
    let is_spreadsheet_row = |line: &str| {
        line.contains(separator)
            && delimited::fields(line, separator, Quoting::Never)
                .all(|field| split_marks(field.raw.trim()).len() <= 1)
    };
    lines.iter().any(|(_, line)| line.trim().trim_matches(separator).contains(separator))
        || lines.iter().all(|(_, line)| line.is_empty() || is_spreadsheet_row(line))
}

/// The text of each cell of a row.
fn split_row(line: &str, separator: Option<char>) -> Result<Vec<&str>, String> {
    if let Some(separator) = separator {
        return Ok(delimited::fields(line, separator, Quoting::Never)
            .map(|field| field.raw.trim().trim_matches('"'))
            .collect());
    }
    let marks = split_marks(line.trim().trim_end_matches(SEPARATORS).trim_matches('"'));
    let is_space = |mark: &&str| mark.trim().is_empty();
    let touching = marks.windows(2).any(|pair| !pair.iter().any(is_space));
    if touching && marks.iter().any(is_space) {
        let cause = "there is a space between some cells but not all; write . for an empty cell";
        return Err(cause.to_owned());
    }
    Ok(marks.into_iter().filter(|mark| !is_space(mark)).collect())
}

/// Splits into symbols, but keeps what is in brackets together.
fn split_marks(line: &str) -> Vec<&str> {
    let (mut marks, mut start, mut end, mut closer) = (Vec::new(), 0, 0, None);
    for symbol in Alphabet::split(line) {
        end += symbol.len();
        closer = match (closer, symbol) {
            (None, "[") => Some("]"),
            (None, "{") => Some("}"),
            (closer, symbol) => closer.filter(|&closer| closer != symbol),
        };
        if closer.is_none() || end == line.len() {
            marks.push(&line[start..end]);
            start = end;
        }
    }
    marks
}

pub(crate) fn read_square(mark: &str) -> Result<Square, String> {
    let letters = |inner: &str| match fold(inner) {
        letters if letters.is_empty() => Err(format!("'{mark}' has no letter in it")),
        _ if inner.contains(['.', '?', '_', '*', '#']) => {
            Err(format!("'{mark}' may hold only letters"))
        }
        letters => Ok(letters.into()),
    };
    let inside = |closer: char| {
        let (opener, rest) = mark.split_at(1);
        rest.strip_suffix(closer)
            .ok_or_else(|| format!("the '{opener}' is never closed by a '{closer}'"))
    };
    match mark {
        "*" => Ok(Square::Open),
        _ if BLOCKS.contains(&mark) => Ok(Square::Block),
        _ if mark.is_empty() || EMPTIES.contains(&mark) => Ok(Square::Empty),
        _ if mark.starts_with('{') => Ok(Square::Letters(letters(inside('}')?)?)),
        _ if mark.starts_with('[') => match inside(']')? {
            set if set.contains(['-', '^']) => {
                Err(format!("'{mark}' must list each letter that is allowed, with no range or ^"))
            }
            set => Ok(Square::OneOf(letters(set)?)),
        },
        _ if Alphabet::split(mark).all(|symbol| !fold(symbol).is_empty()) => {
            Ok(Square::Letters(fold(mark).into()))
        }
        _ => Err(format!(
            "'{}' means nothing in a grid; write a letter, # for a block or . for an empty cell",
            mark.escape_debug()
        )),
    }
}

/// Refuses a grid in which `.` is ambiguous. Other programs write it for a block, and something
/// else for an empty cell.
fn refuse_mixed_marks(text: &Text, rows: &[Row<'_>]) -> Result<(), Error> {
    let marks =
        || rows.iter().flat_map(|(number, marks)| marks.iter().map(|&mark| (*number, mark)));
    let has = |wanted: &[&str]| marks().any(|(_, mark)| wanted.contains(&mark));
    let is_other_empty = |mark: &str| mark.is_empty() || mark != "." && EMPTIES.contains(&mark);
    let other = marks().find(|(_, mark)| is_other_empty(mark));
    let Some((number, other)) = other.filter(|_| has(&["."]) && !has(&BLOCKS)) else {
        return Ok(());
    };
    let other = if other.is_empty() { "blank cells".to_owned() } else { format!("'{other}'") };
    let cause = format!(
        "the grid has both '.' and {other} but no '#', so '.' could be a block or an empty cell; \
         write blocks as '#', or give the setting `format=dot-block` or dot-empty"
    );
    Err(Error::at_line(text.name(), number, cause))
}
