//! Warnings about a list: what was dropped, and what was kept though perhaps not as it was meant.

use super::entry::Entry;
use super::line::{Line, are_words, word_count};
use crate::text::wording::{left_out, more_like_it};

/// It is in each warning that a long phrase may be more than one entry.
pub(super) const ONE_PHRASE: &str = "is read as one phrase";

/// Messages, each after the number of its line.
#[derive(Debug, Clone, Default)]
pub(super) struct Warnings(Vec<(usize, String)>);

impl Warnings {
    pub(super) fn add(&mut self, line: usize, warning: impl Into<String>) {
        self.0.push((line, warning.into()));
    }

    /// Records that `text` is left out, and why.
    pub(super) fn dropped(&mut self, line: usize, text: &str, reason: &str) {
        self.add(line, left_out(text, reason, 0));
    }

    /// The warnings, in the order of their lines.
    pub(super) fn into_messages(mut self, file: &str) -> impl Iterator<Item = String> {
        self.0.sort_by_key(|&(line, _)| line);
        self.0.into_iter().map(move |(line, warning)| format!("{file}:{line}: {warning}"))
    }
}

/// Warns if what was read as clues may be more words, or if the clues seem to come first.
/// `separator` is what most lines have before their clue.
pub(super) fn about_clues(separator: Option<&str>, entries: &[Entry], warnings: &mut Warnings) {
    let clued = || entries.iter().filter_map(|entry| Some((entry, entry.clue()?)));
    let Some((first, clue)) = clued().next() else { return };
    let are_lists = || clued().all(|(_, clue)| are_words(clue.split(';')));
    let may_be_words = match separator {
        Some(",") => true,
        Some("\t" | "   ") => are_lists(),
        Some(";") => are_lists() && clued().all(|(_, clue)| clue.contains(';')),
        _ => false,
    };
    // A theme's phrases are often a little longer than their clues.
    let is_backwards =
        |(entry, clue): &(&Entry, &str)| word_count(&entry.spelling) >= 2 * word_count(clue).max(1);
    let advice = if clued().filter(is_backwards).count() > (clued().count() / 2).max(1) {
        "if the clues come first, head the columns clue and word"
    } else if separator == Some(" ") {
        "to part them elsewhere, write word;clue"
    } else if may_be_words {
        "if these are all words, put one on each line"
    } else {
        return;
    };
    warnings
        .add(first.line, format!("'{clue}' is read as the clue of '{}'; {advice}", first.spelling));
}

/// Warns of entries with no clue that are so long that they may hold one. In a list that is mostly
/// long phrases, shorter ones are suspect too.
pub(super) fn about_long_phrases(entries: &[Entry], warnings: &mut Warnings) {
    let longer_than = |words: usize| {
        entries.iter().filter(move |it| it.clue.is_none() && word_count(&it.spelling) > words)
    };
    let are_usual = 2 * longer_than(2).count() > entries.len();
    let mut long = longer_than(if are_usual { 2 } else { 4 });
    // A lone entry has a warning of its own.
    if let Some(first) = long.next().filter(|_| entries.len() > 1) {
        let advice = format!("{ONE_PHRASE}; if it is a word and its clue, write word;clue");
        let others = more_like_it(long.count());
        warnings.add(first.line, format!("'{}' {advice}{others}", first.spelling));
    }
}

/// Warns if the first line looks like a heading, or like several words with only spaces between.
pub(super) fn about_first_line(lines: &[Line], entries: &[Entry], warnings: &mut Warnings) {
    let ([first, rest @ ..], [head, others @ ..]) = (entries, lines) else { return };
    if let [second, third, ..] = others {
        let lacks_mark = !head.is_marked && others.iter().all(|line| line.is_marked);
        let is_set_off = second.number > head.number + 1 && third.number == second.number + 1;
        let lacks_clue = rest.iter().all(|entry| entry.clue.is_some());
        let is_phrase = first.spelling.contains(' ');
        if first.spelling == head.text && (lacks_mark || is_phrase && (is_set_off || lacks_clue)) {
            let warning = "is read as a word; if it is a heading, start the line with #";
            warnings.add(first.line, format!("'{}' {warning}", first.spelling));
        }
    } else if rest.is_empty() && word_count(&first.spelling) > 2 {
        warnings.add(
            first.line,
            format!("the line {ONE_PHRASE}; put commas between words, or write word;clue"),
        );
    }
}
