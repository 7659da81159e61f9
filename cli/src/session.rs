//! What every verb works with: the loaded puzzle, the options and the output.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use clap::ArgMatches;
use crossgrain::{Batch, Cancel, Error, Job, Kind, Options, Progress, Stop, Summary};

use crate::exit::Failure;
use crate::monitor::Monitor;
use crate::output::Output;
use crate::status::{self, Status};
use crate::{arguments, console, destination, interrupt, json, search_options, settings};

pub(crate) struct Session {
    pub(crate) kind: &'static str,
    pub(crate) matches: ArgMatches,
    /// Never freed, which would only delay the exit.
    loaded: ManuallyDrop<Loaded>,
    pub(crate) output: Output,
    load_time: Duration,
}

enum Loaded {
    /// The verb takes no puzzle.
    Nothing,
    One(Box<dyn Job>),
    Many(Batch),
}

/// A search that has ended.
pub(crate) struct Searched {
    pub(crate) summary: Summary,
    time: Duration,
}

impl Session {
    /// Loads the puzzle, for a verb that `searches` or does not.
    pub(crate) fn open(kind: &Kind, matches: ArgMatches, searches: bool) -> Result<Self, Failure> {
        let start = Instant::now();
        let output_file = arguments::file(&matches, "output");
        if searches && matches.get_flag("json") && output_file.is_none_or(destination::is_stdout) {
            interrupt::duties().last_line = Some(summary_of_no_search()?);
        }
        let input = arguments::file(&matches, "file").map(arguments::read).transpose()?;
        let settings = || settings::given(&matches, kind.info());
        let loaded = ManuallyDrop::new(match &input {
            None => Loaded::Nothing,
            Some(input) => match kind.load_batch(input, settings())? {
                Some(batch) => Loaded::Many(batch),
                None => Loaded::One(kind.load(input, settings())?),
            },
        });
        let load_time = start.elapsed();
        let output = Output::open(output_file)?;
        Ok(Self { kind: kind.info().name, matches, loaded, output, load_time })
    }

    pub(crate) fn job(&self) -> &dyn Job {
        let Loaded::One(job) = &*self.loaded else { unreachable!("only verbs on one puzzle ask") };
        &**job
    }

    pub(crate) fn has_job(&self) -> bool {
        matches!(*self.loaded, Loaded::One(_))
    }

    pub(crate) fn batch(&self) -> Option<&Batch> {
        if let Loaded::Many(batch) = &*self.loaded { Some(batch) } else { None }
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.matches.get_flag("json")
    }

    fn is_quiet(&self) -> bool {
        self.matches.get_flag("quiet")
    }

    /// Tells the user, after any results so far.
    pub(crate) fn note(&self, message: impl Display) -> Result<(), Failure> {
        if self.is_quiet() {
            return Ok(());
        }
        self.output.flush().map(|()| console::note(message)).or_else(Failure::unless_closed_pipe)
    }

    /// Runs `search` with the user's options, showing progress. `streams` says that it writes
    /// results as it goes, which a bar on the same terminal would garble.
    pub(crate) fn search(
        &self,
        streams: bool,
        search: impl FnOnce(&Options) -> Result<Summary, Error>,
    ) -> Result<Searched, Failure> {
        let (cancel, progress) = (Cancel::new(), Progress::new());
        let options = search_options::read(&self.matches).cancel(&cancel).progress(&progress);
        let may_speak = !(self.is_quiet() || streams && self.output.is_terminal());
        let monitor = Monitor {
            output: self.output.clone(),
            progress,
            cancel: cancel.clone(),
            shows_bar: may_speak && io::stderr().is_terminal(),
            hints_at_limit: may_speak && !search_options::has_limit(&self.matches),
        };
        interrupt::during_search(cancel, || {
            monitor.during(|| {
                let start = Instant::now();
                Ok(Searched { summary: search(&options)?, time: start.elapsed() })
            })
        })?
    }

    /// Ends the results of a search: with its summary in JSON, and otherwise, if `has_results`
    /// is false, by leaving the output file alone.
    pub(crate) fn conclude(&self, searched: &Searched, has_results: bool) -> Result<(), Failure> {
        if self.wants_json() {
            let mut fields =
                status::summary_fields(&searched.summary, self.load_time, searched.time);
            if let Some(part) = search_options::part(&self.matches) {
                fields["part"] = part.to_string().into();
                fields["fingerprint"] = self.job().fingerprint()?.to_string().into();
            }
            self.output.json("summary", fields)?;
        }
        if searched.was_interrupted() || !(has_results || self.wants_json()) {
            self.discard_output()?;
        }
        Ok(())
    }

    /// Leaves the output file, if there is one, as it was.
    pub(crate) fn discard_output(&self) -> Result<(), Failure> {
        self.output.flush().or_else(Failure::unless_closed_pipe)?;
        let file = self.output.abandon();
        file.map_or(Ok(()), |file| self.note(format_args!("{file} was not written.")))
    }

    pub(crate) fn close(self) -> Result<(), Failure> {
        self.output.commit()
    }
}

impl Searched {
    pub(crate) fn status(&self) -> Status {
        Status::of(&self.summary)
    }

    /// If so, no file is written.
    pub(crate) fn was_interrupted(&self) -> bool {
        self.status() == Status::Stopped(Stop::Cancelled)
    }
}

/// The JSON of a run that is interrupted while it loads.
fn summary_of_no_search() -> Result<String, Error> {
    let mut summary = Summary::empty(&Options::new())?;
    (summary.complete, summary.stopped) = (false, Some(Stop::Cancelled));
    Ok(json::line("summary", status::summary_fields(&summary, Duration::ZERO, Duration::ZERO)))
}
