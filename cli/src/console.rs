//! Messages for a person, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, this survives a closed standard error, and writes a line in one piece.
pub(crate) fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub(crate) fn warning(message: impl Display) {
    note(format_args!("warning: {message}"));
}

pub(crate) fn error(message: impl Display) {
    note(format_args!("error: {message}"));
}
