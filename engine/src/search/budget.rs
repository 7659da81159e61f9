//! One set of limits over many searches.

use std::sync::{Mutex, PoisonError};

use super::limits::{Stop, Watch};
use super::options::Options;
use super::results::Summary;
use super::threads::side_by_side;
use crate::problem::{Error, Random};

/// Spreads the limits of some [`Options`] over many searches, and adds up what they did. It is
/// for a [`Plan::procedure`](crate::Plan::procedure).
///
/// ```
/// use crossgrain_engine::{Budget, Model, Options, Stop};
///
/// let mut model = Model::new();
/// model.cells(9, &(0..9).collect());
/// let mut budget = Budget::start(&Options::new().work_limit(250))?;
/// let mut search_briefly = || {
///     let summary = model.search(&budget.options(100)).unwrap().count();
///     budget.record(&summary, 100)
/// };
/// assert_eq!([(); 3].map(|()| search_briefly()), [Ok(()), Ok(()), Err(Stop::WorkLimit)]);
/// assert_eq!(budget.summary().nodes, 250);
/// # Ok::<(), crossgrain_engine::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Budget {
    options: Options,
    watch: Watch,
    random: Random,
    spent: Summary,
}

impl Budget {
    /// Starts the clock.
    ///
    /// # Errors
    /// If `CROSSGRAIN_SIMD` names a back end that is not available.
    pub fn start(options: &Options) -> Result<Self, Error> {
        let simd = options.chosen_simd()?;
        Ok(Self {
            options: Options { limit: None, best: None, ..options.clone() }.simd(simd),
            watch: Watch::start(options),
            random: Random::new(options.seed),
            spent: Summary::direct(Ok(0), simd),
        })
    }

    /// The options for one more search: a new seed, the time that is left, at most `nodes` of
    /// the work that is left, and neither a limit on solutions nor an objective.
    pub fn options(&mut self, nodes: u64) -> Options {
        let left = self.options.work_limit.unwrap_or(u64::MAX).saturating_sub(self.spent.nodes);
        let options = Options { time_limit: self.watch.time_left(), ..self.options.clone() };
        options.work_limit(left.min(nodes)).seed(self.random.0.u64(..))
    }

    /// Adds the nodes and failures of a search whose options were for `nodes`.
    ///
    /// # Errors
    /// If one of the user's limits ended it, rather than those nodes.
    pub fn record(&mut self, search: &Summary, nodes: u64) -> Result<(), Stop> {
        self.spent = self.spent.after(search);
        match search.stopped {
            Some(Stop::WorkLimit) if search.nodes >= nodes => Ok(()),
            None | Some(Stop::Limit) => Ok(()),
            Some(why) => Err(why),
        }
    }

    /// Counts `nodes` of work that is no search of a model, such as passing messages.
    ///
    /// # Errors
    /// If the limit on work does not allow them, time is up, or the run is cancelled.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Stop> {
        self.check()?;
        let spent = self.spent.nodes.saturating_add(nodes);
        if self.options.work_limit.is_some_and(|limit| spent > limit) {
            return Err(Stop::WorkLimit);
        }
        self.spent.nodes = spent;
        self.options.progress.iter().for_each(|progress| progress.add(nodes, 0, 0.0));
        Ok(())
    }

    /// Runs `task` on each of `items`, on all the threads, and gives the results in order. Each has a
    /// budget of one thread, its own seed and an equal part of the work that is left, so the results
    /// do not depend on the number of threads.
    ///
    /// ```
    /// # use crossgrain_engine::{Budget, Options};
    /// let draw = |threads| {
    ///     let mut budget = Budget::start(&Options::new().threads(threads)).unwrap();
    ///     budget.map(&[10, 100, 1000], |&bound, own| own.random().below(bound))
    /// };
    /// assert_eq!(draw(1), draw(3));
    /// ```
    pub fn map<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        task: impl Fn(&I, &mut Self) -> T + Sync,
    ) -> Vec<T> {
        let parts = Vec::from_iter(items.iter().map(|_| self.part(items.len())));
        let waiting = Mutex::new(items.iter().zip(parts).enumerate());
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let take_turns = || {
            let run = |(index, (item, mut part))| (index, task(item, &mut part), part.spent);
            Vec::from_iter(std::iter::from_fn(next).map(run))
        };
        let extra_threads = self.options.extra_threads.min(items.len().saturating_sub(1));
        let (mut done, others) = side_by_side(take_turns, (0..extra_threads).map(|_| take_turns));
        done.extend(others.into_iter().flatten());
        done.sort_unstable_by_key(|&(index, ..)| index);
        self.spent = done.iter().fold(self.spent, |sum, (.., spent)| sum.after(spent));
        done.into_iter().map(|(_, result, _)| result).collect()
    }

    fn part(&mut self, ways: usize) -> Self {
        let share = |limit: u64| limit.saturating_sub(self.spent.nodes) / ways as u64;
        let work_limit = self.options.work_limit.map(share);
        Self {
            options: Options { work_limit, extra_threads: 0, ..self.options.clone() },
            watch: self.watch.clone(),
            random: Random(self.random.0.fork()),
            spent: Summary::direct(Ok(0), self.spent.simd),
        }
    }

    /// Fails if time is up or the run is cancelled.
    pub fn check(&self) -> Result<(), Stop> {
        self.watch.check()
    }

    /// Whether there is a limit on time or on work. With neither, a search that may never end
    /// should set one of its own.
    pub fn is_limited(&self) -> bool {
        self.options.time_limit.is_some() || self.options.work_limit.is_some()
    }

    /// Random numbers from the options' seed.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// The nodes and failures so far, as a complete search with no solution. Its other fields
    /// are the caller's to set.
    pub fn summary(&self) -> Summary {
        self.spent
    }
}

/// Why a run ended with neither a puzzle nor a proof that there is none: a limit, or an error.
/// The built-in makers share it with the generator. It is no part of the API.
#[doc(hidden)]
pub enum Halt {
    Stopped(Stop),
    Failed(Error),
}

impl From<Stop> for Halt {
    fn from(why: Stop) -> Self {
        Self::Stopped(why)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
