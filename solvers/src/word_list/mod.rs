//! Scored word lists, from files or built in.

pub(crate) mod english;
mod entry;
mod folding;
mod header;
mod layout;
mod lines;
mod list;
mod loan;
mod lookup;
mod merge;
mod open;
mod read;
mod source;
#[cfg(test)]
mod tests;
mod total;
mod warnings;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[doc(hidden)]
pub use english::set_builtin_reader;
pub use entry::IntoEntry;
pub(crate) use list::MAX_WORD_LENGTH;
pub use list::WordList;
pub use loan::Loan;
