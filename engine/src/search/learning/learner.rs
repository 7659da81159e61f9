//! The main loop of a search that learns, and how it lists each answer once.
//!
//! Its first decisions are a *path*, as in a depth-first search. Below the path it decides, backjumps and
//! restarts freely, to find any one solution. Then it *retraces* that answer: it adds its literals to the
//! path until the whole answer follows. The other branches of those steps hold every other answer once, and
//! are searched in the same way, deepest first. So no clause is needed to block a solution, and memory does
//! not grow with the count (Gebser, Kaufmann and Schaub, "Solution enumeration for projected Boolean search
//! problems", 2009). A path is also what threads and shares hand each other.

use super::hybrid::Hybrid;
use super::schedule::Schedule;
use crate::problem::{Random, Solution, Test};
use crate::propagation::Space;
use crate::sat::{Lit, Room};
use crate::search::dfs::Dfs;
use crate::search::limits::{Stop, Watch};
use crate::search::options::Options;
use crate::search::resumable::Event;
use crate::search::strategy::Strategy;
use crate::search::subtree::{Decision, Subtree};
use crate::store::Conflict;

/// With no branch to give away, it makes one after this many conflicts.
const CONFLICTS_BEFORE_SPLIT: u64 = 1000;

/// A decision of the path.
struct Step {
    decision: Decision,
    /// The decision levels before it. A step that is already true takes none.
    level: usize,
    /// The fraction of the tree below it.
    fraction: f64,
    /// Whether its other branch is still this worker's to do.
    has_rest: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Searching,
    Solved,
    Idle,
    /// It is idle, and no subtree has a solution.
    Refuted,
}

pub(in crate::search) struct Learner {
    hybrid: Hybrid,
    schedule: Schedule,
    phase: Phase,
    path: Vec<Step>,
    /// How many steps of the path have been taken, and the levels that those use.
    taken: usize,
    floor: usize,
    /// What is still to add to the path of the answer that was last given, the last first.
    retracing: Option<Vec<Decision>>,
    /// The total that the path was laid for.
    min_total: u64,
    conflicts_since_split: u64,
}

impl Learner {
    /// Stands at the root, where the space must be. Gives `None` if there is plainly no solution.
    pub(in crate::search) fn new(
        space: &mut Space,
        options: &Options,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Option<Self>, Stop> {
        let is_test = options.learning.is_some();
        let room = if is_test { Room::for_test(options.seed) } else { Room::AMPLE };
        Ok(Hybrid::new(space, room, random, watch)?.map(|hybrid| Self {
            hybrid,
            schedule: Schedule::new(is_test),
            phase: Phase::Searching,
            path: Vec::new(),
            taken: 0,
            floor: 0,
            retracing: None,
            min_total: space.min_total,
            conflicts_since_split: 0,
        }))
    }

    pub(in crate::search) fn is_idle(&self) -> bool {
        matches!(self.phase, Phase::Idle | Phase::Refuted)
    }

    /// Moves to the top of `subtree`, and keeps what it has learnt.
    pub(in crate::search) fn enter(&mut self, space: &mut Space, subtree: &Subtree) {
        if self.phase != Phase::Refuted {
            self.undo_steps(space, 0, 0);
            let step = |&decision| Step {
                decision,
                level: 0,
                fraction: subtree.fraction,
                has_rest: false,
            };
            (self.path, self.phase) = (subtree.path.iter().map(step).collect(), Phase::Searching);
        }
    }

    /// Goes on until an event, or pauses once either total is reached. `dfs` keeps the figures.
    pub(in crate::search) fn run(
        &mut self,
        dfs: &mut Dfs,
        until_work: u64,
        until_nodes: u64,
    ) -> Event {
        if dfs.space.min_total > self.min_total && self.phase == Phase::Searching {
            // The new bound rules out the answers so far, so there is no need of a path around them.
            self.min_total = dfs.space.min_total;
            self.enter(&mut dfs.space, &Subtree::WHOLE_TREE);
            self.hybrid.prefer_best_values(&dfs.space);
        }
        loop {
            dfs.space.work += std::mem::take(&mut self.hybrid.sat.work);
            match self.phase {
                Phase::Solved => return Event::Solution,
                Phase::Idle | Phase::Refuted => return Event::Exhausted,
                Phase::Searching if dfs.space.work >= until_work => return Event::Paused,
                Phase::Searching => {}
            }
            match self.hybrid.propagate(&mut dfs.space) {
                Err(Conflict) => self.resolve(dfs),
                Ok(false) => {}
                Ok(true) if self.taken < self.path.len() => self.take_step(dfs),
                Ok(true) if self.retracing.is_some() => self.retrace_one_cell(dfs),
                Ok(true) if self.schedule.take_restart() => self.restart(&mut dfs.space),
                Ok(true) => match self.hybrid.sat.pick() {
                    None => self.phase = Phase::Solved,
                    Some(_) if dfs.nodes >= until_nodes => return Event::Paused,
                    Some(lit) => {
                        dfs.nodes += 1;
                        dfs.space.work += 60;
                        self.hybrid.decide(&mut dfs.space, lit);
                    }
                },
            }
        }
    }

    /// Moves past the present solution, and reads it off if `wanted`.
    pub(in crate::search) fn take_solution(
        &mut self,
        dfs: &mut Dfs,
        wanted: bool,
    ) -> Option<Solution> {
        dfs.polling.solutions += 1;
        let solution = wanted.then(|| self.hybrid.solution(&dfs.space));
        self.phase = Phase::Searching;
        // The first decisions may be on the answer already, and need not be taken again.
        while let Some(&lit) = self.hybrid.sat.trail_above(self.floor).first() {
            let Some(decision) = self.as_step(&dfs.space, lit) else {
                self.retrace(&mut dfs.space);
                return solution;
            };
            self.add_step(decision, true);
            (self.taken, self.floor) = (self.taken + 1, self.floor + 1);
        }
        self.leave(dfs, self.path.len());
        solution
    }

    /// Gives away the untried branch nearest the root or, in a long search with none, half of what
    /// is below the path.
    pub(in crate::search) fn split(&mut self, space: &mut Space) -> Option<Subtree> {
        if !self.path.iter().any(|step| step.has_rest) {
            let is_long = self.conflicts_since_split >= CONFLICTS_BEFORE_SPLIT;
            if !is_long || self.phase != Phase::Searching || self.retracing.is_some() {
                return None;
            }
            self.conflicts_since_split = 0;
            self.hybrid.backtrack_to(space, self.floor);
            let Hybrid { sat, dictionary, .. } = &self.hybrid;
            let cells = (0..space.network.cell_count()).map(|cell| space.cell(cell));
            let lits = cells
                .filter(|&cell| !space.ignores(cell))
                .flat_map(|cell| dictionary.entries(cell));
            let open = lits.map(|entry| entry.is).filter(|&lit| sat.value(lit).is_none());
            let decision = self.as_step(space, open.max_by_key(|&lit| sat.activity(lit))?)?;
            self.add_step(decision, true);
        }
        let depth = self.path.iter().position(|step| step.has_rest)?;
        self.path[depth].has_rest = false;
        let mut path = Vec::from_iter(self.path[..=depth].iter().map(|step| step.decision));
        path[depth] = path[depth].opposite();
        Some(Subtree { path, fraction: self.path[depth].fraction })
    }

    /// The decision that a literal stands for, if it is about a value of the answer.
    fn as_step(&self, space: &Space, lit: Lit) -> Option<Decision> {
        let literal = self.hybrid.dictionary.meaning(lit).filter(|it| !space.ignores(it.cell))?;
        Some(Decision {
            cell: literal.cell,
            value: literal.value as usize,
            holds: literal.test == Test::Is,
        })
    }

    /// The fraction of the tree below the first `depth` steps.
    fn fraction(&self, depth: usize) -> f64 {
        self.path[..depth].last().map_or(1.0, |step| step.fraction)
    }

    fn add_step(&mut self, decision: Decision, has_rest: bool) {
        let fraction = self.fraction(self.path.len()) / 2.0;
        self.path.push(Step { decision, level: self.floor, fraction, has_rest });
    }

    fn take_step(&mut self, dfs: &mut Dfs) {
        let step = &mut self.path[self.taken];
        let lit = self.hybrid.dictionary.lit(step.decision.literal());
        (step.level, self.taken) = (self.floor, self.taken + 1);
        match self.hybrid.sat.value(lit) {
            Some(true) => {}
            Some(false) => self.leave(dfs, self.taken),
            None => {
                self.hybrid.decide(&mut dfs.space, lit);
                self.floor += 1;
            }
        }
    }

    fn restart(&mut self, space: &mut Space) {
        self.hybrid.backtrack_to(space, self.floor);
        if self.schedule.take_fresh_start() {
            self.hybrid.prefer_least_values(space);
        }
    }

    /// Learns from a conflict, unless the path alone is its cause.
    fn resolve(&mut self, dfs: &mut Dfs) {
        dfs.failures += 1;
        let level = self.hybrid.sat.conflict_level();
        if level <= self.floor {
            self.leave(dfs, self.path[..self.taken].partition_point(|step| step.level < level));
            if level == 0 {
                self.phase = Phase::Refuted;
            }
            return;
        }
        let lit = self.hybrid.learn(&mut dfs.space, self.floor, self.schedule.max_jump);
        if let Some(literal) = self.hybrid.dictionary.meaning(lit) {
            dfs.heuristics.weights.note_blame(literal.cell.index(), Strategy::LIST.decay);
        }
        self.conflicts_since_split += 1;
        self.schedule.note_conflict();
        if self.schedule.take_forgetting(self.hybrid.sat.learnt()) {
            self.hybrid.sat.forget_half();
        }
    }

    /// Is done with all below the first `depth` steps, and turns to the deepest untried branch.
    fn leave(&mut self, dfs: &mut Dfs, depth: usize) {
        let deepest = self.fraction(self.path.len());
        let untried = self.path.drain(depth..).filter(|step| step.has_rest);
        dfs.polling.covered += deepest + untried.map(|step| step.fraction).sum::<f64>();
        let Some(turn) = self.path.iter().rposition(|step| step.has_rest) else {
            self.phase = Phase::Idle;
            return;
        };
        self.path.truncate(turn + 1);
        let step = &mut self.path[turn];
        (step.decision, step.has_rest) = (step.decision.opposite(), false);
        let level = step.level;
        self.undo_steps(&mut dfs.space, turn, level);
    }

    /// Goes back to when only `taken` steps, with `floor` levels, had been taken.
    fn undo_steps(&mut self, space: &mut Space, taken: usize, floor: usize) {
        (self.taken, self.floor, self.retracing) = (taken, floor, None);
        self.hybrid.backtrack_to(space, floor);
    }

    /// From a solution, goes back to the path, and sets out to add the answer to it. The most active
    /// literals go first, as they would in a search.
    fn retrace(&mut self, space: &mut Space) {
        let cells = (0..space.network.cell_count()).map(|cell| space.cell(cell));
        let decision = |cell| Decision { cell, value: self.hybrid.value(cell), holds: true };
        let mut answer = Vec::from_iter(cells.filter(|&cell| !space.ignores(cell)).map(decision));
        space.work += 20 * answer.len() as u64;
        self.hybrid.backtrack_to(space, self.floor);
        let Hybrid { sat, dictionary, .. } = &self.hybrid;
        answer.retain(|decision| self.hybrid.truth(decision.literal()).is_none());
        answer.sort_by_cached_key(|decision| sat.activity(dictionary.lit(decision.literal())));
        self.retracing = Some(answer);
    }

    fn retrace_one_cell(&mut self, dfs: &mut Dfs) {
        while let Some(decision) = self.retracing.as_mut().and_then(Vec::pop) {
            match self.hybrid.truth(decision.literal()) {
                Some(true) => continue,
                // Only a propagator that contradicts itself can rule out what it has let through.
                Some(false) => self.retracing = None,
                None => self.add_step(decision, true),
            }
            return;
        }
        self.leave(dfs, self.path.len());
    }
}
