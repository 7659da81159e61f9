//! Looking words up in the built-in files. Both are sorted, and are searched as they lie in the
//! program, since loading them would take several times as long as a fill.

use std::cmp::Ordering;

use super::files::{entries, words};

/// What the table says of a single word.
#[derive(Default)]
pub(super) struct Facts {
    /// The words that it is a form of, parted by spaces.
    pub(super) lemmas: &'static str,
    /// The words that it is a compound of, likewise.
    pub(super) parts: &'static str,
    /// `us` or `uk`, if only one of them spells it so.
    pub(super) dialect: &'static str,
}

/// `letters` are in lower case, here and below.
pub(super) fn facts(letters: &str) -> Option<Facts> {
    let mut fields = find_line(words(), letters)?.split(';').skip(2);
    let mut next = || fields.next().unwrap_or_default();
    Some(Facts { lemmas: next(), parts: next(), dialect: next() })
}

/// How the built-in list spells the entry with these letters.
pub(super) fn spelling(letters: &str) -> Option<&'static str> {
    find_line(entries(), letters)?.split(';').next()
}

/// The length and rarity of each word with a rarity that `letters` start with.
pub(super) fn words_starting(letters: &str) -> impl Iterator<Item = (usize, u32)> {
    let starts = (1..=letters.len()).map(|end| (end, lines_from(words(), &letters[..end])));
    let possible = starts.take_while(|&(end, lines)| lines.starts_with(&letters[..end]));
    possible.filter_map(|(end, lines)| {
        let rarity = lines[end..].strip_prefix(';')?.split([';', '\n']).next()?;
        Some((end, rarity.parse().ok()?))
    })
}

fn find_line(lines: &'static str, letters: &str) -> Option<&'static str> {
    let rest = lines_from(lines, letters);
    rest.lines().next().filter(|_| key(rest.as_bytes()).eq(letters.bytes()))
}

/// Binary search of lines that are in order of their keys: all but those that come before `letters`.
fn lines_from(lines: &'static str, letters: &str) -> &'static str {
    let (bytes, mut low, mut high) = (lines.as_bytes(), 0, lines.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = bytes[..middle].iter().rposition(|&byte| byte == b'\n').map_or(0, |it| it + 1);
        match key(&bytes[start..]).cmp(letters.bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return &lines[start..],
            Ordering::Greater => high = start,
        }
    }
    &lines[high..]
}

/// The letters of a line's first field.
fn key(line: &[u8]) -> impl Iterator<Item = u8> {
    let field = line.iter().take_while(|&&byte| byte != b';');
    field.filter(|byte| byte.is_ascii_alphabetic()).map(u8::to_ascii_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_both_files_can_be_found() {
        for file in [entries(), words()] {
            let key = |line: &str| {
                let field = line.split(';').next().unwrap();
                field.replace(|it: char| !it.is_ascii_alphabetic(), "").to_ascii_lowercase()
            };
            assert!(file.lines().map(key).is_sorted_by(|first, second| first < second));
            for line in file.lines().step_by(97).chain(file.lines().last()) {
                assert_eq!(find_line(file, &key(line)), Some(line));
                assert_eq!(find_line(file, &(key(line) + "qqq")), None);
            }
        }
    }
}
