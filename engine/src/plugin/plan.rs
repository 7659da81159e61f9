//! How a puzzle's answers are to be had, and the common ways of running that.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::fingerprint::Digest;
use crate::model::Model;
use crate::problem::{Assumptions, Domain, Error, Solution};
use crate::search::{Options, Outcome, Stop, Summary, Watch};

/// A run's summary, and any reason that it found for there being no answer.
pub(super) type Ended = (Summary, Option<String>);

type Decoder<A> = Box<dyn Fn(&Solution) -> A + Send + Sync>;
type Direct<A> = Box<dyn Fn(&Watch) -> Result<Result<(A, u64), Stop>, Error> + Send + Sync>;
type Counter = Box<dyn Fn(&Watch) -> Result<u64, Stop> + Send + Sync>;
type Procedure<A> = Box<
    dyn Fn(&Options, &mut dyn FnMut(A) -> ControlFlow<()>) -> Result<Ended, Error> + Send + Sync,
>;

enum Method<A> {
    Search { model: Arc<Model>, given: Option<Assumptions>, decode: Decoder<A> },
    Procedure(Procedure<A>),
    Direct(Direct<A>, Option<Counter>),
}

/// A model with its decoder, or a way to get the answer with no search.
pub struct Plan<A> {
    method: Method<A>,
}

impl<A> Plan<A> {
    /// The answers are the solutions of `model`, as `decode` reads them.
    pub fn search(
        model: impl Into<Arc<Model>>,
        decode: impl Fn(&Solution) -> A + Send + Sync + 'static,
    ) -> Self {
        let (model, decode) = (model.into(), Box::new(decode));
        Self { method: Method::Search { model, given: None, decode } }
    }

    /// Searches the model under `assumptions`, so that many puzzles can share one. A plan with
    /// no model has nothing to assume.
    #[must_use]
    pub fn assuming(mut self, assumptions: Assumptions) -> Self {
        if let Method::Search { given, .. } = &mut self.method {
            *given = Some(assumptions);
        }
        self
    }

    /// There is no answer. It is for what counting shows at once, and a search might take for
    /// ever to find, such as rows and columns whose totals differ.
    pub fn unsolvable() -> Self {
        let mut model = Model::new();
        model.cell(&Domain::from_iter([]));
        Self::search(model, |_| unreachable!("a cell with no value leaves no solution"))
    }

    /// `run` makes searches of its own within the options' limits, and hands over each answer
    /// until it is told to break. A summary with no answer and no stop says that there is none.
    pub fn procedure(
        run: impl Fn(&Options, &mut dyn FnMut(A) -> ControlFlow<()>) -> Result<Summary, Error>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self::procedure_with_reason(move |options, visit| Ok((run(options, visit)?, None)))
    }

    /// As [`procedure`](Self::procedure), where `run` may also tell a person why it has no answer,
    /// or after a stop, what to change.
    pub fn procedure_with_reason(
        run: impl Fn(
            &Options,
            &mut dyn FnMut(A) -> ControlFlow<()>,
        ) -> Result<(Summary, Option<String>), Error>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self { method: Method::Procedure(Box::new(run)) }
    }

    /// `compute` gives the one answer, and the number of results in it, which is what counting
    /// reports. It should call [`Watch::check`] every few milliseconds.
    pub fn direct(
        compute: impl Fn(&Watch) -> Result<(A, u64), Stop> + Send + Sync + 'static,
    ) -> Self {
        Self { method: Method::Direct(Box::new(move |watch| Ok(compute(watch))), None) }
    }

    /// As [`direct`](Self::direct), for an answer that may be too large to hold: `compute` may
    /// refuse it, and `count` gives the number of its results without keeping them.
    pub fn direct_with_count(
        compute: impl Fn(&Watch) -> Result<Result<(A, u64), Stop>, Error> + Send + Sync + 'static,
        count: impl Fn(&Watch) -> Result<u64, Stop> + Send + Sync + 'static,
    ) -> Self {
        Self { method: Method::Direct(Box::new(compute), Some(Box::new(count))) }
    }

    /// The model, if the plan searches one.
    pub fn model(&self) -> Option<&Model> {
        match &self.method {
            Method::Search { model, .. } => Some(model),
            Method::Procedure(_) | Method::Direct(..) => None,
        }
    }

    /// Finds one answer, as [`Model::solve`] does.
    pub fn first(&self, options: &Options) -> Result<(Outcome<A>, Summary), Error> {
        let (outcome, (summary, _)) = self.find_one(options)?;
        Ok((outcome, summary))
    }

    /// Hands every answer to `visit`, one at a time, until it breaks or a limit is reached.
    pub fn for_each(
        &self,
        options: &Options,
        visit: impl FnMut(A) -> ControlFlow<()> + Send,
    ) -> Result<Summary, Error> {
        Ok(self.find_all(options, visit)?.0)
    }

    /// Counts the answers.
    pub fn count(&self, options: &Options) -> Result<Summary, Error> {
        match &self.method {
            Method::Search { model, .. } => Ok(model.search(&*self.prepare(options)?)?.count()),
            Method::Direct(_, Some(count)) => {
                let simd = self.prepare(options)?.chosen_simd()?;
                Ok(Summary::direct(count(&Watch::start(options)), simd))
            }
            _ => self.for_each(options, |_| ControlFlow::Continue(())),
        }
    }

    pub(super) fn find_one(&self, options: &Options) -> Result<(Outcome<A>, Ended), Error> {
        let options = &*self.prepare(options)?;
        match &self.method {
            Method::Search { model, decode, .. } => {
                let (outcome, summary) = model.solve(options)?;
                Ok((outcome.map(|found| decode(&found)), (summary, None)))
            }
            Method::Procedure(run) => {
                let mut first = None;
                let (summary, reason) = run(options, &mut |answer| {
                    first = Some(answer);
                    ControlFlow::Break(())
                })?;
                let unsolved = summary.stopped.map_or(Outcome::Unsolvable, Outcome::Stopped);
                Ok((first.map_or(unsolved, Outcome::Solved), (summary, reason)))
            }
            Method::Direct(compute, _) => {
                let simd = options.chosen_simd()?;
                let (outcome, count) = match compute(&Watch::start(options))? {
                    Ok((answer, count)) => (Outcome::Solved(answer), Ok(count)),
                    Err(why) => (Outcome::Stopped(why), Err(why)),
                };
                Ok((outcome, (Summary::direct(count, simd), None)))
            }
        }
    }

    pub(super) fn find_all(
        &self,
        options: &Options,
        mut visit: impl FnMut(A) -> ControlFlow<()> + Send,
    ) -> Result<Ended, Error> {
        let options = &*self.prepare(options)?;
        match &self.method {
            Method::Search { model, decode, .. } => {
                Ok((model.for_each(options, |found| visit(decode(found)))?, None))
            }
            Method::Procedure(run) => run(options, &mut visit),
            Method::Direct(..) => {
                let (outcome, ended) = self.find_one(options)?;
                if let Outcome::Solved(answer) = outcome {
                    let _ = visit(answer);
                }
                Ok(ended)
            }
        }
    }

    /// The model and what is assumed of it, for work that nothing else can serve.
    pub(super) fn model_and_givens(&self) -> Result<(&Model, Assumptions), Error> {
        match &self.method {
            Method::Search { model, given, .. } => Ok((model, given.clone().unwrap_or_default())),
            _ => Err(no_model()),
        }
    }

    /// As many solutions of the model as it takes to tell whether it has just one.
    pub(super) fn two_solutions(
        &self,
        options: &Options,
    ) -> Result<(Vec<Solution>, Summary), Error> {
        let (options, mut found) = (options.clone().limit(2), Vec::new());
        let mut search = self.model().ok_or_else(no_model)?.search(&*self.prepare(&options)?)?;
        let summary = search.for_each(|solution| {
            found.push(solution.clone());
            ControlFlow::Continue(())
        });
        Ok((found, summary))
    }

    /// The answer that one of [those](Self::two_solutions) stands for.
    pub(super) fn decode(&self, solution: &Solution) -> A {
        let Method::Search { decode, .. } = &self.method else {
            unreachable!("only a model has solutions")
        };
        decode(solution)
    }

    /// Does the part of a search's set-up that no limit can stop.
    pub(super) fn compile(&self) {
        self.model().inspect(|model| model.compile());
    }

    pub(super) fn is_direct(&self) -> bool {
        matches!(self.method, Method::Direct(..))
    }

    /// Adds the model, and what is assumed of it, to a fingerprint.
    pub(super) fn add_to(&self, digest: &mut Digest) -> Result<(), Error> {
        let Method::Search { model, given, .. } = &self.method else { return Err(no_shares()) };
        digest.model(model);
        if let Some(given) = given {
            digest.assumptions(given);
        }
        Ok(())
    }

    /// Adds the plan's assumptions to the options, and refuses a share of what is no one search.
    fn prepare<'a>(&self, options: &'a Options) -> Result<Cow<'a, Options>, Error> {
        match &self.method {
            Method::Search { given: Some(given), .. } => {
                Ok(Cow::Owned(Options { given: given.clone(), ..options.clone() }))
            }
            Method::Procedure(_) | Method::Direct(..) if options.part.is_some() => Err(no_shares()),
            _ => Ok(Cow::Borrowed(options)),
        }
    }
}

fn no_model() -> Error {
    Error::Plugin("grades, hints and new puzzles need a plan that searches a model".into())
}

fn no_shares() -> Error {
    Error::Usage(
        "this puzzle is not solved by one search, so it cannot be split into shares".into(),
    )
}
