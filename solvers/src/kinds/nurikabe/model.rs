//! The model of a Nurikabe: a Boolean for each cell, which is 1 for sea.

use crossgrain_engine::{Cell, Error, Graph, Model, Options, Outcome, Plan};

use super::puzzle::Nurikabe;
use super::verify;
use crate::grid::{Grid, Marking};
use crate::text::wording::place_name;

impl Nurikabe {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Marking>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Marking>> {
        if verify::evident_contradiction(self).is_some() {
            return Plan::unsolvable();
        }
        let (model, sea) = self.rules();
        Plan::search(model, move |found| Marking::decode(&sea, found))
    }

    fn rules(&self) -> (Model, Grid<Cell>) {
        let mut model = Model::new();
        let sea = self.clues.map(|_| model.boolean());
        let graph = Graph::grid(sea.height(), sea.width());
        let rule = model.connected(&graph, sea.cells());
        model.name_constraint(rule, "the single sea");

        let land = sea.cells().iter().map(|&cell| !cell);
        let islands = self.islands().map(|(place, size)| (sea.index_of(place), size));
        let rule = model.regions(&graph, land, islands);
        model.name_constraint(rule, "the islands and their sizes");

        for square in sea.two_by_twos() {
            let rule = model.clause(square.map(|place| !sea[place]));
            model.name_constraint(rule, format!("no 2x2 pool at {}", place_name(square[0])));
        }
        model.answer(sea.cells());
        (model, sea)
    }
}
