//! The word lists, favourites and bans that the settings name, and those that a constructor has set
//! once.

use crossgrain_engine::{Error, Resolver, Setting};

use crate::word_list::WordList;

const WORDS_VARIABLE: &str = "CROSSGRAIN_WORDS";
const BAN_VARIABLE: &str = "CROSSGRAIN_BAN";

pub(super) fn words_setting() -> Setting {
    let help = "The words to use; repeatable, the first list's score winning \
                [default: the command's $CROSSGRAIN_WORDS, a list of files as in $PATH, or else builtin]";
    Setting::word_lists("words", help)
}

pub(super) fn ban_setting() -> Setting {
    let help = "Words never to use, whatever their scores; repeatable. \
                The command adds the files in $CROSSGRAIN_BAN";
    Setting::word_lists("ban", help).added_later()
}

pub(super) fn prefer_setting() -> Setting {
    Setting::word_lists("prefer", "Favourites, to rank above all other words; repeatable")
}

/// The lists named, or else the constructor's usual ones, or else the built-in one.
pub(super) fn open(resolver: &dyn Resolver, names: &[String]) -> Result<WordList, Error> {
    if names.is_empty() {
        WordList::resolve(resolver, &resolver.lists_in(WORDS_VARIABLE))
    } else {
        WordList::resolve(resolver, names)
    }
}

/// Makes favourites of the words of the lists named.
pub(super) fn prefer(
    words: WordList,
    resolver: &dyn Resolver,
    names: &[String],
) -> Result<WordList, Error> {
    if names.is_empty() { Ok(words) } else { words.prefer(&WordList::resolve(resolver, names)?) }
}

/// Takes out the words of the lists named, and those that the constructor always bans.
pub(super) fn ban(
    words: WordList,
    resolver: &dyn Resolver,
    names: &[String],
) -> Result<WordList, Error> {
    let names = [names, &resolver.lists_in(BAN_VARIABLE)].concat();
    if names.is_empty() { Ok(words) } else { words.without(&WordList::resolve(resolver, &names)?) }
}
