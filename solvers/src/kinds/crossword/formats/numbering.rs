//! Finding the slot that each of a file's clues was written for, however the file numbers them.

use ahash::AHashMap;

use super::draft;
use crate::formats::credits::one_line;
use crate::formats::unkept::{Unkept, quoted};
use crate::kinds::crossword::{Crossword, Direction, Slot};
use crate::text::fold;
use crate::text::wording::abridge;

/// The most slots that one clue is followed through.
const MAX_LINKED: usize = 32;

/// The kind of list that a clue is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Way(Direction),
    /// One list for both directions, where a number's clue serves both of its slots.
    Both,
    /// Diagonals or the like, whose numbers name no slot.
    Other,
}

/// A clue as its file gives it. Here and below, a slot is its index among the crossword's.
pub(super) struct FileClue {
    /// Its number, which may be empty or stand for several entries, as `2-3` does.
    pub(super) label: String,
    pub(super) group: Group,
    /// The heading of its list, for messages.
    pub(super) heading: String,
    pub(super) text: String,
    pub(super) answer: Option<String>,
    pub(super) enumeration: Option<String>,
    /// The slots that its cells run through, if it lists them.
    pub(super) path: Vec<usize>,
    /// How many cells it lists.
    pub(super) cells: usize,
}

/// The squares that a file numbers, each with its label.
pub(super) type Labels = Vec<(usize, String)>;

/// The slot that each label names, in each direction.
type Numbering = AHashMap<(String, Direction), usize>;

impl Group {
    pub(super) fn directions(self) -> impl Iterator<Item = Direction> {
        let both = [Direction::Across, Direction::Down].into_iter();
        both.filter(move |&way| self == Self::Both || self == Self::Way(way))
    }
}

impl FileClue {
    pub(super) fn new(label: &str, group: Group, heading: &str, text: String) -> Self {
        // Every clue of a list has a copy of the heading, so it is kept short.
        let (label, heading) = (label.trim().to_owned(), heading.chars().take(20).collect());
        let (answer, enumeration) = (None, None);
        Self { label, group, heading, text, answer, enumeration, path: Vec::new(), cells: 0 }
    }

    /// The number of the first entry that the clue is for.
    fn number(&self) -> &str {
        self.label.split(['-', ',', '/', '&', ' ']).next().unwrap_or_default()
    }

    fn slots_in(&self, numbering: &Numbering) -> Vec<usize> {
        let slot = |label: &str, way| numbering.get(&(label.to_owned(), way)).copied();
        let named = |way| slot(&self.label, way).or_else(|| slot(self.number(), way));
        self.group.directions().filter_map(named).collect()
    }

    fn name(&self) -> String {
        match self.label.as_str() {
            "" => quoted(&self.text),
            label if label.chars().all(char::is_alphanumeric) => {
                one_line(&format!("{label} {}", self.heading))
            }
            label => one_line(&format!("{} {}", quoted(label), self.heading)),
        }
    }
}

impl Crossword {
    /// The slots that a series of squares runs through from end to end, as far as it does.
    pub(super) fn slots_along(&self, squares: impl Iterator<Item = usize>) -> Vec<usize> {
        let (mut squares, mut path) = (squares.peekable(), Vec::new());
        while path.len() < MAX_LINKED
            && let (Some(first), Some(&second)) = (squares.next(), squares.peek())
        {
            let mut starting =
                Group::Both.directions().filter_map(|way| self.index_from(first, way));
            let Some(slot) = starting.find(|&slot| self.slots[slot].squares[1] == second) else {
                break;
            };
            if !self.slots[slot].squares[1..].iter().all(|&it| squares.next() == Some(it)) {
                break;
            }
            path.push(slot);
        }
        path
    }

    /// Adds clues that have no numbers, in order, to the slots that run one way or either way.
    pub(super) fn add_clues_in_order(&mut self, way: Option<Direction>, clues: &[impl AsRef<str>]) {
        let mut slots = self.slots.clone();
        slots.retain(|slot| way.is_none_or(|way| slot.name.direction == way));
        if slots.len() == clues.len() {
            for (slot, clue) in slots.iter().zip(clues) {
                self.add_clue(slot, clue.as_ref(), None);
            }
        } else if !clues.is_empty() {
            let (clues, slots) = (clues.len(), slots.len());
            let given = format!("{clues} clues with no numbers are given for {slots} entries");
            self.warn(format!("{given}, so they are left out"));
        }
    }

    /// Adds each clue to the slot that has its answer, or else its cells, or else its number. Of two
    /// for one slot the first is kept. There is a warning of any that is left out.
    pub(super) fn place_clues(&mut self, clues: &[FileClue], labels: &Labels, unkept: &mut Unkept) {
        let (numbered, uses_labels) = self.slots_by_number(clues, labels);
        let places = self.choose_slots(clues, &numbered);
        let mut is_renumbered = uses_labels && !labels.iter().all(|it| self.is_our_label(it));
        let mut strays = Vec::new();
        for (clue, place) in clues.iter().zip(&places) {
            let Some(slot) = place.map(|slot| self.slots[slot].clone()) else {
                strays.extend((!clue.text.trim().is_empty()).then(|| clue.name()));
                continue;
            };
            is_renumbered |= clue.number().parse::<usize>().is_ok_and(|it| it != slot.name.number);
            // A clue for two slots may give both answers, as in `CAT/COW`.
            let word = self.grid.word(&slot.squares).filter(|_| clue.group == Group::Both);
            let has_both =
                |answer: &&str| word.as_ref().is_some_and(|it| fold(answer).contains(it));
            self.add_clue(&slot, &clue.text, clue.answer.as_deref().filter(|it| !has_both(it)));
        }
        for ((clue, numbered), place) in clues.iter().zip(&numbered).zip(&places) {
            if let Some(counts) = &clue.enumeration {
                // An entry may have its counts before it has a clue, and then has been given no place.
                let is_unclued = clue.text.trim().is_empty();
                let named = clue.path.first().or(numbered.first()).copied().filter(|_| is_unclued);
                let is_kept =
                    place.or(named).is_some_and(|slot| self.keep_counts(slot, clue, counts));
                unkept.note_if(draft::LETTER_COUNTS, !is_kept);
            }
            let holds = place.is_some_and(|slot| self.clue_of(&self.slots[slot]).is_some());
            if holds && clue.group == Group::Both && clue.path.is_empty() {
                numbered.iter().for_each(|&slot| self.share_clue(slot, &clue.text));
            }
        }
        if is_renumbered {
            let cause = "its numbering is not the usual one, which replaces it";
            self.warn(format!("{cause}; check any cross-references"));
        }
        if !strays.is_empty() {
            let names = abridge(&strays);
            self.warn(format!(
                "clues with no entry of their own in the grid are left out: {names}"
            ));
        }
    }

    /// Counts that come with another answer than the grid's are not this entry's.
    fn keep_counts(&mut self, slot: usize, clue: &FileClue, counts: &str) -> bool {
        let slot = self.slots[slot].clone();
        let is_here = |answer: &str| fold(answer) == fold(&self.grid.pattern(&slot.squares));
        clue.answer.as_deref().is_none_or(is_here) && self.add_enumeration(&slot, counts)
    }

    fn share_clue(&mut self, slot: usize, text: &str) {
        let slot = self.slots[slot].clone();
        if self.clue_of(&slot).is_none() {
            self.add_clue(&slot, text, None);
        }
    }

    /// The slots that each clue's number may mean, and whether that goes by the file's labels. It
    /// does not if there are none, or if only the usual numbering accounts for every clue.
    fn slots_by_number(&self, clues: &[FileClue], labels: &Labels) -> (Vec<Vec<usize>>, bool) {
        let mut own = Numbering::new();
        for (square, label) in labels {
            for way in Group::Both.directions() {
                if let Some(slot) = self.index_from(*square, way) {
                    own.entry((label.clone(), way)).or_insert(slot);
                }
            }
        }
        let names =
            self.slots.iter().map(|slot| (slot.name.number.to_string(), slot.name.direction));
        let usual: Numbering = names.zip(0..).collect();
        let fits = |numbering: &Numbering| {
            let mut numbered =
                clues.iter().filter(|it| it.group != Group::Other && !it.label.is_empty());
            numbered.all(|clue| !clue.slots_in(numbering).is_empty())
        };
        let uses_labels = !labels.is_empty() && (fits(&own) || !fits(&usual));
        let numbering = if uses_labels { &own } else { &usual };
        let mut numbered: Vec<_> = clues.iter().map(|clue| clue.slots_in(numbering)).collect();

        // With nothing else to go by, a list with a clue for each slot is taken in order.
        for way in Group::Both.directions() {
            let list =
                Vec::from_iter((0..clues.len()).filter(|&at| clues[at].group == Group::Way(way)));
            let slots =
                (0..self.slots.len()).filter(|&slot| self.slots[slot].name.direction == way);
            let numbers: Option<Vec<usize>> =
                list.iter().map(|&at| clues[at].number().parse().ok()).collect();
            let ascends = numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a < b));
            let has_no_numbers = list.iter().all(|&at| clues[at].label.is_empty());
            if list.len() == slots.clone().count() && (has_no_numbers || ascends && !uses_labels) {
                list.into_iter().zip(slots).for_each(|(at, slot)| numbered[at] = vec![slot]);
            }
        }
        (numbered, uses_labels)
    }

    /// A slot of its own for each clue, where there is one.
    fn choose_slots(&self, clues: &[FileClue], numbered: &[Vec<usize>]) -> Vec<Option<usize>> {
        let word = |slot: usize| Some(fold(&self.grid.word(&self.slots[slot].squares)?));
        let by_word: AHashMap<_, _> = (0..self.slots.len())
            .filter_map(|slot| Some(((word(slot)?, self.slots[slot].name.direction), slot)))
            .collect();
        let by_answer = |clue: &FileClue, numbered: &[usize]| {
            let Some(answer) = clue.answer.as_deref().map(fold) else { return Vec::new() };
            let elsewhere =
                clue.group.directions().filter_map(|way| by_word.get(&(answer.clone(), way)));
            let slots = clue.path.iter().chain(numbered).chain(elsewhere).copied();
            slots.filter(|&slot| word(slot).as_ref() == Some(&answer)).collect()
        };
        let by_place = |clue: &FileClue, numbered: &[usize]| match clue.path.first() {
            // Of linked entries, a later one may have its own clue, such as `See 1`.
            Some(first) => {
                vec![*numbered.iter().find(|it| clue.path.contains(it)).unwrap_or(first)]
            }
            None => {
                let is_longer = |slot: usize| (2..self.slots[slot].length()).contains(&clue.cells);
                numbered.iter().copied().filter(|&slot| !is_longer(slot)).collect()
            }
        };
        let (mut places, mut is_taken) = (vec![None; clues.len()], vec![false; self.slots.len()]);
        let mut place_by = |candidates: &dyn Fn(&FileClue, &[usize]) -> Vec<usize>| {
            for ((clue, numbered), place) in clues.iter().zip(numbered).zip(&mut places) {
                if place.is_none() && !clue.text.trim().is_empty() {
                    *place = candidates(clue, numbered).into_iter().find(|&slot| !is_taken[slot]);
                    place.iter().for_each(|&slot| is_taken[slot] = true);
                }
            }
        };
        place_by(&by_answer);
        place_by(&by_place);
        places
    }

    fn is_our_label(&self, (square, label): &(usize, String)) -> bool {
        let slot = Group::Both.directions().find_map(|way| self.index_from(*square, way));
        slot.is_some_and(|slot| self.slots[slot].name.number.to_string() == *label)
    }

    /// The slot that starts at a square. The slots must be in order of number.
    pub(super) fn index_from(&self, square: usize, way: Direction) -> Option<usize> {
        self.slots.binary_search_by_key(&(square, way), Slot::origin).ok()
    }
}
