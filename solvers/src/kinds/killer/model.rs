//! The model of a killer sudoku: that of a sudoku, a constraint for each cage, and the sums that follow.

use crossgrain_engine::{Cell, Error, Model, Options, Outcome, Plan};

use super::puzzle::Killer;
use super::{totals, verify};
use crate::grid::Grid;

impl Killer {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<u8>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<u8>> {
        if verify::evident_contradiction(self).is_some() {
            return Plan::unsolvable();
        }
        let (model, digits) = self.model();
        Plan::search(model, move |found| digits.map(|&cell| found[cell] as u8))
    }

    fn model(&self) -> (Model, Grid<Cell>) {
        let (side, mut model) = (self.side(), Model::new());
        let digits = Grid::new(side, model.cells(side * side, &(1..=side).collect()));
        for (name, places) in self.boxes.houses() {
            let rule = model.all_different(&digits.select(&places));
            model.name_constraint(rule, name);
        }
        for cage in &self.cages {
            let cells = digits.select(&cage.places);
            let rule = match cage.sum {
                Some(sum) => model.distinct_sum(&cells, sum),
                None => model.all_different(&cells),
            };
            let sum = cage.sum.map(|sum| format!(" (sum {sum})")).unwrap_or_default();
            model.name_constraint(rule, cage.name() + &sum);
        }
        totals::add_sums(self, &mut model, &digits);
        model.answer(digits.cells());
        (model, digits)
    }
}
