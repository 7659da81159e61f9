//! The values in which a model is stated, and what its searches give.

use pyo3::prelude::*;

use crate::boundary::raise;

#[pyclass(frozen, from_py_object)]
#[derive(Clone, Copy)]
pub(crate) struct Cell(pub(crate) crossgrain::Cell);

#[pymethods]
impl Cell {
    fn index(&self) -> usize {
        self.0.index()
    }

    fn is_(&self, value: usize) -> Literal {
        Literal(self.0.is(value))
    }

    fn at_most(&self, value: usize) -> Literal {
        Literal(self.0.at_most(value))
    }

    fn at_least(&self, value: usize) -> Literal {
        Literal(self.0.at_least(value))
    }

    fn literal(&self) -> Literal {
        Literal(self.0.into())
    }

    fn equals(&self, other: Self) -> Condition {
        Condition(self.0.equals(other.0))
    }

    fn less_than(&self, other: Self) -> Condition {
        Condition(self.0.less_than(other.0))
    }
}

pub(crate) fn bare(cells: &[Cell]) -> Vec<crossgrain::Cell> {
    cells.iter().map(|cell| cell.0).collect()
}

pub(crate) fn wrapped(cells: &[crossgrain::Cell]) -> Vec<Cell> {
    cells.iter().copied().map(Cell).collect()
}

#[pyclass(frozen, from_py_object, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Literal(pub(crate) crossgrain::Literal);

#[pymethods]
impl Literal {
    fn negated(&self) -> Self {
        Self(!self.0)
    }

    fn holds(&self, value: usize) -> bool {
        self.0.holds(value)
    }

    fn condition(&self) -> Condition {
        Condition(self.0.into())
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

impl From<Literal> for crossgrain::Literal {
    fn from(literal: Literal) -> Self {
        literal.0
    }
}

#[pyclass(frozen)]
pub(crate) struct Condition(pub(crate) crossgrain::Condition);

#[pymethods]
impl Condition {
    fn negated(&self) -> Self {
        Self(!self.0)
    }
}

#[pyclass(frozen, from_py_object)]
#[derive(Clone, Copy)]
pub(crate) struct Constraint(pub(crate) crossgrain::Constraint);

#[pymethods]
impl Constraint {
    fn index(&self) -> usize {
        self.0.index()
    }
}

#[pyclass(frozen)]
pub(crate) struct Graph(pub(crate) crossgrain::Graph);

#[pymethods]
impl Graph {
    #[new]
    fn new(nodes: usize, edges: Vec<(usize, usize)>) -> PyResult<Self> {
        let graph = crossgrain::Graph::new(nodes, edges);
        // Only a model reports a bad edge.
        crossgrain::Model::new().checked(|model| Ok(model.edges(&graph))).map_err(raise)?;
        Ok(Self(graph))
    }

    #[staticmethod]
    fn grid(height: usize, width: usize) -> Self {
        Self(crossgrain::Graph::grid(height, width))
    }

    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    fn edges(&self) -> Vec<(usize, usize)> {
        self.0.edges().collect()
    }
}

#[pyclass(frozen)]
pub(crate) struct Edges(pub(crate) crossgrain::Edges);

#[pymethods]
impl Edges {
    fn cells(&self) -> Vec<Cell> {
        wrapped(self.0.cells())
    }

    fn at(&self, node: usize) -> Vec<Cell> {
        wrapped(&self.0.at(node))
    }

    fn between(&self, from: usize, to: usize) -> Option<Cell> {
        self.0.between(from, to).map(Cell)
    }

    fn around(&self, square: (usize, usize)) -> Vec<Cell> {
        wrapped(&self.0.around(square))
    }
}

#[pyclass(frozen)]
pub(crate) struct Solution(pub(crate) crossgrain::Solution);

#[pymethods]
impl Solution {
    fn value(&self, cell: Cell) -> usize {
        self.0[cell.0]
    }
}

#[pyclass(frozen)]
pub(crate) struct Domains(pub(crate) crossgrain::Domains);

#[pymethods]
impl Domains {
    fn values(&self, cell: Cell) -> Vec<usize> {
        self.0[cell.0].iter().collect()
    }
}
