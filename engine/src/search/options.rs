//! How to search, and when to give up.

use std::time::Duration;

use super::part::Part;
use super::progress::{Cancel, Progress};
use crate::problem::{Assumptions, Error};
use crate::words::kernel::Simd;

/// How the search picks what to fill next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Branch on the tightest crossing, learning from failures and restarting.
    #[default]
    Auto,
    /// The classic method: take the slots in a fixed order, each next the one with most cells
    /// covered by those before it, and try the words of a hash bucket. One thread, no seed.
    /// A model with cells outside its [answer](crate::Model::answer) is searched as by `Auto`.
    Overlap,
}

/// What makes one solution better than another. The scores are those of the slots' words and
/// of [`Model::score_values`](crate::Model::score_values). A sum to [maximize](crate::Sum::maximize) is
/// added to their total.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The sum of the scores.
    #[default]
    Total,
    /// The lowest score, and among equals the sum.
    Worst,
}

/// Settings of a search. The same model, seed and number of threads give the same answer on
/// any machine, unless the clock or a [`Cancel`] ends the search.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Options {
    pub(crate) seed: u64,
    /// Threads besides the caller's, so that the default is one in all.
    pub(crate) extra_threads: usize,
    pub(crate) order: Order,
    pub(crate) limit: Option<u64>,
    pub(crate) work_limit: Option<u64>,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) progress: Option<Progress>,
    pub(crate) best: Option<Objective>,
    pub(crate) min_difference: usize,
    pub(crate) part: Option<Part>,
    pub(crate) simd: Option<Simd>,
    /// What a [`Plan`](crate::Plan) takes for granted, under any other assumptions.
    pub(crate) given: Assumptions,
    /// Overrides the engine's choice of method, for tests.
    pub(crate) learning: Option<bool>,
    /// Has regions listed from the start, however small the model, for tests.
    pub(crate) forces_regions: bool,
    /// Whether the puzzle is one of a [`Batch`](crate::Batch).
    pub(crate) is_in_batch: bool,
}

impl Options {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 1024;

    /// What was given to [`limit`](Self::limit), for a [procedure](crate::Plan::procedure) to heed.
    pub fn given_limit(&self) -> Option<u64> {
        self.limit
    }

    /// What was given to [`best`](Self::best).
    pub fn given_objective(&self) -> Option<Objective> {
        self.best
    }

    /// What was given to [`min_difference`](Self::min_difference), or 0.
    pub fn given_min_difference(&self) -> usize {
        self.min_difference
    }

    /// Seed 0, one thread, [`Order::Auto`] and no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Another seed gives other solutions first. Which ones may change between versions.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses this many threads, from 1 to [`Self::MAX_THREADS`]. A large model gets fewer, to bound
    /// its memory, and threads beyond the cores take turns.
    pub fn threads(self, threads: usize) -> Self {
        Self { extra_threads: threads.clamp(1, Self::MAX_THREADS) - 1, ..self }
    }

    /// Sets the order.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Stops after this many solutions.
    pub fn limit(self, solutions: u64) -> Self {
        Self { limit: Some(solutions), ..self }
    }

    /// Stops after this many nodes: the repeatable form of a time limit.
    pub fn work_limit(self, nodes: u64) -> Self {
        Self { work_limit: Some(nodes), ..self }
    }

    /// Stops after this long.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time_limit: Some(time), ..self }
    }

    /// When one solution is asked for, keeps improving it until it is proved the best or a
    /// limit is reached. Give a limit: a large puzzle's proof may never end.
    pub fn best(self, objective: Objective) -> Self {
        Self { best: Some(objective), ..self }
    }

    /// When solutions are listed, each differs from every earlier one in at least this many
    /// slots or, in a model with none, cells. A plain [`Search`](crate::Search) ignores it.
    pub fn min_difference(self, entries: usize) -> Self {
        Self { min_difference: entries, ..self }
    }

    /// Searches only this share of the space. Whatever needs the whole refuses it:
    /// [`best`](Self::best), [`min_difference`](Self::min_difference), candidates and diagnoses.
    pub fn part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    /// Stops when `cancel` is triggered.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Keeps `progress` up to date, for another thread to read.
    pub fn progress(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// Forces a back end. Without this, it is [`Simd::from_env`].
    pub fn simd(self, simd: Simd) -> Self {
        Self { simd: Some(simd), ..self }
    }

    /// Scores are judged as fractions of this or of the best word's, whichever is greater. A search for
    /// the best solution assumes no scale.
    pub(crate) fn full_marks(&self) -> u16 {
        if self.best.is_some() { 1 } else { 100 }
    }

    pub(crate) fn chosen_simd(&self) -> Result<Simd, Error> {
        self.simd.map_or_else(Simd::from_env, Ok)
    }
}
