//! Solvers with their types erased, for programs that choose a kind by name.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::{
    DrawOptions, Drawing, Error, Export, Info, Input, Options, Solver, Summary, Violation,
};

/// An explicit list of puzzle kinds.
#[derive(Default, Clone)]
pub struct Registry {
    kinds: Vec<Kind>,
}

type Loader = dyn Fn(&Input, Map<String, Value>) -> Result<Box<dyn Job>, Error> + Send + Sync;

/// One registered [`Solver`].
#[derive(Clone)]
pub struct Kind {
    info: Info,
    load: Arc<Loader>,
}

/// A puzzle of any kind, read and ready to solve. Only the engine implements this.
pub trait Job: Send + Sync + sealed::Sealed {
    /// See [`Solver::warnings`].
    fn warnings(&self) -> Vec<String>;

    /// Finds one answer, verifies it and hands it to `visit`.
    fn solve(
        &self,
        options: &Options,
        visit: &mut dyn FnMut(&dyn Answer),
    ) -> Result<Summary, Error>;

    /// Hands every answer to `visit`, until it breaks or a limit is reached.
    fn solve_all(
        &self,
        options: &Options,
        visit: &mut (dyn FnMut(&dyn Answer) -> ControlFlow<()> + Send),
    ) -> Result<Summary, Error>;

    /// Counts the answers.
    fn count(&self, options: &Options) -> Result<Summary, Error>;

    /// Reads an answer and checks it.
    fn check(&self, answer: &Input) -> Result<Result<(), Violation>, Error>;

    /// The constraint graph in Graphviz's DOT language; `None` for a kind that does not search.
    fn graph(&self) -> Result<Option<String>, Error>;

    /// See [`Solver::why_unsolvable`].
    fn why_unsolvable(&self) -> Option<String>;

    /// See [`Solver::exports`].
    fn exports(&self, extension: &str) -> Result<bool, Error>;

    /// See [`Solver::lost_in_text`].
    fn lost_in_text(&self) -> Option<String>;

    /// The [`Solver::Puzzle`], for code that knows the kind.
    fn puzzle(&self) -> &dyn Any;
}

/// An answer of any kind. Only the engine implements this.
pub trait Answer: sealed::Sealed {
    /// See [`Solver::write`].
    fn text(&self) -> String;

    /// The answer's fields.
    fn json(&self) -> Result<Map<String, Value>, Error>;

    /// See [`Solver::notes`].
    fn notes(&self) -> Vec<String>;

    /// See [`Solver::export`].
    fn export(&self, extension: &str) -> Result<Export, Error>;

    /// See [`Solver::draw`].
    fn draw(&self, options: &DrawOptions) -> Option<Drawing>;

    /// See [`Solver::highlight`].
    fn highlight(&self) -> Option<String>;
}

mod sealed {
    #[allow(unreachable_pub, reason = "a public trait's supertrait must be `pub`")]
    pub trait Sealed {}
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
        let (info, solver) = (solver.info(), Arc::new(solver));
        if self.get(info.name).is_some() {
            return Err(Error::Plugin(format!("two kinds are named '{}'", info.name)));
        }
        let load = move |input: &Input, settings: Map<String, Value>| {
            let settings = if settings.is_empty() {
                S::Settings::default()
            } else {
                serde_json::from_value(settings.into())
                    .map_err(|error| Error::Usage(format!("bad setting: {error}")))?
            };
            let puzzle = solver.parse(input, &settings)?;
            Ok(Box::new(TypedJob { solver: Arc::clone(&solver), puzzle }) as Box<dyn Job>)
        };
        self.kinds.push(Kind { info, load: Arc::new(load) });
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
    /// See [`Solver::info`].
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// Reads a puzzle. `settings` holds those that the user gave, by name.
    pub fn load(&self, input: &Input, settings: Map<String, Value>) -> Result<Box<dyn Job>, Error> {
        (self.load)(input, settings)
    }
}

struct TypedJob<S: Solver> {
    solver: Arc<S>,
    puzzle: S::Puzzle,
}

struct TypedAnswer<'a, S: Solver> {
    job: &'a TypedJob<S>,
    answer: S::Answer,
}

impl<S: Solver> sealed::Sealed for TypedJob<S> {}
impl<S: Solver> sealed::Sealed for TypedAnswer<'_, S> {}

impl<S: Solver> Job for TypedJob<S> {
    fn warnings(&self) -> Vec<String> {
        self.solver.warnings(&self.puzzle)
    }

    fn solve(
        &self,
        options: &Options,
        visit: &mut dyn FnMut(&dyn Answer),
    ) -> Result<Summary, Error> {
        let plan = self.solver.plan(&self.puzzle)?;
        let (outcome, summary) = plan.first(options)?;
        if let Some(answer) = outcome.solved() {
            // A direct answer's check is a second, slower way of computing it: that is `check`'s job.
            if plan.model().is_some() {
                let refused = |violation| {
                    Error::Plugin(format!("its answer fails its own check: {violation}"))
                };
                self.solver.verify(&self.puzzle, &answer).map_err(refused)?;
            }
            visit(&TypedAnswer { job: self, answer });
        }
        Ok(summary)
    }

    fn solve_all(
        &self,
        options: &Options,
        visit: &mut (dyn FnMut(&dyn Answer) -> ControlFlow<()> + Send),
    ) -> Result<Summary, Error> {
        self.solver
            .plan(&self.puzzle)?
            .for_each(options, |answer| visit(&TypedAnswer { job: self, answer }))
    }

    fn count(&self, options: &Options) -> Result<Summary, Error> {
        self.solver.plan(&self.puzzle)?.count(options)
    }

    fn check(&self, answer: &Input) -> Result<Result<(), Violation>, Error> {
        Ok(self.solver.verify(&self.puzzle, &self.solver.read(&self.puzzle, answer)?))
    }

    fn graph(&self) -> Result<Option<String>, Error> {
        self.solver.plan(&self.puzzle)?.model().map(crate::Model::to_dot).transpose()
    }

    fn why_unsolvable(&self) -> Option<String> {
        self.solver.why_unsolvable(&self.puzzle)
    }

    fn exports(&self, extension: &str) -> Result<bool, Error> {
        self.solver.exports(&self.puzzle, extension)
    }

    fn lost_in_text(&self) -> Option<String> {
        self.solver.lost_in_text(&self.puzzle)
    }

    fn puzzle(&self) -> &dyn Any {
        &self.puzzle
    }
}

impl<S: Solver> Answer for TypedAnswer<'_, S> {
    fn text(&self) -> String {
        self.job.solver.write(&self.job.puzzle, &self.answer)
    }

    fn json(&self) -> Result<Map<String, Value>, Error> {
        match serde_json::to_value(&self.answer) {
            Ok(Value::Object(fields)) => Ok(fields),
            Ok(_) => Err(Error::Plugin("its answer does not serialise to a map".into())),
            Err(error) => Err(Error::Plugin(format!("its answer does not serialise: {error}"))),
        }
    }

    fn notes(&self) -> Vec<String> {
        self.job.solver.notes(&self.job.puzzle, &self.answer)
    }

    fn export(&self, extension: &str) -> Result<Export, Error> {
        self.job.solver.export(&self.job.puzzle, &self.answer, extension)
    }

    fn draw(&self, options: &DrawOptions) -> Option<Drawing> {
        self.job.solver.draw(&self.job.puzzle, &self.answer, options)
    }

    fn highlight(&self) -> Option<String> {
        self.job.solver.highlight(&self.job.puzzle, &self.answer)
    }
}
