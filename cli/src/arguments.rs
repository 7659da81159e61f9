//! The grammar of the command line: `crossgrain KIND VERB FILE [options]`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use crossgrain::{Error, Info, Kind, Options, Order, Part, Registry};

use crate::exit::Failure;
use crate::verbs::{self, Verb, make};
use crate::{merge, settings};

const USAGE: &str = "crossgrain <KIND> <VERB> <FILE> [OPTIONS]
       crossgrain merge <FILES>...    (adds up the shares of --part)";
const EXIT_HELP: &str = "Exit status: 0 answered, 1 no solution or a wrong answer, \
                         2 bad input or usage, 3 stopped by a limit or an interrupt.";

/// What the user asked for.
pub(crate) enum Request<'a> {
    Verb(&'a Kind, &'static Verb, ArgMatches),
    Merge(ArgMatches),
}

pub(crate) fn parse(registry: &Registry, arguments: Vec<OsString>) -> Result<Request<'_>, Failure> {
    let mut matches = command(registry)?.try_get_matches_from(arguments)?;
    let mut request = || {
        let (kind, mut matches) = matches.remove_subcommand()?;
        if kind == merge::NAME {
            return Some(Request::Merge(matches));
        }
        let (verb, matches) = matches.remove_subcommand()?;
        if verb == make::VERB.name {
            return Some(Request::Verb(registry.get(&kind)?.maker()?, &make::VERB, matches));
        }
        let mut known = verbs::with_puzzle(&kind).chain(verbs::without_puzzle(&kind));
        let verb = known.find(|known| known.name == verb)?;
        Some(Request::Verb(registry.get(&kind)?, verb, matches))
    };
    Ok(request().expect("clap requires a known kind and verb"))
}

fn command(registry: &Registry) -> Result<Command, Error> {
    if registry.get(merge::NAME).is_some() {
        return Err(Error::Plugin(format!("a kind may not be named '{}'", merge::NAME)));
    }
    let kinds =
        registry.kinds().iter().map(|kind| kind_command(kind.info(), kind.maker().map(Kind::info)));
    Ok(menu("crossgrain", "KIND", "Kinds")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Fills crosswords and solves other grid puzzles")
        .override_usage(USAGE)
        .after_help(EXIT_HELP)
        .subcommands(kinds.collect::<Result<Vec<_>, _>>()?)
        // It is no kind, so only the usage shows it.
        .subcommand(merge::command().hide(true)))
}

fn kind_command(info: &Info, maker: Option<&Info>) -> Result<Command, Error> {
    let mut command = menu(info.name, "VERB", "Verbs").about(info.summary);
    if !info.example.is_empty() {
        let example: String = info.example.lines().map(|line| format!("\n  {line}")).collect();
        command = command.after_help(format!("A puzzle looks like this:{example}"));
    }
    for verb in verbs::with_puzzle(info.name) {
        let file = path("file", "FILE", "The puzzle, or - for standard input").required(true);
        command = command.subcommand(settings::add_flags(verb_command(verb, Some(file)), info)?);
    }
    if let Some(maker) = maker {
        let words = path("file", "WORDS", "The words, or - for standard input").required(true);
        let make = verb_command(&make::VERB, Some(words)).about(maker.summary);
        command = command.subcommand(settings::add_flags(make, maker)?);
    }
    let others = verbs::without_puzzle(info.name).iter().map(|verb| verb_command(verb, None));
    Ok(command.subcommands(others))
}

fn verb_command(verb: &Verb, file: Option<Arg>) -> Command {
    let command = Command::new(verb.name).about(verb.about).after_help(EXIT_HELP);
    command.args(file).args((verb.arguments)()).args(output_options())
}

fn menu(name: &'static str, placeholder: &'static str, heading: &'static str) -> Command {
    Command::new(name)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .subcommand_value_name(placeholder)
        .subcommand_help_heading(heading)
}

pub(crate) fn path(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_name(placeholder).help(help).value_parser(value_parser!(PathBuf))
}

pub(crate) fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub(crate) fn option(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    // A negative number then gets a message about its value, not about an unknown flag.
    Arg::new(name).long(name).value_name(placeholder).help(help).allow_negative_numbers(true)
}

pub(crate) fn output_options() -> [Arg; 3] {
    [
        flag("json", "Print JSON Lines"),
        flag("quiet", "Print no progress or notes").short('q'),
        path("output", "FILE", "Write there, whole or not at all, in the format of its extension")
            .short('o')
            .long("output"),
    ]
    .map(|argument| argument.help_heading("Output"))
}

/// The flags that [`read_search_options`] reads.
pub(crate) fn search_options() -> Vec<Arg> {
    let order = |name: String| if name == "overlap" { Order::Overlap } else { Order::Auto };
    let options = [
        option("limit", "N", "Stop after N solutions").value_parser(whole_number(1, u64::MAX)),
        option("order", "ORDER", "How to pick what to fill next [default: auto]")
            .value_parser(PossibleValuesParser::new(["auto", "overlap"]).map(order)),
        option("part", "K/N", "Search only the Kth of N shares, for `crossgrain merge` to add up")
            .value_parser(value_parser!(Part)),
    ];
    options
        .into_iter()
        .map(|argument| argument.help_heading("Search"))
        .chain(effort_options())
        .collect()
}

/// Those of the [`search_options`] that make sense for work of many searches.
pub(crate) fn effort_options() -> Vec<Arg> {
    let options = [
        option("seed", "N", "Another seed gives other solutions first [default: 0]")
            .value_parser(whole_number(0, u64::MAX)),
        option("threads", "N", "Threads to search with [default: all cores]")
            .value_parser(whole_number(1, Options::MAX_THREADS as u64)),
        option("time-limit", "SECONDS", "Give up after this long").value_parser(seconds),
        option("work-limit", "N", "Give up after N nodes: a repeatable time limit")
            .value_parser(whole_number(0, u64::MAX)),
    ];
    options.map(|argument| argument.help_heading("Search")).into()
}

pub(crate) fn read_search_options(matches: &ArgMatches) -> Options {
    let number = |name| matches.try_get_one::<u64>(name).ok().flatten().copied();
    let all_cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let mut options = Options::new()
        .seed(number("seed").unwrap_or(0))
        .threads(number("threads").map_or_else(all_cores, |threads| threads as usize))
        .order(matches.try_get_one("order").ok().flatten().copied().unwrap_or_default());
    if let Some(solutions) = number("limit") {
        options = options.limit(solutions);
    }
    if let Some(nodes) = number("work-limit") {
        options = options.work_limit(nodes);
    }
    if let Some(&time) = matches.get_one("time-limit") {
        options = options.time_limit(time);
    }
    part(matches).into_iter().fold(options, Options::part)
}

pub(crate) fn part(matches: &ArgMatches) -> Option<Part> {
    matches.try_get_one("part").ok().flatten().copied()
}

pub(crate) fn has_limit(matches: &ArgMatches) -> bool {
    ["time-limit", "work-limit"].iter().any(|name| matches.contains_id(name))
}

/// Naming an objective is enough.
pub(crate) fn asks_for_best(matches: &ArgMatches) -> bool {
    matches!(matches.try_get_one("best"), Ok(Some(true)))
        || matches!(matches.try_contains_id("objective"), Ok(true))
}

/// A parser whose message gives the range in words.
pub(crate) fn whole_number(least: u64, most: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ if most == u64::MAX => Err(format!("expected a whole number from {least} up")),
        _ => Err(format!("expected a whole number from {least} to {most}")),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}

#[cfg(test)]
mod tests {
    use crossgrain::SettingType;

    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        command(&crossgrain::registry()).unwrap().debug_assert();
    }

    #[test]
    fn a_setting_may_not_take_a_common_name() {
        let info = Info::new("toy", "").setting("time_limit", SettingType::Flag, "");
        let message =
            "fault in a plugin: the setting 'time_limit' of 'toy' has a name already in use";
        assert_eq!(kind_command(&info, None).unwrap_err().to_string(), message);
    }
}
