//! Word search as a plugin.

use serde::Deserialize;

use super::{Finds, WordSearch, scan, verify};
use crate::text::Text;
use crate::{Error, Info, Input, Plan, SettingType, Solver, Violation, WordList};

/// A list longer than this is a dictionary, most of which nobody expects to find.
const MAX_WORDS_NAMED: usize = 1000;

/// The `wordsearch` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct WordSearchSolver;

/// The settings of [`WordSearchSolver`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WordSearchSettings {
    /// The lists, as [`WordList::open`] takes them.
    pub words: Vec<String>,
    /// See [`WordSearch::min_score`].
    pub min_score: Option<u16>,
}

impl Solver for WordSearchSolver {
    type Settings = WordSearchSettings;
    type Puzzle = WordSearch;
    type Answer = Finds;

    fn info(&self) -> Info {
        let words = "Words to look for; repeatable [default: builtin]";
        let min_score = "Leave out words that score less [default: 1]";
        Info::new("wordsearch", "Find a list's words in a grid of letters")
            .example("this\nwats\noahg\nfgdt\n")
            .setting("words", SettingType::Texts("LIST"), words)
            .setting("min_score", SettingType::Number(u16::MAX.into()), min_score)
    }

    fn parse(&self, input: &Input, settings: &WordSearchSettings) -> Result<WordSearch, Error> {
        let puzzle = WordSearch::from_input(input, &WordList::open(&settings.words)?)?;
        Ok(match settings.min_score {
            Some(min_score) => puzzle.min_score(min_score),
            None => puzzle,
        })
    }

    fn plan(&self, puzzle: &WordSearch) -> Result<Plan<Finds>, Error> {
        let puzzle = puzzle.clone();
        Ok(Plan::direct(move |watch| {
            let finds = scan::scan(&puzzle, watch)?;
            let count = finds.len() as u64;
            Ok((finds, count))
        }))
    }

    fn verify(&self, puzzle: &WordSearch, answer: &Finds) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &WordSearch, answer: &Finds) -> String {
        answer.to_string()
    }

    fn read(&self, puzzle: &WordSearch, input: &Input) -> Result<Finds, Error> {
        Finds::parse(puzzle, &Text::decode(input)?)
    }

    fn warnings(&self, puzzle: &WordSearch) -> Vec<String> {
        [puzzle.grid.warnings(), puzzle.list.warnings()].concat()
    }

    fn notes(&self, puzzle: &WordSearch, answer: &Finds) -> Vec<String> {
        let (wanted, found) = (puzzle.wanted().count(), answer.word_count());
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let total = answer.len();
        let mut notes = vec![format!(
            "{total} find{}: {found} of {wanted} word{}",
            plural(total),
            plural(wanted)
        )];
        if found < wanted && wanted <= MAX_WORDS_NAMED {
            notes.push(format!("Not found: {}", answer.missing().join(", ")));
        }
        notes
    }

    fn why_unsolvable(&self, _: &WordSearch) -> Option<String> {
        Some("no word of the list is in the grid".to_owned())
    }
}
