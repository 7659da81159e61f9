//! Lines of cells, as spreadsheets save them, and the names that people give their columns.

const WORD: &str = "word words entry entries answer answers spelling phrase term terms vocabulary \
                    mot mots palabra palabras palavra parola wort woord слово";
const SCORE: &str = "score scores rating points weight quality \
                     puntos puntuación pontos punteggio punkte bewertung оценка балл";
const CLUE: &str = "clue clues hint hints definition definitions meaning question questions \
                    définition indice definición pista definizione hinweis frage вопрос подсказка";
const OTHER: &str = "length len letters notes comment comments category theme tag tags source id \
                     no no. number #";

const TOTAL: &str = "total totals grandtotal sum summe gesamt totale totaal suma somme итого всего";

/// What a column holds, going by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    Word,
    Score,
    Clue,
    Other,
}

impl Column {
    pub(crate) fn named(cell: &str) -> Option<Self> {
        let cell = cell.to_lowercase();
        [(WORD, Self::Word), (SCORE, Self::Score), (CLUE, Self::Clue), (OTHER, Self::Other)]
            .into_iter()
            .find_map(|(names, column)| names.split(' ').any(|name| name == cell).then_some(column))
    }
}

/// Whether `cell` is what a spreadsheet calls its last row.
pub(crate) fn names_total(cell: &str) -> bool {
    let cell = cell.to_lowercase().replace([' ', ':'], "");
    TOTAL.split(' ').any(|name| name == cell)
}

/// Whether `cell` is `sum`, perhaps with its thousands parted, or with zeros after a point.
pub(crate) fn is_sum(cell: &str, sum: u64) -> bool {
    let digits: String = cell.chars().filter(char::is_ascii_digit).collect();
    let decimals = digits.strip_prefix(&sum.to_string());
    decimals.is_some_and(|zeros| {
        zeros.is_empty()
            || zeros.bytes().all(|digit| digit == b'0')
                && cell.strip_suffix(zeros).is_some_and(|whole| whole.ends_with(['.', ',']))
    })
}

/// Whether `cell` is meant as a number, though perhaps not a valid score.
pub(crate) fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '−']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
}

/// The cells of a line, trimmed and unquoted. A separator within CSV quotes is text.
pub(crate) fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest?;
        let quoted = quoted_length(line);
        let end = line[quoted..].find(separator).map(|at| quoted + at);
        rest = end.map(|end| &line[end + separator.len_utf8()..]);
        let cell = line[..end.unwrap_or(line.len())].trim();
        Some(cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, str::trim))
    })
}

/// The length of the quoted text that starts `line`, within which `""` is one quote; else 0.
pub(crate) fn quoted_length(line: &str) -> usize {
    let Some(mut rest) = line.trim_start_matches(' ').strip_prefix('"') else { return 0 };
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(inside) => rest = inside,
            None => return line.len() - after.len(),
        }
    }
    0
}

/// `text` without the CSV quotes that enclose all of it, if any do.
pub(crate) fn unquoted(text: &str) -> String {
    let text = text.trim();
    if !text.is_empty() && quoted_length(text) == text.len() {
        text[1..text.len() - 1].replace("\"\"", "\"")
    } else {
        text.to_owned()
    }
}
