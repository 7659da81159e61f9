//! Listing solutions: walkers share out one tree. One that runs dry asks, and a busy one gives
//! up its untried branch nearest the root.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::policy::Policy;
use super::walk::{Event, Limits, Walk};
use super::walker::{Task, Walker};
use super::{Setup, Solution, Stop, Watch};
use crate::threads::side_by_side;

/// A tree that takes less work than this is not worth starting threads for.
const OPENING: u64 = 1_000_000;

pub(super) type Visitor<'a> = dyn FnMut(&Solution) -> ControlFlow<()> + Send + 'a;

/// What is left of the tree is these tasks, and whatever the walkers that are not idle hold.
pub(super) struct Team {
    tasks: Vec<Task>,
    /// The walker that runs when only one does.
    current: usize,
}

impl Team {
    /// The last task is done first. There must be a walker, and none may be busy.
    pub(super) fn new(tasks: Vec<Task>) -> Self {
        Self { tasks, current: 0 }
    }

    /// Goes on in the tree of a race's winner: it restarts no more, so that tree is whole.
    pub(super) fn led_by(winner: usize, walkers: &mut [Walker]) -> Self {
        for (number, walker) in walkers.iter_mut().enumerate() {
            if number == winner { walker.follow(Policy::LIST) } else { walker.retire() }
        }
        Self { tasks: Vec::new(), current: winner }
    }

    pub(super) fn current(&self) -> usize {
        self.current
    }

    /// Runs on this thread until the current walker stands at a solution or has done `work`, or
    /// the tree is done.
    pub(super) fn next_event(
        &mut self,
        walkers: &mut [Walker],
        setup: &Setup,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Event, Stop> {
        loop {
            let event = walkers[self.current].run_to_event(setup, limits, work)?;
            if event != Event::Exhausted {
                return Ok(event);
            } else if let Some(busy) = walkers.iter().position(|walker| !walker.is_idle()) {
                self.current = busy;
            } else if let Some(task) = self.tasks.pop() {
                walkers[self.current].take_up(setup, task);
            } else {
                return Ok(Event::Exhausted);
            }
        }
    }

    /// Runs on all threads until the tree is done or a stop. Returns the solutions found.
    pub(super) fn run(
        &mut self,
        walkers: &mut Vec<Walker>,
        setup: &Setup,
        watch: &Watch,
        visit: Option<&mut Visitor<'_>>,
    ) -> (u64, Result<(), Stop>) {
        // Walkers with a part of the tree come first, as each must get a thread.
        walkers.sort_by_key(Walker::is_idle);
        self.current = 0;
        let threads = setup.options.extra_threads + 1;
        let pool = Pool { tasks: std::mem::take(&mut self.tasks), waiting: 0, end: None };
        let shared = Shared {
            setup,
            watch,
            threads,
            pool: Mutex::new(pool),
            changed: Condvar::new(),
            attention: AtomicBool::new(false),
            visit: visit.map(Mutex::new),
        };
        let alone = walkers.get(1).is_none_or(Walker::is_idle);
        let mut count = if alone { shared.open(&mut walkers[0]) } else { 0 };
        if lock(&shared.pool).end.is_none() {
            walkers.extend((walkers.len()..threads).map(|number| Walker::new(setup, number)));
            let workers = walkers[..threads].iter_mut().map(|walker| || shared.work(walker));
            let ((), counts) = side_by_side(|| (), workers);
            count += counts.into_iter().sum::<u64>();
        }
        let pool = shared.pool.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.tasks = pool.tasks;
        (count, pool.end.unwrap_or(Ok(())))
    }
}

struct Pool {
    tasks: Vec<Task>,
    /// Threads with nothing to do.
    waiting: usize,
    end: Option<Result<(), Stop>>,
}

struct Shared<'a, 'v> {
    setup: &'a Setup,
    watch: &'a Watch,
    threads: usize,
    pool: Mutex<Pool>,
    changed: Condvar,
    /// Whether busy threads should look at the pool.
    attention: AtomicBool,
    visit: Option<Mutex<&'a mut Visitor<'v>>>,
}

impl Shared<'_, '_> {
    /// The single-threaded stage.
    fn open(&self, walker: &mut Walker) -> u64 {
        if walker.is_idle()
            && let Some(task) = lock(&self.pool).tasks.pop()
        {
            walker.take_up(self.setup, task);
        }
        let count = self.walk(walker, walker.effort().work + OPENING);
        if walker.is_idle() && lock(&self.pool).tasks.is_empty() {
            self.finish(Ok(()));
        }
        count
    }

    fn work(&self, walker: &mut Walker) -> u64 {
        /// Keeps the other threads from waiting for ever if a propagator panics.
        struct Leaving<'a, 'b, 'v>(&'a Shared<'b, 'v>);
        impl Drop for Leaving<'_, '_, '_> {
            fn drop(&mut self) {
                self.0.finish(Err(Stop::Cancelled));
            }
        }
        let _leaving = Leaving(self);
        let mut count = self.walk(walker, u64::MAX);
        while let Some(task) = self.wait_for_task() {
            walker.take_up(self.setup, task);
            count += self.walk(walker, u64::MAX);
        }
        count
    }

    /// Walks until the walker is idle, has done `until_work`, or the run has ended.
    fn walk(&self, walker: &mut Walker, until_work: u64) -> u64 {
        let mut limits = Limits { watch: self.watch, nodes: u64::MAX };
        let mut count = 0;
        while walker.effort().work < until_work && self.attend(walker) {
            match walker.run_slice(self.setup, &mut limits, until_work) {
                Ok(Event::Solution) => count += u64::from(self.deliver(walker)),
                Ok(Event::Paused) => {}
                Ok(Event::Exhausted) => break,
                Err(why) => self.finish(Err(why)),
            }
        }
        count
    }

    /// Feeds a waiting thread, if there is one. Returns whether the run goes on.
    fn attend(&self, walker: &mut Walker) -> bool {
        if !self.attention.load(Relaxed) {
            return true;
        }
        let mut pool = lock(&self.pool);
        if pool.end.is_some() {
            return false;
        }
        if pool.waiting > pool.tasks.len() && !walker.is_idle() {
            pool.tasks.extend(walker.split());
            self.changed.notify_one();
        }
        self.attention.store(pool.waiting > pool.tasks.len(), Relaxed);
        true
    }

    /// Takes the walker's solution, unless the visitor has had enough: then it stays for later.
    fn deliver(&self, walker: &mut Walker) -> bool {
        let Some(visit) = &self.visit else { return walker.take_solution(false).is_none() };
        let mut visit = lock(visit);
        let wanted = lock(&self.pool).end.is_none();
        if wanted && walker.take_solution(true).is_some_and(|found| visit(&found).is_break()) {
            self.finish(Err(Stop::Limit));
        }
        wanted
    }

    fn wait_for_task(&self) -> Option<Task> {
        let mut pool = lock(&self.pool);
        pool.waiting += 1;
        while pool.end.is_none() {
            if let Some(task) = pool.tasks.pop() {
                pool.waiting -= 1;
                return Some(task);
            }
            if pool.waiting == self.threads {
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
