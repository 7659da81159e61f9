//! Stating a model. The package has checked each argument's type, range and model, and the engine
//! checks the rest.

use std::sync::Arc;

use crossgrain::{Assumptions, Automaton, Domain, Error, Sum, Total};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::boundary::raise;
use crate::handles::{Cell, Condition, Constraint, Edges, Graph, Literal, bare, wrapped};
use crate::problem::Problem;
use crate::word_list::WordList;

/// A search that is still running keeps the model as it was, so a change then makes a copy.
#[pyclass]
pub(crate) struct Model(Arc<crossgrain::Model>);

/// A [`Sum`] that borrows no model.
#[derive(FromPyObject)]
struct Terms {
    cells: Vec<(i64, Cell)>,
    literals: Vec<(i64, Literal)>,
    only_if: Vec<Literal>,
    iff: Vec<Literal>,
}

impl Terms {
    fn sum(self, model: &mut crossgrain::Model) -> Sum<'_> {
        let mut sum = model.linear(self.cells.into_iter().map(|(weight, cell)| (weight, cell.0)));
        for (weight, literal) in self.literals {
            sum = sum.plus(weight, literal);
        }
        self.iff.into_iter().fold(sum.only_if(self.only_if), Sum::iff)
    }
}

#[derive(FromPyObject)]
enum CellOrNumber {
    Number(i64),
    Cell(Cell),
}

impl From<CellOrNumber> for Total {
    fn from(total: CellOrNumber) -> Self {
        match total {
            CellOrNumber::Number(number) => number.into(),
            CellOrNumber::Cell(cell) => cell.0.into(),
        }
    }
}

impl Model {
    fn edit(&mut self) -> &mut crossgrain::Model {
        Arc::make_mut(&mut self.0)
    }

    /// Raises a mistake at once, and leaves the model without it.
    fn state<T>(&mut self, state: impl FnOnce(&mut crossgrain::Model) -> T) -> PyResult<T> {
        self.edit().checked(|model| Ok(state(model))).map_err(raise)
    }

    fn post(
        &mut self,
        post: impl FnOnce(&mut crossgrain::Model) -> crossgrain::Constraint,
    ) -> PyResult<Constraint> {
        self.state(post).map(Constraint)
    }
}

#[pymethods]
impl Model {
    #[new]
    fn new() -> Self {
        Self(Arc::default())
    }

    fn cells(&mut self, count: usize, values: Vec<usize>) -> Vec<Cell> {
        wrapped(&self.edit().cells(count, &Domain::from_iter(values)))
    }

    fn answer(&mut self, cells: Vec<Cell>) {
        self.edit().answer(bare(&cells));
    }

    fn clause(&mut self, literals: Vec<Literal>) -> PyResult<Constraint> {
        self.post(|model| model.clause(literals))
    }

    fn implies(&mut self, premises: Vec<Literal>, conclusion: &Condition) -> PyResult<Constraint> {
        self.post(|model| model.implies(premises, conclusion.0))
    }

    fn reify(&mut self, condition: &Condition) -> PyResult<Cell> {
        self.state(|model| Cell(model.reify(condition.0)))
    }

    fn sum_equals(&mut self, terms: Terms, total: CellOrNumber) -> PyResult<Constraint> {
        self.post(|model| terms.sum(model).equals(total))
    }

    fn sum_differs_from(&mut self, terms: Terms, total: CellOrNumber) -> PyResult<Constraint> {
        self.post(|model| terms.sum(model).differs_from(total))
    }

    fn sum_at_most(&mut self, terms: Terms, total: CellOrNumber) -> PyResult<Constraint> {
        self.post(|model| terms.sum(model).at_most(total))
    }

    fn sum_at_least(&mut self, terms: Terms, total: CellOrNumber) -> PyResult<Constraint> {
        self.post(|model| terms.sum(model).at_least(total))
    }

    fn sum_between(&mut self, terms: Terms, low: i64, high: i64) -> PyResult<Constraint> {
        self.post(|model| terms.sum(model).between(low, high))
    }

    fn maximize(&mut self, terms: Terms) -> PyResult<()> {
        self.state(|model| terms.sum(model).maximize())
    }

    fn minimize(&mut self, terms: Terms) -> PyResult<()> {
        self.state(|model| terms.sum(model).minimize())
    }

    fn all_different(&mut self, cells: Vec<Cell>) -> PyResult<Constraint> {
        self.post(|model| model.all_different(&bare(&cells)))
    }

    fn distinct_sum(&mut self, cells: Vec<Cell>, total: usize) -> PyResult<Constraint> {
        self.post(|model| model.distinct_sum(&bare(&cells), total))
    }

    fn table(&mut self, cells: Vec<Cell>, rows: Vec<Vec<usize>>) -> PyResult<Constraint> {
        self.post(|model| model.table(&bare(&cells), rows))
    }

    fn allowed(&mut self, cells: Vec<Cell>, predicate: &Bound<'_, PyAny>) -> PyResult<Constraint> {
        let ask = |values: &[usize]| {
            predicate.py().check_signals()?;
            predicate.call1((PyTuple::new(predicate.py(), values)?,))?.is_truthy()
        };
        let mut raised = None;
        let posted = self.edit().checked(|model| {
            let constraint = model.allowed(&bare(&cells), |values| {
                raised.is_none() && ask(values).map_err(|error| raised = Some(error)) == Ok(true)
            });
            match raised {
                None => Ok(Constraint(constraint)),
                Some(_) => Err(Error::Usage("the predicate failed".into())),
            }
        });
        posted.map_err(|error| raised.unwrap_or_else(|| raise(error)))
    }

    fn element(&mut self, index: Cell, options: Vec<Cell>, result: Cell) -> PyResult<Constraint> {
        self.post(|model| model.element(index.0, &bare(&options), result.0))
    }

    fn look_up(&mut self, index: Cell, values: Vec<usize>, result: Cell) -> PyResult<Constraint> {
        self.post(|model| model.look_up(index.0, &values, result.0))
    }

    fn regular(
        &mut self,
        cells: Vec<Cell>,
        steps: Vec<(usize, usize, usize)>,
        accepting: Vec<usize>,
    ) -> PyResult<Constraint> {
        let mut automaton = accepting.into_iter().fold(Automaton::new(), Automaton::accept);
        for (from, value, to) in steps {
            automaton = automaton.step(from, value, to);
        }
        self.post(|model| model.regular(&bare(&cells), &automaton))
    }

    fn connected(&mut self, graph: &Graph, chosen: Vec<Literal>) -> PyResult<Constraint> {
        self.post(|model| model.connected(&graph.0, chosen))
    }

    fn regions(
        &mut self,
        graph: &Graph,
        chosen: Vec<Literal>,
        seeds: Vec<(usize, usize)>,
    ) -> PyResult<Constraint> {
        self.post(|model| model.regions(&graph.0, chosen, seeds))
    }

    fn edges(&mut self, graph: &Graph) -> Edges {
        Edges(self.edit().edges(&graph.0))
    }

    fn single_loop(&mut self, edges: &Edges) -> PyResult<Constraint> {
        self.post(|model| model.single_loop(&edges.0))
    }

    fn single_path(&mut self, edges: &Edges, from: usize, to: usize) -> PyResult<Constraint> {
        self.post(|model| model.single_path(&edges.0, from, to))
    }

    fn spanning(&mut self, edges: &Edges) -> PyResult<Constraint> {
        self.post(|model| model.spanning(&edges.0))
    }

    fn slot(
        &mut self,
        cells: Vec<Option<Cell>>,
        words: &WordList,
        min_score: u16,
    ) -> PyResult<Constraint> {
        let cells = Vec::from_iter(cells.into_iter().map(|cell| Some(cell?.0)));
        self.post(|model| model.partial_slot(&cells, &words.0.lexicon().at_least(min_score)))
    }

    fn distinct_words(&mut self) {
        self.edit().distinct_words();
    }

    fn score_values(&mut self, cell: Cell, scores: Vec<u16>) -> PyResult<Constraint> {
        self.post(|model| model.score_values(cell.0, &scores))
    }

    fn aim_for_score(&mut self, aim: u16) {
        self.edit().aim_for_score(aim);
    }

    fn name_cell(&mut self, cell: Cell, name: String) {
        self.edit().name_cell(cell.0, name);
    }

    fn name_constraint(&mut self, constraint: Constraint, name: String) {
        self.edit().name_constraint(constraint.0, name);
    }

    fn constraint_name(&self, constraint: Constraint) -> String {
        self.0.constraint_name(constraint.0)
    }

    /// The model as it is now, under these assumptions.
    fn under(&self, literals: Vec<Literal>, switched_off: Vec<Constraint>) -> Problem {
        let assumed = literals.into_iter().fold(Assumptions::new(), Assumptions::assume);
        let assumptions = switched_off.iter().fold(assumed, |all, off| all.switch_off(off.0));
        Problem { model: Arc::clone(&self.0), assumptions }
    }
}
