//! A linear objective: a sum that branch and bound must raise.

use super::linear::{Side, Terms};
use crate::problem::{Domain, Solution};
use crate::store::{Conflict, Store};

/// Its *score* is the sum's excess over the least that it could ever be, so that it is never
/// negative, and can be added to the scores of words.
#[derive(Clone)]
pub(crate) struct LinearObjective {
    pub(crate) terms: Terms,
    least: i64,
}

impl LinearObjective {
    /// The cells' `domains` are by index.
    pub(crate) fn new(terms: Terms, domains: &[Domain]) -> Self {
        let least = terms.0.iter().filter_map(|term| {
            domains.get(term.cell().index())?.iter().map(|value| term.at(value)).min()
        });
        Self { least: least.sum(), terms }
    }

    pub(crate) fn score(&self, solution: &Solution) -> u64 {
        let sum: i64 = self.terms.0.iter().map(|term| term.at(solution[term.cell()])).sum();
        (sum - self.least) as u64
    }

    pub(crate) fn best_score(&self, store: &Store) -> u64 {
        (self.terms.bounds(store).1 - self.least) as u64
    }

    /// Removes the values with which the score would fall short of `score`.
    pub(crate) fn demand(&self, store: &mut Store, score: u64) -> Result<(), Conflict> {
        match self.best_score(store).checked_sub(score) {
            Some(slack) => self.terms.keep_within(store, Side::High, slack, |_| Vec::new()),
            None => Err(store.fail(|store| self.terms.reason(store, Side::High))),
        }
    }
}
