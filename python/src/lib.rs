//! `crossgrain._native`: the little that Python cannot do itself. Plain data crosses as JSON, and
//! the package turns it into objects. Whatever may take long runs without the GIL.

mod answer;
mod crossword;
mod puzzle;
mod run;
mod word_list;

use std::ffi::OsString;
use std::sync::LazyLock;

use crossgrain::{Info, Registry, SettingType};
use pyo3::prelude::*;
use serde_json::{Value, json};

pyo3::import_exception!(crossgrain._errors, InputError);

static REGISTRY: LazyLock<Registry> = LazyLock::new(crossgrain::registry);

/// Does `work` without the GIL, and raises its error with the command line's message.
fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, crossgrain::Error> + Send,
) -> PyResult<T> {
    py.detach(work).map_err(|error| InputError::new_err(error.to_string()))
}

/// Every kind's description, with its maker's.
#[pyfunction]
fn kinds() -> String {
    let kinds = REGISTRY.kinds().iter().map(|kind| {
        let mut description = describe(kind.info());
        description["maker"] = kind.maker().map(|maker| describe(maker.info())).into();
        description
    });
    Value::from_iter(kinds).to_string()
}

fn describe(info: &Info) -> Value {
    let settings = info.settings.iter().map(|setting| {
        let (value_type, placeholder, most) = match setting.value_type {
            SettingType::Number(most) => ("number", "N", most),
            SettingType::Text(placeholder) => ("text", placeholder, 0),
            SettingType::Texts(placeholder) => ("texts", placeholder, 0),
            _ => ("flag", "", 0),
        };
        json!({
            "name": setting.name,
            "value_type": value_type,
            "placeholder": placeholder,
            "most": most,
            "help": setting.help,
        })
    });
    let settings = Value::from_iter(settings);
    json!({"name": info.name, "summary": info.summary, "example": info.example, "settings": settings})
}

/// Runs the `crossgrain` command, and gives its exit status.
#[pyfunction]
fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| crossgrain_cli::run_with(&REGISTRY, arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        answer::{Answer, Drawing, render},
        command, kinds,
        puzzle::{Batch, Input, Puzzle},
        run::Run,
        word_list::WordList,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_THREADS: usize = crossgrain::Options::MAX_THREADS;
}
