//! Clauses and propagators, kept in step.
//!
//! Most constraints are wholly clauses. The rest run as usual on the space, whose store mirrors the
//! Boolean assignment level for level. What one of them prunes is handed back with the reason that it
//! gave or, failing that, with all that is known of its scope.

use std::sync::Arc;

use crate::constraints::Encoding;
use crate::problem::{Cell, Literal, Random, Solution};
use crate::propagation::Space;
use crate::sat::{Dictionary, Encoder, Lit, Reason, Room, Sat, Theories};
use crate::search::limits::{Stop, Watch};
use crate::store::{Conflict, Deduction, Reasons};

/// What has just run on the store.
#[derive(Clone, Copy)]
enum Source {
    Slot(usize),
    Propagator(usize),
    /// Something that may have read any cell.
    Unknown,
}

pub(super) struct Hybrid {
    pub(super) sat: Sat,
    theories: Theories,
    pub(super) dictionary: Dictionary,
    /// Whether anything reads the store. If not, it is left at the root.
    is_mirrored: bool,
    /// How much of the Boolean trail the store has been told.
    mirrored: usize,
    /// By propagator: whether it has ever strayed from its scope, so that the scope is no reason.
    has_strayed: Vec<bool>,
}

impl Hybrid {
    /// Writes the constraints that are switched on as clauses, as far as there is `room`. The space
    /// must be at the root's fixpoint. Gives `None` if there is plainly no solution.
    pub(super) fn new(
        space: &mut Space,
        room: Room,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Option<Self>, Stop> {
        let network = Arc::clone(&space.network);
        let mut encoder = Encoder::new(&space.store, room);
        let (mut slots, mut propagators) = (Vec::new(), Vec::new());
        let mut is_mirrored = network.objective.is_some();
        for (index, slot) in network.slots.iter().enumerate() {
            match (space.word_count(index) > 0).then(|| slot.encode(&mut encoder)) {
                Some(Encoding::Whole) => slots.push(index),
                Some(Encoding::Part) => is_mirrored = true,
                None => {}
            }
            watch.check()?;
        }
        // A count is written more tightly once the short clauses on its cells are known.
        let mut builtins = Vec::from_iter(network.builtins.iter().enumerate());
        builtins.sort_by_key(|&(index, _)| network.propagators[index].scope().len());
        for (index, builtin) in builtins {
            if space.store.queue.is_muted(index) {
                continue;
            }
            match builtin.as_ref().map(|builtin| builtin.encode(&mut encoder)) {
                Some(Encoding::Whole) => propagators.push(index),
                _ => is_mirrored = true,
            }
            watch.check()?;
        }
        let Ok((sat, theories, dictionary)) = encoder.finish(random) else { return Ok(None) };
        slots.into_iter().for_each(|slot| space.store.queue.mute_slot(slot));
        propagators.into_iter().for_each(|index| space.store.queue.mute_propagator(index));
        (space.permutations, space.store.reasons.are_wanted) = (None, true);
        let has_strayed = vec![false; network.propagators.len()];
        Ok(Some(Self { sat, theories, dictionary, is_mirrored, mirrored: 0, has_strayed }))
    }

    pub(super) fn truth(&self, literal: Literal) -> Option<bool> {
        self.sat.value(self.dictionary.lit(literal))
    }

    /// The value of a cell that is fixed.
    pub(super) fn value(&self, cell: Cell) -> usize {
        let entries = self.dictionary.entries(cell);
        entries[entries.partition_point(|entry| self.sat.value(entry.at_most) == Some(false))].value
    }

    /// Reads the values off, once every cell is fixed.
    pub(super) fn solution(&self, space: &Space) -> Solution {
        Solution((0..space.network.cell_count()).map(|cell| self.value(space.cell(cell))).collect())
    }

    /// Has decisions lead each cell to its least value. That is usually "nothing here", with which a loose
    /// model is solved at once, where a random start leaves scraps all over to be joined up.
    pub(super) fn prefer_least_values(&mut self, space: &Space) {
        self.sat.forget_phases();
        for cell in (0..space.network.cell_count()).map(|cell| space.cell(cell)) {
            self.prefer(cell, self.dictionary.entries(cell)[0].value);
        }
    }

    /// Has decisions lead each cell of the objective to its best value, so that a better solution is
    /// better by much and not by one.
    pub(super) fn prefer_best_values(&mut self, space: &Space) {
        for term in space.network.objective.iter().flat_map(|objective| &objective.terms.0) {
            let values = self.dictionary.entries(term.cell()).iter().map(|entry| entry.value);
            let best = values.max_by_key(|&value| term.at(value)).expect("a cell has a value");
            self.prefer(term.cell(), best);
        }
    }

    fn prefer(&mut self, cell: Cell, value: usize) {
        for entry in self.dictionary.entries(cell) {
            self.sat.prefer(if entry.value == value { entry.is } else { !entry.is });
            self.sat.prefer(if entry.value >= value { entry.at_most } else { !entry.at_most });
        }
    }

    pub(super) fn decide(&mut self, space: &mut Space, lit: Lit) {
        self.sat.decide(lit);
        space.push();
    }

    pub(super) fn backtrack_to(&mut self, space: &mut Space, level: usize) {
        self.sat.backtrack_to(level);
        self.catch_up(space, self.sat.trail().len());
    }

    /// Learns from the conflict, as [`Sat::learn`] does.
    pub(super) fn learn(&mut self, space: &mut Space, floor: usize, max_jump: usize) -> Lit {
        let lit = self.sat.learn(floor, max_jump);
        self.catch_up(space, self.sat.trail().len() - 1);
        lit
    }

    /// Follows the clauses back to where the trail had this length.
    fn catch_up(&mut self, space: &mut Space, trail: usize) {
        // The root has a level of the space too.
        space.backtrack_to(1 + self.sat.level());
        self.mirrored = self.mirrored.min(trail);
        self.theories.rewind(trail);
        self.sat.reassert();
    }

    /// Propagates the clauses, and then runs at most one theory or other constraint. Returns whether all is at a
    /// fixpoint.
    pub(super) fn propagate(&mut self, space: &mut Space) -> Result<bool, Conflict> {
        self.sat.propagate()?;
        if self.theories.run_one(&mut self.sat)? {
            return Ok(false);
        } else if !self.is_mirrored {
            return Ok(true);
        }
        for &lit in &self.sat.trail()[self.mirrored..] {
            if let Some(literal) = self.dictionary.meaning(lit) {
                space.work += 15;
                space
                    .store
                    .enforce(literal)
                    .expect("the store has every value that the clauses allow");
            }
        }
        self.mirrored = self.sat.trail().len();

        let before = space.store.blocks.mark();
        let (source, outcome) = if let Some(slot) = space.store.queue.pop_slot() {
            (Source::Slot(slot), space.revise_slot(slot))
        } else if let Some(index) = space.store.queue.pop_propagator() {
            self.run_propagator(space, index)
        } else if space.min_total > 0 {
            match space.enforce_min_total() {
                Ok(false) => return Ok(true),
                outcome => (Source::Unknown, outcome.map(drop).map_err(|_| Conflict)),
            }
        } else {
            return Ok(true);
        };
        let explained = self.take_deductions(&space.store.reasons);
        space.store.reasons.clear();
        explained?;
        match outcome {
            Ok(()) => self.take_other_changes(space, source, before)?,
            Err(Conflict) => {
                let reason = self.blame(space, source);
                self.sat.imply(Lit::FALSE, reason)?;
            }
        }
        Ok(false)
    }

    fn run_propagator(
        &mut self,
        space: &mut Space,
        index: usize,
    ) -> (Source, Result<(), Conflict>) {
        let Space { network, store, .. } = space;
        if network.builtins[index].is_none() {
            store.audit.begin(index, network.propagators[index].scope(), network.cell_count());
        }
        let outcome = space.run_propagator(index);
        self.has_strayed[index] |= space.store.audit.end();
        (if self.has_strayed[index] { Source::Unknown } else { Source::Propagator(index) }, outcome)
    }

    /// Implies each conclusion that came with a reason, unless that reason is not true.
    fn take_deductions(&mut self, reasons: &Reasons) -> Result<(), Conflict> {
        for deductions in reasons.deductions.chunk_by(|one, other| one.reason == other.reason) {
            // A reason may rest on what follows from earlier conclusions.
            self.sat.propagate()?;
            let causes = reasons.literals[deductions[0].reason.clone()].iter();
            let causes = causes.map(|&literal| self.dictionary.lit(literal));
            let Some(reason) = self.sat.explain(causes) else { continue };
            for Deduction { conclusion, .. } in deductions {
                self.sat
                    .imply(conclusion.map_or(Lit::FALSE, |it| self.dictionary.lit(it)), reason)?;
            }
        }
        self.sat.propagate()
    }

    /// Implies whatever else the store has lost since the mark `before`.
    fn take_other_changes(
        &mut self,
        space: &Space,
        source: Source,
        before: usize,
    ) -> Result<(), Conflict> {
        let blocks = space.store.blocks.since(before).iter().map(|&(block, _)| block as usize);
        let mut lost = Vec::new();
        for cell in
            blocks.filter(|&block| block < space.network.cell_count()).map(|at| space.cell(at))
        {
            let entries = self.dictionary.entries(cell).iter();
            let gone = entries.filter(|entry| !space.store.contains(cell, entry.value));
            lost.extend(
                gone.map(|entry| !entry.is).filter(|&lit| self.sat.value(lit) != Some(true)),
            );
        }
        if lost.is_empty() {
            return Ok(());
        }
        let reason = self.blame(space, source);
        lost.into_iter().try_for_each(|lit| self.sat.imply(lit, reason))
    }

    /// A reason for anything that `source` has done: all that is known of the cells that it reads.
    fn blame(&mut self, space: &Space, source: Source) -> Reason {
        let mut causes = Vec::new();
        match source {
            Source::Slot(slot) => {
                let cells = space.network.slots[slot].cells.iter();
                cells.for_each(|&cell| self.describe(space.cell(cell as usize), &mut causes));
            }
            Source::Propagator(index) => {
                let cells = space.network.propagators[index].scope().iter();
                cells.for_each(|&cell| self.describe(cell, &mut causes));
            }
            Source::Unknown => causes.extend(self.sat.decisions()),
        }
        self.sat.explain(causes).expect("these literals are true")
    }

    /// Adds true literals that leave the cell just the values that it has.
    fn describe(&self, cell: Cell, causes: &mut Vec<Lit>) {
        let entries = self.dictionary.entries(cell);
        let is_gone = |at: usize| self.sat.value(entries[at].is) == Some(false);
        let first = (0..entries.len()).find(|&at| !is_gone(at)).unwrap_or(0);
        let last = (0..entries.len()).rfind(|&at| !is_gone(at)).unwrap_or(0);
        if first == last {
            causes.push(entries[first].is);
            return;
        }
        causes.extend(first.checked_sub(1).map(|below| !entries[below].at_most));
        causes.push(entries[last].at_most);
        causes.extend((first..last).filter(|&at| is_gone(at)).map(|at| !entries[at].is));
    }
}
