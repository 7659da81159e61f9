//! The user's rules for a fill, besides the grid and the list. A *floor* is a minimum score.

use std::collections::{BTreeMap, BTreeSet};

use crossgrain_engine::Error;
use regex::{Regex, RegexBuilder};

use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::{Slot, SlotName, Symmetry};

/// Why most operations refuse guesses.
pub(super) const ONLY_ONE_GRID: &str = "the setting `guesses` gives one likeliest grid, so it is \
                                        only for the operation `solve`, with no listing";

/// For each slot, by its squares, the weight of each word that is guessed there.
pub(crate) type Guesses = BTreeMap<Vec<usize>, BTreeMap<String, f64>>;

/// Each field but `waived` and `edits` is set by the [`Filler`](super::filler::Filler) method of a
/// like name. A rule for one slot stores the slot's squares, as an edit of the grid may change its
/// number.
#[derive(Debug, Clone, Default)]
pub(crate) struct Rules {
    pub(crate) min_score: Option<u16>,
    pub(crate) allow_repeats: bool,
    pub(crate) near_repeats: NearRepeatPolicy,
    pub(crate) max_shared_substring: Option<usize>,
    pub(crate) excluded: BTreeSet<String>,
    /// The words that must appear, each once, in the order given.
    pub(crate) required: Vec<String>,
    /// Required words that an explanation does without for a trial. They may still be used.
    pub(crate) waived: BTreeSet<String>,
    pub(crate) only: Option<Vec<Slot>>,
    /// If a slot has several floors, the last one counts.
    pub(crate) slot_floors: Vec<(Slot, u16)>,
    /// All of a slot's patterns must match.
    pub(crate) patterns: Vec<(Slot, Regex)>,
    pub(crate) guesses: Option<Guesses>,
    pub(crate) edits: Edits,
}

/// What a fill does about entries that share a base word, as EAT, ATE and EAT OUT do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NearRepeatPolicy {
    /// They are not looked for.
    Allow,
    /// A search for one good fill removes those that a little work can. They rule no fill out.
    #[default]
    Avoid,
    /// No fill has any, except between typed entries.
    Forbid,
}

/// What the settings did to the grid after it was read. They would do it again to a changed grid,
/// so a remedy must allow for them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Edits {
    /// The slots that were kept, cleared, set or circled.
    pub(crate) named: Vec<SlotName>,
    pub(crate) set: Vec<SlotName>,
    /// The file's sets of letters and open squares, which an entry that was set may hide.
    pub(crate) design: BTreeMap<usize, Square>,
    /// The squares of the excluded words that were cleared, and those emptied around them.
    pub(crate) replaced: BTreeSet<usize>,
    /// What gives a new block its partners, if the settings decide that.
    pub(crate) symmetry: Option<Symmetry>,
}

impl Rules {
    /// The floor for slots with none of their own. By default only a score of 0 bans a word.
    pub(crate) fn floor(&self) -> u16 {
        self.min_score.unwrap_or(1)
    }

    /// Allowing repeats allows near ones too.
    pub(crate) fn near_repeats(&self) -> NearRepeatPolicy {
        if self.allow_repeats { NearRepeatPolicy::Allow } else { self.near_repeats }
    }

    pub(crate) fn forbids_near_repeats(&self) -> bool {
        self.near_repeats() == NearRepeatPolicy::Forbid
    }

    pub(crate) fn floor_of(&self, slot: &Slot) -> u16 {
        self.own_floor(slot).unwrap_or(self.floor())
    }

    pub(crate) fn own_floor(&self, slot: &Slot) -> Option<u16> {
        self.slot_floors.iter().rfind(|(ruled, _)| ruled.coincides(slot)).map(|&(_, floor)| floor)
    }

    pub(crate) fn patterns_of(&self, slot: &Slot) -> impl Iterator<Item = &Regex> {
        self.patterns.iter().filter(|(ruled, _)| ruled.coincides(slot)).map(|(_, regex)| regex)
    }

    /// Whether the slot has a floor of its own that is above the general one.
    pub(crate) fn has_higher_floor(&self, slot: &Slot) -> bool {
        self.floor_of(slot) > self.floor()
    }

    pub(crate) fn guesses_of(&self, slot: &Slot) -> Option<&BTreeMap<String, f64>> {
        self.guesses.as_ref()?.get(&slot.squares)
    }

    pub(crate) fn has_pattern(&self, slot: &Slot) -> bool {
        self.patterns_of(slot).next().is_some()
    }

    pub(crate) fn drop_own_floor(&mut self, slot: &Slot) {
        self.slot_floors.retain(|(ruled, _)| !ruled.coincides(slot));
    }

    pub(crate) fn drop_patterns(&mut self, slot: &Slot) {
        self.patterns.retain(|(ruled, _)| !ruled.coincides(slot));
    }

    /// The slots that some rule names.
    pub(crate) fn named_slots(&self) -> impl Iterator<Item = &Slot> {
        let floored = self.slot_floors.iter().map(|(slot, _)| slot);
        let patterned = self.patterns.iter().map(|(slot, _)| slot);
        self.only.iter().flatten().chain(floored).chain(patterned)
    }

    /// Whether the slot is one of those to fill.
    pub(crate) fn asks_for(&self, slot: &Slot) -> bool {
        self.only.as_ref().is_none_or(|only| only.iter().any(|asked| asked.covers(slot)))
    }

    /// The length of the shortest run of letters that two entries may not share.
    pub(crate) fn banned_run(&self) -> Option<usize> {
        self.max_shared_substring?.checked_add(1)
    }
}

/// Compiles the regular expression for a slot, to match in either case.
pub(super) fn compile_pattern(slot: SlotName, regex: &str) -> Result<Regex, Error> {
    RegexBuilder::new(regex).case_insensitive(true).build().map_err(|error| {
        // The last line of the error has the cause; those above only point into the pattern.
        let error = error.to_string();
        let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
        Error::Usage(format!("the pattern '{regex}' for {slot} is no regular expression: {cause}"))
    })
}
