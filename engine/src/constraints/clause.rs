//! A clause: at least one of some literals is true. When all but one are false, that one is enforced.

use super::encode::{Encode, Encoding};
use crate::problem::{Cell, Literal};
use crate::sat::Encoder;
use crate::store::{Conflict, Priority, Propagator, Store};

pub(crate) struct Clause {
    literals: Vec<Literal>,
    scope: Vec<Cell>,
}

impl Clause {
    pub(crate) fn new(literals: Vec<Literal>) -> Self {
        Self { scope: literals.iter().map(|literal| literal.cell).collect(), literals }
    }
}

impl Propagator for Clause {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        self.literals.iter().zip(values).any(|(literal, &value)| literal.holds(value))
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut possible = self.literals.iter().filter(|&&it| store.truth(it) != Some(false));
        let &first = possible.next().ok_or(Conflict)?;
        if possible.next().is_none() {
            store.enforce(first)?;
            store.note_fixpoint();
        }
        Ok(())
    }

    fn priority(&self) -> Priority {
        Priority::Early
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}

impl Encode for Clause {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        encoder.clause(encoder.lits(&self.literals));
        Encoding::Whole
    }
}
