//! Where a list's lines keep the word and the score.

use crate::Lexicon;

/// In order of precedence. The comma is last because phrases and decimals hold it too.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const WORD_HEADINGS: [&str; 8] =
    ["word", "words", "entry", "entries", "answer", "spelling", "phrase", "term"];
const SCORE_HEADINGS: [&str; 6] = ["score", "scores", "rating", "points", "weight", "quality"];
/// How many lines are examined to tell the layout.
const SAMPLE_LINES: usize = 20;

#[derive(Debug, Clone, Copy)]
pub(super) enum Layout {
    /// The whole line is the word.
    Bare,
    /// The word, then perhaps a score and more, with any separator. A comma that is not before
    /// a number is part of a phrase, unless `commas_separate`.
    Free { commas_separate: bool },
    /// A header, which ends at the offset `body`, names the columns.
    Headed { body: usize, separator: char, word: usize, score: Option<usize> },
}

/// The parts of a line that matter. Either may be empty.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub(super) spelling: &'a str,
    pub(super) score: &'a str,
}

impl Layout {
    pub(super) fn detect(text: &str) -> Self {
        let mut body = 0;
        for line in text.split_inclusive('\n').take(SAMPLE_LINES) {
            body += line.len();
            let line = without_comment(line);
            if let Some(separator) = separator_before_score(line) {
                return Self::Free { commas_separate: separator == ',' };
            }
            if let Some(layout) = SEPARATORS.iter().find_map(|&sep| Self::header(line, sep, body)) {
                return layout;
            }
        }
        Self::Free { commas_separate: false }
    }

    fn header(line: &str, separator: char, body: usize) -> Option<Self> {
        let column = |names: &[&str]| {
            let is_named = |cell: &str| names.iter().any(|name| name.eq_ignore_ascii_case(cell));
            cells(line, separator).position(is_named)
        };
        // A lone "word" or "score" is a word like any other.
        cells(line, separator).filter(|cell| !cell.is_empty()).nth(1)?;
        let (word, score) = match (column(&WORD_HEADINGS), column(&SCORE_HEADINGS)) {
            (Some(word), Some(score)) => (word, Some(score)),
            (None, Some(1)) => (0, Some(1)),
            (Some(0), None) if column(&["clue", "clues", "hint", "definition"]) == Some(1) => {
                (0, None)
            }
            (Some(0), None) => (0, Some(1)),
            _ => return None,
        };
        Some(Self::Headed { body, separator, word, score })
    }

    /// The offset of the first line that may hold a word.
    pub(super) fn body(self) -> usize {
        if let Self::Headed { body, .. } = self { body } else { 0 }
    }

    /// Whether `word;score` means just that.
    pub(super) fn allows_plain_lines(self) -> bool {
        matches!(
            self,
            Self::Free { .. } | Self::Headed { separator: ';', word: 0, score: Some(1), .. }
        )
    }

    pub(super) fn fields(self, whole_line: &str) -> Fields<'_> {
        let line = without_comment(whole_line);
        let (separator, word, score) = match self {
            Self::Bare => return Fields { spelling: whole_line, score: "" },
            Self::Headed { separator, word, score, .. } => (separator, word, score),
            Self::Free { commas_separate } => {
                let line = without_outer_quotes(line.trim());
                let is_used = |&separator: &char| {
                    line.contains(separator)
                        && (separator != ',' || commas_separate || line.ends_with(','))
                };
                let separator =
                    separator_before_score(line).or_else(|| SEPARATORS.into_iter().find(is_used));
                let mut cells = cells(line, separator.unwrap_or(';'));
                return Fields {
                    spelling: cells.next().unwrap_or(""),
                    score: cells.next().unwrap_or(""),
                };
            }
        };
        let cell = |column: usize| cells(line, separator).nth(column);
        Fields { spelling: cell(word).unwrap_or(""), score: score.and_then(cell).unwrap_or("") }
    }
}

impl Fields<'_> {
    /// The score, or why it is none.
    pub(super) fn score(&self) -> Result<u16, String> {
        if self.score.is_empty() {
            return Ok(Lexicon::DEFAULT_SCORE);
        }
        // Spreadsheets write 50.0 or 50,00. Three zeros could as well be a thousand.
        let whole = match self.score.split_once(['.', ',']) {
            Some((whole, zeros))
                if zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0') =>
            {
                whole
            }
            _ => self.score,
        };
        whole.parse().map_err(|_| {
            let Self { spelling, score } = self;
            format!("the score of '{spelling}' is '{score}', not a whole number from 0 to 65535")
        })
    }
}

/// Whether the list looks like `cat 50`, which cannot be told for sure from `Apollo 13`.
pub(super) fn has_scores_after_spaces(text: &str) -> bool {
    let lines = text.lines().take(SAMPLE_LINES).map(|line| without_comment(line).trim());
    lines.filter(|line| !line.is_empty()).all(|line| {
        !line.contains(SEPARATORS) && line.rsplit_once(' ').is_some_and(|(_, last)| is_number(last))
    })
}

fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, _)) if matches!(before.trim(), "" | "\"") => "",
        Some((before, after)) if before.ends_with([' ', '\t']) && after.starts_with(' ') => before,
        _ => line,
    }
}

/// A spreadsheet that took `word;score` for one cell may have quoted it whole.
fn without_outer_quotes(line: &str) -> &str {
    let is_one_cell = !line.is_empty() && quoted_length(line) == line.len();
    let inside = is_one_cell.then(|| &line[1..line.len() - 1]);
    inside
        .filter(|inside| separator_before_score(inside).is_some_and(|found| found != ','))
        .unwrap_or(line)
}

/// Whether a CSV quote is still open at the end of `line`, so that the next holds no word.
pub(super) fn has_open_quote(line: &str) -> bool {
    let line = without_comment(line);
    let is_open = |cell: &str| cell.starts_with('"') && cell.len() > 1;
    line.matches('"').count() % 2 == 1
        && line.split(SEPARATORS).rfind(|cell| cell.contains('"')).is_some_and(is_open)
}

fn separator_before_score(line: &str) -> Option<char> {
    let is_before_score = |&separator: &char| {
        line.contains(separator) && cells(line, separator).nth(1).is_some_and(is_number)
    };
    SEPARATORS.into_iter().find(is_before_score)
}

/// Whether `cell` is meant as a number, though perhaps not a valid score.
fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '−']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
}

/// The cells of a line, trimmed and unquoted. A separator within CSV quotes is text.
fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest?;
        let quoted = quoted_length(line);
        let end = line[quoted..].find(separator).map(|at| quoted + at);
        rest = end.map(|end| &line[end + 1..]);
        let cell = line[..end.unwrap_or(line.len())].trim();
        Some(cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, str::trim))
    })
}

/// The length of the quoted text that starts `line`, within which `""` is one quote; else 0.
fn quoted_length(line: &str) -> usize {
    let Some(mut rest) = line.trim_start_matches(' ').strip_prefix('"') else { return 0 };
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(inside) => rest = inside,
            None => return line.len() - after.len(),
        }
    }
    0
}
