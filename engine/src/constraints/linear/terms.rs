//! A sum of terms, and bounds propagation on it. Linear constraints and the objective share it.

use crate::problem::{Cell, Domain, Literal};
use crate::store::{Conflict, Store};

/// A coefficient, times a cell's value or times 1 if a literal is true.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Term {
    Value(i64, Cell),
    Truth(i64, Literal),
}

/// One end of a range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Term {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Value(_, cell) => cell,
            Self::Truth(_, literal) => literal.cell,
        }
    }

    pub(crate) fn coefficient(self) -> i64 {
        let (Self::Value(coefficient, _) | Self::Truth(coefficient, _)) = self;
        coefficient
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Value(coefficient, cell) => Self::Value(-coefficient, cell),
            Self::Truth(coefficient, literal) => Self::Truth(-coefficient, literal),
        }
    }

    /// What it adds when its cell has `value`.
    pub(crate) fn at(self, value: usize) -> i64 {
        match self {
            Self::Value(coefficient, _) => coefficient * value as i64,
            Self::Truth(coefficient, literal) => coefficient * i64::from(literal.holds(value)),
        }
    }

    /// The literal that says that the term adds `amount`, if it ever could.
    pub(super) fn equals(self, amount: i64) -> Option<Literal> {
        let factor = (amount % self.coefficient() == 0).then(|| amount / self.coefficient());
        match (self, usize::try_from(factor?).ok()?) {
            (Self::Value(_, cell), value) => Some(cell.is(value)),
            (Self::Truth(_, literal), 0) => Some(!literal),
            (Self::Truth(_, literal), factor) => (factor == 1).then_some(literal),
        }
    }

    /// The least and the most that the coefficient may be multiplied by.
    #[inline]
    fn factors(self, store: &Store) -> (usize, usize) {
        match self {
            Self::Value(_, cell) => (store.min(cell), store.max(cell)),
            Self::Truth(_, literal) => {
                store.truth(literal).map_or((0, 1), |truth| (truth.into(), truth.into()))
            }
        }
    }

    /// The least and the most that it may add.
    #[inline]
    pub(crate) fn bounds(self, store: &Store) -> (i64, i64) {
        let ((least, most), coefficient) = (self.factors(store), self.coefficient());
        let (first, second) = (coefficient * least as i64, coefficient * most as i64);
        (first.min(second), first.max(second))
    }

    /// Says that the term is within `slack` of its bound on one side, unless that says nothing.
    fn within(self, store: &Store, side: Side, slack: u64) -> Option<Literal> {
        let (least, most) = self.factors(store);
        let steps = usize::try_from(slack / self.coefficient().unsigned_abs()).ok();
        let steps = steps.filter(|&steps| steps < most - least)?;
        let keeps_least = (side == Side::Low) == (self.coefficient() > 0);
        Some(match self {
            Self::Value(_, cell) if keeps_least => cell.at_most(least + steps),
            Self::Value(_, cell) => cell.at_least(most - steps),
            Self::Truth(_, literal) if keeps_least => !literal,
            Self::Truth(_, literal) => literal,
        })
    }

    /// The true literal that keeps its bound on one side where it is, if it needs one.
    pub(super) fn reason(self, store: &Store, side: Side) -> Option<Literal> {
        let (least, most) = self.factors(store);
        let is_least = (side == Side::Low) == (self.coefficient() > 0);
        match self {
            Self::Value(_, cell) if is_least => Some(cell.at_least(least)),
            Self::Value(_, cell) => Some(cell.at_most(most)),
            Self::Truth(_, literal) if is_least => (least == 1).then_some(literal),
            Self::Truth(_, literal) => (most == 0).then_some(!literal),
        }
    }
}

/// No coefficient is 0, and no sum passes [`Terms::MAX`].
#[derive(Debug, Clone, Default)]
pub(crate) struct Terms(pub(crate) Vec<Term>);

impl Terms {
    /// The greatest size of a sum. The difference of any two then fits an `i64` with room to spare.
    pub(crate) const MAX: i64 = 1 << 60;

    /// Gives `None` if the sum could pass [`Self::MAX`]. The cells' `domains` are by index.
    pub(crate) fn new(mut terms: Vec<Term>, domains: &[Domain]) -> Option<Self> {
        terms.retain(|term| term.coefficient() != 0);
        let size = |term: &Term| {
            let factor = match term {
                Term::Value(_, cell) => domains.get(cell.index()).and_then(|all| all.iter().last()),
                Term::Truth(..) => None,
            };
            u128::from(term.coefficient().unsigned_abs()) * factor.unwrap_or(1).max(1) as u128
        };
        (terms.iter().map(size).sum::<u128>() <= Self::MAX as u128).then_some(Self(terms))
    }

    /// The least and the most that the sum may be.
    pub(crate) fn bounds(&self, store: &Store) -> (i64, i64) {
        let add = |sum: (i64, i64), term: (i64, i64)| (sum.0 + term.0, sum.1 + term.1);
        self.0.iter().map(|term| term.bounds(store)).fold((0, 0), add)
    }

    /// The true literals that keep the sum's bound on one side where it is.
    pub(crate) fn reason(&self, store: &Store, side: Side) -> Vec<Literal> {
        self.0.iter().filter_map(|term| term.reason(store, side)).collect()
    }

    /// Keeps the sum within `slack` of its bound on one side. `why` gives the literals, besides
    /// those of that bound, that require this.
    pub(crate) fn keep_within(
        &self,
        store: &mut Store,
        side: Side,
        slack: u64,
        why: impl FnOnce(&Store) -> Vec<Literal>,
    ) -> Result<(), Conflict> {
        let limits =
            Vec::from_iter(self.0.iter().filter_map(|term| term.within(store, side, slack)));
        store.deduce(limits, |store| [self.reason(store, side), why(store)].concat())
    }
}
