//! The constraint network: a model compiled to the arrays that a search reads. It is immutable, and
//! shared by all searches and threads.

use std::sync::Arc;

use super::graph::ConstraintGraph;
use crate::constraints::{
    Agreements, AllDifferent, Definition, Encode, FindFlaws, LinearObjective, Permutation,
    Permutations, Projections, Rule, Slot, Tables,
};
use crate::problem::{Assumptions, Cell, Constraint, Error, Handles};
use crate::store::{Brancher, Layout, Propagator, Subscription, Watchers};
use crate::words::Table;

/// The size of model, in cells, up to which the search's budgets were tuned.
pub(crate) const REFERENCE_CELLS: usize = 640;

/// The memory that the workers of one search may expect to take together, and what each takes
/// besides its arena: so much, and so much more for each cell.
const BYTES_FOR_WORKERS: u64 = 3 << 29;
const BYTES_PER_WORKER: u64 = 2 << 20;
const BYTES_PER_CELL: u64 = 8 << 10;

/// Any model may have this many workers, which the portfolio has even on one thread.
const MIN_WORKERS: u64 = 4;

/// Where a constraint of the model went.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Target {
    Slot(usize),
    Propagator(usize),
}

#[derive(Clone)]
pub(crate) struct Network {
    pub(crate) layout: Arc<Layout>,
    pub(crate) cells: Handles,
    constraints: Handles,
    pub(crate) graph: Arc<ConstraintGraph>,
    /// In overlap order, so that the lower index wins a tie.
    pub(crate) slots: Arc<[Slot]>,
    pub(crate) propagators: Vec<Arc<dyn Propagator>>,
    /// The propagators with no cell to wake them, which run once at the root.
    pub(super) unwatched: Vec<usize>,
    /// By propagator: the same constraint, if it is built in.
    pub(crate) builtins: Vec<Option<Arc<dyn Encode>>>,
    pub(crate) permutations: Option<Arc<Permutations>>,
    pub(crate) objective: Option<LinearObjective>,
    /// By cell: whether it is a *helper*, which is no part of the answer. It is empty if none is.
    helpers: Vec<bool>,
    /// By propagator: the work of one run, which reads each cell of its scope.
    pub(crate) run_work: Vec<u64>,
    /// Whether a search that learns could serve it, and whether one is likely to be the faster.
    pub(crate) can_learn: bool,
    pub(crate) should_learn: bool,
    pub(crate) brancher: Option<Arc<dyn Brancher>>,
    pub(crate) soft_constraints: Vec<Arc<FindFlaws>>,
    /// By constraint.
    pub(crate) targets: Vec<Target>,
    /// Every cell, as the overlap order first covers it.
    pub(crate) cell_order: Vec<u32>,
}

impl Network {
    /// The definition must be valid.
    pub(super) fn new(model: &Definition) -> Self {
        let graph = ConstraintGraph::new(model);
        let mut layout = Layout::new(model.id, &model.domains, &model.registers);
        let mut targets = vec![Target::Slot(0); model.rules.len()];
        let (mut slots, mut propagators, mut builtins) = (Vec::new(), Vec::new(), Vec::new());
        let (mut cell_order, mut all_different) = (Vec::new(), Vec::new());
        let mut projections = Projections::default();
        for index in graph.overlap_order(model) {
            let rule = &model.rules[index];
            let cells: Vec<u32> = rule.scope().iter().map(|cell| cell.0.index).collect();
            cell_order.extend(&cells);
            let constraint =
                Constraint(model.constraints.get(index as u32).expect("a rule has a handle"));
            let slot =
                |table: &Arc<Table>, floor| Slot::new(constraint, cells, Arc::clone(table), floor);
            let mut add_slot = |slot| {
                slots.push(slot);
                Target::Slot(slots.len() - 1)
            };
            let next_propagator = propagators.len();
            let mut add_propagator =
                |propagator: Arc<dyn Propagator>, builtin: Option<Arc<dyn Encode>>| {
                    propagators.push(propagator);
                    builtins.push(builtin);
                    Target::Propagator(next_propagator)
                };
            targets[index] = match rule {
                Rule::Slot(letters, lexicon) if letters.contains(&None) => {
                    add_slot(slot(&projections.get(letters, lexicon), 0))
                }
                Rule::Slot(letters, lexicon) => {
                    let words = slot(lexicon.table(letters.len()), lexicon.floor());
                    add_slot(Slot { scored: true, distinct: model.distinct_words, ..words })
                }
                Rule::Scores(_, table) => add_slot(Slot { scored: true, ..slot(table, 0) }),
                Rule::Table(_, table) => {
                    add_slot(Slot { is_small: table.len() <= Slot::MAX_SMALL, ..slot(table, 0) })
                }
                Rule::Different(different) => {
                    let cells = different.0.clone();
                    all_different.push(Permutation { propagator: next_propagator, cells });
                    add_propagator(different.clone(), Some(different.clone()))
                }
                Rule::Builtin(builtin) => add_propagator(builtin.clone(), Some(builtin.clone())),
                Rule::Other(propagator) => add_propagator(Arc::clone(propagator), None),
            };
        }
        let permutations =
            Permutations::gather(all_different, &model.domains, &mut layout.initial_blocks);
        layout
            .add_propagators(propagators.iter().map(|propagator| propagator.priority()).collect());
        connect_watchers(&mut layout, &mut slots, &propagators, permutations.as_ref());

        // Cells in no constraint come last.
        let mut seen = vec![false; layout.cell_count()];
        cell_order.extend(0..layout.cell_count() as u32);
        cell_order.retain(|&cell| !std::mem::replace(&mut seen[cell as usize], true));
        // Words and scores give no reasons, and a brancher wants its own order. Models of
        // all-different and large tables alone are served faster without clauses.
        let has_words =
            model.rules.iter().any(|rule| matches!(rule, Rule::Slot(..) | Rule::Scores(..)));
        let can_learn = !has_words && model.brancher.is_none();
        let suits_clauses = propagators.iter().any(|propagator| propagator.gives_reasons())
            || (!slots.is_empty() && slots.iter().all(|slot| slot.is_small));
        Self {
            run_work: propagators.iter().map(|it| run_work(it.scope(), &layout)).collect(),
            can_learn,
            should_learn: can_learn && suits_clauses && has_few_values(model),
            helpers: helpers(model),
            objective: model.objective.clone(),
            builtins,
            unwatched: (0..propagators.len())
                .filter(|&at| propagators[at].scope().is_empty())
                .collect(),
            layout: Arc::new(layout),
            cells: model.cells.clone(),
            constraints: model.constraints.clone(),
            graph: Arc::new(graph),
            slots: slots.into(),
            propagators,
            permutations: permutations.map(Arc::new),
            brancher: model.brancher.clone(),
            soft_constraints: model.soft_constraints.clone(),
            targets,
            cell_order,
        }
    }

    /// The same network with further slots. The model's assumptions apply to it.
    pub(crate) fn with_more_slots(&self, more: impl Iterator<Item = Slot>) -> Self {
        self.with_slots(self.slots.iter().cloned().chain(more).collect())
    }

    /// A network in which only `cells` are searched, under other slots. No assumption may name a slot.
    pub(crate) fn part(&self, slots: Vec<Slot>, cells: &[u32]) -> Self {
        let (cell_order, helpers) = (cells.to_vec(), Vec::new());
        Self { cell_order, helpers, brancher: None, ..self.with_slots(slots) }
    }

    fn with_slots(&self, mut slots: Vec<Slot>) -> Self {
        let mut layout = Layout::clone(&self.layout);
        layout.watchers.fill(Watchers::default());
        connect_watchers(&mut layout, &mut slots, &self.propagators, self.permutations.as_deref());
        Self { layout: Arc::new(layout), slots: slots.into(), can_learn: false, ..self.clone() }
    }

    /// Each constraint that is not a slot, with its propagator.
    pub(crate) fn propagator_constraints(
        &self,
    ) -> impl Iterator<Item = (Constraint, &dyn Propagator)> {
        self.constraints.iter().zip(&self.targets).filter_map(|(handle, target)| match *target {
            Target::Propagator(index) => Some((Constraint(handle), &*self.propagators[index])),
            Target::Slot(_) => None,
        })
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.layout.cell(index)
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.layout.cell_count()
    }

    /// Whether some cell is in two slots, not counting small tables.
    pub(crate) fn has_crossings(&self) -> bool {
        self.layout.watchers.iter().any(|Watchers { places, .. }| {
            places.iter().filter(|place| !self.slots[place.slot as usize].is_small).count() > 1
        })
    }

    pub(crate) fn has_helpers(&self) -> bool {
        !self.helpers.is_empty()
    }

    pub(crate) fn is_helper(&self, cell: Cell) -> bool {
        self.has_helpers() && self.helpers[cell.index()]
    }

    /// Fails if an assumption is about a cell or a constraint that this model lacks.
    pub(crate) fn check(&self, assumptions: &Assumptions) -> Result<(), Error> {
        assumptions.check_model(&self.cells, &self.constraints)
    }

    /// The most workers that a search may have. It depends on the model alone, so that answers are
    /// the same on every machine.
    pub(crate) fn max_workers(&self) -> usize {
        let arena = 8 * Tables::usual_room(&self.slots) as u64;
        let bytes = arena + BYTES_PER_WORKER + BYTES_PER_CELL * self.cell_count() as u64;
        (BYTES_FOR_WORKERS / bytes).max(MIN_WORKERS) as usize
    }

    /// The number of cells in units of [`REFERENCE_CELLS`], rounded up and at least 1. Budgets and
    /// restart intervals are multiplied by it.
    pub(crate) fn scale(&self) -> u64 {
        self.cell_count().div_ceil(REFERENCE_CELLS).max(1) as u64
    }
}

fn helpers(model: &Definition) -> Vec<bool> {
    let Some(answer) = &model.answer else { return Vec::new() };
    let mut helpers = Vec::from_iter(model.domains.iter().map(|domain| domain.len() > 1));
    answer.iter().for_each(|cell| helpers[cell.index()] = false);
    if helpers.contains(&true) { helpers } else { Vec::new() }
}

fn run_work(scope: &[Cell], layout: &Layout) -> u64 {
    let read = |cell: &Cell| 3 + layout.wide[cell.index()].len() as u64 / 4;
    10 + scope.iter().map(read).sum::<u64>()
}

/// Whether the values are few enough to have Boolean variables each.
fn has_few_values(model: &Definition) -> bool {
    const MAX_IN_A_CELL: usize = 1 << 14;
    const MAX_IN_ALL: usize = 1 << 22;
    let mut sizes = model.domains.iter().map(|domain| domain.len());
    sizes.clone().sum::<usize>() <= MAX_IN_ALL && sizes.all(|size| size <= MAX_IN_A_CELL)
}

/// Records which slots and propagators a change to each cell wakes.
fn connect_watchers(
    layout: &mut Layout,
    slots: &mut [Slot],
    propagators: &[Arc<dyn Propagator>],
    permutations: Option<&Permutations>,
) {
    let mut wakes = vec![true; propagators.len()];
    for member in permutations.iter().flat_map(|permutations| &permutations.members) {
        wakes[member.propagator] = member.cells.len() > AllDifferent::MAX_SMALL;
    }
    for (index, propagator) in propagators.iter().enumerate().filter(|&(index, _)| wakes[index]) {
        let event = propagator.wakes_on();
        for (position, cell) in (0..).zip(propagator.scope()) {
            let subscription = Subscription { propagator: index as u32, position, event };
            layout.watchers[cell.index()].propagators.push(subscription);
        }
    }
    let mut agreements = Agreements::default();
    for (index, slot) in (0..).zip(&mut *slots) {
        slot.watch_cells(index, layout, &mut agreements);
    }
    let dummy = slots.len() as u32;
    for (index, slot) in (0..).zip(slots) {
        slot.lay_out_columns(index, dummy, layout);
    }
    let is_watched = |cell: &Watchers| cell.places.len() + cell.propagators.len() > 0;
    layout.has_watchers = layout.watchers.iter().any(is_watched);
}
