//! Assignments: complete, or a set of values for each cell.

use std::ops::Index;

use super::domain::Domain;
use super::handles::Cell;

/// A value for every cell of a model: `solution[cell]`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Vec<usize>);

impl Solution {
    /// The values of `cells`, in that order.
    pub fn values<'a>(&'a self, cells: &'a [Cell]) -> impl ExactSizeIterator<Item = usize> + 'a {
        cells.iter().map(|&cell| self[cell])
    }
}

impl Index<Cell> for Solution {
    type Output = usize;

    fn index(&self, cell: Cell) -> &usize {
        &self.0[cell.index()]
    }
}

/// The values that [`Model::propagate`](crate::Model::propagate) left each cell: `domains[cell]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Domains(pub(crate) Vec<Domain>);

impl Index<Cell> for Domains {
    type Output = Domain;

    fn index(&self, cell: Cell) -> &Domain {
        &self.0[cell.index()]
    }
}
