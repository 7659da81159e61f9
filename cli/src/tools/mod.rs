//! The commands that belong to no kind, a file each.

mod completions;
mod manual;
mod merge;

use clap::{Arg, ArgMatches, Command};

use crate::exit::Failure;
use crate::output::Output;

pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) arguments: fn() -> Vec<Arg>,
    /// Gets the whole tree of commands too.
    pub(crate) run: fn(&ArgMatches, Command) -> Result<(), Failure>,
}

pub(crate) static ALL: [Tool; 3] = [merge::TOOL, completions::TOOL, manual::TOOL];

fn print(bytes: &[u8]) -> Result<(), Failure> {
    let output = Output::open(None)?;
    output.bytes(bytes)?;
    output.commit()
}
