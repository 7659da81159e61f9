//! The store in terms of literals, and changes that come with a reason.

use std::ops::Range;

use super::conflict::Conflict;
use super::domains::Store;
use super::reasons::Deduction;
use crate::problem::Literal;

impl Store {
    /// Whether the literal is true or false for all of its cell's values, if it is either.
    #[inline]
    pub fn truth(&self, literal: Literal) -> Option<bool> {
        let (mut agreeing, mut others) = (0, 0);
        for (index, &block) in self.bits(literal.cell).iter().enumerate() {
            agreeing |= block & literal.mask(index);
            others |= block & !literal.mask(index);
        }
        (agreeing == 0 || others == 0).then_some(others == 0)
    }

    /// Leaves the literal's cell the values that make it true.
    #[inline]
    pub fn enforce(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.narrow(literal.cell, |index, _| literal.mask(index))
    }

    /// Enforces each of `conclusions`, and says why: `reason` gives literals that are true now, and
    /// that force all the conclusions under this rule. A search that learns makes more of a short
    /// reason than of none. No other search calls `reason`, so it may take its time.
    ///
    /// ```
    /// use crossgrain_engine::{Cell, Conflict, Domain, Propagator, Store, testing};
    ///
    /// struct Less([Cell; 2]);
    ///
    /// impl Propagator for Less {
    ///     fn scope(&self) -> &[Cell] {
    ///         &self.0
    ///     }
    ///     fn holds(&self, values: &[usize]) -> bool {
    ///         values[0] < values[1]
    ///     }
    ///     fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
    ///         let [low, high] = self.0;
    ///         let least = store.min(low);
    ///         store.deduce([high.at_least(least + 1)], |_| vec![low.at_least(least)])
    ///     }
    ///     fn gives_reasons(&self) -> bool {
    ///         true
    ///     }
    /// }
    ///
    /// let digits = Domain::from_iter(1..=9);
    /// testing::check_propagator(&[digits.clone(), digits], |_, cells| Less([cells[0], cells[1]]));
    /// ```
    #[doc(alias = "explain")]
    pub fn deduce(
        &mut self,
        conclusions: impl IntoIterator<Item = Literal>,
        reason: impl FnOnce(&Self) -> Vec<Literal>,
    ) -> Result<(), Conflict> {
        let mut conclusions = conclusions.into_iter();
        if !self.reasons.are_wanted {
            return conclusions.try_for_each(|conclusion| self.enforce(conclusion));
        }
        let is_new = |conclusion: &Literal| self.truth(*conclusion) != Some(true);
        let Some(first) = conclusions.find(is_new) else { return Ok(()) };
        let reason = self.keep(reason(self));
        std::iter::once(first).chain(conclusions).try_for_each(|conclusion| {
            let deduction = Deduction { conclusion: Some(conclusion), reason: reason.clone() };
            self.reasons.deductions.push(deduction);
            self.enforce(conclusion)
        })
    }

    /// A dead end to return, with its reason as for [`deduce`](Self::deduce): literals that are true
    /// now, and that this rule does not allow together.
    #[must_use]
    pub fn fail(&mut self, reason: impl FnOnce(&Self) -> Vec<Literal>) -> Conflict {
        if self.reasons.are_wanted {
            let reason = self.keep(reason(self));
            self.reasons.deductions.push(Deduction { conclusion: None, reason });
        }
        Conflict
    }

    fn keep(&mut self, reason: Vec<Literal>) -> Range<usize> {
        if self.reasons.are_checked && self.reasons.untrue.is_none() {
            self.reasons.untrue = reason.iter().copied().find(|&it| self.truth(it) != Some(true));
        }
        let start = self.reasons.literals.len();
        self.reasons.literals.extend(reason);
        start..self.reasons.literals.len()
    }
}
