//! Reading one grid or two, under a line that may give their size.

use std::fmt::Display;

use crossgrain_engine::{Error, Input};

use super::Grid;
use super::batch::split_where;
use super::fault::Fault;
use super::read::{RunTogether, TokenRow, commonest, find_rows, is_comment, no_grid, read_text};
use crate::text::Text;
use crate::text::wording::counted;

impl<T> Grid<T> {
    /// As [`read`](Self::read), for a file that may start with a size line, `ROWS COLUMNS`. A third
    /// number on that line is the kind's own, and is returned.
    ///
    /// A first line that could also be a row is the size line only if it gives the size of the rest.
    ///
    /// ```
    /// use crossgrain::{Grid, Input};
    ///
    /// let read = |text| Grid::read_sized(&Input::new("file", text), str::parse::<char>);
    /// let (grid, stars) = read("2 4 1\nAABB\nAABB")?;
    /// assert_eq!((grid.height(), stars), (2, Some(1)));
    /// assert_eq!(read("AABB\nAABB")?, (grid, None));
    /// assert!(read("3 4\nAABB\nAABB").is_err());
    /// # Ok::<(), crossgrain::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `read`, or if the grid is of another size.
    pub fn read_sized<E: Display>(
        input: &Input,
        mut cell: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<(Self, Option<usize>), Error> {
        read_text(input, |text| {
            let rows = Rows::find(text, Form::GridAndNumber, |mark| cell(mark).is_ok())?;
            Ok((rows.grid(0, cell)?, rows.third_number()))
        })
    }

    /// Reads two grids of one size, one under the other. A size line, `ROWS COLUMNS`, may come first.
    ///
    /// ```
    /// use crossgrain::{Grid, Input};
    ///
    /// let input = Input::new("file", "3 0 12 0\n\nAABB");
    /// let (sums, cages) = Grid::read_pair(&input, str::parse::<u8>, str::parse::<char>)?;
    /// assert_eq!((sums[(0, 2)], cages[(0, 2)]), (12, 'B'));
    /// # Ok::<(), crossgrain::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`read_sized`](Self::read_sized), or if the grids differ in size.
    pub fn read_pair<U, E: Display, F: Display>(
        input: &Input,
        mut first: impl FnMut(&str) -> Result<T, E>,
        mut second: impl FnMut(&str) -> Result<U, F>,
    ) -> Result<(Self, Grid<U>), Error> {
        read_text(input, |text| {
            let is_cell = |mark: &str| first(mark).is_ok() || second(mark).is_ok();
            let rows = Rows::find(text, Form::TwoGrids, is_cell)?;
            Ok((rows.grid(0, first)?, rows.grid(1, second)?))
        })
    }
}

/// The puzzles of a file that has several, each under its size line, with blank lines between them.
pub(crate) fn split(input: &Input) -> Option<Vec<Input>> {
    let is_sized = |lines: &[(usize, &str)]| {
        SizeLine::parse(lines[0].1).is_some_and(|size| lines.len() > size.height.max(2))
    };
    split_where(input, |_| true, is_sized)
}

/// What a file holds, besides any size line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Grid,
    /// The size line may end with a third number.
    GridAndNumber,
    TwoGrids,
}

/// The rows of a file's grids, split into cells.
pub(crate) struct Rows<'a> {
    file: &'a str,
    rows: Vec<TokenRow<'a>>,
    /// The rows in each grid.
    height: usize,
    size_line: Option<SizeLine>,
}

struct SizeLine {
    height: usize,
    width: usize,
    third_number: Option<usize>,
}

impl Form {
    fn grids(self) -> usize {
        if self == Self::TwoGrids { 2 } else { 1 }
    }
}

impl<'a> Rows<'a> {
    /// Finds the grids in a file. `is_cell` tells a row such as `- - -` from a rule.
    pub(crate) fn find(
        text: &'a Text,
        form: Form,
        mut is_cell: impl FnMut(&str) -> bool,
    ) -> Result<Self, Error> {
        let (file, grids) = (text.name(), form.grids());
        let lines = text.lines().filter(|(_, line)| !line.trim_matches(' ').is_empty());
        let lines = lines.filter(|(_, line)| !is_comment(line));
        let (first_line, first) = lines.clone().next().ok_or_else(|| no_grid(file))?;
        let mut rows_after = |skipped, run_together| {
            find_rows(file, lines.clone().skip(skipped), grids, run_together, &mut is_cell)
        };
        let usual = if grids == 1 { RunTogether::AllRows } else { RunTogether::AnyRow };
        let Some(size) = SizeLine::parse(first) else {
            return Self::new(file, rows_after(0, usual)?, form, None);
        };

        let below = rows_after(1, if size.width == 1 { RunTogether::Never } else { usual })?;
        let has_right_length = size.third_number.is_none() || form == Form::GridAndNumber;
        let given = size.height.saturating_mul(grids);
        let mut trimmed = below.clone();
        trim_padding(&mut trimmed, form, &size);
        if has_right_length && shape(&trimmed) == (given, size.width) {
            return Self::new(file, trimmed, form, Some(size));
        }
        let (count, width) = shape(&below);
        let all = rows_after(0, usual)?;
        if below.is_empty() || all.first().is_some_and(|(_, cells)| cells.len() == width) {
            return Self::new(file, all, form, None);
        }
        // Collections differ on which side comes first.
        if has_right_length && (count, width) == (size.width.saturating_mul(grids), size.height) {
            return Self::new(file, below, form, Some(size));
        }
        let cause = if has_right_length {
            let each = if grids == 1 { "" } else { "two grids, each with " };
            let (rows, columns) = (counted(size.height, "row"), size.width);
            format!(
                "this line calls for {each}{rows} of {columns}, but there are {count} of {width}"
            )
        } else {
            "a size line has two numbers: the rows, and the columns".to_owned()
        };
        Err(Error::at_line(file, first_line, cause))
    }

    fn new(
        file: &'a str,
        mut rows: Vec<TokenRow<'a>>,
        form: Form,
        size_line: Option<SizeLine>,
    ) -> Result<Self, Error> {
        // A spreadsheet saves the blank line between two grids as a row of empty cells.
        let middle = rows.len() / 2;
        if form == Form::TwoGrids && rows.len() % 2 == 1 && is_empty(&rows[middle]) {
            rows.remove(middle);
        }
        if !rows.len().is_multiple_of(form.grids()) {
            let count = counted(rows.len(), "row");
            let cause = format!("it has {count}, which cannot be two grids of one size");
            return Err(Error::in_file(file, cause));
        }
        Ok(Self { file, height: rows.len() / form.grids(), rows, size_line })
    }

    /// Converts one of the grids, counted from 0.
    pub(crate) fn grid<T, E: Display>(
        &self,
        index: usize,
        cell: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<Grid<T>, Error> {
        let rows = &self.rows[index * self.height..][..self.height];
        let grid = Grid::from_tokens(self.file, rows, cell)?;
        let (width, expected) = (grid.width(), self.rows[0].1.len());
        if width != expected {
            let cause =
                format!("this grid has rows of {width}, but the first has rows of {expected}");
            return Err(Error::at_line(self.file, rows[0].0, cause));
        }
        Ok(grid)
    }

    /// What follows the size on the size line.
    pub(crate) fn third_number(&self) -> Option<usize> {
        self.size_line.as_ref()?.third_number
    }

    /// A warning if the grid ends with a spreadsheet's empty cells, which may only be padding.
    pub(crate) fn padding_warning(&self) -> Option<String> {
        let last = if self.size_line.is_some() {
            return None;
        } else if is_empty(self.rows.last()?) {
            "row"
        } else if self.rows.iter().all(|(_, cells)| cells.last() == Some(&"")) {
            "column"
        } else {
            return None;
        };
        let file = self.file;
        Some(format!(
            "{file}: the last {last} is empty, and is taken as part of the grid; a first line of \
             ROWS,COLUMNS would settle its size"
        ))
    }

    /// The fault as an error in the file. A cell's line is that in the first grid.
    pub(crate) fn locate(&self, fault: Fault) -> Error {
        match fault.row {
            Some(row) => Error::at_line(self.file, self.rows[row].0, fault.cause),
            None => Error::in_file(self.file, fault.cause),
        }
    }
}

impl SizeLine {
    /// Reads a line like `10 10`, `10x10` or `10,10,2,,,`.
    fn parse(line: &str) -> Option<Self> {
        let line = line.trim_end_matches([',', ';', '\t', ' ', '"']);
        let fields: Vec<&str> = if line.contains([',', ';', '\t']) {
            line.split([',', ';', '\t']).take(4).collect()
        } else {
            line.split([' ', '\u{a0}', 'x', '×']).filter(|it| !it.is_empty()).take(4).collect()
        };
        let numbers = fields.iter().map(|field| field.trim().trim_matches('"').parse().ok());
        match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [height, width] => Some(Self { height, width, third_number: None }),
            [height, width, third] => Some(Self { height, width, third_number: Some(third) }),
            _ => None,
        }
    }
}

/// Takes off the empty cells and rows that a spreadsheet may save beyond the size that is given.
fn trim_padding(rows: &mut Vec<TokenRow<'_>>, form: Form, size: &SizeLine) {
    for (_, cells) in rows.iter_mut() {
        while cells.len() > size.width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    let count = size.height.saturating_mul(form.grids());
    // Of two grids, an empty row after the first is the gap between them.
    if form == Form::TwoGrids && rows.len() > count && is_empty(&rows[size.height]) {
        rows.remove(size.height);
    }
    while rows.len() > count && rows.pop_if(|row| is_empty(row)).is_some() {}
    if rows.len() > count {
        rows.retain(|row| !is_empty(row));
    }
}

/// The number of rows, and the number of cells that most of them have.
fn shape(rows: &[TokenRow<'_>]) -> (usize, usize) {
    (rows.len(), commonest(rows.iter().map(|(_, cells)| cells.len())).unwrap_or(0))
}

fn is_empty((_, cells): &TokenRow<'_>) -> bool {
    cells.iter().all(|cell| cell.is_empty())
}
