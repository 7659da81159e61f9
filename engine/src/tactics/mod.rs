//! Tactics, which search one model many times under assumptions: for a good solution, the best one,
//! diverse ones, the words that can go in a slot, and the reason why there is no solution.

mod annealing;
mod branch_and_bound;
mod candidates;
mod diverse;
mod driver;
mod improver;
mod lns;
mod relax;
mod repair;
mod scored;
mod solve;
mod unsat_core;

pub(crate) use candidates::list_candidates;
pub use candidates::{Candidate, Verdict};
pub(crate) use solve::{find_one, list_all};
pub use unsat_core::Diagnosis;
pub(crate) use unsat_core::find_core;
