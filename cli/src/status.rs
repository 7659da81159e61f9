//! What a search came to, for a script and for a person.

use std::time::Duration;

use crossgrain::{Stop, Summary};
use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Solved,
    Unsolvable,
    Stopped(Stop),
}

impl Status {
    pub(crate) const UNSOLVABLE: &str = "unsolvable";
    pub(crate) const STOPPED: &str = "stopped";

    /// Reaching `--limit` is an answer, and so is the best so far.
    pub(crate) fn of(summary: &Summary) -> Self {
        let holds_best = summary.optimal.is_some() && summary.count > 0;
        match summary.stopped {
            Some(why) if why != Stop::Limit && !holds_best => Self::Stopped(why),
            _ => Self::finished(summary.count),
        }
    }

    pub(crate) fn finished(count: u64) -> Self {
        if count == 0 { Self::Unsolvable } else { Self::Solved }
    }

    pub(crate) fn is_stopped(self) -> bool {
        matches!(self, Self::Stopped(_))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => Self::UNSOLVABLE,
            Self::Stopped(_) => Self::STOPPED,
        }
    }
}

/// The fields of a search's JSON summary.
pub(crate) fn summary_fields(summary: &Summary, loading: Duration, searching: Duration) -> Value {
    let mut fields = json!({
        "status": Status::of(summary).name(),
        "count": summary.count,
        "complete": summary.complete,
        "nodes": summary.nodes,
        "failures": summary.failures,
        "load_seconds": loading.as_secs_f64(),
        "search_seconds": searching.as_secs_f64(),
        "simd": summary.simd.name(),
    });
    if let Some(optimal) = summary.optimal {
        fields["optimal"] = optimal.into();
    }
    fields
}

/// "1 solution", "2 solutions".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn stopped_note(why: Stop, count: u64) -> String {
    match count {
        0 => format!("Stopped, as {why}. There may still be a solution."),
        _ => format!("Stopped after {}, as {why}. There may be more.", counted(count, "solution")),
    }
}
