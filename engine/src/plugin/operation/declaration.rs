//! A verb: its name, what it takes, and the code that performs it.

use std::any::{Any, type_name};
use std::sync::Arc;

use super::call::Call;
use super::report::Report;
use crate::plugin::feature::Feature;
use crate::plugin::setting::Setting;
use crate::problem::Error;

type Body = dyn Fn(&mut Call<'_>) -> Result<Report, Error> + Send + Sync;

/// Something that a kind can do. The command line offers it as a verb.
#[derive(Clone)]
#[must_use]
#[doc(alias = "verb")]
pub struct Operation {
    /// One lower-case word.
    pub name: &'static str,
    /// One line on what it does.
    pub summary: &'static str,
    /// What it takes besides the kind's settings.
    pub settings: Vec<Setting>,
    /// The common options that it heeds.
    pub features: Vec<Feature>,
    /// Whether it runs on a puzzle. If not, it takes none of the kind's settings either.
    pub takes_puzzle: bool,
    /// Whether the user may name no file. The solver then gets an input whose name is empty.
    pub file_is_optional: bool,
    /// Whether the puzzle's own [warnings](crate::Solver::warnings) bear on it, as by default.
    pub shows_warnings: bool,
    takes_batch: bool,
    body: Option<Arc<Body>>,
}

impl Operation {
    /// An operation with no settings and no features. [`on_puzzle`](Self::on_puzzle) or
    /// [`without_puzzle`](Self::without_puzzle) then says what it does.
    pub fn new(name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            summary,
            settings: Vec::new(),
            features: Vec::new(),
            takes_puzzle: true,
            file_is_optional: false,
            shows_warnings: true,
            takes_batch: false,
            body: None,
        }
    }

    /// Declares a setting, which [`Call::settings`] reads.
    pub fn with(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self
    }

    /// Declares common options that it heeds.
    pub fn features(mut self, features: &[Feature]) -> Self {
        self.features.extend(features);
        self
    }

    /// It runs `body` on a puzzle. `P` must be the kind's [`Puzzle`](crate::Solver::Puzzle).
    pub fn on_puzzle<P: Any>(
        self,
        body: impl Fn(&P, &mut Call<'_>) -> Result<Report, Error> + Send + Sync + 'static,
    ) -> Self {
        let name = self.name;
        let erased = move |call: &mut Call<'_>| match call.job()?.puzzle().downcast_ref() {
            Some(puzzle) => body(puzzle, call),
            None => Err(Error::Plugin(format!(
                "'{name}' takes a {}, which is not its kind's puzzle",
                type_name::<P>()
            ))),
        };
        Self { takes_puzzle: true, body: Some(Arc::new(erased)), ..self }
    }

    /// As [`on_puzzle`](Self::on_puzzle), and given a [`Batch`](crate::Batch), it runs on each puzzle of
    /// that. So its text should take one line.
    pub fn on_each_puzzle<P: Any>(
        self,
        body: impl Fn(&P, &mut Call<'_>) -> Result<Report, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { takes_batch: true, ..self.on_puzzle(body) }
    }

    /// Whether it was declared by [`on_each_puzzle`](Self::on_each_puzzle).
    #[doc(hidden)]
    pub fn takes_batch(&self) -> bool {
        self.takes_batch
    }

    /// It runs `body`, and needs no puzzle.
    pub fn without_puzzle(
        self,
        body: impl Fn(&mut Call<'_>) -> Result<Report, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { takes_puzzle: false, body: Some(Arc::new(body)), ..self }
    }

    /// Whether it heeds a group of common options.
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Runs it. A front end leaves this to a `Session` of the `crossgrain` crate.
    #[doc(hidden)]
    pub fn perform(&self, call: &mut Call<'_>) -> Result<Report, Error> {
        let no_body = || Error::Plugin(format!("'{}' does not say what it does", self.name));
        self.body.as_ref().ok_or_else(no_body)?(call)
    }
}
