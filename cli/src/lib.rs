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

mod args;
mod grammar;
mod output;
mod tools;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use crossgrain::{Registry, session};
use output::exit::{Exit, Failure};
use output::interrupt;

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
    let program = grammar::program_name(arguments.first());
    let named = arguments.get(1).and_then(|name| registry.get(name.to_str()?));
    let mut matches = grammar::tree(program, registry, named)?.try_get_matches_from(&arguments)?;
    let (first, matches) = matches.remove_subcommand().expect("clap requires a kind or a tool");
    if let Some(tool) = tools::ALL.iter().find(|tool| tool.name == first) {
        (tool.run)(&matches, registry, grammar::tree(program, registry, None)?)?;
        return Ok(Exit::Answered);
    }
    let kind = registry.get(&first).expect("clap requires a known kind");
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let known = session::operations(kind)?.into_iter().find(|(_, known)| known.name == verb);
    let (solver, operation) = known.expect("clap requires a known verb");
    verbs::run(program, registry, solver, &operation, matches)
}
