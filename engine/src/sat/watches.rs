//! For each literal, the clauses to visit when it becomes false. A clause *watches* its first two
//! literals, as it can imply nothing while neither is false.
//!
//! All the lists share one array, since an allocation for each would take longer than solving most
//! puzzles does.

use std::ops::Range;

use super::clauses::{ClauseId, Clauses};
use super::lit::Lit;

#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// Another literal of the clause. While that is true, the clause need not be read.
    pub(super) blocker: Lit,
    /// [`BINARY`] if the blocker is the only other literal.
    pub(super) clause: ClauseId,
}

pub(super) const BINARY: ClauseId = ClauseId(u32::MAX);

#[derive(Clone, Copy, Default)]
struct List {
    start: u32,
    length: u32,
    capacity: u32,
}

#[derive(Default)]
pub(super) struct Watches {
    lists: Vec<List>,
    pub(super) entries: Vec<Watch>,
}

const UNUSED: Watch = Watch { blocker: Lit::TRUE, clause: BINARY };

impl Watches {
    /// Lays the lists out afresh, for all the clauses.
    pub(super) fn rebuild(&mut self, clauses: &Clauses, literals: usize) {
        self.lists.clear();
        self.lists.resize(literals, List::default());
        for clause in clauses.ids_from(ClauseId(0)) {
            clauses.lits(clause)[..2].iter().for_each(|lit| self.lists[lit.index()].capacity += 1);
        }
        let mut end = 0;
        for list in &mut self.lists {
            (list.start, end) = (end, end + list.capacity);
        }
        self.entries.clear();
        self.entries.resize(end as usize, UNUSED);
        clauses.ids_from(ClauseId(0)).for_each(|clause| self.attach(clause, clauses.lits(clause)));
    }

    #[inline]
    pub(super) fn attach(&mut self, clause: ClauseId, lits: &[Lit]) {
        let clause = if lits.len() == 2 { BINARY } else { clause };
        self.push(lits[0], Watch { blocker: lits[1], clause });
        self.push(lits[1], Watch { blocker: lits[0], clause });
    }

    /// A list that is full moves to the end of the array. The others stay where they are.
    #[inline]
    pub(super) fn push(&mut self, lit: Lit, watch: Watch) {
        let list = &mut self.lists[lit.index()];
        if list.length == list.capacity {
            let (old, new) = (list.start as usize, self.entries.len());
            (list.start, list.capacity) = (new as u32, 2 * list.capacity + 2);
            self.entries.extend_from_within(old..old + list.length as usize);
            self.entries.resize(new + list.capacity as usize, UNUSED);
        }
        self.entries[(list.start + list.length) as usize] = watch;
        list.length += 1;
    }

    /// Where a literal's list is in the entries.
    #[inline]
    pub(super) fn span(&self, lit: Lit) -> Range<usize> {
        let List { start, length, .. } = self.lists[lit.index()];
        start as usize..(start + length) as usize
    }

    #[inline]
    pub(super) fn truncate(&mut self, lit: Lit, length: usize) {
        self.lists[lit.index()].length = length as u32;
    }
}
