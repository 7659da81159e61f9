//! What English words an entry is made of, from the tables in `solvers/english/`.
//!
//! An entry is split into words by its own spelling, by the built-in list's, or failing those by
//! `segment`. Each word is then looked up for the words that it is a form or a compound of.

mod files;
mod language;
mod reading;
mod segment;
mod tables;

pub(super) use files::entries;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use files::set_builtin_reader;
pub(crate) use reading::{Base, Dialect, Reading};
