//! Small changes that let an unfillable grid be filled: relaxations of its unsatisfiable core.
//!
//! The method is generate and test. The kinds of change are: lower the floor, drop slots' patterns
//! or their own floors, drop a required word, empty a typed entry, or add or move a block. Each gets
//! a short search, and is offered only if that finds a fill. The user will run the same settings on
//! the changed grid, so a change that would give them another meaning is not tried.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use crossgrain_engine::{Error, Outcome, Stop};

use super::block_edits::{self, breaks_excluded_word};
use super::trials::Trials;
use crate::kinds::crossword::fill::rules::Rules;
use crate::kinds::crossword::{Fill, Filler, Slot, SlotName};
use crate::text::wording::{place_name, series};

/// The nodes for a first search of each edited grid.
const SHORT_TRY: u64 = 5_000;
/// The nodes for a second search, which is made if no change of that kind gave a fill.
const LONG_TRY: u64 = 60_000;
/// The nodes for each floor. There are few to try, so each can have more.
const FLOOR_TRY: u64 = 240_000;
/// The most changes of each kind that are offered.
const MAX_OFFERED: usize = 2;
/// The most changes of each kind that get a second search.
const MAX_RETRIED: usize = 4;
/// The most changes of each kind that are considered, since each costs a model of the grid.
const MAX_TRIED: usize = 150;

/// A change, with the puzzle that it makes.
type Edit = (Change, Filler);

/// A relaxation: a change to a puzzle that has no fill, with a fill that it allows.
#[doc(alias("relaxation", "repair"))]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Remedy {
    /// What to change.
    pub change: Change,
    /// A fill of the changed puzzle.
    pub fill: Fill,
}

/// A change to a puzzle. It displays as advice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Use this floor, the highest that was found to fill.
    MinScore(u16),
    /// Empty this slot, which holds this text.
    Clear(SlotName, String),
    /// Make blocks of these cells, given as row and column from 0.
    Blocks(Vec<(usize, usize)>),
    /// Drop every pattern of these slots.
    DropPatterns(Vec<SlotName>),
    /// Drop these slots' own floors, so that the general one holds for them.
    DropMinScores(Vec<SlotName>),
    /// Do not require this word.
    DropRequired(String),
    /// Take the blocks out of the first cells, and put them in the second. Both include partners.
    MoveBlocks(Vec<(usize, usize)>, Vec<(usize, usize)>),
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MinScore(floor) => write!(formatter, "Lower the floor to {floor}"),
            Self::Clear(slot, text) => write!(formatter, "Take {text} out of {slot}"),
            Self::Blocks(cells) => {
                let places: Vec<String> = cells.iter().copied().map(place_name).collect();
                let (first, partners) = places.split_at(places.len().min(1));
                write!(formatter, "Put a block at {}", first.concat())?;
                match partners {
                    [] => Ok(()),
                    [partner] => write!(formatter, ", and its partner at {partner}"),
                    _ => write!(formatter, ", and its partners at {}", partners.join("; ")),
                }
            }
            Self::DropPatterns(slots) => write_drop(formatter, "pattern", slots),
            Self::DropMinScores(slots) => write_drop(formatter, "floor", slots),
            Self::DropRequired(word) => write!(formatter, "Do not require {word}"),
            Self::MoveBlocks(from, to) => {
                let name = |&(row, column): &(usize, usize)| format!("R{}C{}", row + 1, column + 1);
                let names = |cells: &[_]| series(&Vec::from_iter(cells.iter().map(name)));
                let plural = if from.len() > 1 { "s" } else { "" };
                write!(formatter, "Move the block{plural} at {} to {}", names(from), names(to))
            }
        }
    }
}

fn write_drop(formatter: &mut fmt::Formatter<'_>, rule: &str, slots: &[SlotName]) -> fmt::Result {
    let names: Vec<String> = slots.iter().map(SlotName::to_string).collect();
    let plural = if slots.len() > 1 { "s" } else { "" };
    write!(formatter, "Drop the {rule}{plural} for {}", series(&names))
}

/// A kind of rule that single slots have.
struct OwnRule {
    binds: fn(&Rules, &Slot) -> bool,
    drop: fn(&mut Rules, &Slot),
    change: fn(Vec<SlotName>) -> Change,
}

const OWN_RULES: [OwnRule; 2] = [
    OwnRule { binds: Rules::has_pattern, drop: Rules::drop_patterns, change: Change::DropPatterns },
    OwnRule {
        binds: Rules::has_higher_floor,
        drop: Rules::drop_own_floor,
        change: Change::DropMinScores,
    },
];

/// The changes that were found to give a fill before the trials were over.
pub(super) fn find(
    filler: &Filler,
    core: &[&Slot],
    trials: &mut Trials,
) -> Result<Vec<Remedy>, Error> {
    let mut remedies = Vec::from_iter(highest_floor(filler, trials)?);
    for rule in &OWN_RULES {
        remedies.extend(rule.remedies(filler, core, trials)?);
    }
    if !trials.are_over() {
        remedies.extend(first_that_fill(clearings(filler, core), trials)?);
    }
    // A contest puzzle is a list of slots, so there is nowhere to write a block.
    if !trials.are_over() && filler.crossword.contest.is_none() {
        let block = |(places, changed)| (Change::Blocks(places), changed);
        let additions = block_edits::additions(filler, core);
        remedies.extend(first_that_fill(additions.map(|edit| edit.map(block)), trials)?);
        let shift = |([from, to], changed): ([_; 2], _)| (Change::MoveBlocks(from, to), changed);
        let moves = block_edits::moves(filler, core);
        remedies.extend(first_that_fill(moves.map(|edit| edit.map(shift)), trials)?);
    }
    Ok(remedies)
}

/// As [`find`], where these required words are to blame.
pub(super) fn for_required(
    filler: &Filler,
    words: &[String],
    trials: &mut Trials,
) -> Result<Vec<Remedy>, Error> {
    let drop = |word: &String| {
        let dropped = filler.clone().with_rules(|rules| rules.required.retain(|it| it != word));
        Some((Change::DropRequired(word.clone()), dropped))
    };
    let mut remedies = first_that_fill(words.iter().map(drop), trials)?;
    remedies.extend(highest_floor(filler, trials)?);
    Ok(remedies)
}

/// Binary search over the list's scores. A floor that is not decided counts as one with no fill.
fn highest_floor(filler: &Filler, trials: &mut Trials) -> Result<Option<Remedy>, Error> {
    let scores = filler.words.lexicon().iter().map(|word| word.score());
    let lower = scores.filter(|score| (1..filler.rules.floor()).contains(score));
    let mut floors = Vec::from_iter(lower.collect::<BTreeSet<u16>>());
    let mut remedy = None;
    while let Some(&floor) = floors.get(floors.len() / 2).filter(|_| !trials.are_over()) {
        let lowered = filler.clone().min_score(floor);
        if let Some(fill) = trials.fill(&lowered, FLOOR_TRY)?.solved() {
            remedy = Some(Remedy { change: Change::MinScore(floor), fill });
            floors.retain(|&other| other > floor);
        } else {
            floors.retain(|&other| other < floor);
        }
    }
    Ok(remedy)
}

impl OwnRule {
    /// Drops the rule from one slot of the core or, if that is not enough, from several slots.
    fn remedies(
        &self,
        filler: &Filler,
        core: &[&Slot],
        trials: &mut Trials,
    ) -> Result<Vec<Remedy>, Error> {
        let is_bound = |slot: &&Slot| (self.binds)(&filler.rules, slot);
        let in_core: Vec<&Slot> = core.iter().copied().filter(is_bound).collect();
        let singles = in_core.iter().map(|slot| Some(self.dropped(filler, &[slot])));
        let remedies = first_that_fill(singles, trials)?;
        if !remedies.is_empty() || in_core.is_empty() {
            return Ok(remedies);
        }
        let bound = filler.crossword.slots.iter().filter(is_bound).collect();
        Ok(Vec::from_iter(self.fewest_dropped(filler, bound, trials)?))
    }

    /// Drops the rule from all of `slots`, then gives it back to each that can have it.
    fn fewest_dropped(
        &self,
        filler: &Filler,
        mut slots: Vec<&Slot>,
        trials: &mut Trials,
    ) -> Result<Option<Remedy>, Error> {
        let mut attempt = |slots: &[&Slot]| -> Result<Option<Remedy>, Error> {
            if trials.are_over() {
                return Ok(None);
            }
            let (change, dropped) = self.dropped(filler, slots);
            Ok(trials.fill(&dropped, LONG_TRY)?.solved().map(|fill| Remedy { change, fill }))
        };
        let Some(mut remedy) = attempt(&slots)? else { return Ok(None) };
        for slot in slots.clone().into_iter().take(MAX_TRIED) {
            let fewer: Vec<&Slot> = slots.iter().copied().filter(|&other| other != slot).collect();
            if let Some(smaller) = attempt(&fewer)? {
                (remedy, slots) = (smaller, fewer);
            }
        }
        Ok(Some(remedy))
    }

    fn dropped(&self, filler: &Filler, slots: &[&Slot]) -> Edit {
        let drop_all = |rules: &mut Rules| slots.iter().for_each(|slot| (self.drop)(rules, slot));
        let names = slots.iter().map(|slot| slot.name).collect();
        ((self.change)(names), filler.clone().with_rules(drop_all))
    }
}

/// Gives each edit a short search and, if none fills, the first few undecided ones a longer one.
/// `None` stands for an edit that was made and found unfit, which takes time too.
fn first_that_fill(
    edits: impl Iterator<Item = Option<Edit>>,
    trials: &mut Trials,
) -> Result<Vec<Remedy>, Error> {
    let (remedies, undecided) = try_each(edits.take(MAX_TRIED), SHORT_TRY, trials)?;
    if !remedies.is_empty() {
        return Ok(remedies);
    }
    Ok(try_each(undecided.into_iter().map(Some), LONG_TRY, trials)?.0)
}

/// The first edits that fill, and the first that `nodes` did not decide.
fn try_each(
    mut edits: impl Iterator<Item = Option<Edit>>,
    nodes: u64,
    trials: &mut Trials,
) -> Result<(Vec<Remedy>, Vec<Edit>), Error> {
    let (mut remedies, mut undecided) = (Vec::new(), Vec::new());
    while remedies.len() < MAX_OFFERED && !trials.are_over() {
        let Some(edit) = edits.next() else { break };
        let Some((change, filler)) = edit else { continue };
        match trials.fill(&filler, nodes)? {
            Outcome::Solved(fill) => remedies.push(Remedy { change, fill }),
            Outcome::Stopped(Stop::WorkLimit) if undecided.len() < MAX_RETRIED => {
                undecided.push((change, filler));
            }
            _ => {}
        }
    }
    Ok((remedies, undecided))
}

/// The edits that empty a typed entry which is in the core or crosses it or, if there is none, a
/// slot of the core that has letters. Those that take most letters out of the core come first.
fn clearings<'a>(filler: &'a Filler, core: &[&'a Slot]) -> impl Iterator<Item = Option<Edit>> {
    let (crossword, grid) = (&filler.crossword, &filler.crossword.grid);
    let mut is_core_letter = vec![false; grid.cells().len()];
    for &square in core.iter().flat_map(|slot| &slot.squares) {
        is_core_letter[square] = grid.cells()[square].letters().is_some();
    }
    let core_letters = |slot: &Slot| slot.squares.iter().filter(|&&at| is_core_letter[at]).count();
    let typed = crossword.typed_entries().map(|(slot, _)| slot);
    let mut slots: Vec<&Slot> = typed.filter(|slot| core_letters(slot) > 0).collect();
    if slots.is_empty() {
        slots = core.iter().copied().filter(|slot| core_letters(slot) > 0).collect();
    }
    slots.sort_by_cached_key(|slot| Reverse(core_letters(slot)));
    slots.into_iter().map(|slot| clearing(filler, slot))
}

fn clearing(filler: &Filler, slot: &Slot) -> Option<Edit> {
    let (crossword, edits) = (&filler.crossword, &filler.rules.edits);
    if breaks_excluded_word(filler, &slot.squares) {
        return None;
    }
    // The other entries that the settings type would put their letters back.
    let still_set = Vec::from_iter(edits.set.iter().copied().filter(|&name| name != slot.name));
    let retyped = crossword.squares_of(&still_set).ok()?;
    let squares = slot.squares.iter().copied().filter(|square| !retyped.contains(square));
    let mut cleared = crossword.without_letters(squares.clone());
    for (&square, hidden) in squares.filter_map(|square| edits.design.get_key_value(&square)) {
        cleared.grid.cells_mut()[square] = hidden.clone();
    }
    let change = Change::Clear(slot.name, crossword.grid.pattern(&slot.squares));
    Some((change, filler.with_crossword(cleared)))
}
