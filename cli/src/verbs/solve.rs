//! `solve`: one solution, or a stream of them.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches};
use crossgrain::{Answer, Error, Objective, Options};
use serde_json::{Map, Value};

use super::{Verb, solutions, stopped_note};
use crate::exit::{Exit, Failure};
use crate::session::{Searched, Session};
use crate::{arguments, console, pictures, puzzle_file};

pub(super) const VERB: Verb = Verb {
    name: "solve",
    about: "Print a solution",
    arguments: || [own_arguments(), arguments::search_options(), pictures::arguments()].concat(),
    run,
};

/// How long `--best` goes on when no limit is given.
const BEST_TIME: Duration = Duration::from_secs(10);

fn own_arguments() -> Vec<Arg> {
    let objective =
        |name: String| if name == "worst" { Objective::Worst } else { Objective::Total };
    let listing = ["all", "limit", "min-difference"];
    let arguments = [
        arguments::flag("all", "Print every solution, as it is found"),
        arguments::option(
            "min-difference",
            "K",
            "Print solutions that differ from each other in at least K entries",
        )
        .value_parser(arguments::whole_number(1, u32::MAX.into())),
        arguments::flag(
            "best",
            "Keep improving the scores until --time-limit [default: 10] or Ctrl-C",
        )
        .conflicts_with_all(listing),
        arguments::option(
            "objective",
            "OBJECTIVE",
            "What --best raises: the sum of the scores, or the lowest first [default: total]",
        )
        .value_parser(PossibleValuesParser::new(["total", "worst"]).map(objective))
        .conflicts_with_all(listing),
    ];
    arguments.map(|argument| argument.help_heading("Search")).into()
}

/// Adds what [`own_arguments`] ask for.
fn own_options(matches: &ArgMatches, options: &Options) -> Options {
    let difference =
        matches.get_one::<u64>("min-difference").map_or(0, |&entries| entries as usize);
    let options = options.clone().min_difference(difference);
    if !arguments::asks_for_best(matches) {
        return options;
    }
    let options = options.best(matches.get_one("objective").copied().unwrap_or_default());
    if arguments::has_limit(matches) { options } else { options.time_limit(BEST_TIME) }
}

fn run(session: &Session) -> Result<Exit, Failure> {
    let matches = &session.matches;
    let streams = matches.get_flag("all")
        || matches.contains_id("limit")
        || matches.contains_id("min-difference");
    print(session, streams, |options| own_options(matches, options))
}

/// Prints one answer or, if it `streams`, all that there are under the options that `adjust` gives.
pub(super) fn print(
    session: &Session,
    streams: bool,
    adjust: impl FnOnce(&Options) -> Options,
) -> Result<Exit, Failure> {
    let form = Form::of(session)?;
    let is_one_puzzle = matches!(form, Form::Picture | Form::PuzzleFile(_));
    if is_one_puzzle && streams && session.matches.get_one::<u64>("limit") != Some(&1) {
        let extension = puzzle_file::extension(session);
        let cause = "leave out --all, --limit and --min-difference, or write text";
        return Err(Error::Usage(format!(".{extension} holds one solution; {cause}")).into());
    }
    let streams = streams && !is_one_puzzle;
    let mut printer =
        Printer { session, form, first_notes: None, warnings: Vec::new(), failure: None };
    // A lone solution is held back until the progress bar is gone.
    let mut held = None;
    let searched = session.search(streams, |options| {
        let options = &adjust(options);
        if streams {
            session.job().solve_all(options, &mut |answer| printer.stream(answer))
        } else {
            session.job().solve(options, &mut |answer| held = Some(printer.render(answer)))
        }
    })?;
    if let Some(failure) = printer.failure.take() {
        return Err(failure);
    }
    if let Some(rendered) = held {
        session.output.bytes(&rendered?)?;
    }
    let count = searched.summary.count;
    printer.warnings.iter().filter(|_| count > 0).for_each(console::warning);
    let exit = explain(session, &searched, printer.first_notes.unwrap_or_default(), streams)?;
    session.conclude(&searched, count > 0)?;
    Ok(exit)
}

/// Says how the search ended.
pub(super) fn explain(
    session: &Session,
    searched: &Searched,
    first_notes: Vec<String>,
    streams: bool,
) -> Result<Exit, Failure> {
    let count = searched.summary.count;
    if let Some(why) = searched.cut_short() {
        session.note(stopped_note(why, count))?;
        return Ok(Exit::Stopped);
    }
    if count <= 1 || !streams {
        first_notes.iter().try_for_each(|note| session.note(note))?;
    }
    if let Some(part) = arguments::part(&session.matches).filter(|_| searched.summary.complete) {
        session.note(format_args!("Share {part} has {}.", solutions(count)))?;
        return Ok(Exit::Answered);
    }
    if count == 0 {
        let reason = session.job().why_unsolvable().map(|reason| format!(": {reason}"));
        session.note(format_args!(
            "No solution{}.",
            reason.unwrap_or_default().trim_end_matches('.')
        ))?;
        return Ok(Exit::Refuted);
    }
    match searched.summary.stopped {
        None if searched.summary.optimal == Some(true) => {
            session.note("This is proved optimal.")?
        }
        Some(why) if searched.summary.optimal.is_some() => session
            .note(format_args!("This is the best found before {why}; it is not proved optimal."))?,
        _ if !streams => {}
        Some(why) => session.note(stopped_note(why, count))?,
        None => session.note(format_args!("{} in all.", solutions(count)))?,
    }
    Ok(Exit::Answered)
}

pub(super) fn json_line(answer: &dyn Answer) -> Result<String, Error> {
    let mut line = Map::from_iter([("type".to_owned(), "solution".into())]);
    line.extend(answer.json()?);
    Ok(Value::Object(line).to_string() + "\n")
}

/// What an answer is written as.
enum Form {
    Text,
    Coloured,
    Json,
    Picture,
    /// In the format of this extension.
    PuzzleFile(String),
}

impl Form {
    fn of(session: &Session) -> Result<Self, Error> {
        let extension = puzzle_file::extension(session);
        Ok(match () {
            () if session.wants_json() => Self::Json,
            () if pictures::wanted(session) => Self::Picture,
            () if session.job().exports(&extension)? => Self::PuzzleFile(extension),
            () if pictures::may_colour(session) => Self::Coloured,
            () => Self::Text,
        })
    }
}

struct Printer<'a> {
    session: &'a Session,
    form: Form,
    /// Set by the first answer.
    first_notes: Option<Vec<String>>,
    /// What the output leaves out.
    warnings: Vec<String>,
    failure: Option<Failure>,
}

impl Printer<'_> {
    fn stream(&mut self, answer: &dyn Answer) -> ControlFlow<()> {
        self.failure =
            self.render(answer).and_then(|bytes| self.session.output.bytes(&bytes)).err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn render(&mut self, answer: &dyn Answer) -> Result<Vec<u8>, Failure> {
        let is_first = self.first_notes.is_none();
        self.first_notes.get_or_insert_with(|| answer.notes());
        let mut text = match &self.form {
            Form::Json => return Ok(json_line(answer)?.into()),
            Form::Picture => {
                pictures::write(self.session, |options| answer.draw(options))?;
                return Ok(Vec::new());
            }
            Form::PuzzleFile(extension) => {
                let export = answer.export(extension)?;
                self.warnings = export.warnings;
                return Ok(export.bytes);
            }
            Form::Coloured => answer.highlight().unwrap_or_else(|| answer.text()),
            Form::Text => answer.text(),
        };
        if !is_first {
            text.insert(0, '\n');
        } else if self.session.output.is_file() {
            self.warnings.extend(self.session.job().lost_in_text());
        }
        Ok(text.into())
    }
}
