//! Stopping a search from outside, and looking in on it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use super::Options;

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
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Limit => "the limit on solutions was reached",
            Self::TimeLimit => "the time limit was reached",
            Self::WorkLimit => "the work limit was reached",
            Self::Cancelled => "it was interrupted",
        })
    }
}

/// A switch that stops searches from another thread. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not triggered.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that was given this switch.
    pub fn trigger(&self) {
        self.0.store(true, Relaxed);
    }

    /// Lets those searches go on again.
    pub fn reset(&self) {
        self.0.store(false, Relaxed);
    }

    /// Whether the switch is triggered.
    pub fn is_triggered(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// How far a running search has come. Clones share the figures.
#[derive(Debug, Clone, Default)]
pub struct Progress(Arc<Figures>);

#[derive(Debug, Default)]
struct Figures {
    nodes: AtomicU64,
    solutions: AtomicU64,
    /// In units of 1 / [`Progress::WHOLE`].
    covered: AtomicU64,
}

impl Progress {
    const WHOLE: f64 = (1u64 << 62) as f64;

    /// Figures at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// Choices tried.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// Solutions found.
    pub fn solutions(&self) -> u64 {
        self.0.solutions.load(Relaxed)
    }

    /// An estimate of the share of the space that is done, from 0 to 1. It stays at 0 during
    /// a search for one solution, which starts again too often for a share to mean anything.
    pub fn covered(&self) -> f64 {
        (self.0.covered.load(Relaxed) as f64 / Self::WHOLE).min(1.0)
    }

    pub(crate) fn add(&self, nodes: u64, solutions: u64, covered: f64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
        self.0.solutions.fetch_add(solutions, Relaxed);
        self.0.covered.fetch_add((covered * Self::WHOLE) as u64, Relaxed);
    }
}

/// The time limit and the [`Cancel`] of some [`Options`], for long work to poll.
#[derive(Debug, Clone)]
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
    pub(crate) fn time_left(&self) -> Option<Duration> {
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
}
