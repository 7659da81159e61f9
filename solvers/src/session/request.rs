//! What one run of an operation is given.

use std::sync::Arc;
use std::time::Duration;

use crossgrain_engine::{
    Cancel, Error, FileSystem, Objective, Options, Order, Part, Progress, Resolver,
};
use serde::Deserialize;
use serde_json::{Map, Value};

/// How long `best` goes on when no limit is given, as its proof may never end.
const DEFAULT_BEST_TIME: Duration = Duration::from_secs(10);

const ORDERS: [(&str, Order); 2] = [("auto", Order::Auto), ("overlap", Order::Overlap)];
const OBJECTIVES: [(&str, Objective); 2] =
    [("total", Objective::Total), ("worst", Objective::Worst)];

/// The settings and inputs of one run of an operation.
#[derive(Debug, Clone)]
#[must_use]
pub struct Request {
    pub(super) settings: Map<String, Value>,
    pub(super) resolver: Arc<dyn Resolver>,
    /// What JSON cannot say: the cancel flag and the progress counter.
    pub(super) base: Options,
}

impl Request {
    /// `settings` has the operation's own, and any of the common options, by name:
    ///
    /// | Name | Value |
    /// |---|---|
    /// | `seed`, `threads`, `work_limit`, `limit`, `min_difference` | A whole number |
    /// | `time_limit` | Seconds. For `best` with no limit, it is 10 |
    /// | `all` | Whether `solve` lists. By default it does if given `limit` or `min_difference` |
    /// | `best` | True or false; `objective` implies it |
    /// | `objective`, `order`, `part` | `total` or `worst`; `auto` or `overlap`; such as `3/64` |
    pub fn new(settings: Map<String, Value>) -> Self {
        Self { settings, resolver: Arc::new(FileSystem), base: Options::new() }
    }

    /// Takes the files that the settings name from `resolver`.
    pub fn resolver(self, resolver: Arc<dyn Resolver>) -> Self {
        Self { resolver, ..self }
    }

    /// See [`Options::cancel`].
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { base: self.base.cancel(cancel), ..self }
    }

    /// See [`Options::progress`].
    pub fn progress(self, progress: &Progress) -> Self {
        Self { base: self.base.progress(progress), ..self }
    }

    /// Its common options, for a search of a model rather than of a kind.
    ///
    /// # Errors
    /// If one is bad, or it has any other setting.
    pub fn options(&self) -> Result<Options, Error> {
        Common::read(self.settings.clone())?.add_to(self.base.clone())
    }
}

/// The options that are common to all operations, as the user gave them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Common {
    seed: u64,
    threads: usize,
    time_limit: Option<f64>,
    work_limit: Option<u64>,
    pub(super) limit: Option<u64>,
    pub(super) all: Option<bool>,
    pub(super) min_difference: Option<usize>,
    pub(super) best: bool,
    pub(super) objective: Option<String>,
    order: Option<String>,
    part: Option<String>,
}

impl Common {
    pub(super) fn read(given: Map<String, Value>) -> Result<Self, Error> {
        serde_json::from_value(given.into())
            .map_err(|error| Error::Usage(format!("bad setting: {error}")))
    }

    pub(super) fn lists(&self) -> bool {
        self.all.unwrap_or(self.limit.is_some() || self.min_difference.is_some())
    }

    pub(super) fn part(&self) -> Result<Option<Part>, Error> {
        self.part.as_deref().map(str::parse).transpose()
    }

    pub(super) fn add_to(&self, base: Options) -> Result<Options, Error> {
        let mut options = base
            .seed(self.seed)
            .threads(self.threads)
            .order(choose("order", self.order.as_deref(), &ORDERS)?)
            .min_difference(self.min_difference.unwrap_or(0));
        if let Some(solutions) = self.limit {
            options = options.limit(solutions);
        }
        if let Some(nodes) = self.work_limit {
            options = options.work_limit(nodes);
        }
        if let Some(part) = self.part()? {
            options = options.part(part);
        }
        if self.best || self.objective.is_some() {
            options = options.best(choose("objective", self.objective.as_deref(), &OBJECTIVES)?);
            if self.work_limit.is_none() {
                options = options.time_limit(DEFAULT_BEST_TIME);
            }
        }
        if let Some(seconds) = self.time_limit {
            let time = Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
            options = options.time_limit(time);
        }
        Ok(options)
    }
}

/// The choice that is named, or else the first.
fn choose<T: Copy>(what: &str, given: Option<&str>, choices: &[(&str, T)]) -> Result<T, Error> {
    let given = given.unwrap_or(choices[0].0);
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        Error::Usage(format!("'{given}' is no {what}; the choices are {}", names.join(", ")))
    })
}
