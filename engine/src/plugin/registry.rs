//! Solvers with their types erased, for programs that choose a kind by name.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::batch::Batch;
use super::erased::TypedJob;
use super::feature::Feature::{Files, LetterCounts, Pictures, Search};
use super::fingerprint::Digest;
use super::generator::{Generator, Maker};
use super::info::Info;
use super::input::Input;
use super::job::Job;
use super::operation::Operation;
use super::setting::{self, Meaning};
use super::solver::Solver;
use super::tutor::{self, Tutor};
use crate::problem::Error;

/// The most puzzles in a batch, which holds them all in memory.
const MAX_BATCH: usize = 8_000_000;

const MAKE: &str = "make";

/// An explicit list of puzzle kinds.
#[derive(Default, Clone)]
pub struct Registry {
    kinds: Vec<Kind>,
}

/// One registered [`Solver`].
#[derive(Clone)]
pub struct Kind {
    info: Info,
    operations: Vec<Operation>,
    solver: Arc<dyn Loader>,
    makers: Vec<Kind>,
    /// If it is a maker, the operation that gives its answers.
    verb: Option<Operation>,
}

impl Registry {
    /// A registry with no kinds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a kind.
    ///
    /// # Errors
    /// If there already is one of that name.
    pub fn with<S: Solver>(self, solver: S) -> Result<Self, Error> {
        self.with_kind(Kind::new(Arc::new(solver)))
    }

    /// Adds a kind with the verbs `grade` and `hint`.
    ///
    /// # Errors
    /// As [`with`](Self::with).
    pub fn with_tutor<T: Tutor>(self, tutor: T) -> Result<Self, Error> {
        self.with_kind(Kind::of_tutor(Arc::new(tutor)))
    }

    /// Adds a kind with the verbs `grade`, `hint` and `make`.
    ///
    /// # Errors
    /// As [`with`](Self::with).
    pub fn with_generator<G: Generator>(self, generator: G) -> Result<Self, Error> {
        let generator = Arc::new(generator);
        let kind = Kind::of_tutor(Arc::clone(&generator));
        self.with_kind(kind)?.with_maker_as(Maker::<G>::verb(), Maker(generator))
    }

    fn with_kind(mut self, kind: Kind) -> Result<Self, Error> {
        if self.get(kind.info.name).is_some() {
            return Err(Error::Plugin(format!("two kinds are named '{}'", kind.info.name)));
        }
        self.kinds.push(kind);
        Ok(self)
    }

    /// Gives the kind of the same name a second solver, whose answers are new puzzles. The
    /// command line runs it as `make`.
    ///
    /// # Errors
    /// If there is no such kind, or it has a maker.
    pub fn with_maker<S: Solver>(self, solver: S) -> Result<Self, Error> {
        let make = Operation::new(MAKE, solver.info().summary);
        self.with_maker_as(make.features(&[Search, Pictures, LetterCounts, Files]), solver)
    }

    /// As [`with_maker`](Self::with_maker), under the name and with the features of `verb`, which
    /// needs no body. A kind may have any number of these.
    ///
    /// # Errors
    /// If there is no such kind, or it has a maker under that name.
    pub fn with_maker_as<S: Solver>(mut self, verb: Operation, solver: S) -> Result<Self, Error> {
        let (verb_name, maker) =
            (verb.name, Kind { verb: Some(verb), ..Kind::new(Arc::new(solver)) });
        let name = maker.info.name;
        match self.kinds.iter_mut().find(|kind| kind.info.name == name) {
            Some(kind) if kind.maker_as(verb_name).is_none() => kind.makers.push(maker),
            Some(_) => return Err(Error::Plugin(format!("'{name}' has two makers"))),
            None => return Err(Error::Plugin(format!("a maker names '{name}', which is no kind"))),
        }
        Ok(self)
    }

    /// The kind of that name.
    pub fn get(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.info.name == name)
    }

    /// The kinds in the order they were added.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Whether some kind has claimed this [extension](Info::extensions).
    pub fn has_extension(&self, extension: &str) -> bool {
        self.kinds.iter().any(|kind| kind.info.extensions.contains(&extension))
    }
}

impl Kind {
    fn new<S: Solver>(solver: Arc<S>) -> Self {
        let (info, operations) = (solver.info(), solver.operations());
        Self { info, operations, solver, makers: Vec::new(), verb: None }
    }

    fn of_tutor<T: Tutor>(solver: Arc<T>) -> Self {
        let mut kind = Self::new(Arc::clone(&solver));
        kind.operations.extend(tutor::operations(&solver));
        kind
    }

    /// See [`Solver::info`].
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// See [`Solver::operations`].
    pub fn operations(&self) -> &[Operation] {
        &self.operations
    }

    /// See [`Registry::with_maker`].
    pub fn maker(&self) -> Option<&Self> {
        self.maker_as(MAKE)
    }

    /// The maker that runs as this verb.
    pub fn maker_as(&self, verb: &str) -> Option<&Self> {
        self.makers().find(|(own, _)| own.name == verb).map(|(_, maker)| maker)
    }

    /// Every maker, with its verb.
    pub fn makers(&self) -> impl Iterator<Item = (&Operation, &Self)> {
        self.makers.iter().filter_map(|maker| Some((maker.verb()?, maker)))
    }

    /// If this is a maker, the verb that it runs as.
    pub fn verb(&self) -> Option<&Operation> {
        self.verb.as_ref()
    }

    /// Reads a puzzle. `settings` holds those that the user gave, by name.
    pub fn load(&self, input: &Input, settings: Map<String, Value>) -> Result<Box<dyn Job>, Error> {
        let read = Arc::clone(&self.solver).reader(&self.info, settings)?;
        Input::read_as_file(Cow::Borrowed(input), read)
    }

    /// Reads every puzzle of a file that holds many, or gives `None` if it holds one.
    pub fn load_batch(
        &self,
        input: &Input,
        settings: Map<String, Value>,
    ) -> Result<Option<Batch>, Error> {
        let Some(parts) = self.solver.split(input) else { return Ok(None) };
        if parts.len() > MAX_BATCH {
            let cause =
                format!("it has more than {MAX_BATCH} puzzles; split it into several files");
            return Err(Error::in_file(input.name(), cause));
        }
        let read = Arc::clone(&self.solver).reader(&self.info, settings)?;
        let puzzles = parts.into_iter().map(|part| {
            Ok((part.first_line(), Input::read_as_file(Cow::Owned(part), &read)?.into()))
        });
        Ok(Some(Batch { puzzles: puzzles.collect::<Result<_, Error>>()? }))
    }
}

/// Reads puzzles, all with the same settings.
type Reader = Box<dyn Fn(&Input) -> Result<Box<dyn Job>, Error>>;

/// The part of [`Solver`] that can be called with no knowledge of its types.
trait Loader: Send + Sync {
    fn reader(self: Arc<Self>, info: &Info, settings: Map<String, Value>) -> Result<Reader, Error>;

    fn split(&self, input: &Input) -> Option<Vec<Input>>;
}

impl<S: Solver> Loader for S {
    fn reader(self: Arc<Self>, info: &Info, settings: Map<String, Value>) -> Result<Reader, Error> {
        let common = digest_of(info, &settings);
        let settings: S::Settings = setting::read(settings)?;
        Ok(Box::new(move |input| {
            let puzzle = self.parse(input, &settings)?;
            let mut source = common.clone();
            source.lines(input.bytes());
            Ok(TypedJob::erase(Arc::clone(&self), puzzle, source))
        }))
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        Solver::split(self, input)
    }
}

/// Files' names are left out: whatever of their content bears on the search is in the model.
fn digest_of(info: &Info, settings: &Map<String, Value>) -> Digest {
    let mut digest = Digest::new();
    digest.bytes(info.name.as_bytes());
    for setting in &info.settings {
        let names_file = matches!(setting.meaning, Meaning::File | Meaning::WordList);
        let given = settings.get(setting.name).filter(|_| !names_file);
        match given {
            None if setting.is_later => {}
            None => digest.bytes(&[]),
            Some(value) if setting.is_later => {
                digest.bytes(format!("{}={value}", setting.name).as_bytes());
            }
            Some(value) => digest.bytes(value.to_string().as_bytes()),
        }
    }
    digest
}
