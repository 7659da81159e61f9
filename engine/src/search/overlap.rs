//! The classic method: chronological backtracking over the slots in a static order, each taking the
//! words of one hash bucket. The order is by maximum cardinality: next is the slot with most cells
//! covered.
//!
//! A slot's buckets are keyed by the letters of its cells that earlier slots cover. Slots are never
//! revised, so a dead end shows only as an empty bucket. Cells in no slot come last.

use std::ops::Range;
use std::sync::Arc;

use super::limits::{Stop, Watch};
use super::resumable::{Effort, Event, Polling, Resumable, settle};
use super::setup::Setup;
use super::subtree::Subtree;
use crate::problem::{Assumptions, Cell, Solution};
use crate::propagation::Space;
use crate::store::{Conflict, Failure};
use crate::words::Buckets;

/// What one level of the search fills.
enum Level {
    Slot { slot: usize, covered: Vec<usize>, buckets: Option<Arc<Buckets>> },
    Cell(Cell),
}

/// The choices of a level that are still to try: places in the buckets' rows, or values.
struct Untried {
    choices: Range<usize>,
    /// Each one's fraction of the whole tree.
    fraction: f64,
}

pub(super) struct OverlapSearch {
    space: Space,
    /// What the search was given, and the subtrees still to list under that.
    assumptions: Assumptions,
    subtrees: Vec<Subtree>,
    levels: Vec<Level>,
    stack: Vec<Untried>,
    /// The fraction of the tree below a node whose propagation has paused.
    paused: Option<f64>,
    solved: bool,
    key: Vec<usize>,
    effort: Effort,
    polling: Polling,
}

impl OverlapSearch {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            space: Space::new(&setup.network, setup.simd),
            assumptions: Assumptions::new(),
            subtrees: Vec::new(),
            levels: Vec::new(),
            stack: Vec::new(),
            paused: None,
            solved: false,
            key: Vec::new(),
            effort: Effort::default(),
            polling: Polling::default(),
        }
    }

    /// The last subtree is listed first.
    pub(super) fn start(&mut self, setup: &Setup, subtrees: Vec<Subtree>) {
        (self.assumptions, self.subtrees) = (setup.assumptions.clone(), subtrees);
        self.stack.clear();
        (self.paused, self.solved) = (None, false);
    }

    /// Starts on a subtree.
    fn enter(&mut self, subtree: &Subtree) {
        self.levels.clear();
        let mut assumptions = self.assumptions.clone();
        for decision in &subtree.path {
            assumptions = assumptions.assume(decision.literal());
        }
        let outcome = self.space.start(&assumptions, false);
        self.after_propagation(outcome, subtree.fraction);
    }

    #[inline]
    fn after_propagation(&mut self, outcome: Result<(), Failure>, fraction: f64) {
        match outcome {
            Ok(()) => {
                if self.stack.is_empty() {
                    self.plan_levels();
                }
                self.descend(fraction);
            }
            Err(Failure::Paused) => self.paused = Some(fraction),
            Err(_) => self.fail(fraction),
        }
    }

    /// Decides what each level fills, at the top of a subtree.
    fn plan_levels(&mut self) {
        let (space, network) = (&self.space, &self.space.network);
        let mut is_covered: Vec<bool> =
            (0..network.cell_count()).map(|cell| space.store.is_fixed(space.cell(cell))).collect();
        for (index, slot) in
            network.slots.iter().enumerate().filter(|&(index, _)| space.word_count(index) > 0)
        {
            let covered =
                (0..slot.cells.len()).filter(|&at| is_covered[slot.cells[at] as usize]).collect();
            slot.cells.iter().for_each(|&cell| is_covered[cell as usize] = true);
            self.levels.push(Level::Slot { slot: index, covered, buckets: None });
        }
        let uncovered =
            network.cell_order.iter().map(|&cell| cell as usize).filter(|&cell| !is_covered[cell]);
        self.levels.extend(uncovered.map(|cell| Level::Cell(space.cell(cell))));
    }

    /// Opens the next level, or arrives at a solution.
    fn descend(&mut self, fraction: f64) {
        let space = &self.space;
        let choices = match self.levels.get_mut(self.stack.len()) {
            None => {
                self.solved = true;
                self.polling.covered += fraction;
                return;
            }
            Some(Level::Cell(cell)) => space.store.min(*cell)..space.store.max(*cell) + 1,
            Some(Level::Slot { slot, covered, buckets }) => {
                let slot = &space.network.slots[*slot];
                self.key.clear();
                self.key.extend(
                    covered.iter().map(|&at| space.store.min(space.cell(slot.cells[at] as usize))),
                );
                let buckets = buckets.get_or_insert_with(|| slot.table.buckets(covered));
                slot.table.bucket_span(buckets, &self.key)
            }
        };
        if choices.is_empty() {
            self.fail(fraction);
        }
        self.stack.push(Untried { fraction: fraction / choices.len() as f64, choices });
    }

    fn fail(&mut self, fraction: f64) {
        self.effort.failures += 1;
        self.polling.covered += fraction;
    }

    fn try_choice(&mut self, choice: usize) -> Result<(), Conflict> {
        let space = &mut self.space;
        match &self.levels[self.stack.len() - 1] {
            Level::Cell(cell) => space.store.fix(*cell, choice)?,
            Level::Slot { slot: index, buckets, .. } => {
                let row = buckets.as_ref().ok_or(Conflict)?.rows()[choice];
                // Rows are in order of score, so a later one is below the slot's minimum score.
                if row >= space.word_count(*index) {
                    return Err(Conflict);
                }
                let slot = &space.network.slots[*index];
                for (letter, &cell) in slot.table.letters(row as usize).zip(&slot.cells) {
                    let cell = space.cell(cell as usize);
                    space.store.fix(cell, letter)?;
                }
                space.use_word(*index)?;
            }
        }
        Ok(())
    }
}

impl Resumable for OverlapSearch {
    fn run(&mut self, until_work: u64, until_nodes: u64, watch: &Watch) -> Result<Event, Stop> {
        while !self.solved {
            if let Some(fraction) = self.paused {
                let outcome = settle(&mut self.space, Err(Failure::Paused), watch)?;
                self.paused = None;
                self.after_propagation(outcome, fraction);
                continue;
            }
            let Some(untried) = self.stack.last_mut() else {
                let Some(subtree) = self.subtrees.pop() else { return Ok(Event::Exhausted) };
                self.enter(&subtree);
                continue;
            };
            if untried.choices.is_empty() {
                self.stack.pop();
                continue;
            }
            if self.space.work >= until_work || self.effort.nodes >= until_nodes {
                return Ok(Event::Paused);
            }
            let (choice, fraction) = (untried.choices.start, untried.fraction);
            untried.choices.start += 1;
            self.effort.nodes += 1;
            self.space.work += 80;
            self.space.backtrack_to(self.stack.len());
            self.space.push();
            let written = self.try_choice(choice).map_err(|Conflict| Failure::Assumed);
            let outcome = written.and_then(|()| self.space.propagate());
            self.after_propagation(outcome, fraction);
        }
        Ok(Event::Solution)
    }

    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.solved = false;
        self.polling.solutions += 1;
        wanted.then(|| self.space.solution())
    }

    fn effort(&self) -> Effort {
        Effort { work: self.space.work, ..self.effort }
    }

    fn polling(&mut self) -> &mut Polling {
        &mut self.polling
    }
}
