//! One run of an operation: what it is given, and where its results go.

use std::any::{Any, type_name};
use std::ops::ControlFlow;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::record::{Record, Sink};
use crate::plugin::input::Resolver;
use crate::plugin::job::{Answer, Job};
use crate::plugin::setting;
use crate::problem::Error;
use crate::search::Options;

/// What an [`Operation`](super::Operation) works with.
pub struct Call<'a> {
    job: Option<&'a dyn Job>,
    settings: Map<String, Value>,
    options: &'a Options,
    resolver: &'a dyn Resolver,
    sink: &'a mut Sink<'a>,
    flow: ControlFlow<()>,
}

impl<'a> Call<'a> {
    /// A call whose records go to `sink`, until that breaks.
    #[doc(hidden)]
    pub fn new(
        job: Option<&'a dyn Job>,
        settings: Map<String, Value>,
        options: &'a Options,
        resolver: &'a dyn Resolver,
        sink: &'a mut Sink<'a>,
    ) -> Self {
        Self { job, settings, options, resolver, sink, flow: ControlFlow::Continue(()) }
    }

    /// The operation's own settings, as a type with a field for each.
    pub fn settings<T: Default + DeserializeOwned>(&self) -> Result<T, Error> {
        setting::read(self.settings.clone())
    }

    /// How to search, and when to give up.
    pub fn options(&self) -> &'a Options {
        self.options
    }

    /// Where the files that the operation's settings name come from.
    pub fn resolver(&self) -> &'a dyn Resolver {
        self.resolver
    }

    /// Erases the type of the kind's [`Answer`](crate::Solver::Answer), for a [`Record`] to hold.
    pub fn answer<A: Any>(&self, answer: A) -> Result<Box<dyn Answer>, Error> {
        let wrong = || Error::Plugin(format!("a {} is not its kind's answer", type_name::<A>()));
        self.job()?.answer(Box::new(answer)).ok_or_else(wrong)
    }

    /// Hands a result to the front end, unless that has had enough.
    pub fn emit(&mut self, record: Record) {
        if self.flow.is_continue() {
            self.flow = (self.sink)(record);
        }
    }

    /// Breaks once the front end wants no more, when a long listing should stop.
    pub fn flow(&self) -> ControlFlow<()> {
        self.flow
    }

    pub(super) fn job(&self) -> Result<&'a dyn Job, Error> {
        self.job.ok_or_else(|| Error::Usage("this operation needs a puzzle".into()))
    }
}
