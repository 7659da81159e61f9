//! Filling a grid from a word list.
//!
//! A `Filler` holds the grid, the list and the user's `rules`. From those, `coverage` works out
//! which squares to fill and `vocabulary` which words each slot may take. `model` states that to
//! the engine and decodes a solution as an `answer`, `search` runs it, and `verify` checks the
//! answer independently. `clear_excluded` makes room to replace words in a grid already filled.
//! `near_repeats` judges which entries are too alike, and `variety` puts that in the model.
//! `shared_runs` keeps long runs of letters from repeating. `required` words join the vocabulary,
//! and `placement` finds them slots. `favourites` says which preferred words a fill has. Given
//! guesses, `guessing` takes the place of the model and its search.

pub(super) mod answer;
mod clear_excluded;
pub(super) mod coverage;
mod favourites;
pub(super) mod filler;
mod guessing;
pub(super) mod model;
pub(super) mod near_repeats;
mod placement;
mod required;
pub(super) mod rules;
mod search;
mod shared_runs;
mod variety;
mod verify;
pub(super) mod vocabulary;
