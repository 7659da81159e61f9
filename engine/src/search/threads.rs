//! Running work on several threads at once.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

/// So many threads are started without asking how many cores there are.
const FEW_THREADS: usize = 8;

/// How many of `wanted` threads are worth starting. More than the cores would only take memory.
pub(crate) fn useful_threads(wanted: usize) -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    if wanted <= FEW_THREADS {
        return wanted;
    }
    let cores = CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get));
    wanted.min(FEW_THREADS.max(*cores))
}

/// Runs `own` on this thread and `others` beside it, and returns their results in order. They take
/// turns on the threads that are useful and that the system grants, so none may wait for another
/// to start. A panic in any of them is passed on.
pub(crate) fn side_by_side<A, B: Send>(
    own: impl FnOnce() -> A,
    others: impl Iterator<Item = impl FnOnce() -> B + Send>,
) -> (A, Vec<B>) {
    let others: Vec<_> = others.collect();
    if others.is_empty() {
        return (own(), Vec::new());
    }
    let extra_threads = useful_threads(others.len() + 1) - 1;
    let waiting = Mutex::new(others.into_iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_turns =
        || Vec::from_iter(std::iter::from_fn(next).map(|(index, work)| (index, work())));
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let threads: Vec<_> = (0..extra_threads).map_while(spawn).collect();
        let own = own();
        let mut results = take_turns();
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results.sort_unstable_by_key(|&(index, _)| index);
        (own, results.into_iter().map(|(_, result)| result).collect())
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn much_work_shares_few_threads_and_keeps_its_order() {
        let others = (0..5000).map(|number| move || (number, thread::current().id()));
        let (numbers, threads): (Vec<_>, HashSet<_>) =
            side_by_side(|| (), others).1.into_iter().unzip();
        assert!(numbers.into_iter().eq(0..5000));
        assert!(threads.len() <= useful_threads(5000));
    }
}
