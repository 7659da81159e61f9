//! One run of a verb: loading, searching with a progress bar, and closing the output.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::ArgMatches;
use crossgrain::operation::{Ending, Operation, Report, Status};
use crossgrain::session::{self, Request, Session};
use crossgrain::{
    Cancel, Error, Feature, Input, Kind, Options, Progress, Registry, Resolver, Stop, Summary,
};
use serde_json::{Map, Value};

use super::printer::{Form, Printer};
use crate::args::book::{self, Section};
use crate::args::{file_type, flags, inputs, search, settings};
use crate::output::exit::{Exit, Failure};
use crate::output::monitor::{Monitor, Silencer};
use crate::output::writer::Output;
use crate::output::{console, destination, interrupt};

/// `solver` is the kind or its maker, whichever has the operation.
pub(crate) fn run(
    program: &str,
    registry: &Registry,
    solver: &Kind,
    operation: &Operation,
    matches: &ArgMatches,
) -> Result<Exit, Failure> {
    let kind = solver.info().name;
    let wanted = file_type::wanted(matches, registry, operation.name, &operation.features)?;
    // A maker's file is a list of words, which its puzzle cannot stand in for.
    let is_maker = solver.verb().is_some();
    let time_limit = search::time_limit(matches).filter(|_| operation.has(Feature::Search));
    let files = inputs::Files::new(matches, &operation.settings, !is_maker)?;
    let files = Arc::new(files.within(time_limit));
    let warn = |warning: &String| console::warning(files.trace(warning));
    let trace = |failure| match failure {
        Failure::Engine(error @ Error::Input { .. }) => {
            Failure::usage(files.trace(&error.to_string()))
        }
        other => other,
    };
    let sections = book::sections(matches)?;
    let open = |section: &Section<'_>| load(solver, operation, matches, section.file, &files);
    let sessions: Result<Vec<_>, _> = sections.iter().map(open).collect();
    // Never freed, which would only delay the exit.
    let sessions = ManuallyDrop::new(sessions.map_err(Failure::from).map_err(trace)?);
    let output = Output::open(flags::file(matches, "output"))?;
    if operation.shows_warnings {
        sessions.iter().flat_map(Session::warnings).for_each(|warning| warn(&warning));
    }
    let form = Form::choose(matches, wanted, kind, operation, &sessions[0])?;
    let settings = |session| request_settings(matches, operation, session, &form);
    let settings: Vec<_> = sessions.iter().map(settings).collect::<Result<_, _>>()?;
    let extension = operation.has(Feature::Files).then(|| file_type::extension(matches));
    let mut printer = Printer::new(matches, &output, form, kind, extension);
    if operation.has(Feature::Levels) && sessions[0].is_book() {
        printer.album.bind();
    }

    let (mut report, mut notes) = (Report::answered(), Vec::new());
    for ((section, session), mut settings) in sections.iter().zip(&*sessions).zip(settings) {
        // The sections of a book share one time limit.
        let time_left =
            if sections.len() > 1 { files.start_searching() } else { files.time_left() };
        if let Some(time) = time_left {
            settings.insert("time_limit".to_owned(), time.as_secs_f64().into());
        }
        let request = Request::new(settings).resolver(files.clone());
        printer.album.start_section(&section.heading);
        report =
            perform(session, operation, request, matches, &output, &mut printer).map_err(trace)?;
        report.warnings.iter().for_each(warn);
        let file = section.file.filter(|_| sections.len() > 1);
        let prefix = file.map(|file| format!("{}: ", file.display())).unwrap_or_default();
        notes.extend(report.notes.iter().map(|note| format!("{prefix}{note}")));
        if report.ending != Ending::Answered {
            // A book that lacks some of its sections is not written.
            report.has_results &= sections.len() == 1;
            break;
        }
    }

    let status = report.summary.map(|summary| summary.status());
    let was_interrupted = status == Some(Status::Stopped(Stop::Cancelled));
    let is_kept = !was_interrupted && printer.finish(matches, report.has_results)?;
    output.flush().or_else(Failure::unless_closed_pipe)?;
    if !is_kept && let Some(file) = output.abandon() {
        notes.push(format!("{file} was not written."));
    }
    for note in notes.iter().filter(|_| !matches.get_flag("quiet")) {
        console::note(console::spell(note, &format!("{program} {kind} ")));
    }
    output.commit()?;
    Ok(match report.ending {
        Ending::Answered => Exit::Answered,
        Ending::Refuted => Exit::Refuted,
        Ending::Stopped => Exit::Stopped,
    })
}

fn load(
    solver: &Kind,
    operation: &Operation,
    matches: &ArgMatches,
    file: Option<&Path>,
    files: &Arc<inputs::Files>,
) -> Result<Session, Error> {
    let is_to_stdout = flags::file(matches, "output").is_none_or(destination::is_stdout);
    if operation.has(Feature::Search) && matches.get_flag("json") && is_to_stdout {
        interrupt::duties().last_line = summary_of_no_search()?;
    }
    let input = match file {
        Some(path) => match session::address_input(solver, &path.to_string_lossy())? {
            Some(address) => address,
            None => files.read(path)?,
        },
        None if operation.takes_puzzle => Input::new("", ""),
        None => return Ok(Session::empty(solver)),
    };
    let settings = settings::given(matches, &solver.info().settings);
    Session::open(solver, &input.with_resolver(files.clone()), settings)
}

/// The JSON of a run that is interrupted while it loads.
fn summary_of_no_search() -> Result<Option<String>, Error> {
    let mut summary = Summary::empty(&Options::new())?;
    (summary.complete, summary.stopped) = (false, Some(Stop::Cancelled));
    let json = session::summary(&summary, Duration::ZERO, Duration::ZERO).json()?;
    Ok(json.map(|line| format!("{line}\n")))
}

/// The operation's settings and the search's options, if the output can hold what they ask for.
fn request_settings(
    matches: &ArgMatches,
    operation: &Operation,
    session: &Session,
    form: &Form,
) -> Result<Map<String, Value>, Failure> {
    let mut given =
        if operation.has(Feature::Search) { search::given(matches) } else { Map::new() };
    let extension = file_type::extension(matches);
    let refuse = |cause: String| Err(Failure::usage(cause));
    if session.batch().is_some() {
        if *form == Form::PuzzleFile {
            return refuse(format!("writing .{extension} needs a file of one puzzle"));
        } else if given.contains_key("part") {
            return refuse("--part needs a file of one puzzle".to_owned());
        }
    } else if *form == Form::PuzzleFile && session.is_book() {
        let remedy = "leave out --copies, or write .pdf or text";
        return refuse(format!(".{extension} holds one puzzle; {remedy}"));
    } else if *form == Form::PuzzleFile
        && !operation.has(Feature::Listing)
        && operation.has(Feature::Limit)
        && given.get("limit").is_some_and(|limit| *limit != 1)
    {
        return refuse(format!(
            ".{extension} holds one puzzle; leave out --limit, or write .pdf or text"
        ));
    } else if operation.has(Feature::Listing) && !matches!(form, Form::Text | Form::Json) {
        let lists = search::LISTING.iter().any(|name| flags::is_given(matches, name));
        if lists && given.get("limit") != Some(&1.into()) {
            let remedy = "leave out --all, --limit and --min-difference, or write text";
            return refuse(format!(".{extension} holds one solution; {remedy}"));
        }
        given.insert("all".to_owned(), false.into());
    }
    given.extend(settings::given(matches, &operation.settings));
    Ok(given)
}

/// Runs the operation into the printer. A search shows its progress, and Ctrl-C stops it.
fn perform(
    session: &Session,
    operation: &Operation,
    request: Request,
    matches: &ArgMatches,
    output: &Output,
    printer: &mut Printer<'_>,
) -> Result<Report, Failure> {
    let (cancel, progress) = (Cancel::new(), Progress::new());
    let request = request.cancel(&cancel).progress(&progress);
    let (is_terminal, mut written) = (output.is_terminal(), Ok(()));
    let mut run = |silencer: Option<&Silencer>| {
        session.run(operation.name, &request, &mut |record| {
            // Results on the terminal show progress well enough, and a bar would garble them.
            if let Some(silencer) = silencer.filter(|_| is_terminal) {
                silencer.silence();
            }
            written = printer.print(&record);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    };
    if !operation.has(Feature::Search) {
        let report = run(None)?;
        // Its result was known before it was printed, so a closed pipe must not change the status.
        return written.or_else(Failure::unless_closed_pipe).map(|()| report);
    }
    let may_speak = !matches.get_flag("quiet");
    let monitor = Monitor {
        output: output.clone(),
        progress,
        cancel: cancel.clone(),
        shows_bar: may_speak && io::stderr().is_terminal(),
        hints_at_limit: may_speak && !search::has_limit(matches),
    };
    let report = interrupt::during_search(cancel, || monitor.during(|it| run(Some(it))))??;
    written.map(|()| report)
}
