//! What every call from Python shares: the kinds, and how errors and messages reach it.

use std::sync::LazyLock;

use crossgrain::session::{Mention, printable, respell};
use crossgrain::{Error, Registry};
use pyo3::prelude::*;
use serde_json::{Map, Value};

pyo3::import_exception!(crossgrain._errors, InputError);

pub(crate) static REGISTRY: LazyLock<Registry> = LazyLock::new(crossgrain::registry);

/// Does `work` without the GIL, and raises its error.
pub(crate) fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> PyResult<T> {
    py.detach(work).map_err(raise)
}

pub(crate) fn parse(settings: &str) -> Result<Map<String, Value>, Error> {
    serde_json::from_str(settings).map_err(|error| Error::Usage(format!("bad setting: {error}")))
}

pub(crate) fn raise(error: Error) -> PyErr {
    InputError::new_err(spell(&error.to_string()))
}

/// Spells the settings that a message mentions as keywords, and its operations as methods.
fn spell(message: &str) -> String {
    respell(&printable(message), |mention| match mention {
        Mention::Setting(name, None) => format!("the keyword `{name}`"),
        Mention::Setting(name, Some(value)) => format!("`{name}={value:?}`"),
        Mention::Operation(name) => format!("`{name}()`"),
    })
}

pub(crate) fn spell_all(messages: &[String]) -> Vec<String> {
    messages.iter().map(|message| spell(message)).collect()
}
