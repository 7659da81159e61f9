//! Solvers with their types erased, for programs that choose a kind by name.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::job::TypedJob;
use crate::fingerprint::Digest;
use crate::{Batch, Error, Info, Input, Job, SettingType, Solver};

/// An explicit list of puzzle kinds.
#[derive(Default, Clone)]
pub struct Registry {
    kinds: Vec<Kind>,
}

/// One registered [`Solver`].
#[derive(Clone)]
pub struct Kind {
    info: Info,
    solver: Arc<dyn Loader>,
    maker: Option<Box<Kind>>,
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
    pub fn with<S: Solver>(mut self, solver: S) -> Result<Self, Error> {
        let kind = Kind::new(solver);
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
    pub fn with_maker<S: Solver>(mut self, solver: S) -> Result<Self, Error> {
        let maker = Kind::new(solver);
        let name = maker.info.name;
        match self.kinds.iter_mut().find(|kind| kind.info.name == name) {
            Some(Kind { maker: place @ None, .. }) => *place = Some(Box::new(maker)),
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
}

impl Kind {
    fn new<S: Solver>(solver: S) -> Self {
        Self { info: solver.info(), solver: Arc::new(solver), maker: None }
    }

    /// See [`Solver::info`].
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// See [`Registry::with_maker`].
    pub fn maker(&self) -> Option<&Self> {
        self.maker.as_deref()
    }

    /// Reads a puzzle. `settings` holds those that the user gave, by name.
    pub fn load(&self, input: &Input, settings: Map<String, Value>) -> Result<Box<dyn Job>, Error> {
        Arc::clone(&self.solver).reader(settings)?(input)
    }

    /// Reads every puzzle of a file that holds many, or gives `None` if it holds one.
    pub fn load_batch(
        &self,
        input: &Input,
        settings: Map<String, Value>,
    ) -> Result<Option<Batch>, Error> {
        let Some(parts) = self.solver.parts(input) else { return Ok(None) };
        let read = Arc::clone(&self.solver).reader(settings)?;
        let puzzles = parts.into_iter().map(|part| {
            Ok((part.lines_before + 1, read(&part).map_err(|error| part.locate(error))?))
        });
        Ok(Some(Batch { puzzles: puzzles.collect::<Result<_, Error>>()? }))
    }
}

type Reader = Box<dyn Fn(&Input) -> Result<Box<dyn Job>, Error>>;

trait Loader: Send + Sync {
    fn reader(self: Arc<Self>, settings: Map<String, Value>) -> Result<Reader, Error>;

    fn parts(&self, input: &Input) -> Option<Vec<Input>>;
}

impl<S: Solver> Loader for S {
    fn reader(self: Arc<Self>, settings: Map<String, Value>) -> Result<Reader, Error> {
        let common = describe(&self.info(), &settings);
        let settings = if settings.is_empty() {
            S::Settings::default()
        } else {
            serde_json::from_value(settings.into())
                .map_err(|error| Error::Usage(format!("bad setting: {error}")))?
        };
        Ok(Box::new(move |input| {
            let puzzle = Arc::new(self.parse(input, &settings)?);
            let mut source = common.clone();
            source.lines(input.bytes());
            Ok(Box::new(TypedJob { solver: Arc::clone(&self), puzzle, source }))
        }))
    }

    fn parts(&self, input: &Input) -> Option<Vec<Input>> {
        self.split(input)
    }
}

/// Files' names are left out: whatever of their content bears on the search is in the model.
fn describe(info: &Info, settings: &Map<String, Value>) -> Digest {
    use SettingType::{Text, Texts};
    let mut digest = Digest::new();
    digest.bytes(info.name.as_bytes());
    for setting in &info.settings {
        let names_file =
            matches!(setting.value_type, Text("FILE" | "LIST") | Texts("FILE" | "LIST"));
        let given = settings.get(setting.name).filter(|_| !names_file);
        digest.bytes(given.map(Value::to_string).unwrap_or_default().as_bytes());
    }
    digest
}
