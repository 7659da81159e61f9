//! What another thread may do with a running search: cancel it, and read its progress.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A cancellation token: a switch that stops searches from another thread. Clones are the same
/// switch.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<Switch>);

#[derive(Debug, Default)]
struct Switch {
    is_triggered: AtomicBool,
    poll: Option<fn() -> bool>,
}

impl Cancel {
    /// A switch that is not triggered.
    pub fn new() -> Self {
        Self::default()
    }

    /// A switch that is also triggered once `poll` says so, for a program that has no other thread.
    /// A search calls it often, so it should be quick.
    ///
    /// ```
    /// use crossgrain_engine::{Cancel, Options, Stop, Watch};
    ///
    /// let check = |poll| Watch::start(&Options::new().cancel(&Cancel::polling(poll))).check();
    /// assert_eq!(check(|| false), Ok(()));
    /// assert_eq!(check(|| true), Err(Stop::Cancelled));
    /// ```
    #[doc(hidden)]
    pub fn polling(poll: fn() -> bool) -> Self {
        Self(Arc::new(Switch { poll: Some(poll), ..Switch::default() }))
    }

    /// Stops every search that was given this switch.
    pub fn trigger(&self) {
        self.0.is_triggered.store(true, Relaxed);
    }

    /// Lets those searches go on again.
    pub fn reset(&self) {
        self.0.is_triggered.store(false, Relaxed);
    }

    /// Whether the switch is triggered.
    pub fn is_triggered(&self) -> bool {
        if self.0.poll.is_some_and(|poll| poll()) {
            self.trigger();
        }
        self.0.is_triggered.load(Relaxed)
    }
}

/// How far a running search has come. Clones show the same figures.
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

    /// An estimate of the fraction of the space that is done, from 0 to 1. It stays at 0 during a
    /// search for one solution, which restarts too often for a fraction to mean anything.
    pub fn covered(&self) -> f64 {
        (self.0.covered.load(Relaxed) as f64 / Self::WHOLE).min(1.0)
    }

    pub(crate) fn add(&self, nodes: u64, solutions: u64, covered: f64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
        self.0.solutions.fetch_add(solutions, Relaxed);
        self.0.covered.fetch_add((covered * Self::WHOLE) as u64, Relaxed);
    }
}
