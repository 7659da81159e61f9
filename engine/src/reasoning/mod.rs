//! Solving as a person does, to tell how hard a puzzle is and what to look at next.
//!
//! The [`reasoner`] takes the easiest kind of step that gets anywhere. A [`rating`] adds up the effort
//! of those steps, and a [`hint`] is the first of them that fills a cell, with what it rests on.

mod hint;
mod rating;
mod reasoner;

pub use hint::Hint;
pub(crate) use hint::Hinter;
pub(crate) use rating::rate;
