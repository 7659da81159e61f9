//! The model of a sudoku: a cell for each square, and an `all_different` for each row, column and
//! box.
//!
//! The model is built once for each size of box and shared. A puzzle's givens are assumptions on
//! it, so a batch pays for no model after its first.

use std::sync::{Arc, OnceLock};

use crossgrain_engine::{Assumptions, Cell, Error, Model, Options, Outcome, Plan};

use super::digits::{Digit, EMPTY};
use super::puzzle::Sudoku;
use crate::grid::Grid;
use crate::grid::boxes::{Boxes, MAX_SIDE};

const MAX_BOX_SIDE: usize = MAX_SIDE / 2;

/// The model of an empty grid, and its cells.
type Rules = (Arc<Model>, Grid<Cell>);

impl Sudoku {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Digit>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Digit>> {
        static RULES: [[OnceLock<Rules>; MAX_BOX_SIDE]; MAX_BOX_SIDE] =
            [const { [const { OnceLock::new() }; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
        let Boxes { width, height } = self.boxes;
        let (model, cells) = RULES[width - 1][height - 1].get_or_init(|| rules(self.boxes));

        let givens = (cells.cells().iter().zip(self.givens.cells()))
            .filter(|&(_, &value)| value != EMPTY)
            .fold(Assumptions::new(), |givens, (&cell, &value)| givens.fix(cell, value.into()));
        let notation = self.notation.clone();
        Plan::search(Arc::clone(model), move |found| {
            cells.map(|&cell| notation.digit(found[cell] as u8))
        })
        .assuming(givens)
    }
}

fn rules(boxes: Boxes) -> Rules {
    let (side, mut model) = (boxes.side(), Model::new());
    let cells = Grid::new(side, model.cells(side * side, &(1..=side).collect()));
    for ((row, column), &cell) in cells.iter() {
        model.name_cell(cell, format!("{row},{column}"));
    }
    for (name, places) in boxes.houses() {
        let rule = model.all_different(&cells.select(&places));
        model.name_constraint(rule, name);
    }
    (Arc::new(model), cells)
}
