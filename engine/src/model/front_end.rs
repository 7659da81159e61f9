//! What a front end needs, whose user states a model a call at a time. It is no part of the API.

use super::cells::Model;
use crate::problem::{Constraint, Error};

#[doc(hidden)]
impl Model {
    /// Reports a mistake in what `state` posts at once, rather than at the first search. After any
    /// error its constraints are taken back, though not its cells.
    pub fn checked<T>(
        &mut self,
        state: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (handles, count) =
            (self.definition().constraints.clone(), self.definition().rules.len());
        let stated =
            state(self).and_then(|it| self.definition().validate_rules(count).map(|()| it));
        if stated.is_err() {
            self.prepared.edit().take_back(handles, count);
        }
        stated.map_err(|error| match error {
            Error::Plugin(mistake) => Error::Usage(mistake),
            other => other,
        })
    }

    /// What graphs and messages call one of this model's constraints.
    pub fn constraint_name(&self, constraint: Constraint) -> String {
        self.definition().rule_name(constraint.index())
    }
}
