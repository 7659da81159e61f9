//! Cutting a file into parts.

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

/// The [parts](Input::line) of `file` that begin on these lines, which must be in order. Any lines before
/// the first are left out.
pub(crate) fn parts_from(
    file: &Input,
    text: &Text,
    starts: impl IntoIterator<Item = usize>,
) -> Vec<Input> {
    let mut starts = starts.into_iter().peekable();
    let mut parts: Vec<(usize, String)> = Vec::new();
    for (number, line) in text.lines() {
        parts.extend(starts.next_if_eq(&number).map(|start| (start, String::new())));
        if let Some((_, content)) = parts.last_mut() {
            content.extend([line, "\n"]);
        }
    }
    parts.into_iter().map(|(start, content)| file.line(start, content)).collect()
}
