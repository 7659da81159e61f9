//! A search on a thread of its own. Python collects its results in short waits, so that it stays
//! free to see Ctrl-C, and the search pauses when it gets too far ahead.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crossgrain::{Cancel, Error, Objective, Options, Order, Stop, Summary};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::InputError;
use crate::answer::{Answer, Drawing, one_of};

const WAIT: Duration = Duration::from_millis(20);

/// How many results a search may be ahead of their reader.
const AHEAD: usize = 256;

/// A line of JSON, which is empty for a bare answer, and what goes with it.
type Event = (String, Option<Answer>, Option<Drawing>);

#[pyclass(frozen)]
pub(crate) struct Run {
    /// `None` once closed.
    events: Mutex<Option<Receiver<Result<Event, Error>>>>,
    cancel: Cancel,
}

/// Where a search puts its results. Each method breaks once nobody is listening.
pub(crate) struct Outbox(SyncSender<Result<Event, Error>>);

impl Outbox {
    pub(crate) fn send(&self, event: Result<Event, Error>) -> ControlFlow<()> {
        if self.0.send(event).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub(crate) fn line(&self, line: &Value) -> ControlFlow<()> {
        self.send(Ok((line.to_string(), None, None)))
    }

    pub(crate) fn answer(&self, answer: &dyn crossgrain::Answer) -> ControlFlow<()> {
        self.send(Ok((String::new(), Some(Answer::keep(answer)), None)))
    }
}

impl Run {
    /// The last event is the summary.
    pub(crate) fn start(
        options: &str,
        search: impl FnOnce(&Options, &Outbox) -> Result<Summary, Error> + Send + 'static,
    ) -> PyResult<Self> {
        let (cancel, (sender, receiver)) = (Cancel::new(), sync_channel(AHEAD));
        let options = read_options(options).map(|options| options.cancel(&cancel));
        std::thread::Builder::new().spawn(move || {
            let outbox = Outbox(sender);
            let summary = options.and_then(|options| search(&options, &outbox));
            let _ = outbox.send(summary.map(|it| (summary_line(&it).to_string(), None, None)));
        })?;
        Ok(Self { events: Mutex::new(Some(receiver)), cancel })
    }
}

#[pymethods]
impl Run {
    /// The results so far, after a short wait if there are none.
    fn wait(&self, py: Python<'_>) -> PyResult<Vec<Event>> {
        py.detach(|| {
            let events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
            let lost = || PyRuntimeError::new_err("the search ended without a summary");
            let events = events.as_ref().ok_or_else(lost)?;
            let first = match events.recv_timeout(WAIT) {
                Err(RecvTimeoutError::Disconnected) => return Err(lost()),
                first => first.ok(),
            };
            let ready: Result<_, _> =
                first.into_iter().chain(events.try_iter().take(AHEAD)).collect();
            ready.map_err(|error| InputError::new_err(error.to_string()))
        })
    }

    /// Makes the search stop, and give its summary.
    fn cancel(&self) {
        self.cancel.trigger();
    }

    /// Makes the search stop, and drops whatever it has to say.
    fn close(&self) {
        self.cancel();
        self.events.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The package has checked the numbers.
fn read_options(text: &str) -> Result<Options, Error> {
    let given: Value =
        serde_json::from_str(text).map_err(|error| Error::Usage(error.to_string()))?;
    let size = |name| given[name].as_u64().unwrap_or(0) as usize;
    let mut options = Options::new()
        .seed(given["seed"].as_u64().unwrap_or(0))
        .threads(size("threads"))
        .min_difference(size("min_difference"));
    options = given["limit"].as_u64().into_iter().fold(options, Options::limit);
    options = given["work_limit"].as_u64().into_iter().fold(options, Options::work_limit);
    if let Some(seconds) = given["time_limit"].as_f64() {
        options = options.time_limit(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    }
    if let Some(name) = given["order"].as_str() {
        let orders = [("auto", Order::Auto), ("overlap", Order::Overlap)];
        options = options.order(one_of("order", name, &orders)?);
    }
    if let Some(name) = given["objective"].as_str() {
        let objectives = [("total", Objective::Total), ("worst", Objective::Worst)];
        options = options.best(one_of("objective", name, &objectives)?);
    }
    if let Some(part) = given["part"].as_str() {
        options = options.part(part.parse()?);
    }
    Ok(options)
}

pub(crate) fn summary_line(summary: &Summary) -> Value {
    let stopped = summary.stopped.map(|why| match why {
        Stop::Limit => "limit",
        Stop::TimeLimit => "time_limit",
        Stop::WorkLimit => "work_limit",
        _ => "cancelled",
    });
    json!({
        "type": "summary",
        "count": summary.count,
        "complete": summary.complete,
        "stopped": stopped,
        "optimal": summary.optimal,
        "nodes": summary.nodes,
        "failures": summary.failures,
        "simd": summary.simd.name(),
        "why": summary.stopped.map(|why| why.to_string()),
    })
}
