//! [`Search`], and the stages that it goes through: a first solution or a partition, then a listing.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::beam::{Beam, BeamShape};
use super::limits::{Allowance, Stop};
use super::mirror::Mirror;
use super::options::{Options, Order};
use super::overlap::OverlapSearch;
use super::partition::Partition;
use super::portfolio::BEFORE_LISTING;
use super::results::{Step, Summary};
use super::resumable::{Effort, Event, Resumable};
use super::schedule::{Kept, Schedule};
use super::setup::Setup;
use super::subtree::Subtree;
use super::work_stealing::{Visitor, WorkStealing};
use super::worker::Worker;
use crate::problem::{Assumptions, Error, Solution};
use crate::propagation::Network;

/// A restart that fails before any propagation counts no work. After so many of those in a row,
/// each is charged [`TOLL`], so that a loop of them cannot outlast its budget of work.
const FREE_RESTARTS: u32 = 1000;
const TOLL: u64 = 1_000_000;

/// A search of a [`Model`](crate::Model). It gives each solution once, however its methods
/// are mixed, and after a stop the next call goes on with a fresh allowance of every limit.
pub struct Search {
    pub(super) setup: Setup,
    /// Kept from stage to stage, to reuse their allocations and their failure weights.
    pub(super) workers: Vec<Worker>,
    overlap: Option<OverlapSearch>,
    beam: Option<Box<Beam>>,
    kept: Kept,
    stage: Stage,
    pub(super) allowance: Allowance,
    /// Solutions given since the last restart.
    count: u64,
    stopped: Option<Stop>,
    /// The work at the last restart, and how many restarts in a row have found it the same.
    idle_restarts: (u64, u32),
    /// The work that is charged for idle restarts, and by the tactics.
    pub(super) tolls: u64,
}

enum Stage {
    NotStarted,
    /// Finding the subtrees of one share.
    Partitioning(Partition),
    /// Looking for a first solution, with restarts.
    First(Box<Schedule>),
    /// Going through what is left of one tree.
    Listing(WorkStealing),
    /// The same, in [`Order::Overlap`].
    Overlap,
    /// Running one beam, for a tactic. It has the beam's shape until that has started.
    Beam(Option<BeamShape>),
    Exhausted,
}

impl Search {
    pub(crate) fn new(network: Arc<Network>, options: &Options) -> Result<Self, Error> {
        let simd = options.chosen_simd()?;
        network.check(&options.given)?;
        let (assumptions, allowance) = (options.given.clone(), Allowance::new(options, 0, 0));
        let mut options = options.clone();
        if network.has_helpers() {
            options.order = Order::Auto;
        }
        if options.extra_threads > 0 {
            options.extra_threads = options.extra_threads.min(network.max_workers() - 1);
        }
        Ok(Self::with(Setup { network, options, simd, assumptions, mirror: None }, allowance))
    }

    pub(super) fn with(setup: Setup, allowance: Allowance) -> Self {
        Self {
            setup,
            workers: Vec::new(),
            overlap: None,
            beam: None,
            kept: Kept::default(),
            stage: Stage::NotStarted,
            allowance,
            count: 0,
            stopped: None,
            idle_restarts: (0, 0),
            tolls: 0,
        }
    }

    /// Starts again under `assumptions`, in place of any before. Limits and the count of
    /// solutions start afresh; what the search has learned about hard places is kept.
    ///
    /// # Errors
    /// If an assumption is about another model.
    pub fn assume(&mut self, assumptions: Assumptions) -> Result<(), Error> {
        self.setup.network.check(&assumptions)?;
        self.restart(assumptions);
        self.renew_allowance();
        Ok(())
    }

    /// Finds the next solution.
    pub fn step(&mut self) -> Step {
        self.resume();
        loop {
            if let Some(step) = self.step_within(u64::MAX) {
                return step;
            }
        }
    }

    /// Hands every remaining solution to `visit`, one at a time, until it breaks or a limit
    /// is reached. On several threads the order varies; so a limit on solutions or on work,
    /// which must be repeatable, keeps the listing to one.
    pub fn for_each(
        &mut self,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()> + Send,
    ) -> Summary {
        self.list(Some(&mut visit))
    }

    /// Counts the remaining solutions, as [`Self::for_each`] would list them.
    pub fn count(&mut self) -> Summary {
        self.list(None)
    }

    /// What the search has done so far.
    pub fn summary(&self) -> Summary {
        let Effort { nodes, failures, .. } = self.effort();
        let complete = matches!(self.stage, Stage::Exhausted);
        Summary {
            count: self.count,
            complete,
            stopped: self.stopped,
            optimal: None,
            nodes,
            failures,
            simd: self.setup.simd,
        }
    }

    /// Like [`Self::assume`], but within the present allowance.
    pub(crate) fn restart(&mut self, assumptions: Assumptions) {
        self.setup.assumptions = assumptions.and(&self.setup.options.given);
        self.setup.mirror = None;
        (self.stage, self.count, self.stopped) = (Stage::NotStarted, 0, None);
        let (work, (last_work, idle)) = (self.effort().work, self.idle_restarts);
        self.idle_restarts = (work, if work == last_work { idle.saturating_add(1) } else { 0 });
        if self.idle_restarts.1 > FREE_RESTARTS {
            self.tolls += TOLL;
        }
    }

    /// Starts again, to run one beam. That gives at most one solution, and its end proves nothing.
    pub(crate) fn restart_as_beam(&mut self, assumptions: Assumptions, shape: BeamShape) {
        self.restart(assumptions);
        self.stage = Stage::Beam(Some(shape));
    }

    /// Goes back to that beam, which any restarts since its first step have left as it was.
    pub(crate) fn return_to_beam(&mut self) {
        self.stage = Stage::Beam(None);
    }

    /// Like [`Self::step`], but gives `None` after about `work`, counted as for one thread.
    pub(crate) fn step_within(&mut self, work: u64) -> Option<Step> {
        Some(match self.advance(work)? {
            Ok(Event::Solution) => Step::Solution(self.take_solution(true)?),
            Ok(_) => Step::Exhausted,
            Err(why) => Step::Stopped(why),
        })
    }

    /// Runs until a worker stands at a solution, the tree is done or a stop; or gives `None` after
    /// `work`. Only the first stage uses more than one thread here.
    fn advance(&mut self, work: u64) -> Option<Result<Event, Stop>> {
        if matches!(self.stage, Stage::NotStarted) {
            self.begin();
        }
        let mut limits = self.allowance.limits(self.effort().nodes);
        let event = match &mut self.stage {
            Stage::NotStarted | Stage::Exhausted => Ok(Event::Exhausted),
            _ if self.count >= self.allowance.last_solution => Err(Stop::Limit),
            Stage::Partitioning(partition) => {
                match partition.run(&mut self.workers[0].dfs, &self.setup, &mut limits) {
                    Ok(subtrees) => {
                        self.list_subtrees(subtrees);
                        return self.advance(work);
                    }
                    Err(why) => Err(why),
                }
            }
            Stage::First(schedule) => {
                let kept = &mut self.kept;
                match schedule.run(&mut self.workers, &self.setup, kept, &mut limits, work) {
                    Ok(winner) => {
                        self.stage =
                            Stage::Listing(WorkStealing::led_by(winner?, &mut self.workers));
                        return self.advance(work);
                    }
                    Err(why) => Err(why),
                }
            }
            Stage::Listing(stealing) => {
                stealing.next_event(&mut self.workers, &self.setup, &mut limits, work)
            }
            Stage::Overlap => self.overlap.as_mut()?.run_to_event(&self.setup, &mut limits, work),
            Stage::Beam(shape) => {
                let beam = self.beam.get_or_insert_with(|| Box::new(Beam::new(&self.setup, 0)));
                let started =
                    shape.take().map_or(Ok(()), |it| beam.start(&self.setup, it, limits.watch));
                started.and_then(|()| beam.run_to_event(&self.setup, &mut limits, work))
            }
        };
        self.note(event);
        Some(event).filter(|&event| event != Ok(Event::Paused))
    }

    /// Enters the stage that finds a first solution soonest: the portfolio, if the options allow it.
    fn begin(&mut self) {
        if self.setup.options.part.is_none() && self.setup.options.order == Order::Auto {
            self.stage = Stage::First(Box::new(Schedule::new(&self.setup, &self.kept)));
        } else {
            self.begin_listing();
        }
    }

    /// Sets out to go through the tree once, with no restarts.
    pub(super) fn begin_listing(&mut self) {
        let Options { part, order, .. } = self.setup.options;
        self.workers.iter_mut().for_each(Worker::retire);
        let Setup { network, assumptions, .. } = &self.setup;
        let assumes_nothing = assumptions.iter().next().is_none() && assumptions.min_total == 0;
        if assumes_nothing && !self.setup.learns() {
            self.setup.mirror = Mirror::find(network).map(Arc::new);
        }
        if self.workers.is_empty() && (part.is_some() || order == Order::Auto) {
            self.workers.push(Worker::new(&self.setup, 0));
        }
        match part {
            Some(part) => {
                self.stage = Stage::Partitioning(Partition::new(part, &mut self.workers[0].dfs))
            }
            None => self.list_subtrees(vec![Subtree::WHOLE_TREE]),
        }
    }

    /// Sets out to list these subtrees, the last first.
    fn list_subtrees(&mut self, mut subtrees: Vec<Subtree>) {
        self.stage = match self.setup.options.order {
            Order::Overlap => {
                if let Some(mirror) = &self.setup.mirror {
                    subtrees = subtrees.into_iter().flat_map(|it| mirror.unfold(it)).collect();
                }
                let overlap = self.overlap.get_or_insert_with(|| OverlapSearch::new(&self.setup));
                overlap.start(&self.setup, subtrees);
                Stage::Overlap
            }
            Order::Auto => Stage::Listing(WorkStealing::new(subtrees)),
        };
    }

    /// Moves past the solution that a worker stands at, and reads it off if `wanted`.
    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.count += 1;
        match &self.stage {
            Stage::Listing(stealing) => self.workers[stealing.current()].take_solution(wanted),
            Stage::Beam(_) => self.beam.as_mut()?.take_solution(wanted),
            _ => self.overlap.as_mut()?.take_solution(wanted),
        }
    }

    /// Lists the remaining solutions, or with no visitor only counts them.
    fn list(&mut self, mut visit: Option<&mut Visitor<'_>>) -> Summary {
        self.resume();
        let options = &self.setup.options;
        let has_limit = options.limit.is_some();
        let may_steal = options.extra_threads > 0 && !has_limit && options.work_limit.is_none();
        if matches!(self.stage, Stage::NotStarted) {
            // A short run of the portfolio gets the first solutions of a huge space out at once. A
            // count has no use for that.
            if has_limit || visit.is_some() { self.begin() } else { self.begin_listing() }
        }
        loop {
            if may_steal && let Stage::Listing(stealing) = &mut self.stage {
                let (count, end) =
                    stealing.run(&mut self.workers, &self.setup, &self.allowance.watch, visit);
                self.count += count;
                self.note(end.map(|()| Event::Exhausted));
                break;
            }
            let work = match self.stage {
                Stage::First(_) if !has_limit => BEFORE_LISTING,
                // Come back as soon as the partition is done, since the listing may use all
                // threads.
                Stage::Partitioning(_) => 0,
                _ => u64::MAX,
            };
            match self.advance(work) {
                None if matches!(self.stage, Stage::First(_)) => self.begin_listing(),
                None => {}
                Some(Ok(Event::Solution)) => {
                    let solution = self.take_solution(visit.is_some());
                    if let (Some(visit), Some(found)) = (&mut visit, solution)
                        && visit(&found).is_break()
                    {
                        self.note(Err(Stop::Limit));
                        break;
                    }
                }
                Some(_) => break,
            }
        }
        self.summary()
    }

    /// Records why the search came back.
    fn note(&mut self, event: Result<Event, Stop>) {
        self.stopped = event.err();
        if event == Ok(Event::Exhausted) {
            self.stage = Stage::Exhausted;
        }
    }

    /// After a stop, the next call gets every limit afresh.
    fn resume(&mut self) {
        if self.stopped.take().is_some() {
            self.renew_allowance();
        }
    }

    fn renew_allowance(&mut self) {
        self.allowance = Allowance::new(&self.setup.options, self.effort().nodes, self.count);
    }

    pub(super) fn effort(&self) -> Effort {
        let overlap = self.overlap.as_ref().map(Resumable::effort);
        let others = overlap.into_iter().chain(self.beam.as_deref().map(Resumable::effort));
        self.workers.iter().map(Resumable::effort).chain(others).chain([self.kept.effort]).sum()
    }
}
