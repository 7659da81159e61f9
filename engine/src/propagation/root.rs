//! Setting a space up at the root, under some assumptions.

use std::sync::Arc;

use super::network::Target;
use super::space::Space;
use crate::problem::{Assumption, Assumptions, Domains};
use crate::store::{Conflict, Failure, Queue};
use crate::words::kernel::Rows;

impl Space {
    /// Goes back to the model as it was stated, applies `assumptions` and propagates. Without
    /// `revise_slots`, slots never wake, and checking them is the caller's job.
    pub(crate) fn start(
        &mut self,
        assumptions: &Assumptions,
        revise_slots: bool,
    ) -> Result<(), Failure> {
        self.set_up(assumptions, revise_slots)?;
        self.propagate()
    }

    /// As [`Self::start`], but leaves every constraint waiting.
    pub(crate) fn set_up(
        &mut self,
        assumptions: &Assumptions,
        revise_slots: bool,
    ) -> Result<(), Failure> {
        self.backtrack_to(0);
        self.push();
        let (slots, cells) = (self.network.slots.len(), self.network.cell_count());
        self.store.queue = Queue::new(slots, &self.store.layout.priorities);
        (self.min_total, self.store.reasons.are_wanted) = (assumptions.min_total, false);
        self.permutations.clone_from(&self.network.permutations);
        let is_on = self.apply_to_constraints(assumptions);
        if self.store.layout.initial_blocks[..cells].contains(&0) {
            return Err(Failure::Assumed);
        }
        if let Some(slot) = self.slot_short_of_words(&is_on) {
            return Err(Failure::Slot(slot));
        }
        // Until the slots have their rows, there is no use in waking them.
        (0..slots).for_each(|slot| self.store.queue.mute_slot(slot));
        self.apply_to_cells(assumptions).map_err(|Conflict| Failure::Assumed)?;
        for slot in (0..slots).filter(|&slot| is_on[slot] && revise_slots) {
            self.store.queue.unmute_slot(slot);
            let looked_up = self.tables.look_up_if_fixed(&mut self.store, &mut self.work, slot);
            looked_up.map_err(|Conflict| Failure::Slot(slot))?;
        }
        if self.store.has_watchers() {
            for cell in 0..cells {
                self.store.wake_watchers(cell, self.store.size_at(cell) as u32, usize::MAX);
            }
        }
        self.network.unwatched.iter().for_each(|&index| self.store.queue.push_propagator(index));
        self.work += 40 * cells as u64;
        Ok(())
    }

    /// What propagation alone leaves each cell, unless it fails.
    pub(crate) fn domains_under(&mut self, assumptions: &Assumptions) -> Option<Domains> {
        let mut outcome = self.start(assumptions, true);
        while let Err(Failure::Paused) = outcome {
            outcome = self.propagate();
        }
        let domain = |cell| self.store.values(self.cell(cell)).collect();
        outcome.ok().map(|()| Domains((0..self.network.cell_count()).map(domain).collect()))
    }

    /// Switches constraints off and raises minimum scores. Returns, by slot, whether it is still
    /// on.
    fn apply_to_constraints(&mut self, assumptions: &Assumptions) -> Vec<bool> {
        let mut is_on = vec![true; self.network.slots.len()];
        for assumption in assumptions.iter() {
            let (constraint, floor) = match *assumption {
                Assumption::Off(constraint) => (constraint, None),
                Assumption::Floor(constraint, floor) => (constraint, Some(floor)),
                Assumption::Holds(_) => continue,
            };
            match (self.network.targets[constraint.index()], floor) {
                (Target::Slot(slot), None) => {
                    is_on[slot] = false;
                    self.store.rows.set(slot, Rows::NONE);
                }
                (Target::Slot(slot), Some(floor)) => {
                    let rows = self.store.rows[slot];
                    let count = rows.count.min(self.network.slots[slot].table.rows(floor).count);
                    self.store.rows.set(slot, Rows { count, ..rows });
                }
                (Target::Propagator(propagator), None) => {
                    self.store.queue.mute_propagator(propagator);
                    self.permutations = self.permutations.take().map(|all| all.without(propagator));
                }
                (Target::Propagator(_), Some(_)) => {}
            }
        }
        is_on
    }

    fn apply_to_cells(&mut self, assumptions: &Assumptions) -> Result<(), Conflict> {
        assumptions.iter().try_for_each(|assumption| match *assumption {
            Assumption::Holds(literal) => self.store.enforce(literal),
            Assumption::Off(_) | Assumption::Floor(..) => Ok(()),
        })
    }

    /// A slot with no word, or one of several that must differ and have too few between them. This
    /// is the pigeonhole check: search alone would take factorial time to see that ten slots cannot
    /// have nine words.
    fn slot_short_of_words(&self, is_on: &[bool]) -> Option<usize> {
        let mut rivals = Vec::new();
        for (index, slot) in
            self.network.slots.iter().enumerate().filter(|&(index, _)| is_on[index])
        {
            match self.word_count(index) {
                0 => return Some(index),
                count if slot.distinct => {
                    rivals.push((Arc::as_ptr(&slot.table), count as usize, index))
                }
                _ => {}
            }
        }
        // Among the slots on one table, in order of size, the nth needs at least n words.
        rivals.sort_unstable();
        let by_table = rivals.chunk_by(|first, second| first.0 == second.0);
        let ranked = by_table.flat_map(|slots| slots.iter().enumerate());
        let short = ranked.filter(|&(before, &(_, words, _))| words <= before);
        short.map(|(_, &(.., slot))| slot).min()
    }
}
