//! A search on a thread of its own. Python collects its results in short waits, so that it
//! stays free to see Ctrl-C, and the search pauses when it gets too far ahead.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crossgrain::operation::{Ending, Report};
use crossgrain::{Cancel, Error};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde_json::json;

use crate::boundary::{raise, spell_all};
use crate::handles::{Constraint, Domains, Literal, Solution};
use crate::record::Record;

const WAIT: Duration = Duration::from_millis(20);

/// How many results a search may be ahead of their reader.
const MAX_AHEAD: usize = 256;

/// One result: an operation's, or a model's.
#[derive(IntoPyObject)]
pub(crate) enum Item {
    Record(Record),
    Solution(Solution),
    Domains(Domains),
    /// What cannot hold together, and whether that is minimal.
    Core((Vec<Constraint>, Vec<Literal>, bool)),
}

pub(crate) type Sink<'a> = dyn FnMut(Item) -> ControlFlow<()> + Send + 'a;

enum Event {
    Item(Item),
    End(Result<Report, Error>),
}

#[pyclass(frozen)]
pub(crate) struct Run {
    /// `None` once closed.
    events: Mutex<Option<Receiver<Event>>>,
    cancel: Cancel,
}

impl Run {
    pub(crate) fn start(
        work: impl FnOnce(&Cancel, &mut Sink<'_>) -> Result<Report, Error> + Send + 'static,
    ) -> PyResult<Self> {
        let (cancel, (sender, receiver)) = (Cancel::new(), sync_channel(MAX_AHEAD));
        let switch = cancel.clone();
        std::thread::Builder::new().spawn(move || {
            let end = work(&switch, &mut |item| {
                let is_heard = sender.send(Event::Item(item)).is_ok();
                if is_heard { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            let _ = sender.send(Event::End(end));
        })?;
        Ok(Self { events: Mutex::new(Some(receiver)), cancel })
    }
}

#[pymethods]
impl Run {
    /// The results so far, after a short wait if there are none, and once it has ended, the JSON
    /// of its report.
    fn wait(&self, py: Python<'_>) -> PyResult<(Vec<Item>, Option<String>)> {
        py.detach(|| {
            let events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
            let lost = || PyRuntimeError::new_err("the search ended without a report");
            let events = events.as_ref().ok_or_else(lost)?;
            let first = match events.recv_timeout(WAIT) {
                Err(RecvTimeoutError::Disconnected) => return Err(lost()),
                first => first.ok(),
            };
            let (mut items, mut report) = (Vec::new(), None);
            for event in first.into_iter().chain(events.try_iter().take(MAX_AHEAD)) {
                match event {
                    Event::Item(item) => items.push(item),
                    Event::End(end) => report = Some(describe(&end.map_err(raise)?)),
                }
            }
            Ok((items, report))
        })
    }

    /// Makes the search stop, and give its report.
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

fn describe(report: &Report) -> String {
    let fields = json!({
        "is_stopped": report.ending == Ending::Stopped,
        "is_refuted": report.ending == Ending::Refuted,
        "summary": report.summary,
        "notes": spell_all(&report.notes),
        "warnings": spell_all(&report.warnings),
    });
    fields.to_string()
}
