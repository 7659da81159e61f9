//! `words`: the words that match a pattern.

use crossgrain_engine::SettingType::{Flag, Number, Text};
use crossgrain_engine::operation::{Call, Ending, Operation, Record, Report, Status};
use crossgrain_engine::{Error, Setting, Word};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::kinds::crossword::lists;
use crate::text::Respelling;
use crate::word_list::WordList;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    pattern: String,
    anagram: bool,
    limit: Option<u64>,
    words: Vec<String>,
    ban: Vec<String>,
    prefer: Vec<String>,
    min_score: Option<u16>,
    spell: Vec<String>,
}

#[derive(Serialize)]
struct Match {
    word: String,
    spelling: String,
    score: u16,
    list: String,
}

pub(super) fn operation() -> Operation {
    let pattern = "Letters, ? for any one, * for any run, [AEIOU] or [!AEIOU] for a choice";
    let min_score = "Leave out words that score less [default: 1]";
    Operation::new("words", "Print the words that match a pattern, best first")
        .with(Setting::new("pattern", Text("PATTERN"), pattern).positional())
        .with(Setting::new("anagram", Flag, "Take the letters in any order; ? is a blank"))
        .with(Setting::new("limit", Number(u64::MAX), "Print at most N words"))
        .with(lists::words_setting())
        .with(lists::ban_setting())
        .with(lists::prefer_setting())
        .with(Setting::new("min_score", Number(u16::MAX.into()), min_score))
        .with(Respelling::setting())
        .without_puzzle(run)
}

fn run(call: &mut Call<'_>) -> Result<Report, Error> {
    let Settings { pattern, anagram, limit, words, ban, prefer, min_score, spell } =
        call.settings()?;
    if limit == Some(0) {
        return Err(Error::Usage("the setting `limit` expected a whole number from 1 up".into()));
    }
    let rules = Respelling::from_setting(&spell)?;
    let list = lists::open(call.resolver(), &words)?.respell(&rules)?;
    let list = lists::prefer(list, call.resolver(), &prefer)?;
    let list = lists::ban(list, call.resolver(), &ban)?;
    let mut found = if anagram { list.anagrams(&pattern)? } else { list.matching(&pattern)? };
    found.retain(|word| word.score() >= min_score.unwrap_or(1));
    let total = found.len();
    let shown = limit.map_or(total, |limit| limit.min(total as u64) as usize);
    for &word in &found[..shown] {
        call.emit(record(&list, word));
    }
    let status = if total == 0 { Status::Unsolvable } else { Status::Solved };
    let summary = json!({"status": status.name(), "count": shown, "complete": shown == total});
    call.emit(Record::new("summary", summary));

    let mut report = Report::answered();
    report.warnings = list.warnings().to_vec();
    if total == 0 {
        (report.ending, report.has_results) = (Ending::Refuted, false);
        report.notes.push("No word matches.".to_owned());
    } else if shown < total {
        report.notes.push(format!("The best {shown} of {total}."));
    }
    Ok(report)
}

/// The text is itself a word list.
fn record(list: &WordList, word: Word<'_>) -> Record {
    let found = Match {
        word: list.lexicon().alphabet().spell(word.letters()),
        spelling: list.spelling(word).to_owned(),
        score: word.score(),
        list: list.source(word).to_owned(),
    };
    let text = format!("{};{}\n", found.word, found.score);
    Record::new("word", found).with_text(text)
}
