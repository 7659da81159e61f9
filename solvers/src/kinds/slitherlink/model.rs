//! The model of a Slitherlink: a Boolean for each side of a cell, which is 1 on the loop.

use crossgrain_engine::{Edges, Error, Model, Options, Outcome, Plan, Solution};

use super::puzzle::Slitherlink;
use crate::grid::{Grid, Marking};
use crate::text::wording::place_name;

impl Slitherlink {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Marking>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Marking>> {
        let (model, edges) = self.model();
        let (height, width) = (self.clues.height(), self.clues.width());
        Plan::search(model, move |found| inside(&edges, height, width, found))
    }

    fn model(&self) -> (Model, Edges) {
        let mut model = Model::new();
        let edges = model.edge_grid(self.clues.height(), self.clues.width());
        let rule = model.single_loop(&edges);
        model.name_constraint(rule, "the single loop");
        for (place, &clue) in self.clues.iter() {
            let Some(clue) = clue else { continue };
            let rule = model.count(edges.around(place)).equals(clue);
            model.name_constraint(rule, format!("the {clue} at {}", place_name(place)));
        }
        model.answer(edges.cells());
        (model, edges)
    }
}

/// Walking along a row, each crossing of the loop goes in or comes out.
fn inside(edges: &Edges, height: usize, width: usize, found: &Solution) -> Grid<Marking> {
    let mut cells = Vec::new();
    for row in 0..height {
        let mut is_inside = false;
        for column in 0..width {
            let [.., left] = edges.around((row, column));
            is_inside ^= found[left] == 1;
            cells.push(is_inside.into());
        }
    }
    Grid::new(width, cells)
}
