//! The model of a Star Battle: a Boolean for each cell, which is 1 for a star.

use crossgrain_engine::{Cell, Error, Model, Options, Outcome, Plan};

use super::puzzle::{StarBattle, region_name};
use super::verify;
use crate::grid::{Grid, Marking};
use crate::text::wording::place_name;

impl StarBattle {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Marking>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Marking>> {
        if verify::evident_contradiction(self).is_some() {
            return Plan::unsolvable();
        }
        let (model, stars) = self.model();
        Plan::search(model, move |found| Marking::decode(&stars, found))
    }

    fn model(&self) -> (Model, Grid<Cell>) {
        let (side, mut model) = (self.side(), Model::new());
        let stars = self.labels().map(|region| match region {
            Some(_) => model.boolean(),
            None => model.cell(&[0].into_iter().collect()),
        });
        for (index, line) in stars.lines().enumerate() {
            let rule = model.count(line).equals(self.stars());
            let name = ["row", "column"][index / side];
            model.name_constraint(rule, format!("{name} {}", index % side + 1));
        }
        for region in &self.regions {
            let rule = model.count(stars.select(region)).equals(self.stars());
            model.name_constraint(rule, region_name(region[0]));
        }
        // Two cells touch exactly if some square of two by two has both.
        for square in stars.two_by_twos() {
            let rule = model.count(stars.select(&square)).at_most(1);
            model.name_constraint(
                rule,
                format!("the 2x2 at {} (stars cannot touch)", place_name(square[0])),
            );
        }
        model.answer(stars.cells());
        (model, stars)
    }
}
