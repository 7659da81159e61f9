//! The files that a call names, and the word lists that are kept between calls.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use crossgrain::unstable::EditorPuzzle;
use crossgrain::{Crossword, Error, Input, Resolver, WordList, text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host;
use crate::wording::spell_all;

/// A call may name a list for each of a few settings, and a large one takes tens of megabytes.
const KEPT_LISTS: usize = 4;

thread_local! {
    /// By key, with the latest used last.
    static KEPT: RefCell<Vec<(String, WordList)>> = const { RefCell::new(Vec::new()) };
}

/// How to load a word list, in case this worker does not have it yet.
#[derive(Deserialize)]
pub struct WordListRecipe {
    /// Stands for the list in settings. No other list ever has it.
    key: String,
    /// Files or `builtin`. A word has the score of the first that has it.
    layers: Vec<String>,
}

impl WordListRecipe {
    /// Its size, and what is odd about its files.
    pub fn describe(&self) -> Result<Value, Error> {
        let list = self.get()?;
        Ok(json!({"words": list.lexicon().len(), "warnings": spell_all(list.warnings())}))
    }

    pub(crate) fn get(&self) -> Result<WordList, Error> {
        KEPT.with_borrow_mut(|kept| {
            let list = match kept.iter().position(|(key, _)| *key == self.key) {
                Some(index) => kept.remove(index).1,
                None => WordList::resolve(&Inputs::default(), &self.layers)?,
            };
            if kept.len() == KEPT_LISTS {
                kept.remove(0);
            }
            kept.push((self.key.clone(), list.clone()));
            Ok(list)
        })
    }
}

/// A file as text to edit, and what is odd about it.
pub fn read_text(file: &str) -> Result<Value, Error> {
    let text = text::editable(&host::open(file)?)?;
    Ok(json!({"text": text.as_str(), "warnings": spell_all(text.warnings())}))
}

/// A call's word lists and any crossword of the editor's, and behind them its files.
#[derive(Debug, Default)]
pub(crate) struct Inputs {
    lists: BTreeMap<String, WordList>,
    crossword: Option<Crossword>,
}

impl Inputs {
    pub(crate) fn new(
        lists: &[WordListRecipe],
        puzzle: Option<&EditorPuzzle>,
    ) -> Result<Self, Error> {
        let lists = lists.iter().map(|list| Ok((list.key.clone(), list.get()?)));
        let crossword = puzzle.map(EditorPuzzle::to_crossword).transpose()?;
        Ok(Self { lists: lists.collect::<Result<_, Error>>()?, crossword })
    }
}

impl Resolver for Inputs {
    fn open(&self, name: &Path) -> Result<Input, Error> {
        host::open(&name.to_string_lossy())
    }

    fn loaded(&self, name: &str) -> Option<&dyn Any> {
        match name {
            EditorPuzzle::NAME => Some(self.crossword.as_ref()?),
            _ => Some(self.lists.get(name)?),
        }
    }
}
