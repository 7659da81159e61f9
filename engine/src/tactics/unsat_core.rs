//! Why a model has no solution: a minimal unsatisfiable core, which is a set of constraints that
//! cannot hold together, though any fewer of them can.
//!
//! It is found by deletion (Chinneck and Dravnieks, "Locating minimal infeasible constraint sets in
//! linear programs", 1991): drop each constraint in turn, and leave it out if the rest still have
//! no solution. To start small, a region is first grown around the failures until it has none.

use std::sync::Arc;

use super::driver::{Attempt, Driver, MILLISECOND};
use crate::problem::{Assumptions, Constraint, Error, Literal, Solution};
use crate::propagation::Prepared;
use crate::search::{Options, Stop, Summary};

/// While cores come cheaply, several are found from different starts and the smallest is kept.
const MAX_STARTS: usize = 12;
const WORK_FOR_STARTS: u64 = 300 * MILLISECOND;

/// What [`Model::diagnose`](crate::Model::diagnose) found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Diagnosis {
    /// There is nothing to explain: here is a solution.
    Solvable(Solution),
    /// An unsatisfiable core: it is proved that these constraints cannot all hold.
    #[non_exhaustive]
    Conflict {
        /// In the model's order. There are none if a cell has no value to begin with.
        constraints: Vec<Constraint>,
        /// The assumed literals that take part, in the order given.
        assumed: Vec<Literal>,
        /// Whether the rest can hold without any one of them. Only a stop leaves this false.
        minimal: bool,
    },
    /// A limit or an interrupt came before a solution or a proof that there is none.
    Stopped(Stop),
}

/// What a core may hold. An assumed literal is given by its place among them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Member {
    Constraint(Constraint),
    Assumed(usize),
}

/// See [`Model::diagnose_under`](crate::Model::diagnose_under).
pub(crate) fn find_core(
    model: &Prepared,
    assumptions: &Assumptions,
    options: &Options,
) -> Result<(Diagnosis, Summary), Error> {
    let mut driver = Driver::new(model, options)?;
    driver.search.network().check(assumptions)?;
    match driver.attempt(assumptions.clone(), u64::MAX) {
        Ok(Attempt::Found(found)) => {
            return Ok((Diagnosis::Solvable(found.solution), driver.summary_of_one()));
        }
        Err(why) => return Ok((Diagnosis::Stopped(why), driver.summary(0, Some(why)))),
        Ok(_) => {}
    }
    let first_work = (2 * driver.search.work()).max(5 * MILLISECOND);
    let all = model.definition.all_constraints().collect();
    let mut given = assumptions.clone();
    let literals = given.take_literals();
    let mut shrinker = CoreShrinker { driver, all, given, literals, first_work, core: Vec::new() };
    let mut smallest: Option<Vec<Member>> = None;
    for _ in 0..MAX_STARTS {
        let stopped = shrinker.shrink().is_err();
        if !stopped && smallest.as_ref().is_none_or(|smallest| shrinker.core.len() < smallest.len())
        {
            smallest = Some(shrinker.core.clone());
        }
        if stopped || shrinker.driver.search.work() > WORK_FOR_STARTS {
            break;
        }
    }
    let minimal = smallest.is_some();
    let summary = shrinker.driver.summary(0, None);
    let mut core = smallest.unwrap_or(shrinker.core);
    core.sort_unstable();
    let (mut constraints, mut assumed) = (Vec::new(), Vec::new());
    for member in core {
        match member {
            Member::Constraint(constraint) => constraints.push(constraint),
            Member::Assumed(at) => assumed.push(shrinker.literals[at]),
        }
    }
    Ok((Diagnosis::Conflict { constraints, assumed, minimal }, summary))
}

struct CoreShrinker {
    driver: Driver,
    all: Vec<Constraint>,
    /// The assumptions that hold in every test, and the literals, which may be left out.
    given: Assumptions,
    literals: Vec<Literal>,
    /// What each test gets at first.
    first_work: u64,
    /// Always proved unsatisfiable. The constraints nearest the failures are first.
    core: Vec<Member>,
}

impl CoreShrinker {
    /// Finds a minimal core, starting from all the constraints.
    fn shrink(&mut self) -> Result<(), Stop> {
        self.core = self.nearest_first();
        // Find a short prefix that is unsatisfiable.
        let mut size = 1;
        while size < self.core.len() {
            if let Attempt::Refuted = self.test(&self.core.clone()[..size], self.first_work)? {
                self.core.truncate(size);
            }
            size += size / 2 + 1;
        }
        // Delete the farthest first. A constraint that is needed stays needed, as the set only
        // shrinks. One whose test runs out of work is tried again with more.
        let (mut undecided, mut work) = (self.core.clone(), self.first_work);
        while !undecided.is_empty() {
            for member in std::mem::take(&mut undecided).into_iter().rev() {
                let rest: Vec<Member> =
                    self.core.iter().copied().filter(|&other| other != member).collect();
                match self.test(&rest, work)? {
                    Attempt::Refuted => self.core = rest,
                    Attempt::Undecided => undecided.insert(0, member),
                    Attempt::Found(_) => {}
                }
            }
            work = work.saturating_mul(4);
        }
        Ok(())
    }

    /// Searches with only these constraints switched on, and these literals assumed.
    fn test(&mut self, members: &[Member], work: u64) -> Result<Attempt, Stop> {
        let (mut is_on, mut assumptions) = (vec![false; self.all.len()], self.given.clone());
        for &member in members {
            match member {
                Member::Constraint(constraint) => is_on[constraint.index()] = true,
                Member::Assumed(at) => assumptions = assumptions.assume(self.literals[at]),
            }
        }
        let off = self.all.iter().filter(|constraint| !is_on[constraint.index()]);
        self.driver.attempt(off.copied().fold(assumptions, Assumptions::switch_off), work)
    }

    /// The literals, and then the constraints in the order that a region growing from the most failed
    /// cell takes them in.
    fn nearest_first(&mut self) -> Vec<Member> {
        let network = Arc::clone(self.driver.search.network());
        let hotspot = Vec::from_iter(self.driver.search.hotspot());
        let mut joined = vec![usize::MAX; network.cell_count()];
        let region = network.graph.neighbourhood(&hotspot, usize::MAX, &mut self.driver.rng);
        for (when, cell) in region.into_iter().enumerate() {
            joined[cell] = when;
        }
        let mut constraints = self.all.clone();
        constraints.sort_by_cached_key(|constraint| {
            network.graph.cells_of(constraint.index()).map(|cell| joined[cell]).max()
        });
        let literals = (0..self.literals.len()).map(Member::Assumed);
        literals.chain(constraints.into_iter().map(Member::Constraint)).collect()
    }
}
