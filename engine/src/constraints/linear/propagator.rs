//! A sum that must lie inside or outside a range.
//!
//! It propagates bounds (Harvey and Schimpf, "Bounds consistency techniques for long linear
//! constraints", 2002). With one open term, or two in an equation, it removes every value that has
//! no support.

use std::ops::RangeInclusive;

use super::terms::{Side, Terms};
use crate::problem::{Cell, Literal};
use crate::store::{Conflict, Propagator, Store};

/// A cell with more values than this is pruned by its bounds alone.
const MAX_VALUES_TRIED: usize = 4096;

/// Where the sum must lie.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Goal {
    Inside,
    Outside,
    /// Inside exactly when the literal is true.
    InsideIff(Literal),
}

pub(crate) struct Linear {
    pub(super) terms: Terms,
    /// Its ends are within twice [`Terms::MAX`] of 0.
    pub(super) range: RangeInclusive<i64>,
    pub(super) goal: Goal,
    /// It asks nothing unless all these are true.
    pub(super) conditions: Vec<Literal>,
    /// The cells of the terms, of the conditions, and of the goal.
    scope: Vec<Cell>,
}

impl Linear {
    pub(crate) fn new(
        terms: Terms,
        range: RangeInclusive<i64>,
        goal: Goal,
        conditions: Vec<Literal>,
    ) -> Self {
        let mut scope = Vec::from_iter(terms.0.iter().map(|term| term.cell()));
        scope.extend(conditions.iter().map(|condition| condition.cell));
        if let Goal::InsideIff(literal) = goal {
            scope.push(literal.cell);
        }
        let clamp = |end: &i64| *end.clamp(&(-2 * Terms::MAX), &(2 * Terms::MAX));
        Self { terms, range: clamp(range.start())..=clamp(range.end()), goal, conditions, scope }
    }

    /// Those of the conditions and the goal that are decided.
    fn premises(&self, store: &Store) -> Vec<Literal> {
        let mut premises = self.conditions.clone();
        if let Goal::InsideIff(literal) = self.goal {
            premises.extend([literal, !literal]);
        }
        premises.retain(|&premise| store.truth(premise) == Some(true));
        premises
    }

    /// The premises, and what keeps the sum's bounds on `sides` where they are.
    fn reason(&self, store: &Store, sides: &[Side]) -> Vec<Literal> {
        let bounds = sides.iter().flat_map(|&side| self.terms.reason(store, side));
        bounds.chain(self.premises(store)).collect()
    }

    /// Whether the sum is inside the range, if its bounds decide that, and which of them do.
    fn verdict(&self, (min, max): (i64, i64)) -> Option<(bool, &'static [Side])> {
        match (*self.range.start(), *self.range.end()) {
            (low, high) if low > high => Some((false, &[])),
            (_, high) if min > high => Some((false, &[Side::Low])),
            (low, _) if max < low => Some((false, &[Side::High])),
            (low, high) if min < low || max > high => None,
            (low, _) if low < -Terms::MAX => Some((true, &[Side::High])),
            (_, high) if high > Terms::MAX => Some((true, &[Side::Low])),
            _ => Some((true, &[Side::Low, Side::High])),
        }
    }

    /// Prunes the terms of a sum whose bounds are `min` and `max`, and leave open whether it is `inside`.
    fn prune(
        &self,
        store: &mut Store,
        inside: bool,
        (min, max): (i64, i64),
    ) -> Result<(), Conflict> {
        let (low, high) = (*self.range.start(), *self.range.end());
        let mut keep = |side, slack: i64, also: &[Side]| {
            self.terms.keep_within(store, side, slack as u64, |store| self.reason(store, also))
        };
        // One side in each call, since pruning by it moves the other bound.
        match inside {
            false if min >= low => keep(Side::High, max - (high + 1), &[Side::Low]),
            false if max <= high => keep(Side::Low, (low - 1) - min, &[Side::High]),
            false => self.prune_values(store, false),
            true => {
                keep(Side::Low, high - min, &[])?;
                if self.terms.bounds(store) == (min, max) {
                    let why = |store: &Store| self.premises(store);
                    self.terms.keep_within(store, Side::High, (max - low) as u64, why)?;
                }
                if low == high { self.prune_values(store, true) } else { Ok(()) }
            }
        }
    }

    /// Removes what bounds cannot: from the last open term, the values that put the sum inside the
    /// range if it must not be; or from the last two of an equation, those with no partner.
    fn prune_values(&self, store: &mut Store, inside: bool) -> Result<(), Conflict> {
        let (mut open, mut rest) = (Vec::new(), 0);
        for (at, term) in self.terms.0.iter().enumerate() {
            match term.bounds(store) {
                (min, max) if min == max => rest += min,
                _ if open.len() == 2 || store.size(term.cell()) > MAX_VALUES_TRIED => return Ok(()),
                _ => open.push((at, *term)),
            }
        }
        let reason = |store: &Store| {
            let is_fixed = |(at, _): &(usize, _)| open.iter().all(|(open, _)| open != at);
            let fixed = self.terms.0.iter().enumerate().filter(is_fixed);
            let ends = fixed
                .flat_map(|(_, term)| [Side::Low, Side::High].map(|side| term.reason(store, side)));
            Vec::from_iter(ends.flatten().chain(self.premises(store)))
        };
        match open[..] {
            [(_, term)] if !inside => {
                let hits = |&value: &usize| self.range.contains(&(rest + term.at(value)));
                let values = Vec::from_iter(store.values(term.cell()).filter(hits));
                store.deduce(values.into_iter().map(|value| term.cell().is_not(value)), reason)
            }
            [(_, first), (_, second)] if inside => {
                for (term, other) in [(first, second), (second, first)] {
                    for value in Vec::from_iter(store.values(term.cell())) {
                        let partner = other.equals(self.range.start() - rest - term.at(value));
                        if partner.is_none_or(|partner| store.truth(partner) == Some(false)) {
                            let why = |store: &Store| {
                                [reason(store), Vec::from_iter(partner.map(|it| !it))].concat()
                            };
                            store.deduce([term.cell().is_not(value)], why)?;
                        }
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

impl Propagator for Linear {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        let (summed, others) = values.split_at(self.terms.0.len());
        let sum = self.terms.0.iter().zip(summed).map(|(term, &value)| term.at(value)).sum();
        let inside = match self.goal {
            Goal::Inside => true,
            Goal::Outside => false,
            Goal::InsideIff(literal) => literal.holds(others[self.conditions.len()]),
        };
        let applies =
            self.conditions.iter().zip(others).all(|(literal, &value)| literal.holds(value));
        !applies || self.range.contains(&sum) == inside
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        // The one condition that is not yet true. With two, or a false one, nothing follows.
        let mut unmet = None;
        for &condition in &self.conditions {
            match store.truth(condition) {
                Some(true) => {}
                None if unmet.is_none() => unmet = Some(condition),
                _ => return Ok(()),
            }
        }
        let wanted = match self.goal {
            Goal::Inside => Some(true),
            Goal::Outside => Some(false),
            Goal::InsideIff(literal) => store.truth(literal),
        };
        let bounds = self.terms.bounds(store);
        let Some((inside, sides)) = self.verdict(bounds) else {
            return match (wanted, unmet) {
                (Some(inside), None) => self.prune(store, inside, bounds),
                _ => Ok(()),
            };
        };
        let reason = |store: &Store| self.reason(store, sides);
        match (self.goal, unmet) {
            (_, Some(condition)) if wanted == Some(!inside) => store.deduce([!condition], reason),
            (_, None) if wanted == Some(!inside) => Err(store.fail(reason)),
            (Goal::InsideIff(literal), None) => {
                store.deduce([if inside { literal } else { !literal }], reason)
            }
            _ => Ok(()),
        }
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}
