//! A worker: one search of one tree, by whichever method suits the model.
//!
//! It always starts depth first. If the model is one to learn on and propagation does not decide it,
//! a [`Learner`] takes over at the root, on the same space.

use super::dfs::Dfs;
use super::learning::Learner;
use super::limits::{Stop, Watch};
use super::resumable::{Effort, Event, Polling, Resumable};
use super::setup::Setup;
use super::strategy::Strategy;
use super::subtree::Subtree;
use crate::problem::{Random, Solution};

pub(super) struct Worker {
    /// It is idle while there is a learner, but keeps the space and the figures.
    pub(super) dfs: Dfs,
    learner: Option<Box<Learner>>,
    random: Random,
}

impl Worker {
    /// An idle worker. Each `number` has its own random choices.
    pub(super) fn new(setup: &Setup, number: usize) -> Self {
        Self {
            dfs: Dfs::new(setup, number),
            learner: None,
            random: Random::new(setup.seed(number)),
        }
    }

    /// Drops whatever it was doing, and stands at the root. A stop leaves it idle.
    pub(super) fn start(
        &mut self,
        setup: &Setup,
        strategy: Strategy,
        watch: &Watch,
    ) -> Result<(), Stop> {
        self.learner = None;
        if !setup.learns() {
            return self.dfs.start(setup, strategy, watch);
        }
        self.dfs.start(setup, Strategy::LIST, watch)?;
        if self.dfs.must_branch() {
            self.dfs.retire();
            let learner =
                Learner::new(&mut self.dfs.space, &setup.options, &mut self.random, watch)?;
            self.learner = learner.map(Box::new);
        }
        Ok(())
    }

    /// Moves to the top of `subtree`, to list it. A stop leaves the worker idle, and the subtree still
    /// to do.
    pub(super) fn enter(
        &mut self,
        setup: &Setup,
        subtree: &Subtree,
        watch: &Watch,
    ) -> Result<(), Stop> {
        if setup.learns() && self.learner.is_none() {
            self.start(setup, Strategy::LIST, watch)?;
            if self.is_idle() {
                return Ok(());
            }
        }
        match &mut self.learner {
            Some(learner) => learner.enter(&mut self.dfs.space, subtree),
            None => self.dfs.enter(setup, subtree, watch)?,
        }
        Ok(())
    }

    pub(super) fn is_idle(&self) -> bool {
        self.learner.as_ref().map_or_else(|| self.dfs.is_idle(), |learner| learner.is_idle())
    }

    /// Abandons its tree and all that it has learnt, and becomes idle.
    pub(super) fn retire(&mut self) {
        self.learner = None;
        self.dfs.retire();
    }

    /// Gives away a part of its tree, if it can.
    pub(super) fn split(&mut self) -> Option<Subtree> {
        match &mut self.learner {
            Some(learner) => learner.split(&mut self.dfs.space),
            None => self.dfs.split(),
        }
    }
}

impl Resumable for Worker {
    #[inline]
    fn run(&mut self, until_work: u64, until_nodes: u64, watch: &Watch) -> Result<Event, Stop> {
        match &mut self.learner {
            Some(learner) => Ok(learner.run(&mut self.dfs, until_work, until_nodes)),
            None => self.dfs.run(until_work, until_nodes, watch),
        }
    }

    #[inline]
    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        match &mut self.learner {
            Some(learner) => learner.take_solution(&mut self.dfs, wanted),
            None => self.dfs.take_solution(wanted),
        }
    }

    fn effort(&self) -> Effort {
        self.dfs.effort()
    }

    fn polling(&mut self) -> &mut Polling {
        self.dfs.polling()
    }
}
