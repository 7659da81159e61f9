//! The `crossgrain` command, over any [`Registry`] of puzzle kinds.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     // Add your own kinds with `Registry::with`.
//!     crossgrain_cli::run(crossgrain::registry())
//! }
//! ```

mod arguments;
mod console;
mod destination;
mod exit;
mod interrupt;
mod monitor;
mod output;
mod pictures;
mod puzzle_file;
mod session;
mod settings;
mod verbs;

use std::process::ExitCode;

use crossgrain::Registry;

use exit::{Exit, Failure};
use session::Session;

/// Does what the process's arguments ask. Call it once, from `main`: it takes over Ctrl-C, and
/// leaves its memory for the system to free.
pub fn run(registry: Registry) -> ExitCode {
    let exit = dispatch(&registry).unwrap_or_else(Failure::report);
    ExitCode::from(exit as u8)
}

fn dispatch(registry: &Registry) -> Result<Exit, Failure> {
    let request = arguments::parse(registry)?;
    let session = Session::open(request.kind, request.matches)?;
    let exit = verbs::run(request.verb, &session)?;
    session.close()?;
    Ok(exit)
}
