//! Literals: the simplest statements about a cell.

use std::fmt;
use std::ops::Not;

use super::domain::BLOCK_BITS;
use super::handles::Cell;

/// A statement about one cell, such as `cell.is(3)`. `!` negates it.
///
/// Wherever a literal is wanted, a [Boolean](crate::Model::boolean) cell will do: `cell` stands for
/// `cell.is_not(0)`, and `!cell` for `cell.is(0)`.
///
/// ```
/// # let cell = crossgrain_engine::Model::new().cell(&(1..=9).collect());
/// assert!(cell.at_most(4).holds(4));
/// assert_eq!(!cell.at_most(4), cell.at_least(5));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    pub(crate) cell: Cell,
    pub(crate) test: Test,
    pub(crate) value: u32,
}

/// How a cell compares with a literal's value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Test {
    Is,
    IsNot,
    AtMost,
    Above,
}

impl Cell {
    /// The cell has this value.
    #[inline]
    pub fn is(self, value: usize) -> Literal {
        Literal::new(self, Test::Is, value)
    }

    /// The cell has any value but this.
    #[inline]
    pub fn is_not(self, value: usize) -> Literal {
        Literal::new(self, Test::IsNot, value)
    }

    /// The cell has this value or a lesser one.
    #[inline]
    pub fn at_most(self, value: usize) -> Literal {
        Literal::new(self, Test::AtMost, value)
    }

    /// The cell has this value or a greater one.
    #[inline]
    pub fn at_least(self, value: usize) -> Literal {
        match value.checked_sub(1) {
            Some(below) => !self.at_most(below),
            None => self.at_most(usize::MAX),
        }
    }
}

impl Literal {
    /// No domain reaches `u32::MAX`, so that stands for every larger value too.
    #[inline]
    fn new(cell: Cell, test: Test, value: usize) -> Self {
        Self { cell, test, value: u32::try_from(value).unwrap_or(u32::MAX) }
    }

    /// The cell that it is about.
    #[inline]
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Whether it is true when its cell has `value`.
    #[inline]
    pub fn holds(self, value: usize) -> bool {
        self.mask(value / BLOCK_BITS) >> (value % BLOCK_BITS) & 1 == 1
    }

    /// One block of the set of values that make it true.
    #[inline]
    pub(crate) fn mask(self, block: usize) -> u64 {
        let (own, bit) = (self.value as usize / BLOCK_BITS, self.value as usize % BLOCK_BITS);
        let equal = u64::from(block == own) << bit;
        let at_most = match block.cmp(&own) {
            std::cmp::Ordering::Less => u64::MAX,
            std::cmp::Ordering::Equal => equal | (equal - 1),
            std::cmp::Ordering::Greater => 0,
        };
        match self.test {
            Test::Is => equal,
            Test::IsNot => !equal,
            Test::AtMost => at_most,
            Test::Above => !at_most,
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = ["=", "!=", "<=", ">"][self.test as usize];
        write!(formatter, "cell {} {sign} {}", self.cell.index(), self.value)
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        let test = match self.test {
            Test::Is => Test::IsNot,
            Test::IsNot => Test::Is,
            Test::AtMost => Test::Above,
            Test::Above => Test::AtMost,
        };
        Self { test, ..self }
    }
}

impl Not for Cell {
    type Output = Literal;

    fn not(self) -> Literal {
        self.is(0)
    }
}

impl From<Cell> for Literal {
    fn from(cell: Cell) -> Self {
        cell.is_not(0)
    }
}

impl From<&Cell> for Literal {
    fn from(cell: &Cell) -> Self {
        cell.is_not(0)
    }
}

impl From<&Literal> for Literal {
    fn from(literal: &Self) -> Self {
        *literal
    }
}
