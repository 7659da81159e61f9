//! The model of a nonogram: a cell for each pixel, and a `regular` constraint for each row and
//! column, whose automaton accepts just the lines that match the clue.
//!
//! See Pesant, "A Regular Language Membership Constraint for Finite Sequences of Variables" (CP
//! 2004).

use crossgrain_engine::{Automaton, Error, Model, Options, Outcome, Plan};

use super::puzzle::{Nonogram, Pixel};
use super::verify;
use crate::grid::Grid;

pub(super) const BLANK: usize = 0;
pub(super) const FILLED: usize = 1;

impl Nonogram {
    /// Finds a solution.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Grid<Pixel>>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Grid<Pixel>> {
        if verify::evident_contradiction(self).is_some() {
            return Plan::unsolvable();
        }
        let (width, height, mut model) = (self.columns.len(), self.rows.len(), Model::new());
        let cells = Grid::new(width, model.cells(width * height, &(BLANK..=FILLED).collect()));
        for (line, (name, runs)) in cells.lines().zip(self.clues()) {
            let rule = model.regular(&line, &automaton(runs));
            model.name_constraint(rule, name);
        }
        Plan::search(model, move |found| {
            cells.map(|&cell| if found[cell] == FILLED { Pixel::Filled } else { Pixel::Blank })
        })
    }
}

/// The automaton for a clue. For `2,1` it accepts `.*##.+#.*`: a chain with a state for each filled
/// cell, and a looping one for each gap.
fn automaton(runs: &[usize]) -> Automaton {
    let (mut automaton, mut state) = (Automaton::new().step(0, BLANK, 0), 0);
    for &run in runs {
        for _ in 0..run {
            automaton = automaton.step(state, FILLED, state + 1);
            state += 1;
        }
        automaton = automaton.step(state, BLANK, state + 1).step(state + 1, BLANK, state + 1);
        state += 1;
    }
    // The line may end in the last gap, or straight after the last run.
    automaton.accept(state).accept(state.saturating_sub(1))
}
