//! A kind with the puzzle or batch that it has read.

use std::sync::Arc;

use crossgrain::session::{self, Request};
use crossgrain::{Error, Job, Kind};
use pyo3::prelude::*;

use crate::boundary::{REGISTRY, detached, parse, raise, spell_all};
use crate::inputs::{Input, Inputs};
use crate::record::Record;
use crate::run::{Item, Run};

#[pyclass(frozen)]
pub(crate) struct Session(Arc<session::Session>);

#[pymethods]
impl Session {
    /// `solver` is a kind's name, and the verb of its maker if that is meant.
    /// `holds` says whether the input must be read as one `puzzle`, as a `batch`, or as `either`.
    #[new]
    fn new(
        py: Python<'_>,
        solver: (String, Option<String>),
        input: Option<&Input>,
        settings: &str,
        inputs: &Inputs,
        holds: &str,
    ) -> PyResult<Self> {
        let session = detached(py, || {
            let kind = find_kind(&solver.0, solver.1.as_deref())?;
            let Some(Input(input)) = input else { return Ok(session::Session::empty(kind)) };
            let input = input.clone().with_resolver(inputs.0.clone());
            let settings = parse(settings)?;
            let session = session::Session::open(kind, &input, settings.clone())?;
            Ok(match (holds, session.batch().map(|batch| batch.puzzles().len())) {
                ("puzzle", Some(count @ 2..)) => {
                    let cause = format!("it holds {count} puzzles; read it with crossgrain.Batch");
                    return Err(Error::in_file(input.name(), cause));
                }
                ("puzzle", Some(_)) => {
                    session::Session::of_puzzle(kind, kind.load(&input, settings)?)
                }
                ("batch", None) => session.into_batch(),
                _ => session,
            })
        })?;
        Ok(Self(Arc::new(session)))
    }

    fn run(&self, operation: String, settings: &str, inputs: &Inputs) -> PyResult<Run> {
        let request = Request::new(parse(settings).map_err(raise)?).resolver(inputs.0.clone());
        let session = Arc::clone(&self.0);
        Run::start(move |cancel, sink| {
            let sink = &mut |record| sink(Item::Record(Record(record)));
            session.run(&operation, &request.cancel(cancel), sink)
        })
    }

    fn warnings(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| spell_all(&self.0.warnings()))
    }

    fn size(&self) -> usize {
        self.0.batch().map_or(1, |batch| batch.puzzles().len())
    }

    /// As `version` would give it, for the same model.
    fn fingerprint(&self, py: Python<'_>, version: &str) -> PyResult<String> {
        detached(py, || Ok(self.job()?.fingerprint()?.in_version(version)))
    }

    fn graph(&self, py: Python<'_>) -> PyResult<Option<String>> {
        detached(py, || self.job()?.graph())
    }

    fn check(&self, py: Python<'_>, answer: &Input) -> PyResult<Option<String>> {
        detached(py, || Ok(self.job()?.check(&answer.0)?.err().map(|fault| fault.to_string())))
    }

    fn read(&self, py: Python<'_>, answer: &Input) -> PyResult<Record> {
        let answer = detached(py, || Ok(self.job()?.read(&answer.0)?.keep()))?;
        Ok(Record(crossgrain::operation::Record::solution(answer)))
    }
}

impl Session {
    fn job(&self) -> Result<&dyn Job, Error> {
        self.0.job().ok_or_else(|| Error::Usage("this needs a file of one puzzle".into()))
    }
}

fn find_kind(name: &str, verb: Option<&str>) -> Result<&'static Kind, Error> {
    let kind =
        REGISTRY.get(name).and_then(|kind| verb.map_or(Some(kind), |verb| kind.maker_as(verb)));
    kind.ok_or_else(|| Error::Usage(format!("there is no kind '{name}'")))
}
