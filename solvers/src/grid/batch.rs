//! Finding the puzzles of a file that has several grids, with blank lines between them.

use crossgrain_engine::Input;

use super::read::is_comment;
use crate::text::{Text, parts_from};

/// The puzzles of a file that has several. Each paragraph that has a row starts one, and comments are
/// passed over. As one grid may have blank lines too, the file is cut only if every part `is_whole`.
pub(crate) fn split_where(
    input: &Input,
    is_row: impl Fn(&str) -> bool,
    is_whole: impl Fn(&[(usize, &str)]) -> bool,
) -> Option<Vec<Input>> {
    let text = Text::decode_plain(input).ok()?;
    let lines = Vec::from_iter(text.lines().filter(|(_, line)| !is_comment(line)));
    let mut parts = Vec::new();
    for paragraph in lines.split(|(_, line)| line.trim().is_empty()).filter(|it| !it.is_empty()) {
        if paragraph.iter().any(|(_, line)| is_row(line)) {
            parts.push(Vec::new());
        }
        parts.last_mut()?.extend_from_slice(paragraph);
    }
    (parts.len() > 1 && parts.iter().all(|part| is_whole(part)))
        .then(|| parts_from(input, &text, parts.iter().map(|part| part[0].0)))
}
