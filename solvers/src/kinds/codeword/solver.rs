//! Codewords as a plugin.

use std::sync::{Arc, OnceLock};

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Feature, Info, Input, Plan, Resolver, Setting, SettingType,
    Solver, Violation,
};
use serde::Deserialize;

use super::puzzle::{Codeword, Decoded};
use super::stock::Stock;
use super::{draw, read, verify};
use crate::text::Respelling;
use crate::word_list::WordList;

/// The `codeword` kind.
#[derive(Debug, Clone, Default)]
pub struct CodewordSolver {
    /// The words of the puzzles that it makes, if not the built-in list's.
    pub(crate) stock: Option<Arc<Stock>>,
}

/// The settings of [`CodewordSolver`]. They keep the lists that they first read, for every puzzle of a batch.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CodewordSettings {
    /// The lists, as [`WordList::resolve`] takes them.
    pub words: Vec<String>,
    /// See [`Codeword::min_score`].
    pub min_score: Option<u16>,
    /// Rules such as `Ä=AE,Ö=OE`: see [`Respelling`].
    pub spell: Vec<String>,
    #[serde(skip)]
    loaded: OnceLock<Loaded>,
}

/// A list, with the settings that gave it, since a caller may change those.
#[derive(Debug, Clone)]
struct Loaded {
    words: Vec<String>,
    spell: Vec<String>,
    list: WordList,
}

impl CodewordSettings {
    pub(super) fn word_list(&self, resolver: &dyn Resolver) -> Result<WordList, Error> {
        let Self { words, spell, loaded, .. } = self;
        if let Some(known) = loaded.get().filter(|it| it.words == *words && it.spell == *spell) {
            return Ok(known.list.clone());
        }
        let rules = Respelling::from_setting(spell)?;
        let list = WordList::resolve(resolver, words)?.respell(&rules)?;
        loaded.get_or_init(|| Loaded {
            words: words.clone(),
            spell: spell.clone(),
            list: list.clone(),
        });
        Ok(list)
    }
}

impl Solver for CodewordSolver {
    type Settings = CodewordSettings;
    type Puzzle = Codeword;
    type Answer = Decoded;

    fn info(&self) -> Info {
        let words =
            "The words allowed; repeatable, the first list's score winning [default: builtin]";
        let min_score = "Leave out words that score less [default: 1]";
        Info::new("codeword", "Find the letter that each number in a grid of words stands for")
            .example("1 2 3 3 4 2\n2 # # # # 5\n6 2 4 4 7 8\n\n1=P 4=L\n")
            .feature(Feature::LetterCounts, false)
            .with(Setting::word_lists("words", words))
            .setting("min_score", SettingType::Number(u16::MAX.into()), min_score)
            .with(Respelling::setting())
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        read::split(input)
    }

    fn parse(&self, input: &Input, settings: &CodewordSettings) -> Result<Codeword, Error> {
        let mut puzzle = Codeword::from_input(input, &settings.word_list(input.resolver())?)?;
        if let Some(floor) = settings.min_score {
            puzzle = puzzle.min_score(floor);
        }
        Ok(puzzle)
    }

    fn plan(&self, puzzle: &Codeword) -> Result<Plan<Decoded>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &Codeword) -> bool {
        puzzle.numbers.cells().len() <= 25 * 25 && puzzle.words.lexicon().len() <= 500_000
    }

    fn verify(&self, puzzle: &Codeword, answer: &Decoded) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Codeword, answer: &Decoded) -> String {
        format!("{answer}\n")
    }

    fn read(&self, puzzle: &Codeword, input: &Input) -> Result<Decoded, Error> {
        read::answer(puzzle, input)
    }

    fn draw(&self, puzzle: &Codeword, answer: &Decoded, how: &DrawOptions) -> Option<Drawing> {
        Some(draw::picture(puzzle, answer, how))
    }

    fn warnings(&self, puzzle: &Codeword) -> Vec<String> {
        puzzle.all_warnings()
    }

    fn why_unsolvable(&self, puzzle: &Codeword) -> Option<String> {
        verify::evident_contradiction(puzzle)
    }
}
