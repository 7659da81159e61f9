//! The tree of commands: `crossgrain KIND VERB FILE [options]`, and the tools beside the kinds.

use std::ffi::OsString;
use std::path::Path;

use clap::Command;
use crossgrain::{Error, Kind, Registry, session};

use crate::args::verb;
use crate::output::exit;
use crate::tools::{self, Tool};

const NAME: &str = "crossgrain";

/// A plugin's binary has a name of its own. It goes into shell scripts, so it must be a plain word.
pub(crate) fn program_name(path: Option<&OsString>) -> &str {
    let is_word = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
    let stem = path.and_then(|path| Path::new(path).file_stem()?.to_str());
    stem.filter(|stem| stem.split(['-', '_']).all(is_word)).unwrap_or(NAME)
}

/// With `only` a kind, the others are left without their verbs, which take a millisecond to build.
pub(crate) fn tree(name: &str, registry: &Registry, only: Option<&Kind>) -> Result<Command, Error> {
    if let Some(tool) = tools::ALL.iter().find(|tool| registry.get(tool.name).is_some()) {
        return Err(Error::Plugin(format!("a kind may not be named '{}'", tool.name)));
    }
    let kinds = registry.kinds().iter().map(|kind| match only {
        Some(only) if !std::ptr::eq(only, kind) => Ok(Command::new(kind.info().name)),
        _ => kind_command(kind),
    });
    let tool_command =
        |tool: &Tool| Command::new(tool.name).about(tool.about).args((tool.arguments)());
    Ok(menu(name, "KIND", "Kinds, then tools")
        .bin_name(name.to_owned())
        .version(env!("CARGO_PKG_VERSION"))
        .about("Design and fill crosswords, and make and solve other grid puzzles")
        .override_usage(format!(
            "{name} <KIND> <VERB> <FILE> [OPTIONS]\n       {name} <TOOL> [ARGUMENTS]"
        ))
        .after_help(exit::HELP)
        .subcommands(kinds.collect::<Result<Vec<_>, _>>()?)
        .subcommands(tools::ALL.iter().map(tool_command)))
}

fn kind_command(kind: &Kind) -> Result<Command, Error> {
    let info = kind.info();
    let mut command = menu(info.name, "VERB", "Verbs").about(info.summary);
    if !info.example.is_empty() {
        let example: String = info.example.lines().map(|line| format!("\n  {line}")).collect();
        command = command.after_help(format!("A puzzle looks like this:{example}"));
    }
    for (solver, operation) in session::operations(kind)? {
        command = command.subcommand(verb::command(kind, solver, &operation)?);
    }
    Ok(command)
}

fn menu(name: &str, placeholder: &'static str, heading: &'static str) -> Command {
    Command::new(name.to_owned())
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .subcommand_value_name(placeholder)
        .subcommand_help_heading(heading)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        tree(NAME, &crossgrain::registry(), None).unwrap().debug_assert();
    }

    #[test]
    fn a_plugins_binary_goes_by_its_own_name_if_that_is_plain() {
        let cases = [("bin/my-toy.exe", "my-toy"), ("__main__.py", NAME), ("toy (1)", NAME)];
        for (path, name) in cases {
            assert_eq!(program_name(Some(&path.into())), name);
        }
    }
}
