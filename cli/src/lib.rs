//! The `crossgrain` command, over any [`Registry`] of puzzle kinds.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     // Add your own kinds with `Registry::with`.
//!     crossgrain_cli::run(crossgrain::registry())
//! }
//! ```
//!
//! The default feature `mimalloc` serves only the `crossgrain` binary. Turn it off, and no C
//! compiler is needed.

mod arguments;
mod console;
mod destination;
mod exit;
mod file_type;
mod grammar;
mod interrupt;
mod json;
mod monitor;
mod output;
mod pictures;
mod printer;
mod search_options;
mod session;
mod settings;
mod status;
mod tools;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use crossgrain::Registry;

use exit::{Exit, Failure};
use grammar::Request;

/// Does what the process's arguments ask. Call it once, from `main`: it takes over Ctrl-C, and
/// leaves its memory for the system to free.
pub fn run(registry: Registry) -> ExitCode {
    ExitCode::from(run_with(&registry, std::env::args_os()))
}

/// As [`run`], for a host whose own arguments are not the command's. The first of `arguments` is
/// the command's name. Returns the exit status.
pub fn run_with(registry: &Registry, arguments: impl IntoIterator<Item = OsString>) -> u8 {
    dispatch(registry, arguments.into_iter().collect()).unwrap_or_else(Failure::report) as u8
}

fn dispatch(registry: &Registry, arguments: Vec<OsString>) -> Result<Exit, Failure> {
    interrupt::listen();
    match grammar::parse(registry, arguments)? {
        Request::Verb(kind, verb, matches) => verbs::run(kind, verb, matches),
        Request::Tool(tool, matches, tree) => (tool.run)(&matches, *tree).map(|()| Exit::Answered),
    }
}
