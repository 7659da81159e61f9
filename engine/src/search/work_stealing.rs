//! Listing solutions on several threads, by work stealing (Blumofe and Leiserson, "Scheduling
//! multithreaded computations by work stealing", 1999).
//!
//! The workers divide one tree. An idle one asks for work, and a busy one answers between nodes
//! with its untried branch nearest the root. The branch travels as a path of decisions, which the
//! thief replays, so no worker ever touches another's state.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::limits::{Limits, Stop, Watch};
use super::resumable::{Event, Resumable};
use super::setup::Setup;
use super::strategy::Strategy;
use super::subtree::Subtree;
use super::threads::{side_by_side, useful_threads};
use super::worker::Worker;
use crate::problem::Solution;

/// A tree that takes less work than this is not worth starting threads for.
const OPENING: u64 = 1_000_000;

pub(super) type Visitor<'a> = dyn FnMut(&Solution) -> ControlFlow<()> + Send + 'a;

/// What is left of the tree is these subtrees, and whatever the workers that are not idle hold.
pub(super) struct WorkStealing {
    subtrees: Vec<Subtree>,
    /// The worker that runs when only one does.
    current: usize,
}

impl WorkStealing {
    /// The last subtree is done first. There must be a worker, and none may be busy.
    pub(super) fn new(subtrees: Vec<Subtree>) -> Self {
        Self { subtrees, current: 0 }
    }

    /// Goes on in the tree of the portfolio's winner. That worker restarts no more, so its tree has
    /// every solution once.
    pub(super) fn led_by(winner: usize, workers: &mut [Worker]) -> Self {
        for (number, worker) in workers.iter_mut().enumerate() {
            if number == winner { worker.dfs.follow(Strategy::LIST) } else { worker.retire() }
        }
        Self { subtrees: Vec::new(), current: winner }
    }

    pub(super) fn current(&self) -> usize {
        self.current
    }

    /// Runs on this thread until the current worker stands at a solution or has done `work`, or the
    /// tree is done.
    pub(super) fn next_event(
        &mut self,
        workers: &mut [Worker],
        setup: &Setup,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Event, Stop> {
        loop {
            let event = workers[self.current].run_to_event(setup, limits, work)?;
            if event != Event::Exhausted {
                return Ok(event);
            } else if let Some(busy) = workers.iter().position(|worker| !worker.is_idle()) {
                self.current = busy;
            } else if let Some(subtree) = self.subtrees.last() {
                workers[self.current].enter(setup, subtree, limits.watch)?;
                self.subtrees.pop();
            } else {
                return Ok(Event::Exhausted);
            }
        }
    }

    /// Runs on all threads until the tree is done or a stop. Returns the solutions found.
    pub(super) fn run(
        &mut self,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        watch: &Watch,
        mut visit: Option<&mut Visitor<'_>>,
    ) -> (u64, Result<(), Stop>) {
        let mut count = 0;
        loop {
            let (found, end) = self.run_once(workers, setup, watch, visit.as_deref_mut());
            count += found;
            // A worker that got no thread still holds its part of the tree.
            if end.is_err() || workers.iter().all(Worker::is_idle) {
                return (count, end);
            }
        }
    }

    /// Runs until every worker that gets a thread is idle, or a stop.
    fn run_once(
        &mut self,
        workers: &mut Vec<Worker>,
        setup: &Setup,
        watch: &Watch,
        visit: Option<&mut Visitor<'_>>,
    ) -> (u64, Result<(), Stop>) {
        // Workers that hold a part of the tree come first, to be the first to get a thread.
        workers.sort_by_key(Worker::is_idle);
        self.current = 0;
        let subtrees = std::mem::take(&mut self.subtrees);
        let shared = Shared {
            setup,
            watch,
            pool: Mutex::new(Pool { subtrees, threads: 1, waiting: 0, end: None }),
            changed: Condvar::new(),
            attention: AtomicBool::new(false),
            visit: visit.map(Mutex::new),
        };
        let alone = workers.get(1).is_none_or(Worker::is_idle);
        let mut count = if alone { shared.run_alone(&mut workers[0]) } else { 0 };
        if lock(&shared.pool).end.is_none() {
            let threads = useful_threads(setup.options.extra_threads + 1);
            workers.extend((workers.len()..threads).map(|number| Worker::new(setup, number)));
            let (own, others) = workers[..threads].split_at_mut(1);
            let others = others.iter_mut().map(|worker| || shared.join(worker));
            let (own, others) = side_by_side(|| shared.work(&mut own[0]), others);
            count += own + others.into_iter().sum::<u64>();
        }
        let pool = shared.pool.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.subtrees = pool.subtrees;
        (count, pool.end.unwrap_or(Ok(())))
    }
}

/// The subtrees that no worker has taken, and the state of the run.
struct Pool {
    subtrees: Vec<Subtree>,
    /// The threads that have joined the run, and those of them with nothing to do.
    threads: usize,
    waiting: usize,
    /// How the run ended, once it has.
    end: Option<Result<(), Stop>>,
}

struct Shared<'a, 'v> {
    setup: &'a Setup,
    watch: &'a Watch,
    pool: Mutex<Pool>,
    changed: Condvar,
    /// Whether busy threads should look at the pool.
    attention: AtomicBool,
    visit: Option<Mutex<&'a mut Visitor<'v>>>,
}

impl Shared<'_, '_> {
    /// Searches on this thread for [`OPENING`], before any other is started. Returns the solutions
    /// found.
    fn run_alone(&self, worker: &mut Worker) -> u64 {
        let subtree = worker.is_idle().then(|| lock(&self.pool).subtrees.pop());
        if let Some(subtree) = subtree.flatten() {
            self.enter(worker, subtree);
        }
        let count = self.explore(worker, worker.effort().work + OPENING);
        if worker.is_idle() && lock(&self.pool).subtrees.is_empty() {
            self.finish(Ok(()));
        }
        count
    }

    /// Works as one more thread, unless the run has ended. Returns the solutions found.
    fn join(&self, worker: &mut Worker) -> u64 {
        let mut pool = lock(&self.pool);
        if pool.end.is_some() {
            return 0;
        }
        pool.threads += 1;
        drop(pool);
        self.work(worker)
    }

    /// One thread's loop: takes subtrees until the run ends. Returns the solutions found.
    fn work(&self, worker: &mut Worker) -> u64 {
        /// Keeps the other threads from waiting for ever if a propagator panics.
        struct Leaving<'a, 'b, 'v>(&'a Shared<'b, 'v>);
        impl Drop for Leaving<'_, '_, '_> {
            fn drop(&mut self) {
                self.0.finish(Err(Stop::Cancelled));
            }
        }
        let _leaving = Leaving(self);
        let mut count = self.explore(worker, u64::MAX);
        while let Some(subtree) = self.wait_for_subtree() {
            self.enter(worker, subtree);
            count += self.explore(worker, u64::MAX);
        }
        count
    }

    /// Gives the worker the subtree, or at a stop, puts that back and ends the run.
    fn enter(&self, worker: &mut Worker, subtree: Subtree) {
        if let Err(why) = worker.enter(self.setup, &subtree, self.watch) {
            self.finish(Err(why));
            lock(&self.pool).subtrees.push(subtree);
        }
    }

    /// Searches until the worker is idle, has done `until_work`, or the run has ended. Returns the
    /// solutions found.
    fn explore(&self, worker: &mut Worker, until_work: u64) -> u64 {
        let mut limits = Limits { watch: self.watch, nodes: u64::MAX };
        let mut count = 0;
        while worker.effort().work < until_work && self.donate(worker) {
            match worker.run_slice(self.setup, &mut limits, until_work) {
                Ok(Event::Solution) => count += u64::from(self.deliver(worker)),
                Ok(Event::Paused) => {}
                Ok(Event::Exhausted) => break,
                Err(why) => self.finish(Err(why)),
            }
        }
        count
    }

    /// Gives a branch to a waiting thread, if there is one. Returns whether the run goes on.
    fn donate(&self, worker: &mut Worker) -> bool {
        if !self.attention.load(Relaxed) {
            return true;
        }
        let mut pool = lock(&self.pool);
        if pool.end.is_some() {
            return false;
        }
        if pool.waiting > pool.subtrees.len() && !worker.is_idle() {
            pool.subtrees.extend(worker.split());
            self.changed.notify_one();
        }
        self.attention.store(pool.waiting > pool.subtrees.len(), Relaxed);
        true
    }

    /// Hands the worker's solution to the visitor, and returns whether it did. If the run has
    /// ended, the solution stays for a later one.
    fn deliver(&self, worker: &mut Worker) -> bool {
        let Some(visit) = &self.visit else {
            worker.take_solution(false);
            return true;
        };
        let mut visit = lock(visit);
        let wanted = lock(&self.pool).end.is_none();
        if wanted && worker.take_solution(true).is_some_and(|found| visit(&found).is_break()) {
            self.finish(Err(Stop::Limit));
        }
        wanted
    }

    /// Gives `None` when the run ends, which it does when every thread is waiting.
    fn wait_for_subtree(&self) -> Option<Subtree> {
        let mut pool = lock(&self.pool);
        pool.waiting += 1;
        while pool.end.is_none() {
            if let Some(subtree) = pool.subtrees.pop() {
                pool.waiting -= 1;
                return Some(subtree);
            }
            if pool.waiting == pool.threads {
                pool.end = Some(Ok(()));
            } else {
                self.attention.store(true, Relaxed);
                pool = self.changed.wait(pool).unwrap_or_else(PoisonError::into_inner);
            }
        }
        None
    }

    /// Ends the run, unless it has ended already.
    fn finish(&self, end: Result<(), Stop>) {
        let mut pool = lock(&self.pool);
        pool.end.get_or_insert(end);
        self.attention.store(true, Relaxed);
        self.changed.notify_all();
    }
}

/// A poisoned lock means that a thread has panicked, and joining it will pass that on.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
