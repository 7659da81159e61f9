//! The plain data in which problems and their solutions are stated.

mod assumptions;
mod domain;
mod error;
mod graph;
mod handles;
mod literal;
mod random;
mod solution;

pub(crate) use assumptions::Assumption;
pub use assumptions::Assumptions;
pub use domain::Domain;
pub(crate) use domain::{BLOCK_BITS, has_bit, ones};
pub use error::Error;
pub use graph::Graph;
pub use handles::{Cell, Constraint, Register};
pub(crate) use handles::{Handle, Handles};
pub use literal::Literal;
pub(crate) use literal::Test;
pub use random::Random;
pub use solution::{Domains, Solution};
