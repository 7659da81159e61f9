//! The row in which a spreadsheet adds up the scores.

use super::layout::Layout;
use crate::text::table::{is_sum, names_total};

/// The offset of the last line, if it is named as a total and holds the sum of the scores above.
/// The sum is what tells it from the word TOTAL.
pub(super) fn row(text: &str, layout: Layout) -> Option<usize> {
    let text = text.trim_end_matches(|mark: char| !mark.is_alphanumeric() && mark != '"');
    let offset = text.rfind('\n')? + 1;
    let last = layout.fields(&text[offset..]);
    if !names_total(last.spelling) {
        return None;
    }
    let rows = text.get(layout.body()..offset)?.lines().map(|line| layout.fields(line));
    let scores = rows.filter(|row| !row.score.is_empty()).filter_map(|row| row.score().ok());
    let (count, sum) =
        scores.fold((0, 0), |(count, sum), score| (count + 1, sum + u64::from(score)));
    (count > 1 && is_sum(last.score, sum)).then_some(offset)
}
