//! The registry, described as JSON.

use crossgrain::{Error, session};
use pyo3::prelude::*;
use serde_json::Value;

use crate::boundary::{REGISTRY, raise};

/// Every kind's description, with its maker's.
#[pyfunction]
pub(crate) fn kinds() -> PyResult<String> {
    let kinds: Result<Value, Error> = REGISTRY.kinds().iter().map(session::describe).collect();
    Ok(kinds.map_err(raise)?.to_string())
}
