//! Searching a model.

use std::sync::Arc;

use crossgrain::operation::{Report, Status};
use crossgrain::session::Request;
use crossgrain::{Assumptions, Diagnosis, Error, Model, Options, Plan, Summary};
use pyo3::prelude::*;

use crate::boundary::{detached, parse, raise};
use crate::handles::{Constraint, Domains, Literal, Solution};
use crate::run::{Item, Run, Sink};

/// A model under some assumptions. Each search takes the JSON of its options.
#[pyclass(frozen, skip_from_py_object)]
#[derive(Clone)]
pub(crate) struct Problem {
    pub(crate) model: Arc<Model>,
    pub(crate) assumptions: Assumptions,
}

#[pymethods]
impl Problem {
    fn solve(&self, options: &str) -> PyResult<Run> {
        self.start(options, |problem, options, sink| {
            let (outcome, summary) = problem.plan().first(options)?;
            let _ = outcome.solved().map(sink);
            Ok(report(summary))
        })
    }

    fn solve_all(&self, options: &str) -> PyResult<Run> {
        self.start(options, |problem, options, sink| {
            problem.plan().for_each(options, sink).map(report)
        })
    }

    fn count(&self, options: &str) -> PyResult<Run> {
        self.start(options, |problem, options, _| problem.plan().count(options).map(report))
    }

    /// Gives a core, if there is no solution.
    fn diagnose(&self, options: &str) -> PyResult<Run> {
        self.start(options, |Self { model, assumptions }, options, sink| {
            let (diagnosis, summary) = model.diagnose_under(assumptions, options)?;
            if let Diagnosis::Conflict { constraints, assumed, minimal, .. } = diagnosis {
                let constraints = constraints.into_iter().map(Constraint).collect();
                let assumed = assumed.into_iter().map(Literal).collect();
                let _ = sink(Item::Core((constraints, assumed, minimal)));
            }
            Ok(report(summary))
        })
    }

    /// Gives the domains, unless there is a contradiction.
    fn propagate(&self, options: &str) -> PyResult<Run> {
        self.start(options, |Self { model, assumptions }, _, sink| {
            if let Some(domains) = model.propagate(assumptions)? {
                let _ = sink(Item::Domains(Domains(domains)));
            }
            Ok(Report::answered())
        })
    }

    fn to_dot(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || self.model.to_dot())
    }
}

impl Problem {
    fn plan(&self) -> Plan<Item> {
        Plan::search(Arc::clone(&self.model), |found| Item::Solution(Solution(found.clone())))
            .assuming(self.assumptions.clone())
    }

    fn start(
        &self,
        options: &str,
        search: fn(&Self, &Options, &mut Sink<'_>) -> Result<Report, Error>,
    ) -> PyResult<Run> {
        let (problem, request) = (self.clone(), Request::new(parse(options).map_err(raise)?));
        Run::start(move |cancel, sink| search(&problem, &request.cancel(cancel).options()?, sink))
    }
}

fn report(summary: Summary) -> Report {
    let mut report = Report::searched(summary);
    if let Status::Stopped(why) = summary.status() {
        report.notes.push(format!("Stopped, as {why}."));
    }
    report
}
