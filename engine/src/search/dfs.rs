//! Depth-first search with binary branching (`x = v`, then `x != v`) that propagates at
//! every node, as in maintaining arc consistency (Sabin and Freuder, "Contradicting conventional
//! wisdom in constraint satisfaction", 1994).
//!
//! It restarts after a geometrically growing number of failures, which cuts off the heavy tail of
//! run times (Gomes, Selman and Kautz, "Boosting combinatorial search through randomization",
//! 1998). Its stack is explicit, so it can pause at any node and give a branch to another worker.

use std::sync::Arc;

use super::branching::Heuristics;
use super::limits::{Stop, Watch};
use super::mirror::Mirror;
use super::resumable::{Effort, Event, Polling, Resumable, settle};
use super::setup::Setup;
use super::strategy::Strategy;
use super::subtree::{Decision, Subtree};
use crate::problem::{Cell, Solution};
use crate::propagation::Space;
use crate::store::{Conflict, Failure};

/// What is at the end of a path.
pub(super) enum Probe {
    Dead,
    /// The answer is fixed.
    Solved,
    /// The cell to branch on.
    Open(Cell),
}

/// A choice point: a value being tried. Each has a level of the space.
struct Choice {
    /// Its place in the path.
    depth: usize,
    /// The fraction of the tree in the branch without the value, or `None` if that branch was given
    /// to another worker.
    rest: Option<f64>,
}

/// What the worker does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Descend,
    /// Go on with a propagation that has paused.
    Propagate,
    Backtrack,
    Solved,
    /// The solution has been taken, and its image in the mirror is next.
    Reflected,
    Idle,
}

pub(super) struct Dfs {
    pub(super) space: Space,
    pub(super) heuristics: Heuristics,
    mirror: Option<Arc<Mirror>>,
    path: Vec<Decision>,
    /// How many of the path's first decisions have a level of the space each. The next subtree
    /// keeps those that its own path has in common, rather than propagating them again. `None` if
    /// even the root must be set up again.
    common_prefix: Option<usize>,
    choices: Vec<Choice>,
    /// The answer that was last given, while the search goes down to it again. See [`Self::retrace`].
    retracing: Option<Vec<(Cell, usize)>>,
    phase: Phase,
    /// The fraction of the tree below the present node.
    fraction: f64,
    pub(super) nodes: u64,
    pub(super) failures: u64,
    /// The number of failures at which to start again from the root.
    next_restart: u64,
    /// The failures from the last restart to the next.
    run_length: f64,
    pub(super) polling: Polling,
}

impl Dfs {
    /// An idle worker. Each `number` has its own random choices.
    pub(super) fn new(setup: &Setup, number: usize) -> Self {
        Self {
            space: Space::new(&setup.network, setup.simd),
            heuristics: Heuristics::new(
                &setup.network,
                setup.seed(number),
                setup.options.full_marks(),
            ),
            mirror: None,
            path: Vec::new(),
            common_prefix: None,
            choices: Vec::new(),
            retracing: None,
            phase: Phase::Idle,
            fraction: 0.0,
            nodes: 0,
            failures: 0,
            next_restart: u64::MAX,
            run_length: 0.0,
            polling: Polling::default(),
        }
    }

    /// Drops whatever it was doing, and stands at the root. Every search starts here, so no loop of
    /// searches can miss a stop. A stop leaves the worker idle.
    pub(super) fn start(
        &mut self,
        setup: &Setup,
        strategy: Strategy,
        watch: &Watch,
    ) -> Result<(), Stop> {
        self.retire();
        watch.check()?;
        self.follow(strategy);
        self.mirror.clone_from(&setup.mirror);
        self.choices.clear();
        self.path.clear();
        self.fraction = 1.0;
        let outcome = self.space.start(&setup.assumptions, true);
        let outcome = self.settle_or_retire(outcome, watch)?;
        self.heuristics.start(&self.space);
        self.after_propagation(outcome);
        Ok(())
    }

    /// Moves to the top of `subtree`, to list it. A stop leaves the worker idle, and the subtree
    /// still to do.
    pub(super) fn enter(
        &mut self,
        setup: &Setup,
        subtree: &Subtree,
        watch: &Watch,
    ) -> Result<(), Stop> {
        if self.common_prefix.is_none() {
            self.start(setup, Strategy::LIST, watch)?;
            if self.phase != Phase::Descend {
                return Ok(());
            }
        }
        let shared = self.path.iter().zip(&subtree.path).take(self.common_prefix.unwrap_or(0));
        let mut common_prefix = shared.take_while(|(old, new)| old == new).count();
        self.space.backtrack_to(1 + common_prefix);
        let mut outcome = Ok(());
        while let (Ok(()), Some(&decision)) = (outcome, subtree.path.get(common_prefix)) {
            self.space.push();
            let applied =
                self.apply(decision, self.twin_of(decision.cell, &subtree.path[..common_prefix]));
            outcome = self.settle_or_retire(applied, watch)?;
            common_prefix += usize::from(outcome.is_ok());
        }
        // Refutations at the top of the subtree get a level of their own. Otherwise they would be
        // written into the last level of the prefix, and the next subtree would inherit them.
        self.space.push();
        self.path.clone_from(&subtree.path);
        (self.fraction, self.common_prefix) = (subtree.fraction, Some(common_prefix));
        self.after_propagation(outcome);
        Ok(())
    }

    fn settle_or_retire(
        &mut self,
        outcome: Result<(), Failure>,
        watch: &Watch,
    ) -> Result<Result<(), Failure>, Stop> {
        settle(&mut self.space, outcome, watch).inspect_err(|&why| {
            self.retire();
            if why != Stop::MemoryLimit {
                self.space.pause_less();
            }
        })
    }

    /// Looks at the top of `subtree`, which counts as a node, and is idle again.
    pub(super) fn probe(
        &mut self,
        setup: &Setup,
        subtree: &Subtree,
        watch: &Watch,
    ) -> Result<Probe, Stop> {
        self.enter(setup, &Subtree { fraction: 0.0, ..subtree.clone() }, watch)?;
        self.nodes += 1;
        if std::mem::replace(&mut self.phase, Phase::Idle) != Phase::Descend {
            return Ok(Probe::Dead);
        }
        let mut cell = self.heuristics.pick(&mut self.space, None).map(|(cell, _)| cell);
        let Space { network, store, .. } = &self.space;
        if cell.is_some_and(|cell| network.is_helper(cell)) {
            let cells = network.cell_order.iter().map(|&cell| network.cell(cell as usize));
            let open = cells.filter(|&cell| !network.is_helper(cell) && !store.is_fixed(cell));
            cell = open.min_by_key(|&cell| store.size(cell));
        }
        Ok(cell.map_or(Probe::Solved, Probe::Open))
    }

    /// Makes further choices by `strategy`.
    pub(super) fn follow(&mut self, strategy: Strategy) {
        self.heuristics.strategy = strategy;
        self.space.store.revision_threshold = strategy.revision_threshold;
        self.space.store.most_kept = strategy.most_kept;
        self.plan_restart(strategy.first_run * self.space.network.scale() as f64);
    }

    pub(super) fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Whether it stands at a node that propagation has not decided.
    pub(super) fn must_branch(&self) -> bool {
        self.phase == Phase::Descend && self.space.has_open_cell()
    }

    /// Abandons its tree, and becomes idle.
    pub(super) fn retire(&mut self) {
        (self.phase, self.common_prefix, self.retracing) = (Phase::Idle, None, None);
    }

    /// Retires, and resets its heuristics, so that it chooses as any other worker would, whatever
    /// its seed and its past.
    pub(super) fn forget(&mut self) {
        self.retire();
        self.heuristics = Heuristics::new(&self.space.network, 0, 0);
        self.space.store.dead_ends.clear();
    }

    /// Gives away the untried branch nearest the root, which is likely the largest.
    pub(super) fn split(&mut self) -> Option<Subtree> {
        self.split_above(0.0)
    }

    /// The same, of the branches that are at least this fraction of the tree.
    pub(super) fn split_above(&mut self, least: f64) -> Option<Subtree> {
        let own = self.first_helper_choice().unwrap_or(self.choices.len());
        let (depth, fraction) = self.choices[..own]
            .iter_mut()
            .find_map(|choice| Some((choice.depth, choice.rest.take_if(|rest| *rest >= least)?)))?;
        let mut path = self.path[..=depth].to_vec();
        path[depth].holds = false;
        Some(Subtree { path, fraction })
    }

    /// The place of the first choice whose two branches may hold the same answer.
    fn first_helper_choice(&self) -> Option<usize> {
        self.choices.iter().position(|choice| self.space.ignores(self.path[choice.depth].cell))
    }

    /// From a solution, undoes the choices from `first` on, and sets out to reach the same answer by
    /// choosing answer cells alone. Their other branches then hold every other answer once.
    fn retrace(&mut self, first: usize) {
        let Space { network, store, .. } = &self.space;
        let cells = network.cell_order.iter().rev().map(|&cell| network.cell(cell as usize));
        let answer = cells.filter(|&cell| !network.is_helper(cell));
        self.retracing = Some(answer.map(|cell| (cell, store.min(cell))).collect());
        let Choice { depth, rest } = self.choices[first];
        self.choices.drain(first..).for_each(|_| self.space.pop());
        let size = self.space.store.size(self.path[depth].cell) as f64;
        self.fraction = rest.unwrap_or(0.0) * size / (size - 1.0);
        self.path.truncate(depth);
        self.phase = Phase::Descend;
    }

    fn retrace_one_cell(&mut self) {
        match self.retracing.as_mut().and_then(Vec::pop) {
            None => self.leave_leaf(),
            // A higher total has been demanded since, and has ruled that answer out.
            Some((cell, value)) if !self.space.store.contains(cell, value) => self.retracing = None,
            Some((cell, _)) if self.space.store.is_fixed(cell) => {}
            Some((cell, value)) => self.branch(cell, value),
        }
    }

    /// See [`Mirror::twin_of`].
    #[inline]
    pub(super) fn twin_of(&self, cell: Cell, path: &[Decision]) -> Option<Cell> {
        self.mirror.as_ref()?.twin_of(cell, path)
    }

    #[inline]
    fn apply(
        &mut self,
        Decision { cell, value, holds }: Decision,
        twin: Option<Cell>,
    ) -> Result<(), Failure> {
        let store = &mut self.space.store;
        let narrowed = if holds { store.fix(cell, value) } else { store.remove(cell, value) };
        narrowed.map_err(|Conflict| Failure::Assumed)?;
        if let (false, Some(twin)) = (holds, twin) {
            store.remove(twin, value).map_err(|Conflict| Failure::Assumed)?;
            return self.space.propagate();
        }
        // A refutation is not propagated while the cell has several values: one of them is tried
        // next, which prunes all that this would. A plugin's brancher may turn to another cell
        // instead.
        if !holds && !self.space.store.is_fixed(cell) && self.space.network.brancher.is_none() {
            self.space.defer_revisions();
        }
        self.space.propagate()
    }

    #[inline]
    fn decide(&mut self, decision: Decision) {
        let outcome = self.apply(decision, self.twin_of(decision.cell, &self.path));
        self.path.push(decision);
        self.after_propagation(outcome);
    }

    #[inline]
    fn after_propagation(&mut self, outcome: Result<(), Failure>) {
        match outcome {
            Ok(()) => self.phase = Phase::Descend,
            Err(Failure::Paused) => self.phase = Phase::Propagate,
            Err(failure) => {
                self.failures += 1;
                self.heuristics.note_failure(&self.space, failure);
                if self.space.network.brancher.is_some() {
                    self.blame_last_choice();
                }
                self.leave_leaf();
            }
        }
    }

    fn blame_last_choice(&mut self) {
        let Some(Decision { cell, .. }) = self.path.last() else { return };
        let counts = &mut self.space.store.dead_ends;
        counts.resize(self.space.network.cell_count(), 0);
        counts[cell.index()] = counts[cell.index()].saturating_add(1);
    }

    /// Turns back from a dead end or a solution.
    #[inline]
    fn leave_leaf(&mut self) {
        // Progress through the tree means something only if there are no restarts.
        if self.next_restart == u64::MAX {
            self.polling.covered += self.fraction;
        }
        (self.phase, self.retracing) = (Phase::Backtrack, None);
    }

    fn branch(&mut self, cell: Cell, value: usize) {
        let size = self.space.store.size(cell) as f64;
        // Each value that is tried leaves fewer for a twin too.
        let even =
            if self.twin_of(cell, &self.path).is_some() { 2.0 / (size + 1.0) } else { 1.0 / size };
        let portion = self.heuristics.portion().unwrap_or(even);
        self.nodes += 1;
        self.space.work += 60;
        let rest = Some(self.fraction * (1.0 - portion));
        self.choices.push(Choice { depth: self.path.len(), rest });
        self.fraction *= portion;
        self.space.push();
        self.decide(Decision { cell, value, holds: true });
    }

    /// Undoes the last choice, and takes its other branch if that is still this worker's.
    fn backtrack(&mut self) {
        let Some(Choice { depth, rest }) = self.choices.pop() else {
            self.phase = Phase::Idle;
            return;
        };
        self.space.pop();
        let tried = self.path[depth];
        self.path.truncate(depth);
        if let Some(fraction) = rest {
            self.fraction = fraction;
            self.decide(tried.opposite());
        }
    }

    /// Goes back to the root. Values refuted there stay refuted.
    fn restart(&mut self) {
        if let Some(first) = self.choices.first() {
            self.path.truncate(first.depth);
        }
        self.choices.clear();
        self.space.backtrack_to(1);
        self.heuristics.note_restart(&self.space);
        self.fraction = 1.0;
        self.plan_restart(self.run_length * self.heuristics.strategy.growth);
    }

    fn plan_restart(&mut self, run_length: f64) {
        self.run_length = run_length;
        self.next_restart = self.failures.saturating_add(run_length as u64);
    }
}

impl Resumable for Dfs {
    fn run(&mut self, until_work: u64, until_nodes: u64, watch: &Watch) -> Result<Event, Stop> {
        loop {
            match self.phase {
                Phase::Solved | Phase::Reflected => return Ok(Event::Solution),
                Phase::Idle => return Ok(Event::Exhausted),
                Phase::Propagate => {
                    let outcome = settle(&mut self.space, Err(Failure::Paused), watch)?;
                    self.after_propagation(outcome);
                }
                Phase::Backtrack => self.backtrack(),
                Phase::Descend if self.space.work >= until_work => return Ok(Event::Paused),
                Phase::Descend if self.failures >= self.next_restart => self.restart(),
                Phase::Descend if self.nodes >= until_nodes && self.space.has_open_cell() => {
                    return Ok(Event::Paused);
                }
                Phase::Descend if self.retracing.is_some() => self.retrace_one_cell(),
                Phase::Descend => {
                    let refuted = self.path.last().filter(|last| !last.holds).map(|last| last.cell);
                    match self.heuristics.pick(&mut self.space, refuted) {
                        Some((cell, value)) => self.branch(cell, value),
                        None => self.phase = Phase::Solved,
                    }
                }
            }
        }
    }

    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.polling.solutions += 1;
        let mut solution = wanted.then(|| self.space.solution());
        if let Some(mirror) = &self.mirror {
            if self.phase == Phase::Reflected {
                solution = solution.map(|found| mirror.reflect(&found));
            } else if mirror.hides_image(&self.space.store, &self.path) {
                self.phase = Phase::Reflected;
                return solution;
            }
        }
        match self.space.network.has_helpers().then(|| self.first_helper_choice()).flatten() {
            Some(first) => self.retrace(first),
            None => self.leave_leaf(),
        }
        solution
    }

    fn effort(&self) -> Effort {
        Effort { nodes: self.nodes, failures: self.failures, work: self.space.work }
    }

    fn polling(&mut self) -> &mut Polling {
        &mut self.polling
    }
}
