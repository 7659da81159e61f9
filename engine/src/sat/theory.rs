//! Rules on Boolean variables that would take too many clauses, and so give each when it is needed
//! (Nieuwenhuis, Oliveras and Tinelli, "Solving SAT and SAT modulo theories", 2006).

use super::lit::Lit;
use super::solver::Sat;
use crate::store::Conflict;

pub(crate) trait Theory: Send + Sync {
    /// The literals that it reads.
    fn lits(&self) -> &[Lit];

    /// Implies what follows, each with its reason. It must fail if all its literals are assigned, and
    /// break the rule.
    fn propagate(&self, sat: &mut Sat) -> Result<(), Conflict>;
}

/// The theories of a model, and which of them have news.
pub(crate) struct Theories {
    theories: Vec<Box<dyn Theory>>,
    /// By variable: the theories that read it.
    readers: Vec<Vec<u32>>,
    is_awake: Vec<bool>,
    /// How much of the trail has been looked at.
    seen: usize,
}

impl Theories {
    pub(super) fn new(theories: Vec<Box<dyn Theory>>) -> Self {
        let mut readers = Vec::new();
        for (index, theory) in (0..).zip(&theories) {
            for variable in theory.lits().iter().map(|lit| lit.variable()) {
                readers.resize(readers.len().max(variable + 1), Vec::new());
                readers[variable].push(index);
            }
        }
        Self { is_awake: vec![true; theories.len()], theories, readers, seen: 0 }
    }

    /// Runs the first theory that has news. Returns whether there was one.
    pub(crate) fn run_one(&mut self, sat: &mut Sat) -> Result<bool, Conflict> {
        if self.theories.is_empty() {
            return Ok(false);
        }
        let news = sat.trail()[self.seen..].iter();
        for &theory in news.filter_map(|lit| self.readers.get(lit.variable())).flatten() {
            self.is_awake[theory as usize] = true;
        }
        self.seen = sat.trail().len();
        let Some(next) = self.is_awake.iter().position(|&it| it) else { return Ok(false) };
        self.theories[next].propagate(sat)?;
        self.is_awake[next] = false;
        Ok(true)
    }

    /// Notes that only the first `length` literals of the trail are as they were.
    pub(crate) fn rewind(&mut self, length: usize) {
        self.seen = self.seen.min(length);
    }
}
