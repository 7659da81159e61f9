//! What the searches have in common: they run in slices, and can pause at any node.

use super::limits::{Limits, Stop, Watch};
use super::setup::Setup;
use crate::problem::Solution;
use crate::propagation::Space;
use crate::store::Failure;

/// Work between looks at the clock: about a fifth of a millisecond.
const SLICE: u64 = 200_000;

/// The same with propagators, which may cost far more than their scopes suggest.
const SHORT_SLICE: u64 = SLICE / 32;

/// Why a search came back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    /// It stands at a solution, and stays there until that is taken.
    Solution,
    Exhausted,
    Paused,
}

/// What a search has spent.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Effort {
    pub(super) nodes: u64,
    pub(super) failures: u64,
    pub(super) work: u64,
}

impl std::iter::Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), |sum, effort| Self {
            nodes: sum.nodes + effort.nodes,
            failures: sum.failures + effort.failures,
            work: sum.work + effort.work,
        })
    }
}

impl std::ops::Sub for Effort {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            nodes: self.nodes - earlier.nodes,
            failures: self.failures - earlier.failures,
            work: self.work - earlier.work,
        }
    }
}

/// When a search next looks at the clock, and what it has yet to report as progress.
#[derive(Default)]
pub(super) struct Polling {
    next_poll: u64,
    nodes_reported: u64,
    /// The solutions found and the fraction of the tree done, since the last report.
    pub(super) solutions: u64,
    pub(super) covered: f64,
}

/// Takes a propagation that came back with `outcome` past its pauses, unless it is time to stop.
#[inline]
pub(super) fn settle(
    space: &mut Space,
    mut outcome: Result<(), Failure>,
    watch: &Watch,
) -> Result<Result<(), Failure>, Stop> {
    while let Err(Failure::Paused) = outcome {
        watch.check()?;
        if space.is_short_of_memory() {
            return Err(Stop::MemoryLimit);
        }
        outcome = space.propagate();
    }
    Ok(outcome)
}

/// A search that can pause and go on.
pub(super) trait Resumable {
    /// Goes on until an event, pausing before any node once either total is reached. A long
    /// propagation heeds `watch`.
    fn run(&mut self, until_work: u64, until_nodes: u64, watch: &Watch) -> Result<Event, Stop>;

    /// Moves past the present solution, and reads it off if `wanted`.
    fn take_solution(&mut self, wanted: bool) -> Option<Solution>;

    fn effort(&self) -> Effort;

    fn polling(&mut self) -> &mut Polling;

    /// Runs for at most one slice, and not past `until_work`. The clock is read and progress
    /// reported once a slice, however many solutions interrupt it.
    fn run_slice(
        &mut self,
        setup: &Setup,
        limits: &mut Limits<'_>,
        until_work: u64,
    ) -> Result<Event, Stop> {
        let Effort { nodes, work, .. } = self.effort();
        let polling = self.polling();
        if work >= polling.next_poll {
            if let Some(progress) = &setup.options.progress {
                let new_nodes = nodes - std::mem::replace(&mut polling.nodes_reported, nodes);
                progress.add(new_nodes, polling.solutions, polling.covered);
                (polling.solutions, polling.covered) = (0, 0.0);
            }
            limits.watch.check()?;
            polling.next_poll =
                work + if setup.network.propagators.is_empty() { SLICE } else { SHORT_SLICE };
        }
        let until_work = until_work.min(polling.next_poll);
        let event = self.run(until_work, nodes.saturating_add(limits.nodes), limits.watch);
        limits.nodes -= self.effort().nodes - nodes;
        let event = event?;
        if event == Event::Paused && limits.nodes == 0 { Err(Stop::WorkLimit) } else { Ok(event) }
    }

    /// Runs until a solution, the end or a stop; or pauses after `work`.
    fn run_to_event(
        &mut self,
        setup: &Setup,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Event, Stop> {
        let end = self.effort().work.saturating_add(work);
        loop {
            match self.run_slice(setup, limits, end)? {
                Event::Paused if self.effort().work < end => {}
                event => return Ok(event),
            }
        }
    }
}
