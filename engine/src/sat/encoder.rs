//! Writing a model as clauses.
//!
//! A cell with two values is one variable. One with more has a variable for "is v" and for "is at
//! most v", tied together as in Ohrimenko, Stuckey and Codish, "Propagation via lazy clause
//! generation", 2009. Only the values that propagation has left at the root are encoded.

use ahash::AHashSet;

use super::assignment::{Assignment, Reason};
use super::clauses::Clauses;
use super::lit::Lit;
use super::solver::Sat;
use super::theory::{Theories, Theory};
use crate::problem::{Cell, Literal, Random, Test};
use crate::store::{Conflict, Store};

/// The most clauses of two literals that are kept to be looked up.
const MAX_PAIRS: usize = 1 << 16;

/// How much may be written as clauses.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// The most literals that the clauses should have. Constraints past that keep their propagators.
    literals: usize,
    /// The longest way through a graph that is spelt out, step by step. A longer one takes a theory.
    pub(crate) steps: usize,
}

impl Room {
    pub(crate) const AMPLE: Self = Self { literals: 16 << 20, steps: 32 };

    /// A room that depends on the seed, so that small tests meet each way to enforce a constraint: by
    /// clauses, by a theory, and by its propagator.
    pub(crate) fn for_test(seed: u64) -> Self {
        match seed % 4 {
            0 => Self::AMPLE,
            2 => Self { steps: 0, ..Self::AMPLE },
            _ => Self { literals: 0, steps: 0 },
        }
    }
}

/// A value of a cell, and its literals.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) value: usize,
    pub(crate) is: Lit,
    pub(crate) at_most: Lit,
}

/// Translates between literals on cells and Boolean ones.
#[derive(Default)]
pub(crate) struct Dictionary {
    /// Each cell's values, in order.
    entries: Vec<Entry>,
    /// By cell, and one more: where its entries start.
    starts: Vec<u32>,
    /// By variable: the cell and value of which it says "is".
    meanings: Vec<Option<(Cell, usize)>>,
}

impl Dictionary {
    #[inline]
    pub(crate) fn entries(&self, cell: Cell) -> &[Entry] {
        &self.entries[self.starts[cell.index()] as usize..self.starts[cell.index() + 1] as usize]
    }

    #[inline]
    pub(crate) fn lit(&self, Literal { cell, test, value }: Literal) -> Lit {
        let entries = self.entries(cell);
        let last = entries[..entries.partition_point(|entry| entry.value <= value as usize)].last();
        let is =
            last.filter(|last| last.value == value as usize).map_or(Lit::FALSE, |last| last.is);
        let at_most = last.map_or(Lit::FALSE, |last| last.at_most);
        match test {
            Test::Is => is,
            Test::IsNot => !is,
            Test::AtMost => at_most,
            Test::Above => !at_most,
        }
    }

    /// What a literal says, if that is that a cell is or is not some value.
    #[inline]
    pub(crate) fn meaning(&self, lit: Lit) -> Option<Literal> {
        let (cell, value) = (*self.meanings.get(lit.variable())?)?;
        Some(if lit.is_positive() { cell.is(value) } else { cell.is_not(value) })
    }
}

pub(crate) struct Encoder<'a> {
    /// The domains at the root.
    pub(crate) store: &'a Store,
    pub(crate) dictionary: Dictionary,
    assignment: Assignment,
    binary: Vec<[Lit; 2]>,
    /// Those of three literals or more.
    clauses: Clauses,
    theories: Vec<Box<dyn Theory>>,
    pub(crate) room: Room,
    has_failed: bool,
    scratch: Vec<Lit>,
    /// The first clauses of two literals on cells, each in order.
    pairs: AHashSet<[Lit; 2]>,
}

impl<'a> Encoder<'a> {
    /// Starts with the variables of the cells.
    pub(crate) fn new(store: &'a Store, room: Room) -> Self {
        let mut encoder = Self {
            store,
            dictionary: Dictionary { starts: vec![0], ..Dictionary::default() },
            assignment: Assignment::default(),
            binary: Vec::new(),
            clauses: Clauses::default(),
            theories: Vec::new(),
            room,
            has_failed: false,
            scratch: Vec::new(),
            pairs: AHashSet::new(),
        };
        let constant = encoder.variable();
        encoder.assignment.assign(constant, Reason::None);
        (0..store.layout.cell_count()).for_each(|cell| encoder.add_cell(store.layout.cell(cell)));
        encoder.dictionary.meanings.resize(encoder.assignment.causes.len(), None);
        encoder
    }

    fn add_cell(&mut self, cell: Cell) {
        let (store, mut below) = (self.store, Lit::FALSE);
        let size = store.size(cell);
        for (rank, value) in (1..).zip(store.values(cell)) {
            let at_most = if rank == size { Lit::TRUE } else { self.variable() };
            let is = if rank == 1 {
                at_most
            } else if rank == size {
                !below
            } else {
                let is = self.variable();
                self.clause([!below, at_most]);
                self.clause([!is, at_most]);
                self.clause([!is, !below]);
                self.clause([is, !at_most, below]);
                is
            };
            // With three values or more, the last needs a variable that means it alone.
            let is = if rank == size && size > 2 { self.same_as(is) } else { is };
            if size > 1 && is.is_positive() {
                let meanings = &mut self.dictionary.meanings;
                meanings.resize(is.variable(), None);
                meanings.push(Some((cell, value)));
            }
            self.dictionary.entries.push(Entry { value, is, at_most });
            below = at_most;
        }
        self.dictionary.starts.push(self.dictionary.entries.len() as u32);
    }

    fn same_as(&mut self, lit: Lit) -> Lit {
        let copy = self.variable();
        self.clause([!copy, lit]);
        self.clause([copy, !lit]);
        copy
    }

    /// A new variable, which stands for nothing until clauses tie it.
    pub(crate) fn variable(&mut self) -> Lit {
        self.assignment.add_variable()
    }

    #[inline]
    pub(crate) fn lit(&self, literal: Literal) -> Lit {
        self.dictionary.lit(literal)
    }

    pub(crate) fn lits(&self, literals: &[Literal]) -> Vec<Lit> {
        literals.iter().map(|&literal| self.lit(literal)).collect()
    }

    /// Whether clauses of about this many literals may be added. One constraint may take a quarter of
    /// the room, so that a stop never waits long.
    pub(crate) fn has_room(&self, literals: usize) -> bool {
        let most = self.room.literals;
        let used = 4 * self.binary.len() + self.clauses.end().0 as usize;
        literals <= most / 4 && used + literals <= most
    }

    /// Requires that one of `lits` is true.
    #[inline]
    pub(crate) fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        for lit in lits {
            match self.assignment.value(lit) {
                Some(true) => return,
                Some(false) => {}
                None => self.scratch.push(lit),
            }
        }
        if self.scratch.len() > 2 {
            self.scratch.sort_unstable();
            self.scratch.dedup();
        }
        match self.scratch[..] {
            [] => self.has_failed = true,
            [only] => self.assignment.assign(only, Reason::None),
            [one, other] => self.add_binary([one.min(other), one.max(other)]),
            _ if self.scratch.windows(2).any(|pair| pair[0] == !pair[1]) => {}
            _ => _ = self.clauses.add(&self.scratch, 0),
        }
    }

    #[inline]
    fn add_binary(&mut self, pair @ [one, other]: [Lit; 2]) {
        let is_kept =
            other.variable() < self.dictionary.meanings.len() && self.pairs.len() < MAX_PAIRS;
        if one == other {
            self.assignment.assign(one, Reason::None);
        } else if one != !other && (!is_kept || self.pairs.insert(pair)) {
            self.binary.push(pair);
        }
    }

    /// Whether a clause so far says that these are not both true.
    pub(super) fn are_exclusive(&self, one: Lit, other: Lit) -> bool {
        self.pairs.contains(&[(!one).min(!other), (!one).max(!other)])
    }

    /// Requires a rule that gives its clauses only as the search needs them.
    pub(crate) fn theory(&mut self, theory: impl Theory + 'static) {
        self.theories.push(Box::new(theory));
    }

    /// Fails if the clauses plainly contradict each other.
    pub(crate) fn finish(
        self,
        random: &mut Random,
    ) -> Result<(Sat, Theories, Dictionary), Conflict> {
        if self.has_failed {
            return Err(Conflict);
        }
        let cell_variables = self.dictionary.meanings.len();
        let sat = Sat::new(self.assignment, &self.binary, self.clauses, cell_variables, random);
        Ok((sat, Theories::new(self.theories), self.dictionary))
    }
}
