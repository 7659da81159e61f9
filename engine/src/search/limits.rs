//! The limits on a search: time, nodes, solutions and cancellation.

use std::fmt;
use std::panic::resume_unwind;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use super::clock::Instant;
use super::options::Options;
use super::progress::Cancel;
use super::threads::side_by_side;

/// How long [`Watch::wait_for`] lets work take whatever the limits, and how often it then checks.
const GRACE: Duration = Duration::from_millis(30);
const TICK: Duration = Duration::from_millis(5);

/// Why a search stopped before it was done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// As many solutions were found as were wanted.
    Limit,
    /// The time limit was reached.
    TimeLimit,
    /// The work limit was reached.
    WorkLimit,
    /// The [`Cancel`] was triggered.
    Cancelled,
    /// The words that the slots may still take need more memory than can be had.
    MemoryLimit,
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Limit => "the limit on solutions was reached",
            Self::TimeLimit => "the time limit was reached",
            Self::WorkLimit => "the work limit was reached",
            Self::Cancelled => "it was interrupted",
            Self::MemoryLimit => "the memory limit was reached",
        })
    }
}

/// A deadline and a cancellation token: the time limit and the [`Cancel`] of some [`Options`], for
/// long work to poll.
#[derive(Debug, Clone)]
#[doc(alias = "deadline", alias = "timeout")]
pub struct Watch {
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Watch {
    /// Starts the clock.
    pub fn start(options: &Options) -> Self {
        let deadline = options.time_limit.and_then(|time| Instant::now().checked_add(time));
        Self { deadline, cancel: options.cancel.clone() }
    }

    /// The time until the limit, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Fails if it is time to stop.
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.as_ref().is_some_and(Cancel::is_triggered) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }

    /// Does `work` that cannot poll, such as building a model, on a thread of its own. At a stop
    /// that thread is left to finish unheeded, so the work must end by itself. Where no thread can
    /// be had, as in a browser, it is done on this one and cannot be stopped.
    #[doc(hidden)]
    pub fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Clone + Send + 'static,
    ) -> Result<T, Stop> {
        if self.deadline.is_none() && self.cancel.is_none() {
            return Ok(work());
        }
        let ((sender, receiver), copy) = (channel(), work.clone());
        let Ok(thread) = thread::Builder::new().spawn(move || drop(sender.send(copy()))) else {
            return Ok(work());
        };
        let mut wait = GRACE;
        loop {
            match receiver.recv_timeout(wait) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => self.check()?,
                Err(RecvTimeoutError::Disconnected) => {
                    resume_unwind(thread.join().expect_err("only a panic sends nothing"))
                }
            }
            wait = TICK;
        }
    }
}

/// The limits of some [`Options`], counted from the point where they were granted.
pub(super) struct Allowance {
    pub(super) watch: Watch,
    last_node: u64,
    pub(super) last_solution: u64,
}

/// What is left of an [`Allowance`].
pub(super) struct Limits<'a> {
    pub(super) watch: &'a Watch,
    pub(super) nodes: u64,
}

impl Limits<'_> {
    /// The nodes that worker `number` gets, of `workers` who share them equally.
    pub(super) fn share(&self, number: usize, workers: usize) -> u64 {
        self.nodes / workers as u64 + u64::from((number as u64) < self.nodes % workers as u64)
    }

    /// Gives each of `workers` a `turn` on its own thread, with an equal part of the nodes. A turn
    /// that uses its part up gives `None`, unless no nodes are left at all.
    pub(super) fn share_among<W: Send, T: Send>(
        &mut self,
        workers: &mut [W],
        turn: impl Fn(&mut W, &mut Limits<'_>) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<Option<T>>, Stop> {
        let (count, turn) = (workers.len(), &turn);
        let mut turns = workers.iter_mut().enumerate().map(|(number, worker)| {
            let mut limits = Limits { watch: self.watch, nodes: self.share(number, count) };
            move || (turn(worker, &mut limits), limits.nodes)
        });
        let (own, others) = side_by_side(turns.next().expect("there is a worker"), turns);
        let (ends, nodes): (Vec<_>, Vec<u64>) = [own].into_iter().chain(others).unzip();
        self.nodes = nodes.into_iter().sum();
        let result = |end| match end {
            Err(Stop::WorkLimit) if self.nodes > 0 => Ok(None),
            end => end.map(Some),
        };
        ends.into_iter().map(result).collect()
    }
}

impl Allowance {
    pub(super) fn new(options: &Options, nodes: u64, solutions: u64) -> Self {
        Self {
            watch: Watch::start(options),
            last_node: nodes.saturating_add(options.work_limit.unwrap_or(u64::MAX)),
            last_solution: solutions.saturating_add(options.limit.unwrap_or(u64::MAX)),
        }
    }

    /// One of `ways` equal parts of what is left, for a search that starts from nothing.
    pub(super) fn divide(&self, nodes_so_far: u64, ways: u64) -> Self {
        Self {
            watch: self.watch.clone(),
            last_node: self.limits(nodes_so_far).nodes / ways,
            last_solution: u64::MAX,
        }
    }

    pub(super) fn limits(&self, nodes_so_far: u64) -> Limits<'_> {
        Limits { watch: &self.watch, nodes: self.last_node.saturating_sub(nodes_so_far) }
    }
}
