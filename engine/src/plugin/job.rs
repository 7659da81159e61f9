//! A puzzle and its answers with their types erased.

use std::any::Any;
use std::borrow::Cow;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::fingerprint::Digest;
use crate::{
    DrawOptions, Drawing, Error, Export, Fingerprint, Input, Options, Plan, Solver, Summary,
    Violation,
};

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

    /// Hands every answer to `visit`, until it breaks or a limit is reached. Each is verified,
    /// but of a model's, which may be millions, only the first.
    fn solve_all(
        &self,
        options: &Options,
        visit: &mut (dyn FnMut(&dyn Answer) -> ControlFlow<()> + Send),
    ) -> Result<Summary, Error>;

    /// Counts the answers.
    fn count(&self, options: &Options) -> Result<Summary, Error>;

    /// What every [`Part`](crate::Part) of this search has in common. It covers the version, the
    /// kind, the puzzle's text, the settings and the words of the lists, but no file's name.
    ///
    /// # Errors
    /// If the puzzle is not solved by one search, and so has no shares.
    fn fingerprint(&self) -> Result<Fingerprint, Error>;

    /// Reads back an answer's [`text`](Answer::text), without checking it.
    fn read(&self, answer: &Input) -> Result<Box<dyn Answer + '_>, Error>;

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
pub trait Answer: Send + Sync + sealed::Sealed {
    /// The same answer, to keep beyond the visit and the job.
    fn keep(&self) -> Box<dyn Answer>;

    /// The puzzle that it answers.
    fn job(&self) -> &dyn Job;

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
    pub(super) puzzle: Arc<S::Puzzle>,
    /// Of the kind, the settings and the text.
    pub(super) source: Digest,
}

struct TypedAnswer<'a, S: Solver> {
    job: Cow<'a, TypedJob<S>>,
    answer: Arc<S::Answer>,
}

impl<S: Solver> Clone for TypedJob<S> {
    fn clone(&self) -> Self {
        let Self { solver, puzzle, source } = self;
        Self { solver: Arc::clone(solver), puzzle: Arc::clone(puzzle), source: source.clone() }
    }
}

impl<S: Solver> TypedJob<S> {
    fn vet(&self, plan: &Plan<S::Answer>, answer: &S::Answer) -> Result<(), Error> {
        // A direct answer's check is a second, slower way of computing it: that is `check`'s job.
        let verdict =
            if plan.is_direct() { Ok(()) } else { self.solver.verify(&self.puzzle, answer) };
        verdict.map_err(|violation| {
            Error::Plugin(format!("its answer fails its own check: {violation}"))
        })
    }

    fn erase(&self, answer: S::Answer) -> TypedAnswer<'_, S> {
        TypedAnswer { job: Cow::Borrowed(self), answer: Arc::new(answer) }
    }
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
            self.vet(&plan, &answer)?;
            visit(&self.erase(answer));
        }
        Ok(summary)
    }

    fn solve_all(
        &self,
        options: &Options,
        visit: &mut (dyn FnMut(&dyn Answer) -> ControlFlow<()> + Send),
    ) -> Result<Summary, Error> {
        let plan = self.solver.plan(&self.puzzle)?;
        let (mut is_due, mut vetted) = (true, Ok(()));
        let summary = plan.for_each(options, |answer| {
            if is_due {
                vetted = self.vet(&plan, &answer);
            }
            is_due = plan.model().is_none();
            if vetted.is_ok() { visit(&self.erase(answer)) } else { ControlFlow::Break(()) }
        });
        vetted.and(summary)
    }

    fn count(&self, options: &Options) -> Result<Summary, Error> {
        self.solver.plan(&self.puzzle)?.count(options)
    }

    fn fingerprint(&self) -> Result<Fingerprint, Error> {
        let mut digest = self.source.clone();
        self.solver.plan(&self.puzzle)?.describe(&mut digest)?;
        Ok(digest.finish())
    }

    fn read(&self, answer: &Input) -> Result<Box<dyn Answer + '_>, Error> {
        Ok(Box::new(self.erase(self.solver.read(&self.puzzle, answer)?)))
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
        &*self.puzzle
    }
}

impl<S: Solver> Answer for TypedAnswer<'_, S> {
    fn keep(&self) -> Box<dyn Answer> {
        let job = Cow::Owned(TypedJob::clone(&self.job));
        Box::new(TypedAnswer { job, answer: Arc::clone(&self.answer) })
    }

    fn job(&self) -> &dyn Job {
        &*self.job
    }

    fn text(&self) -> String {
        self.job.solver.write(&self.job.puzzle, &self.answer)
    }

    fn json(&self) -> Result<Map<String, Value>, Error> {
        match serde_json::to_value(&*self.answer) {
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
