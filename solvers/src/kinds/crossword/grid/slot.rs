//! Slots, the bars that end them, and how they are numbered and named.

use std::fmt;
use std::str::FromStr;

use crossgrain_engine::Error;
use serde::{Serialize, Serializer};

use crate::grid::Grid;

/// Which way a slot runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

/// A slot's number and direction, written `17A` or `4D`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct SlotName {
    /// The number in its first cell.
    pub number: usize,
    /// Which way it runs.
    pub direction: Direction,
}

/// The cells that one word goes in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub(crate) name: SlotName,
    start: (usize, usize),
    /// Its squares from first to last, as indexes into the grid's cells.
    pub(crate) squares: Vec<usize>,
}

/// A line between two cells, which ends a slot as a block would.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Bar {
    /// The row of the cell before it, from 0.
    pub row: usize,
    /// The column of the cell before it, from 0.
    pub col: usize,
    /// The slot that it ends: across for a bar right of the cell, down for one below.
    pub direction: Direction,
}

impl SlotName {
    /// The slot that has this number and runs this way.
    pub const fn new(number: usize, direction: Direction) -> Self {
        Self { number, direction }
    }
}

impl Bar {
    /// The bar right of a cell (across), or below it (down).
    pub const fn new(row: usize, col: usize, direction: Direction) -> Self {
        Self { row, col, direction }
    }

    /// The row and column of the cell before it, and of the one after.
    pub(crate) fn sides(self) -> [(usize, usize); 2] {
        let Self { row, col, direction } = self;
        let is_across = direction == Direction::Across;
        [(row, col), if is_across { (row, col + 1) } else { (row + 1, col) }]
    }
}

impl Slot {
    /// Its number and direction.
    pub fn name(&self) -> SlotName {
        self.name
    }

    /// The row of its first cell, from 0.
    pub fn row(&self) -> usize {
        self.start.0
    }

    /// The column of its first cell, from 0.
    pub fn col(&self) -> usize {
        self.start.1
    }

    /// The number of cells.
    pub fn length(&self) -> usize {
        self.squares.len()
    }

    /// Its first square and its direction, which stay the same when an edit renumbers it.
    pub(crate) fn origin(&self) -> (usize, Direction) {
        (self.squares[0], self.name.direction)
    }

    /// Whether `other`, which may be numbered differently, is this slot or a part of it.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.name.direction == other.name.direction
            && other.squares.iter().all(|square| self.squares.contains(square))
    }

    /// Whether `other` is this slot, however it is numbered.
    pub(crate) fn coincides(&self, other: &Self) -> bool {
        self.name.direction == other.name.direction && self.squares == other.squares
    }
}

/// Makes a slot of each run of squares, in the order given. The squares that start a run are
/// numbered from 1 in reading order.
pub(crate) fn number<T>(grid: &Grid<T>, runs: Vec<(Direction, Vec<usize>)>) -> Vec<Slot> {
    let mut starts: Vec<usize> = runs.iter().map(|(_, squares)| squares[0]).collect();
    starts.sort_unstable();
    starts.dedup();
    let slot = |(direction, squares): (Direction, Vec<usize>)| {
        let number = starts.partition_point(|&start| start <= squares[0]);
        Slot { name: SlotName { number, direction }, start: grid.position(squares[0]), squares }
    };
    runs.into_iter().map(slot).collect()
}

/// The names as a message lists them: `1A, 2D, 3D`.
pub(crate) fn list(names: impl IntoIterator<Item = SlotName>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for SlotName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.direction == Direction::Across { 'A' } else { 'D' };
        formatter.pad(&format!("{}{letter}", self.number))
    }
}

impl Serialize for SlotName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads `A`, `D`, `across` or `down`, in any case.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "a" | "across" => Ok(Self::Across),
            "d" | "down" => Ok(Self::Down),
            _ => Err(Error::Usage(format!("'{text}' is no direction; write A or D"))),
        }
    }
}

/// Reads `17A`, and also `17-across`, `17 a` and `A17`.
impl FromStr for SlotName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let direction = text.trim_matches(|character: char| !character.is_alphabetic());
        let number = text.replacen(direction, "", 1);
        match (number.trim_matches([' ', '-', '.']).parse(), direction.parse()) {
            (Ok(number), Ok(direction)) => Ok(Self { number, direction }),
            _ => Err(Error::Usage(format!("'{text}' is no slot; write one as 17A or 4D"))),
        }
    }
}
