//! The model of a kakuro: a cell for each white square, and a constraint for each run. A run with a
//! clue is `distinct_sum`, which reasons about the sum and the different digits together. One with
//! no clue is `all_different`.

use crossgrain_engine::{Cell, Error, Model, Options, Outcome, Plan};

use super::puzzle::Kakuro;
use super::square::Square;
use super::verify;
use crate::grid::Grid;

impl Kakuro {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Square>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Square>> {
        if verify::evident_contradiction(self).is_some() {
            return Plan::unsolvable();
        }
        let (model, squares) = self.model();
        Plan::search(model, move |found| {
            squares
                .map(|&(square, cell)| cell.map_or(square, |cell| Square::Digit(found[cell] as u8)))
        })
    }

    /// The model, and each square with its cell.
    pub(super) fn model(&self) -> (Model, Grid<(Square, Option<Cell>)>) {
        let mut model = Model::new();
        let squares = self.grid.map(|&square| {
            let digits = match square {
                Square::Empty => 1..=9,
                Square::Digit(given) => given.into()..=given.into(),
                _ => return (square, None),
            };
            (square, Some(model.cell(&digits.collect())))
        });
        for run in &self.runs {
            let cells: Vec<_> = run.places.iter().filter_map(|&place| squares[place].1).collect();
            let rule = match run.sum {
                Some(sum) => model.distinct_sum(&cells, sum),
                None => model.all_different(&cells),
            };
            model.name_constraint(rule, run.name());
        }
        (model, squares)
    }
}
