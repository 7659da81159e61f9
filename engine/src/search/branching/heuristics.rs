//! One worker's branching. In order, it asks the plugin's brancher, the saved phases, and last the
//! strategy's variable order and value order.

use super::phase_saving::PhaseSaving;
use super::value_order::ValueSelector;
use super::variable_order::VariableSelector;
use super::weighted_degree::WeightedDegree;
use crate::problem::{Cell, Random, Solution};
use crate::propagation::{Network, Space};
use crate::search::strategy::{Strategy, VariableOrder};
use crate::store::Failure;
use crate::words::kernel::{Kernel, Routine};

pub(in crate::search) struct Heuristics {
    pub(in crate::search) strategy: Strategy,
    pub(in crate::search) weights: WeightedDegree,
    cells: VariableSelector,
    values: ValueSelector,
    random: Random,
    phases: PhaseSaving,
    /// The values of a known solution that are still to be chosen, the last first.
    route: Vec<(Cell, usize)>,
}

impl Heuristics {
    pub(in crate::search) fn new(network: &Network, seed: u64, full_marks: u16) -> Self {
        Self {
            strategy: Strategy::LIST,
            phases: PhaseSaving::new(),
            weights: WeightedDegree::new(network),
            cells: VariableSelector::default(),
            values: ValueSelector::new(full_marks),
            random: Random::new(seed),
            route: Vec::new(),
        }
    }

    /// Readies it for the constraints that are switched on in a freshly started space.
    pub(in crate::search) fn start(&mut self, space: &Space) {
        self.cells.start(space);
        self.phases = PhaseSaving::new();
        self.values.has_restarted = false;
        self.route.clear();
    }

    /// Has the next choices be the values of `solution`.
    pub(in crate::search) fn lead_to(&mut self, network: &Network, solution: &Solution) {
        let cells = network.cell_order.iter().rev().map(|&cell| network.cell(cell as usize));
        self.route = cells.map(|cell| (cell, solution[cell])).collect();
    }

    /// The fraction of a cell's solutions that the value just picked is thought to have, if the
    /// strategy weighs that.
    #[inline]
    pub(in crate::search) fn portion(&self) -> Option<f64> {
        self.strategy.weighs_branches.then_some(self.values.portion.into())
    }

    pub(in crate::search) fn note_restart(&mut self, space: &Space) {
        self.values.has_restarted = true;
        if self.strategy.saves_phases_in(&space.network) {
            self.phases.plan(space, &self.weights, self.strategy.reach, &mut self.random.0);
        }
    }

    #[inline]
    pub(in crate::search) fn note_failure(&mut self, space: &Space, failure: Failure) {
        // This order ignores weights at crossings, so a word's failure need not be recorded.
        let is_weighed = match failure {
            _ if self.strategy.variable_order != VariableOrder::Listing => true,
            Failure::Slot(slot) => space.network.slots[slot].is_small,
            other => matches!(other, Failure::Propagator(_)),
        };
        if is_weighed {
            self.weights.note_failure(space, failure, self.strategy.decay);
        }
    }

    /// The next choice, or `None` if every cell is fixed. `refuted` is the cell that the last
    /// decision took a value from: its other values are tried before any other cell.
    #[inline]
    pub(in crate::search) fn pick(
        &mut self,
        space: &mut Space,
        refuted: Option<Cell>,
    ) -> Option<(Cell, usize)> {
        while let Some((cell, value)) = self.route.pop() {
            if !space.store.is_fixed(cell) && space.store.contains(cell, value) {
                return Some((cell, value));
            }
        }
        if let Some(brancher) = &space.network.brancher {
            space.work += 10 * space.network.cell_count() as u64;
            let is_a_choice = |&(cell, value): &(Cell, usize)| {
                space.network.cells.has(cell.0)
                    && space.store.size(cell) > 1
                    && space.store.contains(cell, value)
            };
            if let Some(choice) =
                brancher.choose(&space.store, &mut self.random).filter(is_a_choice)
            {
                return Some(choice);
            }
        }
        // No kernel is called, but counting bits and weighing letters gain from the back end's
        // instructions.
        space.simd.run(Pick { heuristics: self, space, refuted })
    }
}

/// The engine's own choice, compiled once for each back end.
struct Pick<'a> {
    heuristics: &'a mut Heuristics,
    space: &'a mut Space,
    refuted: Option<Cell>,
}

impl Routine for Pick<'_> {
    type Output = Option<(Cell, usize)>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let Self { heuristics, space, refuted } = self;
        let Heuristics { strategy, weights, cells, values, phases, random: Random(rng), .. } =
            heuristics;
        if let Some(choice) = phases.next(space) {
            return Some(choice);
        }
        let cell = match refuted.filter(|&cell| !space.store.is_fixed(cell)) {
            Some(cell) => cell,
            None => {
                let cell = cells.choose(space, weights, strategy.variable_order)?;
                if strategy.saves_phases_in(&space.network) {
                    phases.offer(space, cells.open_count);
                }
                cell
            }
        };
        Some(match &strategy.value_order {
            Some(value_order) => (cell, values.choose(space, cell, value_order, rng)),
            None => (cell, space.store.min(cell)),
        })
    }
}
