//! Running a maker: the quick proofs that there is no crossword, and then the search for one.

use std::sync::Arc;

use crossgrain_engine::{Budget, Error, Options, Outcome, Plan, Stop, Summary};

use super::links::Words;
use super::optimise::arrange;
use super::{Made, Maker, infeasible};
use crate::making;

/// How a run ended.
pub(super) struct Run {
    pub(super) outcome: Outcome<Vec<Made>>,
    /// What to change, if the maker gave up.
    pub(super) reason: Option<String>,
    pub(super) summary: Summary,
}

impl Maker {
    /// Makes the crossword. `Unsolvable` is a proof, which [`Self::why_unsolvable`] explains. A
    /// search that can neither find a grid nor rule one out stops at a work limit of its own, unless
    /// `options` has a limit on time or work.
    ///
    /// # Errors
    /// If there is no word, there are more than [`Self::MAX_LETTERS`] letters, a
    /// [`pick`](Self::pick) is 0 or more than there are words, or a side of the size is 0 or over
    /// [`Crossword::MAX_SIDE`](crate::Crossword::MAX_SIDE).
    pub fn make(&self, options: &Options) -> Result<Outcome<Made>, Error> {
        Ok(self.plan()?.first(options)?.0)
    }

    /// Makes `copies` crosswords with different grids, each with its own [`pick`](Self::pick) and
    /// with its number after its title. It stops at a limit of its own if no new one turns up.
    ///
    /// # Errors
    /// As for [`make`](Self::make), or unless `copies` is from 1 to 10,000.
    pub fn make_all(&self, copies: usize, options: &Options) -> Result<Outcome<Vec<Made>>, Error> {
        let maker = Self { copies, ..self.clone() };
        maker.check_limits().map_err(Error::Usage)?;
        Ok(maker.search(options)?.outcome)
    }

    /// If [`make`](Self::make) proves that there is no crossword: which words cannot join, or a
    /// size that works. It searches again.
    ///
    /// # Errors
    /// As for [`make`](Self::make).
    pub fn why_unsolvable(&self, options: &Options) -> Result<Option<String>, Error> {
        Ok(matches!(self.make(options)?, Outcome::Unsolvable).then(|| infeasible::explain(self)))
    }

    /// The run as a plan, whose answers are the copies.
    pub(super) fn plan(&self) -> Result<Plan<Made>, Error> {
        self.check_limits().map_err(Error::Usage)?;
        let maker = self.clone();
        Ok(Plan::procedure_with_reason(move |options, visit| {
            let Run { outcome, reason, mut summary } = maker.search(options)?;
            (summary.count, summary.complete, summary.stopped) = match outcome {
                Outcome::Solved(book) => {
                    let _ = book.into_iter().try_for_each(visit);
                    (maker.copies as u64, false, None)
                }
                Outcome::Unsolvable => (0, true, None),
                Outcome::Stopped(why) => (0, false, Some(why)),
            };
            Ok((summary, reason))
        }))
    }

    /// What to change when the maker has stopped at its own limit.
    pub(super) fn advice(&self) -> String {
        let change = match self.size {
            Some(_) => "use fewer words, or a larger size",
            None => "leave out those that share few letters, or add some that link them",
        };
        format!("The words did not all join: {change}. {}", making::SEARCH_LONGER)
    }

    fn search(&self, options: &Options) -> Result<Run, Error> {
        if self.copies > 1 || self.picks_some() {
            return self.search_copies(options);
        }
        let mut budget = making::budget(options)?;
        let outcome = self.search_one(&mut budget)?.map(|made| vec![made]);
        let gave_up = matches!(outcome, Outcome::Stopped(Stop::WorkLimit)) && !budget.is_limited();
        Ok(Run { outcome, reason: gave_up.then(|| self.advice()), summary: budget.summary() })
    }

    /// One crossword of all the words.
    pub(super) fn search_one(&self, budget: &mut Budget) -> Result<Outcome<Made>, Error> {
        let words = Arc::new(Words::new(&self.roster));
        let outcome = match infeasible::simple_cause(&words, self.frame()) {
            Some(_) => Outcome::Unsolvable,
            None => arrange(&words, self.frame(), self.copies, budget)?,
        };
        Ok(outcome.map(|layout| Made::new(self, &words, &layout)))
    }
}
