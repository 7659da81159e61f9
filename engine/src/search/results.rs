//! What a search gives back.

use super::limits::Stop;
use super::options::Options;
use crate::problem::{Error, Solution};
use crate::words::kernel::Simd;

/// What [`Search::step`](crate::Search::step) came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// A solution not given before.
    Solution(Solution),
    /// It is proved that there are no more.
    Exhausted,
    /// A limit or an interrupt came first. The search can go on.
    Stopped(Stop),
}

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

/// What a search has done so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Solutions found.
    pub count: u64,
    /// Whether the whole space was searched, so that `count` is all there are. With
    /// [`Options::best`](crate::Options::best), whether the search for a better solution ran to its end.
    pub complete: bool,
    /// What stopped the search, if the last thing it did was stop.
    pub stopped: Option<Stop>,
    /// With [`Options::best`](crate::Options::best), whether the solution is proved the best.
    pub optimal: Option<bool>,
    /// Choices tried. The figure may change between versions.
    pub nodes: u64,
    /// Dead ends met.
    pub failures: u64,
    /// The kernel's back end.
    pub simd: Simd,
}

impl Summary {
    /// The summary of no search at all, for work that may end before its first.
    ///
    /// # Errors
    /// If `CROSSGRAIN_SIMD` names a back end that is not available.
    pub fn empty(options: &Options) -> Result<Self, Error> {
        Ok(Self::direct(Ok(0), options.chosen_simd()?))
    }

    /// This summary, with the nodes and failures of an earlier search added.
    #[must_use]
    pub fn after(self, earlier: &Self) -> Self {
        let (nodes, failures) = (self.nodes + earlier.nodes, self.failures + earlier.failures);
        Self { nodes, failures, ..self }
    }

    /// The summary of work that needed no search.
    pub(crate) fn direct(count: Result<u64, Stop>, simd: Simd) -> Self {
        Self {
            count: count.unwrap_or(0),
            complete: count.is_ok(),
            stopped: count.err(),
            optimal: None,
            nodes: 0,
            failures: 0,
            simd,
        }
    }
}
