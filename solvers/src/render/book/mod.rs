//! Books: a first page with the rules, numbered puzzles in sections, and their keys at the back.
//!
//! `content` is the book as it is given, and `entries` numbers and names its puzzles. `card` sets
//! one puzzle or key in a slot, `slots` divides a page into those, `front` is the first page, and
//! `binding` puts the pages in order.

mod binding;
mod card;
mod content;
mod entries;
mod front;
mod slots;
#[cfg(test)]
mod tests;

pub(super) use binding::pages;
pub use content::Book;
