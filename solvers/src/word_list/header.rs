//! The names that people give a list's columns.

use super::layout::{Fields, cells};

const WORD: &str = "word words entry entries answer answers spelling phrase term \
                    mot mots palabra palabras palavra parola wort woord слово";
const SCORE: &str = "score scores rating points weight quality \
                     puntos puntuación pontos punteggio punkte bewertung оценка балл";
const OTHER: &str = "clue clues hint definition length len letters notes comment comments \
                     category theme tag tags source id";

fn is_among(names: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    names.split(' ').any(|name| name == cell)
}

pub(super) fn names_words(cell: &str) -> bool {
    is_among(WORD, cell)
}

/// The columns of the word and the score, if `line` is a header.
pub(super) fn columns(line: &str, separator: char) -> Option<(usize, Option<usize>)> {
    /// No header has more, and a line that does may be a whole file.
    const MAX_COLUMNS: usize = 1000;
    // A lone "word" or "score" is a word like any other.
    cells(line, separator).filter(|cell| !cell.is_empty()).nth(1)?;
    let column = |names: &str| {
        cells(line, separator).take(MAX_COLUMNS).position(|cell| is_among(names, cell))
    };
    // `word, please` is a phrase.
    let may_be_phrase = separator == ',' && line.contains(", ");
    let is_known = |cell: &str| cell.is_empty() || names_words(cell) || is_among(OTHER, cell);
    match (column(WORD), column(SCORE), column(OTHER)) {
        (Some(word), Some(score), _) => Some((word, Some(score))),
        (Some(0), None, Some(1)) => Some((0, None)),
        (Some(word), None, Some(_)) if cells(line, separator).all(is_known) => Some((word, None)),
        (Some(0), None, _) | (None, Some(1), _) if !may_be_phrase => Some((0, Some(1))),
        _ => None,
    }
}

/// Whether the fields are those of a header.
pub(super) fn is_repeated(fields: &Fields<'_>) -> bool {
    names_words(fields.spelling) && is_among(SCORE, fields.score)
}
