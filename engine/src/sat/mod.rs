//! Clause learning on Boolean variables, and the encoding of cells as such variables.
//!
//! This is a conflict-driven solver in the manner of MiniSat (Eén and Sörensson, "An extensible
//! SAT-solver", 2003), less its main loop, which is in `search/learning/`. It knows no constraint:
//! each either writes itself as clauses through the [`Encoder`], or hands over a reason with each
//! literal that it implies, as a [`Theory`] or a propagator.

mod activity;
mod analysis;
mod assignment;
mod cardinality;
mod clauses;
mod encoder;
mod implications;
mod lit;
mod solver;
mod theory;
mod unary;
mod watches;

pub(crate) use assignment::Reason;
pub(crate) use encoder::{Dictionary, Encoder, Room};
pub(crate) use lit::Lit;
pub(crate) use solver::Sat;
pub(crate) use theory::{Theories, Theory};
pub(crate) use unary::Unary;
