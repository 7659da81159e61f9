//! `words`: the words that match a pattern.

use clap::{Arg, ArgAction};
use crossgrain::{Error, Word, WordList};
use serde_json::json;

use crate::arguments::{flag, option, whole_number};
use crate::console;
use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::status::Status;
use crate::verbs::Verb;

pub(super) const VERB: Verb = Verb {
    name: "words",
    about: "Print the words that match a pattern, best first",
    arguments,
    searches: false,
    writes: FileType::Text,
    run,
    run_batch: None,
};

fn arguments() -> Vec<Arg> {
    let lists = |name, help| option(name, "LIST", help).action(ArgAction::Append);
    vec![
        Arg::new("pattern")
            .value_name("PATTERN")
            .help("Letters, ? for any one, * for any run, [AEIOU] or [!AEIOU] for a choice")
            .required(true),
        flag("anagram", "Take the letters in any order; ? is a blank"),
        option("limit", "N", "Print at most N words").value_parser(whole_number(1, u64::MAX)),
        lists(
            "words",
            "Words to look in; repeatable, the first list's score winning [default: builtin]",
        ),
        lists("prefer", "Favourites, to rank above all other words; repeatable"),
        option("min-score", "N", "Leave out words that score less")
            .value_parser(whole_number(0, u16::MAX.into()))
            .default_value("1"),
    ]
}

fn run(session: &Session) -> Result<Exit, Failure> {
    let matches = &session.matches;
    let list = open_list(session)?;
    list.warnings().iter().for_each(console::warning);
    let pattern = matches.get_one::<String>("pattern").expect("clap requires a pattern");
    let mut found =
        if matches.get_flag("anagram") { list.anagrams(pattern)? } else { list.matching(pattern)? };
    let number = |name| matches.get_one::<u64>(name).copied();
    let floor = number("min-score");
    found.retain(|word| Some(word.score().into()) >= floor);
    let total = found.len();
    found.truncate(number("limit").and_then(|limit| limit.try_into().ok()).unwrap_or(total));
    found.iter().try_for_each(|&word| print(session, &list, word))?;
    if session.wants_json() {
        session.output.json(
            "summary",
            json!({
                "status": Status::finished(total as u64).name(),
                "count": found.len(),
                "complete": found.len() == total,
            }),
        )?;
    }
    if total == 0 {
        session.note("No word matches.")?;
        if !session.wants_json() {
            session.discard_output()?;
        }
        return Ok(Exit::Refuted);
    }
    if found.len() < total {
        session.note(format_args!("The best {} of {total}.", found.len()))?;
    }
    Ok(Exit::Answered)
}

fn open_list(session: &Session) -> Result<WordList, Error> {
    let names = |flag| -> Vec<String> {
        session.matches.get_many(flag).into_iter().flatten().cloned().collect()
    };
    let (list, favourites) = (WordList::open(&names("words"))?, names("prefer"));
    if favourites.is_empty() { Ok(list) } else { list.prefer(&WordList::open(&favourites)?) }
}

/// The text is itself a word list.
fn print(session: &Session, list: &WordList, word: Word<'_>) -> Result<(), Failure> {
    let letters = list.lexicon().alphabet().spell(word.letters());
    if !session.wants_json() {
        return session.output.text(&format!("{letters};{}\n", word.score()));
    }
    session.output.json(
        "word",
        json!({
            "word": letters,
            "spelling": list.spelling(word),
            "score": word.score(),
            "list": list.source(word),
        }),
    )
}
