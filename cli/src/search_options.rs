//! The flags that steer and limit a search.

use std::num::NonZero;
use std::time::Duration;

use clap::{Arg, ArgMatches, value_parser};
use crossgrain::{Objective, Options, Order, Part};

use crate::arguments::{flag, is_given, one_of, option, value, whole_number};

const ORDERS: &[(&str, Order)] = &[("auto", Order::Auto), ("overlap", Order::Overlap)];
const OBJECTIVES: &[(&str, Objective)] =
    &[("total", Objective::Total), ("worst", Objective::Worst)];

/// How long `--best` goes on when no limit is given.
const BEST_TIME: Duration = Duration::from_secs(10);

/// Any of these asks for a list of solutions.
const LISTING: [&str; 3] = ["all", "limit", "min-difference"];

/// Which solutions `solve` is to print.
pub(crate) fn choice() -> Vec<Arg> {
    under_heading([
        flag("all", "Print every solution, as it is found"),
        option(
            "min-difference",
            "K",
            "Print solutions that differ from each other in at least K entries",
        )
        .value_parser(whole_number(1, u32::MAX.into())),
        flag("best", "Keep improving the scores until --time-limit [default: 10] or Ctrl-C")
            .conflicts_with_all(LISTING),
        option(
            "objective",
            "OBJECTIVE",
            "What --best raises: the sum of the scores, or the lowest first [default: total]",
        )
        .value_parser(one_of(OBJECTIVES))
        .conflicts_with_all(LISTING),
    ])
}

/// What any one search takes.
pub(crate) fn all() -> Vec<Arg> {
    let scope = under_heading([
        option("limit", "N", "Stop after N solutions").value_parser(whole_number(1, u64::MAX)),
        option("order", "ORDER", "How to pick what to fill next [default: auto]")
            .value_parser(one_of(ORDERS)),
        option("part", "K/N", "Search only the Kth of N shares, for `merge` to add up")
            .value_parser(value_parser!(Part)),
    ]);
    [scope, effort()].concat()
}

/// Those of [`all`] that make sense for work of many searches.
pub(crate) fn effort() -> Vec<Arg> {
    under_heading([
        option("seed", "N", "Another seed gives other solutions first [default: 0]")
            .value_parser(whole_number(0, u64::MAX)),
        option("threads", "N", "Threads to search with [default: all cores]")
            .value_parser(whole_number(1, Options::MAX_THREADS as u64)),
        option("time-limit", "SECONDS", "Give up after searching this long").value_parser(seconds),
        option("work-limit", "N", "Give up after N nodes: a repeatable time limit")
            .value_parser(whole_number(0, u64::MAX)),
    ])
}

/// Reads whichever of these flags the verb has.
pub(crate) fn read(matches: &ArgMatches) -> Options {
    let number = |name| value::<u64>(matches, name);
    let all_cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let mut options = Options::new()
        .seed(number("seed").unwrap_or(0))
        .threads(number("threads").map_or_else(all_cores, |threads| threads as usize))
        .order(value(matches, "order").unwrap_or_default())
        .min_difference(number("min-difference").unwrap_or(0) as usize);
    if let Some(solutions) = number("limit") {
        options = options.limit(solutions);
    }
    if let Some(nodes) = number("work-limit") {
        options = options.work_limit(nodes);
    }
    if let Some(time) = time_limit(matches) {
        options = options.time_limit(time);
    }
    if let Some(part) = part(matches) {
        options = options.part(part);
    }
    if asks_for_best(matches) {
        options = options.best(value(matches, "objective").unwrap_or_default());
    }
    options
}

pub(crate) fn part(matches: &ArgMatches) -> Option<Part> {
    value(matches, "part")
}

pub(crate) fn has_limit(matches: &ArgMatches) -> bool {
    time_limit(matches).is_some() || is_given(matches, "work-limit")
}

pub(crate) fn asks_for_list(matches: &ArgMatches) -> bool {
    LISTING.iter().any(|name| is_given(matches, name))
}

/// Naming an objective is enough.
fn asks_for_best(matches: &ArgMatches) -> bool {
    is_given(matches, "best") || is_given(matches, "objective")
}

fn time_limit(matches: &ArgMatches) -> Option<Duration> {
    let would_never_end = asks_for_best(matches) && !is_given(matches, "work-limit");
    value(matches, "time-limit").or(would_never_end.then_some(BEST_TIME))
}

fn under_heading(options: impl IntoIterator<Item = Arg>) -> Vec<Arg> {
    options.into_iter().map(|option| option.help_heading("Search")).collect()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
