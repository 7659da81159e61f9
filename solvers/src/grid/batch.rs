//! Finding the puzzles of a file that has several grids, with blank lines between them.

use crossgrain_engine::Input;

use super::read::is_comment;
use crate::text::{Text, parts_from};

/// A [`Solver::split`](crossgrain_engine::Solver::split) for grids with blank lines between them, as
/// `make` writes several. A file with a lone row between blank lines is one grid, double-spaced.
///
/// ```
/// use crossgrain::{Input, split_grids};
///
/// let parts = |text: &str| split_grids(&Input::new("grids", text)).map(|parts| parts.len());
/// assert_eq!(parts("1.\n.1\n\n// The second\n\n2.\n.2\n"), Some(2));
/// assert_eq!(parts("1.\n.1\n"), None);
/// assert_eq!(parts("1.\n\n.1\n"), None);
/// ```
pub fn split_grids(input: &Input) -> Option<Vec<Input>> {
    split_where(input, |_| true, |lines| lines.len() > 1)
}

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
