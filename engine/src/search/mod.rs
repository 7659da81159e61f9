//! Searching a model.
//!
//! A [`Walker`] is one depth-first search. To find a first solution, several with different
//! policies run a [`race`]. To list the rest, they share out one tree as a [`team`].
//! A search of one share first finds its pieces of that tree by a [`cut`].

mod assumptions;
mod branch;
mod budget;
mod cut;
mod options;
mod overlap;
mod part;
mod policy;
mod race;
mod results;
mod steering;
mod team;
mod walk;
mod walker;
mod watch;

use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use assumptions::Assumption;
pub use assumptions::Assumptions;
pub use budget::Budget;
use cut::Cut;
pub use options::{Options, Order};
use overlap::OverlapWalker;
pub use part::Part;
use race::Race;
pub use results::{Solution, Step, Summary};
use team::Team;
use walk::{Allowance, Effort, Event, Walk};
use walker::{Task, Walker};
pub use watch::{Cancel, Progress, Stop, Watch};

use crate::network::Network;
use crate::{Error, Simd};

/// A search of a [`Model`](crate::Model). It gives each solution once, however its methods
/// are mixed, and after a stop the next call goes on with a fresh allowance of every limit.
pub struct Search {
    setup: Setup,
    /// Kept from stage to stage for their memory and what they have learned.
    walkers: Vec<Walker>,
    overlap: Option<OverlapWalker>,
    stage: Stage,
    allowance: Allowance,
    count: u64,
    stopped: Option<Stop>,
}

/// What every walker of a search is given.
struct Setup {
    network: Arc<Network>,
    options: Options,
    simd: Simd,
    assumptions: Assumptions,
}

enum Stage {
    NotStarted,
    Cutting(Cut),
    Racing(Race),
    Listing(Team),
    Overlap,
    Exhausted,
}

impl Search {
    pub(crate) fn new(network: Arc<Network>, options: &Options) -> Result<Self, Error> {
        let simd = options.chosen_simd()?;
        options.given.refuse_unless_about(network.model)?;
        Ok(Self::with(
            Setup { network, options: options.clone(), simd, assumptions: options.given.clone() },
            Allowance::new(options, 0, 0),
        ))
    }

    fn with(setup: Setup, allowance: Allowance) -> Self {
        Self {
            setup,
            walkers: Vec::new(),
            overlap: None,
            stage: Stage::NotStarted,
            allowance,
            count: 0,
            stopped: None,
        }
    }

    /// Starts again under `assumptions`, in place of any before. Limits and the count of
    /// solutions start afresh; what the search has learned about hard places is kept.
    ///
    /// # Errors
    /// If an assumption is about another model.
    pub fn assume(&mut self, assumptions: Assumptions) -> Result<(), Error> {
        assumptions.refuse_unless_about(self.setup.network.model)?;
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

    /// Runs on one thread, but for the race, until a walker stands at a solution; or gives
    /// `None` after `work`.
    fn advance(&mut self, work: u64) -> Option<Result<Event, Stop>> {
        if matches!(self.stage, Stage::NotStarted) {
            self.begin(true);
        }
        let mut limits = self.allowance.limits(self.effort().nodes);
        let event = match &mut self.stage {
            Stage::NotStarted | Stage::Exhausted => Ok(Event::Exhausted),
            _ if self.count >= self.allowance.last_solution => Err(Stop::Limit),
            Stage::Cutting(cut) => match cut.run(&mut self.walkers[0], &self.setup, &mut limits) {
                Ok(pieces) => {
                    self.walk(pieces);
                    return self.advance(work);
                }
                Err(why) => Err(why),
            },
            Stage::Racing(race) => {
                match race.run(&mut self.walkers, &self.setup, &mut limits, work) {
                    Ok(winner) => {
                        self.stage = Stage::Listing(Team::led_by(winner?, &mut self.walkers));
                        return self.advance(work);
                    }
                    Err(why) => Err(why),
                }
            }
            Stage::Listing(team) => {
                team.next_event(&mut self.walkers, &self.setup, &mut limits, work)
            }
            Stage::Overlap => self.overlap.as_mut()?.run_to_event(&self.setup, &mut limits, work),
        };
        self.note(event);
        Some(event).filter(|&event| event != Ok(Event::Paused))
    }

    fn begin(&mut self, race: bool) {
        let Options { part, order, .. } = self.setup.options;
        if race && part.is_none() && order == Order::Auto {
            self.stage = Stage::Racing(Race::default());
            return;
        }
        self.walkers.iter_mut().for_each(Walker::retire);
        if self.walkers.is_empty() && (part.is_some() || order == Order::Auto) {
            self.walkers.push(Walker::new(&self.setup, 0));
        }
        match part {
            Some(part) => self.stage = Stage::Cutting(Cut::new(part, &mut self.walkers[0])),
            None => self.walk(vec![Task::WHOLE_TREE]),
        }
    }

    /// Sets out to list these pieces of the tree.
    fn walk(&mut self, pieces: Vec<Task>) {
        self.stage = match self.setup.options.order {
            Order::Overlap => {
                self.overlap
                    .get_or_insert_with(|| OverlapWalker::new(&self.setup))
                    .start(&self.setup, pieces);
                Stage::Overlap
            }
            Order::Auto => Stage::Listing(Team::new(pieces)),
        };
    }

    /// Moves past the solution that a walker stands at, and reads it off if `wanted`.
    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.count += 1;
        match &self.stage {
            Stage::Listing(team) => self.walkers[team.current()].take_solution(wanted),
            _ => self.overlap.as_mut()?.take_solution(wanted),
        }
    }

    fn list(&mut self, mut visit: Option<&mut team::Visitor<'_>>) -> Summary {
        self.resume();
        let options = &self.setup.options;
        let has_limit = options.limit.is_some();
        let may_share = options.extra_threads > 0 && !has_limit && options.work_limit.is_none();
        // A short race gets the first solutions of a huge space out at once; a count needs none.
        if matches!(self.stage, Stage::NotStarted) {
            self.begin(has_limit || visit.is_some());
        }
        loop {
            if may_share && let Stage::Listing(team) = &mut self.stage {
                let (count, end) =
                    team.run(&mut self.walkers, &self.setup, &self.allowance.watch, visit);
                self.count += count;
                self.note(end.map(|()| Event::Exhausted));
                break;
            }
            let work = match self.stage {
                Stage::Racing(_) if !has_limit => race::BEFORE_LISTING,
                // What follows the cut may be for all the threads.
                Stage::Cutting(_) => 0,
                _ => u64::MAX,
            };
            match self.advance(work) {
                None if matches!(self.stage, Stage::Racing(_)) => self.begin(false),
                None => {}
                Some(Ok(Event::Solution)) => {
                    let solution = self.take_solution(visit.is_some());
                    if visit
                        .as_mut()
                        .zip(solution)
                        .is_some_and(|(visit, found)| visit(&found).is_break())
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

    fn note(&mut self, event: Result<Event, Stop>) {
        self.stopped = event.err();
        if event == Ok(Event::Exhausted) {
            self.stage = Stage::Exhausted;
        }
    }

    fn resume(&mut self) {
        if self.stopped.take().is_some() {
            self.renew_allowance();
        }
    }

    fn renew_allowance(&mut self) {
        self.allowance = Allowance::new(&self.setup.options, self.effort().nodes, self.count);
    }

    fn effort(&self) -> Effort {
        self.walkers.iter().map(Walk::effort).chain(self.overlap.as_ref().map(Walk::effort)).sum()
    }
}
