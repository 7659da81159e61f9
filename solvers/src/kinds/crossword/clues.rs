//! A crossword's clues. A clue goes stale when an edit or a fill changes its answer.

use std::collections::{BTreeMap, BTreeSet};

use super::puzzle::Clue;
use super::{Crossword, Slot, SlotName};
use crate::formats::credits::one_line;
use crate::text::fold;
use crate::text::wording::abridge;

impl Crossword {
    /// A slot's clue, as plain text. It has none once its answer has changed.
    pub fn clue(&self, name: SlotName) -> Option<&str> {
        self.clue_of(self.find_slot(name)?)
    }

    /// The slot's own clue if that still holds, or else the clue for the word in it.
    pub(super) fn clue_of(&self, slot: &Slot) -> Option<&str> {
        let banked = || self.details.clue_bank.get(&self.grid.word(&slot.squares)?);
        self.own_clue(slot).map(|clue| &clue.text).or_else(banked).map(String::as_str)
    }

    pub(super) fn has_clues(&self) -> bool {
        !(self.details.clues.is_empty() && self.details.clue_bank.is_empty())
    }

    pub(super) fn unclued(&self) -> Vec<SlotName> {
        let unclued = self.slots.iter().filter(|slot| self.clue_of(slot).is_none());
        unclued.map(Slot::name).collect()
    }

    /// The slots whose clues have gone stale, named as they were when the clues were given.
    pub(super) fn stale_clues(&self) -> Vec<SlotName> {
        let standing = self.slots.iter().filter(|slot| self.own_clue(slot).is_some());
        let standing: BTreeSet<_> = standing.map(Slot::origin).collect();
        let stale = self.details.clues.iter().filter(|(key, _)| !standing.contains(key));
        stale.map(|(_, clue)| clue.name).collect()
    }

    /// Adds a clue that was written for a particular answer, which may be given with it. The clue
    /// holds while the slot has that answer, or is as it is now and does not contradict it. So a
    /// fill of an empty slot makes the clue stale, unless it is the given answer.
    pub(super) fn add_clue(&mut self, slot: &Slot, text: &str, answer: Option<&str>) {
        let present = self.grid.pattern(&slot.squares);
        let is_complete = self.grid.word(&slot.squares).is_some();
        let answers = match answer.map(|answer| self.fold(answer)) {
            Some(answer) if !is_complete => vec![present, answer],
            Some(answer) if answer != fold(&present) => vec![answer],
            _ => vec![present],
        };
        self.insert_clue(slot, text, answers);
    }

    /// Adds a clue for whatever the slot is filled with, unless it is full already.
    pub(super) fn add_clue_for_fill(&mut self, slot: &Slot, text: &str) {
        self.insert_clue(slot, text, Vec::from_iter(self.grid.word(&slot.squares)));
    }

    /// Adds clues by answer, in place of those that the same answers have.
    pub(super) fn bank_clues(&mut self, bank: BTreeMap<String, String>) {
        let details = self.details_mut();
        details.clues.retain(|_, clue| !clue.answers.iter().any(|word| bank.contains_key(word)));
        details.clue_bank.extend(bank);
    }

    fn insert_clue(&mut self, slot: &Slot, text: &str, answers: Vec<String>) {
        let text = one_line(text);
        if !text.is_empty() {
            let clue = Clue { text, name: slot.name, length: slot.length(), answers };
            self.details_mut().clues.insert(slot.origin(), clue);
        }
    }

    /// The clue that was given for this slot, unless it has gone stale.
    fn own_clue(&self, slot: &Slot) -> Option<&Clue> {
        let clue = self.details.clues.get(&slot.origin())?;
        let fits =
            clue.answers.is_empty() || clue.answers.contains(&self.grid.pattern(&slot.squares));
        (fits && clue.length == slot.length()).then_some(clue)
    }

    /// The clues that a file or a picture will lack: those whose answers have changed, and any
    /// that were never given.
    pub(super) fn clue_warnings(&self) -> Vec<String> {
        let (stale, unclued) = (self.stale_clues(), self.unclued());
        let mut warnings = Vec::new();
        if !stale.is_empty() {
            let slots = abridge(&stale);
            warnings.push(format!("clues are dropped where the answer has changed: {slots}"));
        }
        if self.has_clues() && !unclued.is_empty() && unclued != stale {
            warnings.push(format!("there is no clue for {}", abridge(&unclued)));
        }
        warnings
    }
}
