//! Errors and warnings about a maker's settings, as far as they can be seen before any search.

use crossgrain_engine::Error;

use super::model::Task;
use super::puzzle::{Maker, length};
use super::sizing;
use crate::making::MAX_COPIES;
use crate::roster::Entry;
use crate::text::wording::{abridge, counted};

/// With no more letters than this, even an overfull grid draws no warning of a long search.
const FEW_LETTERS: usize = 40;
const MAX_WORDS: usize = 1000;

impl Maker {
    /// What is odd about the list, the shape or the size, though not wrong.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.words.warnings().to_vec();
        warnings.extend(self.shape.iter().flat_map(|shape| &shape.warnings).cloned());
        if self.validate(1).is_err() {
            return warnings;
        }
        let pool = self.pool();
        let left_out = self.words.entries().len() - pool.len();
        if left_out > 0 {
            let longest = pool.iter().copied().map(length).max().unwrap_or(0);
            let too_long = self.words.entries().iter().filter(|entry| length(entry) > longest);
            let names: Vec<&str> = too_long.map(Entry::spelling).collect();
            warnings.push(format!("too long for the grid, so never picked: {}", abridge(&names)));
        }
        let letters: usize = pool.iter().copied().map(length).sum();
        let letters = letters * self.pick.unwrap_or(pool.len()) / pool.len();
        if let Some(shape) = self.given_shape()
            && letters > shape.area().max(FEW_LETTERS)
        {
            let side = sizing::comfortable_side(self, &pool[..self.pick.unwrap_or(pool.len())]);
            warnings.push(format!(
                "the words have {letters} letters and {} has {}, so they may not \
                 fit; {side}x{side} would be comfortable",
                shape.name(),
                counted(shape.area(), "cell")
            ));
        }
        warnings
    }

    /// Refuses settings that no search could honour.
    pub(super) fn validate(&self, copies: usize) -> Result<(), Error> {
        self.size.validate().map_err(Error::Usage)?;
        let listed = self.words.entries().len();
        let count = self.pick.unwrap_or(listed);
        let cause = if listed == 0 {
            "there are no words to hide".to_owned()
        } else if count == 0 || count > listed {
            format!("cannot pick {count} from a list of {}", counted(listed, "word"))
        } else if count > MAX_WORDS {
            format!("a word search has at most {MAX_WORDS} words, not {count}; pick some of them")
        } else if !(1..=MAX_COPIES).contains(&copies) {
            format!("the number of copies must be from 1 to {MAX_COPIES}")
        } else if self.filler.as_deref() == Some("") {
            "the filler has no letters".to_owned()
        } else if self.message.is_empty() && !self.message_spelling.is_empty() {
            "the message has no letters".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::Usage(cause))
    }

    /// The words to use or to pick from. Picking passes over those that are too long, if it can.
    pub(super) fn pool(&self) -> Vec<&Entry> {
        let all = self.words.entries().iter();
        let Some((count, shape)) = self.pick.zip(self.given_shape()) else { return all.collect() };
        let room = Task::new(self, &[], shape).longest_line();
        let short: Vec<_> = all.clone().filter(|entry| length(entry) <= room).collect();
        if short.len() >= count { short } else { all.collect() }
    }
}
