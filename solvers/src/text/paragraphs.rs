//! Cutting a file at its blank lines.

use crossgrain_engine::Input;

use super::Text;

/// Each run of lines that are not blank, as a [part](Input::line) of `file`.
pub(crate) fn paragraphs(file: &Input, text: &Text) -> Vec<Input> {
    let lines = Vec::from_iter(text.lines());
    let runs = lines.split(|(_, line)| line.trim().is_empty()).filter(|run| !run.is_empty());
    runs.map(|run| {
        file.line(run[0].0, String::from_iter(run.iter().flat_map(|&(_, line)| [line, "\n"])))
    })
    .collect()
}
