//! A digest of all that decides what the shares of a search hold.

use std::fmt;
use std::hash::Hasher;
use std::sync::Arc;

use ahash::AHashMap;
use siphasher::sip::SipHasher13;

use crate::constraints::Rule;
use crate::model::Model;
use crate::problem::{Assumption, Assumptions, Literal};
use crate::words::{Lexicon, Table};

/// Tells one search from another, so that shares of different ones are not added up by mistake.
/// It displays as 16 hexadecimal digits. See [`Job::fingerprint`](crate::Job::fingerprint).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

/// This version's fingerprints are the bare digest, which starts with its number. Later ones
/// hash their number with that, so each can tell what another would give for the same search.
const FIRST_VERSION: &str = "0.1.0";

impl Fingerprint {
    /// How `version` displays the fingerprint of this search, if it builds the same model.
    /// Versions cut a search differently, so their shares must still never be added together.
    #[doc(hidden)]
    pub fn in_version(self, version: &str) -> String {
        if version == FIRST_VERSION {
            return format!("{:016x}", self.0);
        }
        let mut digest = Digest::new();
        digest.bytes(version.as_bytes());
        digest.numbers([self.0]);
        format!("{:016x}", digest.finish().0)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.in_version(env!("CARGO_PKG_VERSION")))
    }
}

/// A hash that is the same on every machine, which the standard `Hash` is not.
#[derive(Clone)]
pub(super) struct Digest(SipHasher13);

impl Digest {
    pub(super) fn new() -> Self {
        let mut digest = Self(SipHasher13::new());
        digest.bytes(FIRST_VERSION.as_bytes());
        digest
    }

    pub(super) fn finish(&self) -> Fingerprint {
        Fingerprint(self.0.finish())
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0.write(&(bytes.len() as u64).to_le_bytes());
        self.0.write(bytes);
    }

    /// Adds a text, whatever its line endings and byte-order mark.
    pub(super) fn lines(&mut self, text: &[u8]) {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_end();
        for line in text.split(|&byte| byte == b'\n') {
            self.bytes(line.strip_suffix(b"\r").unwrap_or(line));
        }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut bytes = Vec::new();
        for number in numbers {
            bytes.extend(number.to_le_bytes());
        }
        self.bytes(&bytes);
    }

    /// A propagator is known only by its name and scope; the puzzle's text must say the rest.
    pub(super) fn model(&mut self, model: &Model) {
        let (model, mut tables) = (model.definition(), Tables::default());
        self.numbers([model.domains.len() as u64, model.distinct_words.into()]);
        model.domains.iter().for_each(|domain| self.numbers(domain.blocks()));
        self.numbers(model.registers.iter().copied());
        for (index, rule) in model.rules.iter().enumerate() {
            self.bytes(model.rule_name(index).as_bytes());
            self.numbers(rule.scope().iter().map(|cell| cell.index() as u64));
            match rule {
                Rule::Slot(cells, lexicon) => {
                    self.numbers(cells.iter().map(|cell| cell.is_some().into()));
                    self.lexicon(lexicon, &mut tables);
                }
                Rule::Scores(_, table) | Rule::Table(_, table) => self.numbers([tables.of(table)]),
                _ => {}
            }
        }
        if let Some(answer) = &model.answer {
            self.numbers(answer.iter().map(|cell| cell.index() as u64));
        }
    }

    pub(super) fn assumptions(&mut self, assumptions: &Assumptions) {
        let numbers = assumptions.iter().flat_map(|assumption| match *assumption {
            Assumption::Holds(Literal { cell, test, value }) => {
                [[0, 1, 4, 5][test as usize], cell.index(), value as usize]
            }
            Assumption::Off(constraint) => [2, constraint.index(), 0],
            Assumption::Floor(constraint, floor) => [3, constraint.index(), floor.into()],
        });
        self.numbers(numbers.map(|number| number as u64));
    }

    fn lexicon(&mut self, lexicon: &Lexicon, tables: &mut Tables) {
        let alphabet = lexicon.alphabet();
        self.bytes(alphabet.spell(0..alphabet.len()).as_bytes());
        let tables = (1..=lexicon.max_length()).map(|length| tables.of(lexicon.table(length)));
        self.numbers(tables.chain([lexicon.floor().into()]));
    }
}

/// The digest of each table met so far, since many slots use the same one.
#[derive(Default)]
struct Tables(AHashMap<*const Table, u64>);

impl Tables {
    fn of(&mut self, table: &Arc<Table>) -> u64 {
        *self.0.entry(Arc::as_ptr(table)).or_insert_with(|| {
            let mut digest = Digest::new();
            digest.numbers(table.columns().iter().copied());
            digest.numbers((0..table.len()).map(|row| table.score(row).into()));
            digest.finish().0
        })
    }
}
