//! Grades and hints for any kind whose plan is a model: the [`Tutor`] trait, and its two operations.

mod contract;
mod grade;
mod operations;
mod wording;
mod worksheet;

pub use contract::{Advice, Tutor};
pub(super) use grade::rate;
pub use grade::{Difficulty, Grade, Obstacle};
pub(super) use operations::operations;
pub use worksheet::{Role, Worksheet};
