//! New puzzles for any kind that says what its clues are.
//!
//! A kind implements [`Generator`]. An [`attempt`] goes from a random answer to a puzzle that is proved
//! unique and is of the level asked for. A [`run`] makes many, and the [`maker`] offers that as `make`.

mod attempt;
mod brief;
mod contract;
mod maker;
mod run;

pub use brief::Brief;
pub use contract::{Generator, Made};
pub(super) use maker::Maker;
pub use run::MAX_COPIES;
