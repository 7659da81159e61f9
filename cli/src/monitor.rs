//! What happens beside a long search: flushing its results, and showing its progress.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crossgrain::{Cancel, Progress};
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::console;
use crate::exit::Failure;
use crate::output::Output;

const TICK: Duration = Duration::from_millis(50);
const BAR_AFTER: Duration = Duration::from_millis(500);
const HINT_AFTER: Duration = Duration::from_secs(3);
const HINT: &str = "Still searching. Ctrl-C stops it, and --time-limit SECONDS sets a limit.";
const BAR_STEPS: u64 = 1000;
/// A smaller share says too little about the time left.
const LEAST_TELLING_SHARE: f64 = 1e-6;

/// What to look after during one search.
pub(crate) struct Monitor {
    pub(crate) output: Output,
    pub(crate) progress: Progress,
    /// Triggered if the output fails, as there is then no point in going on.
    pub(crate) cancel: Cancel,
    pub(crate) shows_bar: bool,
    pub(crate) hints_at_limit: bool,
}

struct Ticker {
    monitor: Monitor,
    start: Instant,
    bar: Option<ProgressBar>,
    failure: Option<Failure>,
}

impl Monitor {
    /// Runs `search`, ticking on another thread. That thread is never waited for: it finds its
    /// work gone when it next wakes.
    pub(crate) fn during<T>(self, search: impl FnOnce() -> T) -> Result<T, Failure> {
        let ticker = Ticker { monitor: self, start: Instant::now(), bar: None, failure: None };
        let shared = Arc::new(Mutex::new(Some(ticker)));
        let remote = Arc::clone(&shared);
        // The search can do without this thread, should the system refuse it.
        let _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(TICK);
                match &mut *remote.lock().unwrap_or_else(PoisonError::into_inner) {
                    Some(ticker) => ticker.tick(),
                    None => break,
                }
            }
        });
        let result = search();
        let ticker = shared.lock().unwrap_or_else(PoisonError::into_inner).take();
        ticker.and_then(Ticker::finish).map_or(Ok(result), Err)
    }
}

impl Ticker {
    fn tick(&mut self) {
        if let Err(failure) = self.monitor.output.flush() {
            self.failure.get_or_insert(failure);
            self.monitor.cancel.trigger();
        }
        let elapsed = self.start.elapsed();
        if elapsed >= HINT_AFTER && std::mem::take(&mut self.monitor.hints_at_limit) {
            match &self.bar {
                Some(bar) => bar.suspend(|| console::note(HINT)),
                None => console::note(HINT),
            }
        }
        if elapsed >= BAR_AFTER && self.monitor.shows_bar {
            draw(
                self.bar.get_or_insert_with(|| ProgressBar::new(BAR_STEPS)),
                &self.monitor.progress,
                elapsed,
            );
        }
    }

    fn finish(self) -> Option<Failure> {
        self.bar.inspect(ProgressBar::finish_and_clear);
        self.failure
    }
}

fn draw(bar: &ProgressBar, progress: &Progress, elapsed: Duration) {
    let covered = progress.covered();
    let template = if covered > 0.0 { "{bar:20} {wide_msg}" } else { "{spinner} {wide_msg}" };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    bar.set_position((covered * BAR_STEPS as f64) as u64);
    bar.set_message(describe(elapsed, progress.nodes(), progress.solutions(), covered));
}

fn describe(elapsed: Duration, nodes: u64, solutions: u64, covered: f64) -> String {
    if covered == 0.0 && solutions == 0 {
        return format!("Searching for {}: {} nodes", HumanDuration(elapsed), HumanCount(nodes));
    }
    let mut message = format!("{:.1}%, {} found", 100.0 * covered, HumanCount(solutions));
    if covered >= LEAST_TELLING_SHARE {
        message += &format!(", about {} left", HumanDuration(elapsed.mul_f64(1.0 / covered - 1.0)));
    }
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_follows_from_the_share_covered() {
        let elapsed = Duration::from_secs(10);
        assert_eq!(describe(elapsed, 9000, 0, 0.0), "Searching for 10 seconds: 9,000 nodes");
        assert_eq!(
            describe(elapsed, 9000, 1200, 0.25),
            "25.0%, 1,200 found, about 30 seconds left"
        );
        assert_eq!(describe(elapsed, 9000, 7, 1e-18), "0.0%, 7 found");
    }
}
