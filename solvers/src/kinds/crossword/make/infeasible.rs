//! Why a list makes no crossword: necessary conditions that need no search, and advice.

use std::sync::Arc;

use crossgrain_engine::Options;

use super::layout::{Bounds, Frame};
use super::links::{Letter, Words};
use super::optimise::{arrange, quick_packing};
use super::puzzle::{LARGEST, Maker};
use crate::making;
use crate::text::wording::abridge;

/// The limit on the search for a size that works, which must not keep the user waiting.
const NODES_FOR_ADVICE: u64 = 2000;

/// A proof that there is no crossword within `frame`, if one can be had with no search.
pub(super) fn simple_cause(words: &Words, frame: Frame) -> Option<String> {
    let those = |test: &dyn Fn(usize) -> bool| {
        let chosen: Vec<usize> = (0..words.count()).filter(|&word| test(word)).collect();
        (!chosen.is_empty()).then(|| names(words, &chosen))
    };
    if let Some(short) = those(&|word| words.length(word) < 2) {
        return Some(format!("a word needs two letters or more; take out {short}"));
    }
    if let Some(cause) = unconnected_words(words) {
        return Some(cause);
    }
    if let Some(long) = those(&|word| words.length(word) > frame.long) {
        return Some(format!("the grid is too small for {long}"));
    }
    // Joining n words takes n - 1 crossings, and each crossing saves one square.
    let crossings = max_crossings(words);
    if crossings + 1 < words.count() {
        return Some("the words share too few letters for them all to join".to_owned());
    }
    let letters: usize = words.symbols.iter().map(Vec::len).sum();
    (letters - crossings > frame.long.saturating_mul(frame.short))
        .then(|| "the words need more squares than the grid has".to_owned())
}

/// The reason for a list that is proved to have no grid, with what would help.
pub(super) fn explain(maker: &Maker) -> String {
    let words = Arc::new(Words::new(&maker.roster));
    let reason = simple_cause(&words, maker.frame()).unwrap_or_else(|| match maker.size {
        Some((width, height)) => format!("the words cannot all join in {width}x{height}"),
        None => "the words cannot all join in one grid".to_owned(),
    });
    let advice = advice(maker, &words).map(|advice| format!("; {advice}"));
    reason + &advice.unwrap_or_default()
}

/// A size that the words do fit or, failing that, the words to leave out.
fn advice(maker: &Maker, words: &Arc<Words>) -> Option<String> {
    let is_too_short = words.length(words.count().checked_sub(1)?) < 2;
    if is_too_short || words.length(0) > LARGEST.long || unconnected_words(words).is_some() {
        return None;
    }
    let budget = || making::budget(&Options::new().work_limit(NODES_FOR_ADVICE)).ok();
    if maker.size.is_some()
        && simple_cause(words, LARGEST).is_none()
        && let Some(layout) = arrange(words, LARGEST, 1, &mut budget()?).ok()?.solved()
    {
        let Frame { long, short } = Bounds::of(words, &layout)?.frame();
        return Some(format!("they fit in {long}x{short}"));
    }
    let packer = quick_packing(words, LARGEST, &mut making::budget(&Options::new()).ok()?).ok()?;
    let left_out: Vec<_> =
        (0..words.count()).filter(|&word| packer.current.layout[word].is_none()).collect();
    (!left_out.is_empty()).then(|| format!("the rest join without {}", names(words, &left_out)))
}

/// Names the words outside the largest connected component, where a shared letter joins two words.
fn unconnected_words(words: &Words) -> Option<String> {
    let mut is_seen = vec![false; words.count()];
    let mut is_followed = vec![false; words.occurrences.len()];
    let mut groups = Vec::new();
    for first in 0..words.count() {
        let (mut group, mut waiting) = (Vec::new(), vec![first]);
        while let Some(word) = waiting.pop() {
            if std::mem::replace(&mut is_seen[word], true) {
                continue;
            }
            group.push(word);
            for &symbol in &words.symbols[word] {
                if !std::mem::replace(&mut is_followed[symbol], true) {
                    waiting.extend(words.occurrences[symbol].iter().map(|letter| letter.word));
                }
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let apart = groups.get(1..)?.concat();
    let verb = if apart.len() == 1 { "shares" } else { "share" };
    (!apart.is_empty()).then(|| {
        let apart = names(words, &apart);
        format!("{apart} {verb} no letter with the other words; add a word that links them")
    })
}

/// An upper bound on the crossings: each uses up two occurrences of a symbol, in different words.
fn max_crossings(words: &Words) -> usize {
    let pairs = |letters: &Vec<Letter>| {
        let in_one_word = letters.chunk_by(|one, other| one.word == other.word).map(<[_]>::len);
        (letters.len() / 2).min(letters.len() - in_one_word.max().unwrap_or(0))
    };
    words.occurrences.iter().map(pairs).sum()
}

/// These words in quotes, in the list's order.
fn names(words: &Words, chosen: &[usize]) -> String {
    let mut entries: Vec<_> = chosen.iter().map(|&word| &words.entries[word]).collect();
    entries.sort_by_key(|entry| entry.line());
    abridge(&entries.iter().map(|entry| format!("'{}'", entry.spelling())).collect::<Vec<_>>())
}
