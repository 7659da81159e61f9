//! `completions SHELL`: a script that completes kinds, verbs and flags.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::Tool;
use crate::exit::Failure;

pub(super) const TOOL: Tool = Tool {
    name: "completions",
    about: "Print a shell's completion script",
    arguments: || {
        let shell = Arg::new("shell").value_name("SHELL").help("The shell").required(true);
        vec![shell.value_parser(value_parser!(Shell))]
    },
    run,
};

fn run(matches: &ArgMatches, mut tree: Command) -> Result<(), Failure> {
    let shell = *matches.get_one::<Shell>("shell").expect("clap requires a shell");
    // Made in memory, as `generate` panics if a write fails.
    let (name, mut script) = (tree.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut tree, name, &mut script);
    super::print(&script)
}
