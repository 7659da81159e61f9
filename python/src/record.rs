//! One result of an operation.

use crossgrain::session::{file_of, printable};
use pyo3::prelude::*;
use serde_json::json;

use crate::boundary::{REGISTRY, detached, spell_all};
use crate::pictures::{Drawing, draw_options};

#[pyclass(frozen)]
pub(crate) struct Record(pub(crate) crossgrain::operation::Record);

#[pymethods]
impl Record {
    fn line_type(&self) -> &str {
        self.0.line_type()
    }

    /// In a batch, its puzzle's line and the JSON of its summary.
    fn in_batch(&self) -> Option<(usize, String)> {
        Some((self.0.line()?, json!(self.0.summary()?).to_string()))
    }

    /// The answer that it holds, as a record of its own.
    fn solution(&self) -> Option<Self> {
        Some(Self(crossgrain::operation::Record::solution(self.0.answer()?.keep())))
    }

    fn text(&self) -> String {
        printable(&self.0.text().unwrap_or_default()).into_owned()
    }

    fn json(&self, py: Python<'_>) -> PyResult<Option<String>> {
        detached(py, || Ok(self.0.json()?.map(|line| line.to_string())))
    }

    fn notes(&self) -> Vec<String> {
        self.0.answer().map(|answer| spell_all(&answer.notes())).unwrap_or_default()
    }

    /// A file in the format of `extension`, or else text, and what that leaves out.
    fn export(&self, py: Python<'_>, extension: &str) -> PyResult<(Vec<u8>, Vec<String>)> {
        let file = detached(py, || file_of(&REGISTRY, &self.0, extension))?;
        Ok((file.bytes, spell_all(&file.warnings)))
    }

    fn draw(&self, py: Python<'_>, layout: &str, letter_counts: bool) -> PyResult<Option<Drawing>> {
        detached(py, || Ok(self.0.draw(&draw_options(layout, letter_counts)?).map(Drawing)))
    }
}
