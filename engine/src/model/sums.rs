//! Stating sums and counts, and the objective.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use super::cells::Model;
use crate::constraints::{Goal, Linear, LinearObjective, Term, Terms};
use crate::problem::{Cell, Constraint, Literal};

const TOO_LARGE: &str = "a sum could pass 2^60";

/// A sum that is being stated, from [`Model::linear`], [`Model::sum`] or [`Model::count`]. It asks
/// nothing until it is compared with a total.
///
/// The constraint propagates bounds. With one term left open, or two in an equation, it removes every
/// value that no solution of it has. A model whose sum could pass 2<sup>60</sup> cannot be searched.
///
/// ```
/// # use crossgrain_engine::{Model, Options};
/// let mut model = Model::new();
/// let [a, b] = [(); 2].map(|()| model.cell(&(0..=9).collect()));
/// model.linear([(2, a), (-1, b)]).equals(15);
/// model.count([a.is(9), b.is(9)]).at_most(0);
/// assert_eq!(model.search(&Options::new())?.count().count, 1);
/// # Ok::<(), crossgrain_engine::Error>(())
/// ```
#[must_use = "a sum asks nothing until it is compared with a total"]
pub struct Sum<'a> {
    model: &'a mut Model,
    terms: Vec<Term>,
    conditions: Vec<Literal>,
    truth: Option<Literal>,
}

/// What a [`Sum`] is compared with: a number or a [`Cell`].
#[derive(Debug, Clone, Copy)]
pub struct Total {
    number: i64,
    cell: Option<Cell>,
}

impl From<i64> for Total {
    fn from(number: i64) -> Self {
        Self { number, cell: None }
    }
}

impl From<i32> for Total {
    fn from(number: i32) -> Self {
        i64::from(number).into()
    }
}

impl From<usize> for Total {
    fn from(number: usize) -> Self {
        i64::try_from(number).unwrap_or(i64::MAX).into()
    }
}

impl From<Cell> for Total {
    fn from(cell: Cell) -> Self {
        Self { number: 0, cell: Some(cell) }
    }
}

/// Sums.
impl Model {
    /// The sum of some cells' values, each times a coefficient.
    pub fn linear(&mut self, terms: impl IntoIterator<Item = (i64, Cell)>) -> Sum<'_> {
        let terms = terms.into_iter().map(|(coefficient, cell)| Term::Value(coefficient, cell));
        Sum { model: self, terms: terms.collect(), conditions: Vec::new(), truth: None }
    }

    /// The sum of some cells' values.
    pub fn sum(&mut self, cells: impl IntoIterator<Item = impl Borrow<Cell>>) -> Sum<'_> {
        self.linear(cells.into_iter().map(|cell| (1, *cell.borrow())))
    }

    /// How many of `literals` are true.
    #[doc(alias = "cardinality")]
    pub fn count(&mut self, literals: impl IntoIterator<Item = impl Into<Literal>>) -> Sum<'_> {
        literals.into_iter().fold(self.linear([]), |sum, literal| sum.plus(1, literal))
    }
}

impl Sum<'_> {
    /// Adds `coefficient` to the sum when `literal` is true.
    pub fn plus(mut self, coefficient: i64, literal: impl Into<Literal>) -> Self {
        self.terms.push(Term::Truth(coefficient, literal.into()));
        self
    }

    /// The comparison need hold only if all of `literals` are true.
    #[doc(alias = "half reification")]
    pub fn only_if(mut self, literals: impl IntoIterator<Item = impl Into<Literal>>) -> Self {
        self.conditions.extend(literals.into_iter().map(Into::into));
        self
    }

    /// The comparison holds exactly when `literal` is true. A sum takes only one such literal.
    #[doc(alias = "reify")]
    pub fn iff(mut self, literal: impl Into<Literal>) -> Self {
        if self.truth.replace(literal.into()).is_some() {
            self.model.note_fault("a sum has `iff` twice".into());
        }
        self
    }

    /// Requires that the sum is `total`.
    pub fn equals(mut self, total: impl Into<Total>) -> Constraint {
        let total = self.move_left(total.into());
        self.post(total..=total, true)
    }

    /// Requires that the sum is not `total`.
    pub fn differs_from(mut self, total: impl Into<Total>) -> Constraint {
        let total = self.move_left(total.into());
        self.post(total..=total, false)
    }

    /// Requires that the sum is `total` or less.
    pub fn at_most(mut self, total: impl Into<Total>) -> Constraint {
        let total = self.move_left(total.into());
        self.post(i64::MIN..=total, true)
    }

    /// Requires that the sum is `total` or more.
    pub fn at_least(mut self, total: impl Into<Total>) -> Constraint {
        let total = self.move_left(total.into());
        self.post(total..=i64::MAX, true)
    }

    /// Requires that the sum is from `low` to `high`, both included.
    pub fn between(self, low: i64, high: i64) -> Constraint {
        self.post(low..=high, true)
    }

    /// Has [`Options::best`](crate::Options::best) make the sum as great as it can be, in place of
    /// any earlier objective. The scores of words are added to it.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Objective, Options};
    /// let mut model = Model::new();
    /// let packed = model.booleans(3);
    /// model.linear([4, 3, 3].into_iter().zip(packed.clone())).at_most(6);
    /// model.linear([5, 3, 4].into_iter().zip(packed.clone())).maximize();
    /// let (outcome, summary) = model.solve(&Options::new().best(Objective::Total))?;
    /// assert!(outcome.solved().unwrap().values(&packed).eq([0, 1, 1]));
    /// assert_eq!(summary.optimal, Some(true));
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn maximize(self) {
        self.set_objective(|term| term);
    }

    /// As [`maximize`](Self::maximize), but as small as it can be.
    pub fn minimize(self) {
        self.set_objective(Term::negated);
    }

    /// Makes it the objective to maximise, with each term as `orient` gives it.
    fn set_objective(self, orient: impl Fn(Term) -> Term) {
        let definition = self.model.prepared.edit();
        match Terms::new(self.terms, &definition.domains) {
            _ if self.truth.is_some() || !self.conditions.is_empty() => {
                definition.note_fault("an objective has `only_if` or `iff`".into());
            }
            None => definition.note_fault(TOO_LARGE.into()),
            Some(Terms(terms)) => {
                let terms = Terms(terms.into_iter().map(orient).collect());
                definition.objective = Some(LinearObjective::new(terms, &definition.domains));
            }
        }
    }

    /// Subtracts the total's cell from the sum, and returns the number that is left.
    fn move_left(&mut self, Total { number, cell }: Total) -> i64 {
        self.terms.extend(cell.map(|cell| Term::Value(-1, cell)));
        number
    }

    fn post(self, range: RangeInclusive<i64>, inside: bool) -> Constraint {
        let goal = match (self.truth, inside) {
            (None, true) => Goal::Inside,
            (None, false) => Goal::Outside,
            (Some(truth), _) => Goal::InsideIff(if inside { truth } else { !truth }),
        };
        match Terms::new(self.terms, &self.model.definition().domains) {
            Some(terms) => self.model.add_builtin(Linear::new(terms, range, goal, self.conditions)),
            None => self.model.refuse(TOO_LARGE.into()),
        }
    }
}
