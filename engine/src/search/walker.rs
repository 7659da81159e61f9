//! One depth-first search: give a cell a value, and when that is done with, take the value away.

use super::branch::Chooser;
use super::policy::Policy;
use super::walk::{Effort, Event, Pace, Walk};
use super::{Setup, Solution};
use crate::space::{Failure, Space};
use crate::{Cell, Conflict};

/// One step down the tree: the cell has the value, or it has not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Decision {
    pub(super) cell: Cell,
    pub(super) value: usize,
    pub(super) holds: bool,
}

/// A subtree, as the way down to it.
#[derive(Debug, Clone)]
pub(super) struct Task {
    pub(super) path: Vec<Decision>,
    /// Its estimated share of the whole tree.
    pub(super) share: f64,
}

impl Task {
    pub(super) const WHOLE_TREE: Self = Self { path: Vec::new(), share: 1.0 };
}

/// What is at the end of a path.
pub(super) enum Probe {
    Dead,
    Solved,
    /// The cell to branch on.
    Open(Cell),
}

/// A value being tried. Each has a level of the space.
struct Choice {
    /// Its place in the path.
    depth: usize,
    /// The share of the branch without the value, unless that was given to another walker.
    rest: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Descend,
    Backtrack,
    Solved,
    Idle,
}

pub(super) struct Walker {
    pub(super) space: Space,
    pub(super) chooser: Chooser,
    path: Vec<Decision>,
    /// How many of the path's first decisions have a level each, for the next task to start from.
    /// `None` if even the root must be set up again.
    footing: Option<usize>,
    choices: Vec<Choice>,
    phase: Phase,
    /// The share of the tree below the present node.
    share: f64,
    nodes: u64,
    failures: u64,
    /// The number of failures at which to start again from the root.
    next_restart: u64,
    run_length: f64,
    pub(super) pace: Pace,
}

impl Walker {
    /// An idle walker. Each `number` has its own random choices.
    pub(super) fn new(setup: &Setup, number: usize) -> Self {
        Self {
            space: Space::new(&setup.network, setup.simd),
            chooser: Chooser::new(
                &setup.network,
                setup.options.seed ^ (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15),
            ),
            path: Vec::new(),
            footing: None,
            choices: Vec::new(),
            phase: Phase::Idle,
            share: 0.0,
            nodes: 0,
            failures: 0,
            next_restart: u64::MAX,
            run_length: 0.0,
            pace: Pace::default(),
        }
    }

    /// Drops whatever it was doing, and stands at the root.
    pub(super) fn start(&mut self, setup: &Setup, policy: Policy) {
        self.follow(policy);
        self.choices.clear();
        self.path.clear();
        (self.footing, self.share) = (None, 1.0);
        let outcome = self.space.start(&setup.assumptions, true);
        self.chooser.start(&self.space);
        self.carry_on(outcome);
    }

    /// Goes to the subtree of `task` to list it, keeping what its path shares with the last one.
    pub(super) fn take_up(&mut self, setup: &Setup, task: Task) {
        if self.footing.is_none() {
            self.start(setup, Policy::LIST);
            if self.phase != Phase::Descend {
                return;
            }
        }
        let shared = self.path.iter().zip(&task.path).take(self.footing.unwrap_or(0));
        let mut footing = shared.take_while(|(old, new)| old == new).count();
        self.space.backtrack_to(1 + footing);
        let outcome = task.path[footing..].iter().try_for_each(|&decision| {
            self.space.push();
            self.apply(decision).map(|()| footing += 1)
        });
        // Values refuted below must not be taken from the footing.
        self.space.push();
        (self.path, self.share, self.footing) = (task.path, task.share, Some(footing));
        self.carry_on(outcome);
    }

    /// Looks at the end of `path`, which counts as a node, and is idle again.
    pub(super) fn probe(&mut self, setup: &Setup, path: &[Decision]) -> Probe {
        self.nodes += 1;
        self.take_up(setup, Task { path: path.to_vec(), share: 0.0 });
        if std::mem::replace(&mut self.phase, Phase::Idle) != Phase::Descend {
            return Probe::Dead;
        }
        let choice = self.chooser.pick(&mut self.space, None);
        choice.map_or(Probe::Solved, |(cell, _)| Probe::Open(cell))
    }

    /// Makes further choices by `policy`.
    pub(super) fn follow(&mut self, policy: Policy) {
        (self.chooser.policy, self.space.store.patience) = (policy, policy.patience);
        self.plan_restart(policy.first_run * self.space.network.scale() as f64);
    }

    pub(super) fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Leaves its tree for good.
    pub(super) fn retire(&mut self) {
        (self.phase, self.footing) = (Phase::Idle, None);
    }

    /// From here on it chooses as any other walker would, whatever its seed and its past.
    pub(super) fn forget(&mut self) {
        self.retire();
        self.chooser = Chooser::new(&self.space.network, 0);
    }

    /// Gives away the untried branch nearest the root, which is likely the largest.
    pub(super) fn split(&mut self) -> Option<Task> {
        let (depth, share) =
            self.choices.iter_mut().find_map(|choice| Some((choice.depth, choice.rest.take()?)))?;
        let mut path = self.path[..=depth].to_vec();
        path[depth].holds = false;
        Some(Task { path, share })
    }

    #[inline]
    fn apply(&mut self, Decision { cell, value, holds }: Decision) -> Result<(), Failure> {
        let store = &mut self.space.store;
        let narrowed = if holds { store.fix(cell, value) } else { store.remove(cell, value) };
        narrowed.map_err(|Conflict| Failure::Assumed)?;
        // The cell's next value is about to be tried, which will say all that this would.
        if !holds && !self.space.store.is_fixed(cell) && self.space.network.brancher.is_none() {
            self.space.put_off_revisions();
        }
        self.space.propagate()
    }

    #[inline]
    fn decide(&mut self, decision: Decision) {
        self.path.push(decision);
        let outcome = self.apply(decision);
        self.carry_on(outcome);
    }

    #[inline]
    fn carry_on(&mut self, outcome: Result<(), Failure>) {
        match outcome {
            Ok(()) => self.phase = Phase::Descend,
            Err(failure) => {
                self.failures += 1;
                self.chooser.note_failure(&self.space, failure);
                self.leave_leaf();
            }
        }
    }

    #[inline]
    fn leave_leaf(&mut self) {
        if self.next_restart == u64::MAX {
            self.pace.covered += self.share;
        }
        self.phase = Phase::Backtrack;
    }

    fn branch(&mut self, cell: Cell, value: usize) {
        let share = 1.0 / self.space.store.size(cell) as f64;
        self.nodes += 1;
        self.space.work += 60;
        self.choices
            .push(Choice { depth: self.path.len(), rest: Some(self.share * (1.0 - share)) });
        self.share *= share;
        self.space.push();
        self.decide(Decision { cell, value, holds: true });
    }

    fn backtrack(&mut self) {
        let Some(Choice { depth, rest }) = self.choices.pop() else {
            return self.phase = Phase::Idle;
        };
        self.space.pop();
        let tried = self.path[depth];
        self.path.truncate(depth);
        if let Some(share) = rest {
            self.share = share;
            self.decide(Decision { holds: false, ..tried });
        }
    }

    /// Values refuted at the root stay refuted.
    fn restart(&mut self) {
        if let Some(first) = self.choices.first() {
            self.path.truncate(first.depth);
        }
        self.choices.clear();
        self.space.backtrack_to(1);
        self.chooser.note_restart(&self.space);
        self.share = 1.0;
        self.plan_restart(self.run_length * self.chooser.policy.growth);
    }

    fn plan_restart(&mut self, run_length: f64) {
        (self.run_length, self.next_restart) =
            (run_length, self.failures.saturating_add(run_length as u64));
    }
}

impl Walk for Walker {
    fn run(&mut self, until_work: u64, until_nodes: u64) -> Event {
        loop {
            match self.phase {
                Phase::Solved => return Event::Solution,
                Phase::Idle => return Event::Exhausted,
                Phase::Backtrack => self.backtrack(),
                Phase::Descend if self.space.work >= until_work => return Event::Paused,
                Phase::Descend if self.failures >= self.next_restart => self.restart(),
                Phase::Descend if self.nodes >= until_nodes && self.space.has_open_cell() => {
                    return Event::Paused;
                }
                Phase::Descend => {
                    let refuted = self.path.last().filter(|last| !last.holds).map(|last| last.cell);
                    match self.chooser.pick(&mut self.space, refuted) {
                        Some((cell, value)) => self.branch(cell, value),
                        None => self.phase = Phase::Solved,
                    }
                }
            }
        }
    }

    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.pace.solutions += 1;
        self.leave_leaf();
        wanted.then(|| self.space.solution())
    }

    fn effort(&self) -> Effort {
        Effort { nodes: self.nodes, failures: self.failures, work: self.space.work }
    }

    fn pace(&mut self) -> &mut Pace {
        &mut self.pace
    }
}
