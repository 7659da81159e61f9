//! A kind with what it has read, on which operations are run by name.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crossgrain_engine::operation::{Call, Operation, Record, Report, Sink};
use crossgrain_engine::{Batch, Error, Feature, Fingerprint, Input, Instant, Job, Kind, Watch};
use serde_json::{Map, Value, json};

use super::operations::{CHECK, COUNT, GRAPH, MAKE, SOLVE, operations};
use super::request::{Common, Request};
use super::solve::{self, Amount};
use super::{batch, check, summary};

/// A kind with the puzzle or batch that it has read. It is read once, and any number of
/// operations can then be run on it, from any thread.
pub struct Session {
    kind: Kind,
    content: Content,
    /// The name of the file that was opened, if any.
    file: String,
    /// The warnings about a batch's file as a whole.
    file_warnings: Vec<String>,
    load_time: Duration,
    is_book: bool,
    /// Kept, since each share of a search reports it, and it reads all the words.
    fingerprint: OnceLock<Result<Fingerprint, Error>>,
}

enum Content {
    Nothing,
    /// Shared with any work on it that a stop has left behind.
    Puzzle(Arc<dyn Job>),
    Batch(Batch),
}

impl Session {
    /// A session for the operations that take no puzzle.
    pub fn empty(kind: &Kind) -> Self {
        Self {
            kind: kind.clone(),
            content: Content::Nothing,
            file: String::new(),
            file_warnings: Vec::new(),
            load_time: Duration::ZERO,
            is_book: false,
            fingerprint: OnceLock::new(),
        }
    }

    /// Reads a file of one puzzle or of many, with the kind's settings.
    pub fn open(kind: &Kind, input: &Input, settings: Map<String, Value>) -> Result<Self, Error> {
        let start = Instant::now();
        let has_levels = kind.verb().is_some_and(|verb| verb.has(Feature::Levels));
        let levels = settings.get("difficulty").and_then(Value::as_str).filter(|_| has_levels);
        let is_book = settings.get("copies").and_then(Value::as_u64) > Some(1)
            || levels.is_some_and(|it| it.contains(','));
        let (content, file_warnings) = match kind.load_batch(input, settings.clone())? {
            Some(puzzles) => (Content::Batch(puzzles), batch::encoding_warnings(input)),
            None => (Content::Puzzle(kind.load(input, settings)?.into()), Vec::new()),
        };
        let (file, load_time) = (input.name().to_owned(), start.elapsed());
        Ok(Self { content, file, file_warnings, load_time, is_book, ..Self::empty(kind) })
    }

    /// A session on a puzzle that `kind` has loaded.
    #[doc(hidden)]
    pub fn of_puzzle(kind: &Kind, job: Box<dyn Job>) -> Self {
        Self { content: Content::Puzzle(job.into()), ..Self::empty(kind) }
    }

    /// Treats a lone puzzle as a batch of one.
    #[doc(hidden)]
    #[must_use]
    pub fn into_batch(self) -> Self {
        match self.content {
            Content::Puzzle(job) => Self { content: Content::Batch(job.into()), ..self },
            _ => self,
        }
    }

    /// Its puzzle, if it has just one.
    pub fn job(&self) -> Option<&dyn Job> {
        if let Content::Puzzle(job) = &self.content { Some(&**job) } else { None }
    }

    /// Its puzzles, if it has a batch.
    pub fn batch(&self) -> Option<&Batch> {
        if let Content::Batch(batch) = &self.content { Some(batch) } else { None }
    }

    /// Whether a maker was asked for several puzzles, by a setting named `copies` or by
    /// several [levels](Feature::Levels).
    #[doc(hidden)]
    pub fn is_book(&self) -> bool {
        self.is_book
    }

    /// What is odd about its files, though not wrong.
    pub fn warnings(&self) -> Vec<String> {
        match &self.content {
            Content::Nothing => Vec::new(),
            Content::Puzzle(job) => job.warnings(),
            Content::Batch(puzzles) => {
                [self.file_warnings.clone(), batch::warnings(puzzles, &self.file)].concat()
            }
        }
    }

    /// Runs one of the kind's [`operations`], and hands `sink` its records. One that searches ends
    /// with a `summary`.
    pub fn run(&self, name: &str, request: &Request, sink: &mut Sink<'_>) -> Result<Report, Error> {
        let is_own_verb = self.kind.verb().is_some_and(|verb| verb.name == name);
        let name = if is_own_verb { MAKE } else { name };
        let operation = self.operation(name)?;
        let (own, common) = split_settings(&operation, request.settings.clone())?;
        let (mut options, part) = (common.add_to(request.base.clone())?, common.part()?);
        let watch = Watch::start(&options);
        let is_share = part.is_some() && operation.has(Feature::Search);
        let fingerprint = if is_share { self.fingerprint(request)? } else { None };
        if let Some(time) = watch.time_left() {
            options = options.time_limit(time);
        }
        let mut call = Call::new(self.job(), own, &options, &*request.resolver, sink);

        let start = Instant::now();
        let (searching, report) = match (name, &self.content) {
            (SOLVE | MAKE, Content::Puzzle(job)) => {
                let found = solve::find(&**job, self.amount(name, &common), &mut call)?;
                (start.elapsed(), found.finish(job, part, &watch, &mut call))
            }
            _ => {
                let report = self.perform(&operation, &common, &mut call)?;
                (start.elapsed(), report)
            }
        };
        if let Some(done) = &report.summary {
            call.emit(match part.zip(fingerprint) {
                Some(share) => summary::of_share(done, self.load_time, searching, share),
                None => summary::summary(done, self.load_time, searching),
            });
        }
        Ok(report)
    }

    /// The puzzle's fingerprint, unless the run is cancelled first. A time limit does not cut it
    /// short, since a share that ran out of time must still be told from the others.
    fn fingerprint(&self, request: &Request) -> Result<Option<Fingerprint>, Error> {
        let Content::Puzzle(job) = &self.content else { return Ok(None) };
        if self.fingerprint.get().is_none() {
            let job = Arc::clone(job);
            if let Ok(found) = Watch::start(&request.base).wait_for(move || job.fingerprint()) {
                self.fingerprint.get_or_init(|| found);
            }
        }
        self.fingerprint.get().cloned().transpose()
    }

    fn operation(&self, name: &str) -> Result<Operation, Error> {
        // A maker is a kind like any other, whose `solve` goes by another name.
        let name = if name == MAKE { SOLVE } else { name };
        let mut known = operations(&self.kind)?.into_iter().map(|(_, operation)| operation);
        known.find(|operation| operation.name == name).ok_or_else(|| {
            Error::Usage(format!("{} has no operation '{name}'", self.kind.info().name))
        })
    }

    fn amount(&self, name: &str, common: &Common) -> Amount {
        let takes_limit = self.kind.verb().is_some_and(|verb| verb.has(Feature::Limit));
        match name {
            MAKE if takes_limit && common.limit > Some(1) => Amount::Choice,
            MAKE if common.all.unwrap_or(self.is_book) => Amount::Book,
            SOLVE if common.lists() => Amount::List,
            _ => Amount::One,
        }
    }

    fn perform(
        &self,
        operation: &Operation,
        common: &Common,
        call: &mut Call<'_>,
    ) -> Result<Report, Error> {
        match (operation.name, &self.content) {
            (COUNT, Content::Puzzle(job)) => solve::count(&**job, call),
            (CHECK, Content::Puzzle(job)) => check::one(&**job, call),
            (GRAPH, Content::Puzzle(job)) => self.graph(&**job, call),
            (SOLVE, Content::Batch(puzzles)) => batch::solve(puzzles, common, call),
            (COUNT, Content::Batch(puzzles)) => batch::count(puzzles, common, call),
            (CHECK, Content::Batch(puzzles)) => check::batch(&self.kind, puzzles, call),
            (_, Content::Batch(puzzles)) if operation.takes_batch() => {
                batch::perform(operation, puzzles, call)
            }
            (name, Content::Batch(_) | Content::Nothing) if operation.takes_puzzle => {
                Err(batch::refusal(name))
            }
            _ => operation.perform(call),
        }
    }

    fn graph(&self, job: &dyn Job, call: &mut Call<'_>) -> Result<Report, Error> {
        let kind = self.kind.info().name;
        let no_graph = || Error::Usage(format!("{kind} needs no search, so it has no graph"));
        let dot = job.graph()?.ok_or_else(no_graph)?;
        call.emit(Record::new("graph", json!({"dot": dot})).with_text(dot));
        Ok(Report::answered())
    }
}

/// Parts the operation's own settings from the common options.
fn split_settings(
    operation: &Operation,
    mut given: Map<String, Value>,
) -> Result<(Map<String, Value>, Common), Error> {
    let mut own = Map::new();
    for setting in &operation.settings {
        match given.remove_entry(setting.name) {
            Some(entry) => own.extend([entry]),
            None if setting.required => {
                let (operation, setting) = (operation.name, setting.name);
                return Err(Error::Usage(format!("{operation} needs the setting `{setting}`")));
            }
            None => {}
        }
    }
    Ok((own, Common::read(given)?))
}
