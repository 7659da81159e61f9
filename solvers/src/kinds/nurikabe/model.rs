//! The model of a Nurikabe: a Boolean for each cell, which is 1 for sea.

use std::sync::Arc;

use crossgrain_engine::{Assumptions, Cell, Error, Graph, Model, Options, Outcome, Plan};

use super::islands::{Chart, Island, Reach, island_name};
use super::puzzle::Nurikabe;
use super::verify;
use crate::grid::{Grid, Marking, Place};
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
        let (model, sea) = self.model();
        Plan::search(model, move |found| Marking::decode(&sea, found))
    }

    /// The same puzzle with a rule for each island, for hints.
    pub(super) fn plan_by_island(&self) -> Plan<Grid<Marking>> {
        let (model, sea) = self.model_with(|model, _, sea| {
            let chart = Arc::new(Chart::new(&self.clues, sea));
            for (place, size) in self.islands() {
                let rule = model.post(Island(Arc::clone(&chart), place));
                model.name_constraint(rule, island_name(place, size));
            }
            let rule = model.post(Reach(chart));
            model.name_constraint(rule, "how far the islands can reach");
        });
        let clues = self.islands().fold(Assumptions::new(), |it, (place, _)| it.fix(sea[place], 0));
        Plan::search(model, move |found| Marking::decode(&sea, found)).assuming(clues)
    }

    /// The cells that the rules leave open with no search.
    pub(super) fn left_open(&self) -> Vec<Place> {
        let (model, sea) = self.model();
        let Ok(Some(domains)) = model.propagate(&Assumptions::new()) else { return Vec::new() };
        sea.iter().filter(|&(_, &cell)| domains[cell].len() > 1).map(|(place, _)| place).collect()
    }

    fn model(&self) -> (Model, Grid<Cell>) {
        self.model_with(|model, graph, sea| {
            let land = sea.cells().iter().map(|&cell| !cell);
            let islands = self.islands().map(|(place, size)| (sea.index_of(place), size));
            let rule = model.regions(graph, land, islands);
            model.name_constraint(rule, "the islands and their sizes");
        })
    }

    /// The rules of the sea, and those that `add_islands` posts.
    fn model_with(
        &self,
        add_islands: impl Fn(&mut Model, &Graph, &Grid<Cell>),
    ) -> (Model, Grid<Cell>) {
        let mut model = Model::new();
        let sea = self.clues.map(|_| model.boolean());
        let graph = Graph::grid(sea.height(), sea.width());
        let rule = model.connected(&graph, sea.cells());
        model.name_constraint(rule, "how the sea can stay in one piece");
        add_islands(&mut model, &graph, &sea);
        for square in sea.two_by_twos() {
            let rule = model.clause(square.map(|place| !sea[place]));
            model.name_constraint(
                rule,
                format!("the 2x2 at {} (it cannot all be sea)", place_name(square[0])),
            );
        }
        model.answer(sea.cells());
        (model, sea)
    }
}
