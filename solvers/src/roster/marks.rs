//! Taking numbers and bullets off the items of a list.

use std::sync::LazyLock;

use regex::Regex;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

/// `1.`, `(2)`, `#3`, `b)`, `④` and a tick box; also Word's hollow bullet, which pastes as `o`.
static SURE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)^(?: \#\d{1,4}[.):]? | [(\[（]?\d{1,4}\.?[)\]）] | \d{1,4}(?:\.\d{1,2})*(?:\.-|[.:．、])
        | \(?(?:\w|[ivx]{2,6}|[IVX]{2,6})\)\s | [①-⒛❶-➓] | [一二三四五六七八九十]{1,3}、\b
        | \[[\ xX]?\] | o\t )",
    )
});
/// `7 Up`, `3-D` and `E. coli` look the same, so these count only in a sequence.
static DOUBTFUL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^(?:"?([0-9]{1,6})"?(?:\s*[-–—,;|]|\s)|(\w|[ivx]{2,6}|[IVX]{2,6})\.\s)"#)
});
/// The number of a later item on the same line.
static INNER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\s,;]\(?\d{1,3}[.)]\s*[^\s\d]"));

/// Compiling a pattern takes longer than reading a list, so plain words are kept from [`SURE`].
fn may_be_sure(item: &str) -> bool {
    item.starts_with(|first: char| first.is_numeric() || "#([（".contains(first))
        || item.starts_with("o\t")
        || item.contains([')', '、'])
}

/// The same for [`DOUBTFUL`].
fn may_be_doubtful(item: &str) -> bool {
    item.starts_with(|first: char| first.is_ascii_digit() || first == '"')
        || item.match_indices('.').any(|(at, _)| item[at + 1..].starts_with(char::is_whitespace))
}

/// `item` without the marks that cannot be part of a word.
pub(super) fn strip_sure(item: &str) -> &str {
    let item = strip_bullets(item);
    let Some(mark) = may_be_sure(item).then(|| SURE.find(item)).flatten() else { return item };
    let rest = &item[mark.end()..];
    // `1.5 litres`, `10:30` and `一、二、三`
    let is_in_word = mark.as_str().ends_with(['.', ':', '、'])
        && rest.starts_with(char::is_numeric)
        || mark.as_str().ends_with('、') && rest.contains('、');
    if is_in_word { item } else { strip_bullets(rest.trim_start_matches([',', ';'])) }
}

/// A bullet is whatever does not open a word, as a quote or `¿` does.
fn strip_bullets(item: &str) -> &str {
    let opens = |mark: char| mark.is_alphanumeric() || "\"'‘’“„«([（「¿¡#$£€.,;".contains(mark);
    item.trim_start_matches(|mark| !opens(mark))
}

/// Each of `items` without its number or bullet.
pub(super) fn strip_all<'a>(items: &[&'a str]) -> Vec<&'a str> {
    let labels: Vec<Option<Label>> = items.iter().map(|item| Label::of(item)).collect();
    let is_pair = |first: usize| match labels.get(first..first + 2) {
        Some([Some(first), Some(second)]) => first.precedes(second),
        _ => false,
    };
    let in_sequence = |at: usize| is_pair(at) || at > 0 && is_pair(at - 1);
    let is_numbered = 2 * (0..items.len()).filter(|&at| in_sequence(at)).count() > items.len();
    let strip = |(at, item): (usize, &&'a str)| match &labels[at] {
        Some(label) if is_numbered => strip_bullets(label.rest),
        _ => strip_sure(item),
    };
    items.iter().enumerate().map(strip).collect()
}

/// The items of `1. cat 2. dog`, given the line without its first number.
pub(super) fn split_at_numbers(text: &str) -> Vec<&str> {
    let starts = INNER.find_iter(text).map(|mark| mark.start());
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    let item = |pair: &[usize]| text[pair[0]..pair[1]].trim_matches([',', ';']);
    bounds.windows(2).map(item).map(strip_sure).collect()
}

/// What may be an item's number.
struct Label<'a> {
    /// As a number or a place in the alphabet, and as a Roman numeral.
    values: [Option<u32>; 2],
    rest: &'a str,
}

impl<'a> Label<'a> {
    fn of(item: &'a str) -> Option<Self> {
        let item = strip_bullets(item);
        let found = may_be_doubtful(item).then(|| DOUBTFUL.captures(item))??;
        let label = found.get(1).or(found.get(2))?.as_str();
        let rest = &item[found.get(0)?.end()..];
        let letter = label.parse::<char>().ok().map(u32::from);
        let values = [label.parse().ok().or(letter), roman(label)];
        rest.contains(char::is_alphanumeric).then_some(Self { values, rest })
    }

    fn precedes(&self, next: &Self) -> bool {
        let mut pairs = self.values.iter().zip(next.values);
        pairs.any(|(value, next)| next.is_some() && value.map(|value| value + 1) == next)
    }
}

fn roman(label: &str) -> Option<u32> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let label = label.to_lowercase();
    let units = label.trim_start_matches('x');
    let value = 10 * (label.len() - units.len()) + UNITS.iter().position(|&unit| unit == units)?;
    u32::try_from(value).ok()
}

#[cfg(test)]
mod tests {
    use super::{DOUBTFUL, SURE, may_be_doubtful, may_be_sure};

    #[test]
    fn only_what_no_pattern_matches_is_kept_from_them() {
        let symbols = || "1٣aoixX#([（)]）.:．、-,\" \t①⒛❶➓一".chars();
        let longer = |start: String| symbols().map(move |next| format!("{start}{next}"));
        for item in longer(String::new()).flat_map(longer).flat_map(longer).map(|it| it + " cat") {
            assert!(may_be_sure(&item) || !SURE.is_match(&item), "{item}");
            assert!(may_be_doubtful(&item) || !DOUBTFUL.is_match(&item), "{item}");
        }
        assert!(!may_be_sure("polar bear;White") && !may_be_doubtful("polar bear;White"));
    }
}
