//! What every verb works with: the loaded puzzle, the options and the output.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ArgMatches;
use crossgrain::{Batch, Cancel, Error, Input, Job, Kind, Options, Progress, Stop, Summary};
use serde_json::json;

use crate::exit::Failure;
use crate::monitor::Monitor;
use crate::output::Output;
use crate::{arguments, console, interrupt, settings};

pub(crate) const STANDARD_INPUT: &str = "-";

pub(crate) struct Session {
    pub(crate) kind: &'static str,
    pub(crate) matches: ArgMatches,
    /// Never freed, which would only delay the exit.
    loaded: ManuallyDrop<Loaded>,
    pub(crate) output: Output,
    cancel: Cancel,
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
    pub(crate) fn open(kind: &Kind, matches: ArgMatches) -> Result<Self, Failure> {
        let start = Instant::now();
        let file = matches.try_get_one::<PathBuf>("file").ok().flatten();
        let input = file.map(|file| read(file)).transpose()?;
        // Only now, so that Ctrl-C at once ends a wait for typed input.
        let cancel = Cancel::new();
        interrupt::cancel_on_interrupt(&cancel);
        let settings = || settings::given(&matches, kind.info());
        let loaded = ManuallyDrop::new(match &input {
            None => Loaded::Nothing,
            Some(input) => match kind.load_batch(input, settings())? {
                Some(batch) => Loaded::Many(batch),
                None => Loaded::One(kind.load(input, settings())?),
            },
        });
        let load_time = start.elapsed();
        let output = Output::open(matches.get_one::<PathBuf>("output").map(PathBuf::as_path))?;
        Ok(Self { kind: kind.info().name, matches, loaded, output, cancel, load_time })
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
        if !self.is_quiet() {
            self.output.flush()?;
            console::note(message);
        }
        Ok(())
    }

    /// Runs `search` with the user's options, showing progress. `streams` says that it writes
    /// results as it goes, which a bar on the same terminal would garble.
    pub(crate) fn search(
        &self,
        streams: bool,
        search: impl FnOnce(&Options) -> Result<Summary, Error>,
    ) -> Result<Searched, Failure> {
        let progress = Progress::new();
        let options =
            arguments::read_search_options(&self.matches).cancel(&self.cancel).progress(&progress);
        let is_limited =
            arguments::has_limit(&self.matches) || arguments::asks_for_best(&self.matches);
        let may_speak = !(self.is_quiet() || streams && self.output.is_terminal());
        let monitor = Monitor {
            output: self.output.clone(),
            progress,
            cancel: self.cancel.clone(),
            shows_bar: may_speak && io::stderr().is_terminal(),
            hints_at_limit: may_speak && !is_limited,
        };
        monitor.during(|| {
            let start = Instant::now();
            Ok(Searched { summary: search(&options)?, time: start.elapsed() })
        })?
    }

    /// Ends the results of a search: with its summary in JSON, and otherwise, if `has_results`
    /// is false, by leaving the output file alone.
    pub(crate) fn conclude(&self, searched: &Searched, has_results: bool) -> Result<(), Failure> {
        let summary = &searched.summary;
        if self.wants_json() {
            let mut line = json!({
                "type": "summary",
                "status": searched.status(),
                "count": summary.count,
                "complete": summary.complete,
                "nodes": summary.nodes,
                "failures": summary.failures,
                "load_seconds": self.load_time.as_secs_f64(),
                "search_seconds": searched.time.as_secs_f64(),
                "simd": summary.simd.name(),
            });
            if let Some(optimal) = summary.optimal {
                line["optimal"] = optimal.into();
            }
            if let Some(part) = arguments::part(&self.matches) {
                line["part"] = part.to_string().into();
                line["fingerprint"] = self.job().fingerprint()?.to_string().into();
            }
            self.output.json(&line)?;
        }
        if searched.cut_short() == Some(Stop::Cancelled) || !(has_results || self.wants_json()) {
            self.discard_output()?;
        }
        Ok(())
    }

    /// Leaves the output file, if there is one, as it was.
    pub(crate) fn discard_output(&self) -> Result<(), Failure> {
        self.output.flush()?;
        let file = self.output.abandon();
        file.map_or(Ok(()), |file| self.note(format_args!("{file} was not written.")))
    }

    pub(crate) fn close(self) -> Result<(), Failure> {
        self.output.commit()
    }
}

impl Searched {
    /// What cut the search short. Reaching `--limit` is an answer, and so is the best so far.
    pub(crate) fn cut_short(&self) -> Option<Stop> {
        let holds_best = self.summary.optimal.is_some() && self.summary.count > 0;
        self.summary.stopped.filter(|&why| why != Stop::Limit && !holds_best)
    }

    fn status(&self) -> &'static str {
        match (self.cut_short(), self.summary.count) {
            (Some(_), _) => "stopped",
            (None, 0) => "unsolvable",
            (None, _) => "solved",
        }
    }
}

/// Reads a file named on the command line.
pub(crate) fn read(path: &Path) -> Result<Input, Error> {
    if path == Path::new(STANDARD_INPUT) {
        Input::from_reader("standard input", io::stdin())
    } else {
        Input::from_path(path)
    }
}
