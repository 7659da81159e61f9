//! Searching the whole model, with a table for each of some regions.

use std::sync::Arc;

use crate::constraints::Slot;
use crate::problem::Solution;
use crate::search::limits::{Limits, Stop};
use crate::search::portfolio::Portfolio;
use crate::search::resumable::{Effort, Event, Resumable};
use crate::search::setup::Setup;
use crate::search::worker::Worker;

pub(in crate::search) struct Join {
    setup: Setup,
    portfolio: Portfolio,
    workers: Vec<Worker>,
}

impl Join {
    pub(super) fn new(whole: &Setup, tables: impl Iterator<Item = Slot>) -> Self {
        let network = Arc::new(whole.network.with_more_slots(tables));
        let setup = Setup { network, ..whole.without_progress() };
        Self { setup, portfolio: Portfolio::default(), workers: Vec::new() }
    }

    /// Gives a solution or that there is none, if about `work` shows it.
    pub(in crate::search) fn run(
        &mut self,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Option<Option<Solution>>, Stop> {
        let Some(winner) = self.portfolio.run(&mut self.workers, &self.setup, limits, work)? else {
            return Ok(None);
        };
        let winner = &mut self.workers[winner];
        let is_solved = winner.run(0, 0, limits.watch)? == Event::Solution;
        Ok(Some(if is_solved { winner.take_solution(true) } else { None }))
    }

    pub(super) fn effort(&self) -> Effort {
        self.workers.iter().map(Resumable::effort).sum()
    }
}
