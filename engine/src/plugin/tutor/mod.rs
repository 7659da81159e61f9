//! Grades and hints for any kind whose plan is a model: the [`Tutor`] trait, and its two operations.

mod advice;
mod contract;
mod grade;
mod operations;
mod wording;
mod worksheet;

pub use advice::Advice;
pub use contract::Tutor;
pub(super) use grade::rate;
pub use grade::{Difficulty, Grade, Obstacle};
pub(super) use operations::operations;
pub use worksheet::{Role, Worksheet};
