//! Which literals are true, in what order they became so, and why.

use super::clauses::{ClauseId, Clauses};
use super::lit::Lit;

/// Why a literal is true: which false literals leave it no choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It is a decision, or a fact.
    None,
    /// The other literal of a clause of two.
    Binary(Lit),
    /// All but the first literal of a longer clause.
    Clause(ClauseId),
    /// A propagator's reason, as a place in [`Assignment::explanations`].
    Explained(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Cause {
    pub(super) level: u32,
    pub(super) reason: Reason,
}

/// Where a decision level starts.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) trail: usize,
    pub(super) explanations: usize,
}

#[derive(Default)]
pub(super) struct Assignment {
    /// By literal.
    pub(super) values: Vec<Option<bool>>,
    /// By variable.
    pub(super) causes: Vec<Cause>,
    pub(super) trail: Vec<Lit>,
    pub(super) levels: Vec<Level>,
    /// Each is a length, and then that many false literals. Backtracking drops them.
    pub(super) explanations: Vec<Lit>,
}

impl Assignment {
    pub(super) fn add_variable(&mut self) -> Lit {
        self.values.extend([None; 2]);
        self.causes.push(Cause { level: 0, reason: Reason::None });
        Lit::new(self.causes.len() - 1, true)
    }

    #[inline]
    pub(super) fn value(&self, lit: Lit) -> Option<bool> {
        self.values[lit.index()]
    }

    #[inline]
    pub(super) fn level_of(&self, lit: Lit) -> usize {
        self.causes[lit.variable()].level as usize
    }

    #[inline]
    pub(super) fn assign(&mut self, lit: Lit, reason: Reason) {
        (self.values[lit.index()], self.values[(!lit).index()]) = (Some(true), Some(false));
        self.causes[lit.variable()] = Cause { level: self.levels.len() as u32, reason };
        self.trail.push(lit);
    }

    /// The false literals of a reason.
    #[inline]
    pub(super) fn antecedents<'a>(&'a self, reason: &'a Reason, clauses: &'a Clauses) -> &'a [Lit] {
        match reason {
            Reason::None => &[],
            Reason::Binary(other) => std::slice::from_ref(other),
            Reason::Clause(clause) => &clauses.lits(*clause)[1..],
            Reason::Explained(at) => {
                let length = self.explanations[*at as usize].index();
                &self.explanations[*at as usize + 1..][..length]
            }
        }
    }
}
