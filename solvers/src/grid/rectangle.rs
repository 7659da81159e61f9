//! A rectangle of cells of any type: what most puzzles and their answers are.

use std::fmt::{self, Display, Write};
use std::ops::{Index, IndexMut};

use crossgrain_engine::drawing::{Board, Tile};
use crossgrain_engine::{Alphabet, Violation};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::text::stay_apart;

/// Cells by `(row, column)`, counted from 0. A grid can be a kind's
/// [`Answer`](crate::Solver::Answer): it displays as its rows, [`read`](Self::read) reads those
/// back, and it serialises as `{"grid": [rows]}`.
///
/// ```
/// use crossgrain::{Grid, Input};
///
/// let grid = Grid::read(&Input::new("small", "1 2 3\n4 5 6\n"), str::parse::<u8>)?;
/// assert_eq!((grid.width(), grid[(1, 0)]), (3, 4));
/// assert_eq!(grid.to_string(), "123\n456");
/// assert_eq!(grid.map(|digit| digit * 2).to_string(), " 2  4  6\n 8 10 12");
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// The most rows, and the most columns, that are read from a file.
    pub const MAX_SIDE: usize = 500;

    /// A grid of these cells, row after row.
    ///
    /// # Panics
    /// Unless they make one or more whole rows.
    pub fn new(width: usize, cells: Vec<T>) -> Self {
        assert!(!cells.is_empty() && cells.len().is_multiple_of(width), "the rows must be whole");
        Self { width, cells }
    }

    /// A grid with the same value in every cell. Neither side may be 0.
    pub(crate) fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(width, vec![value; width * height])
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The cells, row after row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The row and column of an index into [`Self::cells`].
    pub(crate) fn position(&self, index: usize) -> (usize, usize) {
        (index / self.width, index % self.width)
    }

    /// The index into [`Self::cells`] of a row and column within the grid.
    pub fn index_of(&self, (row, column): (usize, usize)) -> usize {
        row * self.width + column
    }

    /// The cell at a row and a column, if the grid reaches there.
    pub fn get(&self, (row, column): (usize, usize)) -> Option<&T> {
        if column >= self.width {
            return None;
        }
        self.cells.get(row.checked_mul(self.width)?.checked_add(column)?)
    }

    /// Each cell after its row and column, row after row.
    pub fn iter(&self) -> impl Iterator<Item = ((usize, usize), &T)> {
        self.rows().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, cell)| ((row, column), cell))
        })
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.width)
    }

    /// A copy of every row, and then of every column.
    pub fn lines(&self) -> impl Iterator<Item = Vec<T>>
    where
        T: Clone,
    {
        let column = |at| self.cells[at..].iter().step_by(self.width).cloned().collect();
        self.rows().map(<[T]>::to_vec).chain((0..self.width).map(column))
    }

    /// The places of every unbroken run of cells that `is_open` accepts, however short: those
    /// across, and those down.
    pub fn runs(&self, is_open: impl Fn(&T) -> bool) -> [Vec<Vec<(usize, usize)>>; 2] {
        let places = Grid::new(self.width, self.iter().map(|(place, _)| place).collect());
        let mut runs = [Vec::new(), Vec::new()];
        for (index, line) in places.lines().enumerate() {
            let found = line.split(|&place| !is_open(&self[place])).filter(|run| !run.is_empty());
            runs[usize::from(index >= self.height())].extend(found.map(<[_]>::to_vec));
        }
        runs
    }

    /// A grid of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, cells: self.cells.iter().map(convert).collect() }
    }

    /// The cells at these places, which must be within the grid.
    pub fn select(&self, places: &[(usize, usize)]) -> Vec<T>
    where
        T: Clone,
    {
        places.iter().map(|&place| self[place].clone()).collect()
    }

    /// The places at which a grid of the same size has other cells.
    pub(crate) fn differences(&self, other: &Self) -> Vec<(usize, usize)>
    where
        T: PartialEq,
    {
        self.iter().filter(|&(place, cell)| other[place] != *cell).map(|(place, _)| place).collect()
    }

    /// A board for a picture, with the tile that `tile` gives for each place and cell.
    pub fn board(&self, mut tile: impl FnMut((usize, usize), &T) -> Tile) -> Board {
        Board::new(self.width, self.height(), |row, col| tile((row, col), &self[(row, col)]))
    }

    /// For [`Solver::verify`](crate::Solver::verify): refuses an answer of another size.
    pub fn expect_size(&self, width: usize, height: usize) -> Result<(), Violation> {
        let (columns, rows) = (self.width, self.height());
        if (columns, rows) == (width, height) {
            return Ok(());
        }
        Err(Violation::new(format!("it has {rows} rows of {columns}, not {height} of {width}")))
    }
}

impl<T: Display> Grid<T> {
    /// Displays the rows with nothing between their cells, however wide, and no final line end.
    /// Spaces part the cells only if some would otherwise merge.
    pub(crate) fn unspaced(&self) -> impl Display {
        Unspaced(self)
    }

    /// The rows with their cells aligned and parted by spaces, and no final line end.
    pub(crate) fn spaced(&self) -> String {
        let texts = self.map(T::to_string);
        let widest = texts.cells.iter().map(String::len).max().unwrap_or(0);
        let padded = texts.map(|text| format!("{text:>widest$}"));
        Vec::from_iter(padded.rows().map(|row| row.join(" "))).join("\n")
    }

    /// The lines of [`Self::unspaced`].
    pub(crate) fn unspaced_rows(&self) -> Vec<String> {
        self.unspaced().to_string().lines().map(str::to_owned).collect()
    }

    /// Cells are run together if each is one symbol. Otherwise spaces part them, and may align
    /// them.
    fn text_rows(&self, aligned: bool) -> Vec<String> {
        let texts = self.map(T::to_string);
        let symbols =
            |text: &String| if text.len() == 1 { 1 } else { Alphabet::split(text).count() };
        let widest = texts.cells.iter().map(symbols).max().unwrap_or(0);
        let (gap, texts) = match widest {
            0 | 1 => ("", texts),
            _ if aligned => (" ", texts.map(|text| format!("{text:>widest$}"))),
            _ => (" ", texts),
        };
        texts.rows().map(|row| row.join(gap)).collect()
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.cells[row * self.width..][..self.width][column]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.cells[row * self.width..][..self.width][column]
    }
}

impl<T: Display> Display for Grid<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text_rows(true).join("\n"))
    }
}

struct Unspaced<'a, T>(&'a Grid<T>);

impl<T: Display> Display for Unspaced<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.cells.len() + self.0.height());
        for (index, row) in self.0.rows().enumerate() {
            text.push_str(if index == 0 { "" } else { "\n" });
            row.iter().try_for_each(|cell| write!(text, "{cell}"))?;
        }
        if !text.is_ascii() {
            let cells = self.0.map(T::to_string);
            if !cells.rows().all(stay_apart) {
                text = Vec::from_iter(cells.rows().map(|row| row.join(" "))).join("\n");
            }
        }
        formatter.write_str(&text)
    }
}

impl<T: Display> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Grid", 1)?;
        fields.serialize_field("grid", &self.text_rows(false))?;
        fields.end()
    }
}
