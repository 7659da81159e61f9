//! The tree of commands: `crossgrain KIND VERB FILE [options]`, and the tools beside the kinds.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ArgMatches, Command};
use crossgrain::{Error, Info, Kind, Registry, SettingType};

use crate::exit::{self, Failure};
use crate::tools::{self, Tool};
use crate::verbs::{self, Verb, make};
use crate::{arguments, search_options, settings};

const NAME: &str = "crossgrain";

/// What the user asked for.
pub(crate) enum Request<'a> {
    Verb(&'a Kind, &'static Verb, ArgMatches),
    /// With the whole tree, which some tools describe.
    Tool(&'static Tool, ArgMatches, Box<Command>),
}

pub(crate) fn parse(registry: &Registry, arguments: Vec<OsString>) -> Result<Request<'_>, Failure> {
    let name = program_name(arguments.first());
    let mut matches = tree(name, registry)?.try_get_matches_from(&arguments)?;
    let (first, mut matches) = matches.remove_subcommand().expect("clap requires a kind or tool");
    if let Some(tool) = tools::ALL.iter().find(|tool| tool.name == first) {
        return Ok(Request::Tool(tool, matches, Box::new(tree(name, registry)?)));
    }
    let mut request = || {
        let kind = registry.get(&first)?;
        let (verb, matches) = matches.remove_subcommand()?;
        if verb == make::VERB.name {
            return Some(Request::Verb(kind.maker()?, &make::VERB, matches));
        }
        let mut known = verbs::with_puzzle(&first).chain(verbs::without_puzzle(&first));
        Some(Request::Verb(kind, known.find(|known| known.name == verb)?, matches))
    };
    Ok(request().expect("clap requires a known kind and verb"))
}

/// A plugin's binary has a name of its own. It goes into shell scripts, so it must be a plain word.
fn program_name(path: Option<&OsString>) -> &str {
    let is_word = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
    let stem = path.and_then(|path| Path::new(path).file_stem()?.to_str());
    stem.filter(|stem| stem.split(['-', '_']).all(is_word)).unwrap_or(NAME)
}

fn tree(name: &str, registry: &Registry) -> Result<Command, Error> {
    if let Some(tool) = tools::ALL.iter().find(|tool| registry.get(tool.name).is_some()) {
        return Err(Error::Plugin(format!("a kind may not be named '{}'", tool.name)));
    }
    let kinds =
        registry.kinds().iter().map(|kind| kind_command(kind.info(), kind.maker().map(Kind::info)));
    let tool_command =
        |tool: &Tool| Command::new(tool.name).about(tool.about).args((tool.arguments)());
    Ok(menu(name, "KIND", "Kinds, then tools")
        .bin_name(name.to_owned())
        .version(env!("CARGO_PKG_VERSION"))
        .about("Fill crosswords, and solve other grid puzzles")
        .override_usage(format!(
            "{name} <KIND> <VERB> <FILE> [OPTIONS]\n       {name} <TOOL> [ARGUMENTS]"
        ))
        .after_help(exit::HELP)
        .subcommands(kinds.collect::<Result<Vec<_>, _>>()?)
        .subcommands(tools::ALL.iter().map(tool_command)))
}

fn kind_command(info: &Info, maker: Option<&Info>) -> Result<Command, Error> {
    let mut command = menu(info.name, "VERB", "Verbs").about(info.summary);
    if !info.example.is_empty() {
        let example: String = info.example.lines().map(|line| format!("\n  {line}")).collect();
        command = command.after_help(format!("A puzzle looks like this:{example}"));
    }
    let with_file = |verb, placeholder, help| {
        let file = arguments::path("file", placeholder, help).required(true);
        verb_command(verb, Some(file), idle_flags(info))
    };
    for verb in verbs::with_puzzle(info.name) {
        let verb = with_file(verb, "FILE", "The puzzle, or - for standard input");
        command = command.subcommand(settings::add_flags(verb, info)?);
    }
    if let Some(maker) = maker {
        let make = with_file(&make::VERB, "WORDS", "The words, or - for standard input");
        command = command.subcommand(settings::add_flags(make.about(maker.summary), maker)?);
    }
    let others = verbs::without_puzzle(info.name).iter().map(|verb| verb_command(verb, None, &[]));
    Ok(command.subcommands(others))
}

/// The common flags that mean nothing for a kind. They are accepted, but left out of its help.
fn idle_flags(info: &Info) -> &'static [&'static str] {
    let has_words = info.settings.iter().any(|it| it.value_type == SettingType::Texts("LIST"));
    match info.name {
        "wordsearch" => &[
            "all",
            "limit",
            "order",
            "part",
            "best",
            "objective",
            "min-difference",
            "letter-counts",
        ],
        "codeword" => &["letter-counts"],
        _ if has_words => &[],
        _ => &["best", "objective", "min-difference", "letter-counts"],
    }
}

fn verb_command(verb: &Verb, file: Option<Arg>, idle: &[&str]) -> Command {
    let command = Command::new(verb.name).about(verb.about).after_help(exit::HELP).args(file);
    let mut flags = arguments::hiding(idle, (verb.arguments)());
    if !verb.searches {
        // So that a script may give every verb the same options.
        let mut ignored = search_options::all();
        ignored.retain(|option| flags.iter().all(|own| own.get_id() != option.get_id()));
        flags.extend(ignored.into_iter().map(|option| option.hide(true)));
    }
    command.args(flags).args(arguments::output_options())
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
        tree(NAME, &crossgrain::registry()).unwrap().debug_assert();
    }

    #[test]
    fn a_plugins_binary_goes_by_its_own_name_if_that_is_plain() {
        let cases = [("bin/my-toy.exe", "my-toy"), ("__main__.py", NAME), ("toy (1)", NAME)];
        for (path, name) in cases {
            assert_eq!(program_name(Some(&path.into())), name);
        }
    }

    #[test]
    fn a_setting_may_not_take_a_common_name() {
        let info = Info::new("toy", "").setting("time_limit", SettingType::Flag, "");
        let message =
            "fault in a plugin: the setting 'time_limit' of 'toy' has a name already in use";
        assert_eq!(kind_command(&info, None).unwrap_err().to_string(), message);
    }
}
