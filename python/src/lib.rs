//! `crossgrain._native`: the little that Python cannot do itself. Plain data crosses as JSON, and
//! the package turns it into objects. Whatever may take long runs without the GIL.

mod boundary;
mod handles;
mod inputs;
mod kinds;
mod model;
mod pictures;
mod problem;
mod record;
mod run;
mod session;
mod word_list;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the `crossgrain` command, and gives its exit status.
#[pyfunction]
fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| crossgrain_cli::run_with(&boundary::REGISTRY, arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        command,
        handles::{Cell, Condition, Constraint, Domains, Edges, Graph, Literal, Solution},
        inputs::{Input, Inputs},
        kinds::kinds,
        model::Model,
        pictures::{Binding, Drawing, Renderer},
        problem::Problem,
        record::Record,
        run::Run,
        session::Session,
        word_list::WordList,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_THREADS: usize = crossgrain::Options::MAX_THREADS;
}
