//! How a puzzle's answers are to be had, and the common ways of running that.

use std::ops::ControlFlow;

use crate::{Error, Model, Options, Solution, Stop, Summary, Watch};

/// How a search for one answer ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome<A> {
    /// Here is an answer.
    Solved(A),
    /// It is proved that there is none.
    Unsolvable,
    /// A limit or an interrupt came first.
    Stopped(Stop),
}

impl<A> Outcome<A> {
    /// Converts the answer, if there is one.
    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> Outcome<B> {
        match self {
            Self::Solved(answer) => Outcome::Solved(convert(answer)),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Stopped(why) => Outcome::Stopped(why),
        }
    }

    /// The answer, if there is one.
    pub fn solved(self) -> Option<A> {
        match self {
            Self::Solved(answer) => Some(answer),
            Self::Unsolvable | Self::Stopped(_) => None,
        }
    }
}

type Decoder<A> = Box<dyn Fn(&Solution) -> A + Send + Sync>;
type Direct<A> = Box<dyn Fn(&Watch) -> Result<(A, u64), Stop> + Send + Sync>;

enum Method<A> {
    Search(Model, Decoder<A>),
    Direct(Direct<A>),
}

/// A model with its decoder, or a way to get the answer with no search.
pub struct Plan<A>(Method<A>);

impl<A> Plan<A> {
    /// The answers are the solutions of `model`, as `decode` reads them.
    pub fn search(model: Model, decode: impl Fn(&Solution) -> A + Send + Sync + 'static) -> Self {
        Self(Method::Search(model, Box::new(decode)))
    }

    /// `compute` gives the one answer, and the number of results in it, which is what counting
    /// reports. It should call [`Watch::check`] every few milliseconds.
    pub fn direct(
        compute: impl Fn(&Watch) -> Result<(A, u64), Stop> + Send + Sync + 'static,
    ) -> Self {
        Self(Method::Direct(Box::new(compute)))
    }

    /// The model, if the plan searches one.
    pub fn model(&self) -> Option<&Model> {
        match &self.0 {
            Method::Search(model, _) => Some(model),
            Method::Direct(_) => None,
        }
    }

    /// Finds one answer, as [`Model::solve`] does.
    pub fn first(&self, options: &Options) -> Result<(Outcome<A>, Summary), Error> {
        match &self.0 {
            Method::Search(model, decode) => {
                let (outcome, summary) = model.solve(options)?;
                Ok((outcome.map(|found| decode(&found)), summary))
            }
            Method::Direct(compute) => {
                let simd = options.chosen_simd()?;
                Ok(match compute(&Watch::start(options)) {
                    Ok((answer, count)) => {
                        (Outcome::Solved(answer), Summary::direct(Ok(count), simd))
                    }
                    Err(why) => (Outcome::Stopped(why), Summary::direct(Err(why), simd)),
                })
            }
        }
    }

    /// Hands every answer to `visit`, one at a time, until it breaks or a limit is reached.
    pub fn for_each(
        &self,
        options: &Options,
        mut visit: impl FnMut(A) -> ControlFlow<()> + Send,
    ) -> Result<Summary, Error> {
        if let Method::Search(model, decode) = &self.0 {
            return model.for_each(options, |found| visit(decode(found)));
        }
        let (outcome, summary) = self.first(options)?;
        outcome.solved().map(visit);
        Ok(summary)
    }

    /// Counts the answers.
    pub fn count(&self, options: &Options) -> Result<Summary, Error> {
        match &self.0 {
            Method::Search(model, _) => Ok(model.search(options)?.count()),
            Method::Direct(_) => Ok(self.first(options)?.1),
        }
    }
}
