//! A puzzle and its answers with their types erased.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::{DrawOptions, Drawing, Error, Export, Input, Options, Solver, Summary, Violation};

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

pub(super) struct TypedJob<S: Solver> {
    pub(super) solver: Arc<S>,
    pub(super) puzzle: S::Puzzle,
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
            if !plan.is_direct() {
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
