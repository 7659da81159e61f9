//! Stating clauses, comparisons, implication and reification.

use std::ops::Not;

use super::cells::Model;
use super::sums::Sum;
use crate::constraints::Clause;
use crate::problem::{Cell, Constraint, Literal};

/// A [`Literal`], or a comparison of two cells such as `a.less_than(b)`. `!` negates it. It asks nothing
/// until it is given to [`Model::require`], [`Model::implies`] or [`Model::reify`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub struct Condition(Form);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Literal(Literal),
    Compare(Cell, Comparison, Cell),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Comparison {
    Equal,
    Unequal,
    Less,
    NoMore,
}

impl Cell {
    /// The two cells have the same value.
    pub fn equals(self, other: Self) -> Condition {
        Condition(Form::Compare(self, Comparison::Equal, other))
    }

    /// The two cells have different values.
    pub fn differs_from(self, other: Self) -> Condition {
        Condition(Form::Compare(self, Comparison::Unequal, other))
    }

    /// This cell's value is below the other's.
    pub fn less_than(self, other: Self) -> Condition {
        Condition(Form::Compare(self, Comparison::Less, other))
    }

    /// This cell's value is not above the other's.
    pub fn no_more_than(self, other: Self) -> Condition {
        Condition(Form::Compare(self, Comparison::NoMore, other))
    }
}

impl Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        match self.0 {
            Form::Literal(literal) => (!literal).into(),
            Form::Compare(left, Comparison::Equal, right) => left.differs_from(right),
            Form::Compare(left, Comparison::Unequal, right) => left.equals(right),
            Form::Compare(left, Comparison::Less, right) => right.no_more_than(left),
            Form::Compare(left, Comparison::NoMore, right) => right.less_than(left),
        }
    }
}

impl<L: Into<Literal>> From<L> for Condition {
    fn from(literal: L) -> Self {
        Self(Form::Literal(literal.into()))
    }
}

impl Comparison {
    /// Requires it of the `difference` of two cells.
    fn post(self, difference: Sum<'_>) -> Constraint {
        match self {
            Self::Equal => difference.equals(0),
            Self::Unequal => difference.differs_from(0),
            Self::Less => difference.at_most(-1),
            Self::NoMore => difference.at_most(0),
        }
    }
}

/// Logic.
impl Model {
    /// Requires that `condition` holds. A comparison of two different cells removes every value that
    /// no solution of it has.
    pub fn require(&mut self, condition: impl Into<Condition>) -> Constraint {
        self.implies(None::<Literal>, condition)
    }

    /// Requires that at least one of `literals` is true. When all but one are false, that one is made
    /// true (unit propagation).
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let (lamp, digit) = (model.boolean(), model.cell(&(1..=9).collect()));
    /// model.clause([!lamp, digit.at_least(8)]);
    /// assert_eq!(model.search(&Options::new())?.count().count, 9 + 2);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    #[doc(alias = "or")]
    pub fn clause(&mut self, literals: impl IntoIterator<Item = impl Into<Literal>>) -> Constraint {
        self.add_builtin(Clause::new(literals.into_iter().map(Into::into).collect()))
    }

    /// Requires that `conclusion` holds if all of `premises` are true. It prunes as
    /// [`require`](Self::require) does once they are, and makes the last open premise false once the
    /// cells' bounds rule the conclusion out.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let [a, b] = [(); 2].map(|()| model.cell(&(0..=2).collect()));
    /// model.implies([a.is_not(0), b.is_not(0)], a.equals(b));
    /// assert_eq!(model.search(&Options::new())?.count().count, 7);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn implies(
        &mut self,
        premises: impl IntoIterator<Item = impl Into<Literal>>,
        conclusion: impl Into<Condition>,
    ) -> Constraint {
        match conclusion.into().0 {
            Form::Literal(literal) => {
                self.clause(premises.into_iter().map(|premise| !premise.into()).chain([literal]))
            }
            Form::Compare(left, comparison, right) => {
                comparison.post(self.linear([(1, left), (-1, right)]).only_if(premises))
            }
        }
    }

    /// Adds a Boolean that is 1 exactly when `condition` holds.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let [a, b, c] = [(); 3].map(|()| model.cell(&(1..=3).collect()));
    /// let rises = [model.reify(a.less_than(b)), model.reify(b.less_than(c))];
    /// model.count(rises).equals(2);
    /// assert_eq!(model.search(&Options::new())?.count().count, 1);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn reify(&mut self, condition: impl Into<Condition>) -> Cell {
        let truth = self.boolean();
        match condition.into().0 {
            Form::Literal(literal) => self.count([literal]).equals(truth),
            Form::Compare(left, comparison, right) => {
                comparison.post(self.linear([(1, left), (-1, right)]).iff(truth))
            }
        };
        truth
    }
}
