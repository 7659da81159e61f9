//! The flags, and reading them into what the library takes.

pub(crate) mod book;
pub(crate) mod file_type;
pub(crate) mod flags;
pub(crate) mod inputs;
pub(crate) mod pictures;
pub(crate) mod search;
pub(crate) mod settings;
pub(crate) mod verb;
