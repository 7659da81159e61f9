//! A propagator as [`check_propagator`](super::check_propagator) posts it: with its pruning off, or
//! with its reasons recorded.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::problem::{Cell, Literal, Solution};
use crate::store::{Conflict, Event, Priority, Propagator, Store};

pub(super) enum Role {
    /// Only `holds` counts.
    Idle,
    Plain,
    Recorded(Arc<Mutex<Claims>>),
}

/// What a propagator has said of its own pruning.
#[derive(Default)]
pub(super) struct Claims {
    /// Each reason, and its conclusion. `None` is a dead end.
    deductions: BTreeSet<(Vec<Literal>, Option<Literal>)>,
    untrue: Option<Literal>,
}

impl Claims {
    /// What is wrong with a claim, given all the solutions and a way to `show` one.
    pub(super) fn fault(
        &self,
        solutions: &BTreeSet<Solution>,
        show: impl Fn(&Solution) -> Vec<usize>,
    ) -> Option<String> {
        if let Some(literal) = self.untrue {
            return Some(format!("gives {literal} as a reason before that is true"));
        }
        self.deductions.iter().find_map(|(reason, conclusion)| {
            let refutes = |solution: &&Solution| {
                let holds = |literal: &Literal| literal.holds(solution[literal.cell]);
                reason.iter().all(holds) && !conclusion.iter().any(holds)
            };
            let values = show(solutions.iter().find(refutes)?);
            let conclusion = conclusion.map_or("a dead end".into(), |literal| literal.to_string());
            let reason = Vec::from_iter(reason.iter().map(Literal::to_string)).join(", ");
            Some(format!(
                "concludes {conclusion} from [{reason}], but its `holds` accepts {values:?}"
            ))
        })
    }
}

pub(super) fn lock(claims: &Mutex<Claims>) -> MutexGuard<'_, Claims> {
    claims.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct StandIn<P> {
    pub(super) propagator: Arc<P>,
    pub(super) role: Role,
}

impl<P: Propagator> Propagator for StandIn<P> {
    fn scope(&self) -> &[Cell] {
        self.propagator.scope()
    }

    fn holds(&self, values: &[usize]) -> bool {
        self.propagator.holds(values)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut claims = match &self.role {
            Role::Idle => return Ok(()),
            Role::Plain => return self.propagator.propagate(store),
            Role::Recorded(claims) => lock(claims),
        };
        (store.reasons.are_wanted, store.reasons.are_checked) = (true, true);
        let outcome = self.propagator.propagate(store);
        let reasons = std::mem::take(&mut store.reasons);
        claims.untrue = claims.untrue.or(reasons.untrue);
        for deduction in reasons.deductions {
            claims
                .deductions
                .insert((reasons.literals[deduction.reason].to_vec(), deduction.conclusion));
        }
        outcome
    }

    fn wakes_on(&self) -> Event {
        self.propagator.wakes_on()
    }

    fn priority(&self) -> Priority {
        self.propagator.priority()
    }

    fn name(&self) -> &str {
        self.propagator.name()
    }
}
