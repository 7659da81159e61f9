//! Crosswords as a plugin.

use serde::Deserialize;

use super::formats::{contest, text_grid};
use super::{Crossword, Fill, Filler, diagnose};
use crate::text::Text;
use crate::{Error, Info, Input, Plan, SettingType, Solver, Violation, WordList};

/// The `crossword` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct CrosswordSolver;

/// The settings of [`CrosswordSolver`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrosswordSettings {
    /// The lists, as [`WordList::open`] takes them. They override a contest file's dictionary.
    pub words: Vec<String>,
    /// See [`Filler::min_score`].
    pub min_score: Option<u16>,
    /// See [`Filler::allow_repeats`].
    pub allow_repeats: bool,
}

impl Solver for CrosswordSolver {
    type Settings = CrosswordSettings;
    type Puzzle = Filler;
    type Answer = Fill;

    fn info(&self) -> Info {
        Info::new("crossword", "Fill a crossword grid from a word list")
            .example("C..\n.#.\n...\n")
            .setting(
                "words",
                SettingType::Texts("LIST"),
                "Words to fill from; repeatable, the first list's score winning [default: builtin]",
            )
            .setting(
                "min_score",
                SettingType::Number(u16::MAX.into()),
                "Leave out words that score less [default: 1]",
            )
            .setting("allow_repeats", SettingType::Flag, "Let a word be used more than once")
    }

    fn parse(&self, input: &Input, settings: &CrosswordSettings) -> Result<Filler, Error> {
        let crossword = Crossword::from_input(input)?;
        let words = match &crossword.contest {
            Some(contest) if settings.words.is_empty() => {
                let named_here =
                    |error| Error::at_line(input.name(), contest.dictionary_line, error);
                WordList::from_input(&input.open_beside(&contest.dictionary).map_err(named_here)?)?
            }
            _ => WordList::open(&settings.words)?,
        };
        let filler = Filler::new(crossword, words).allow_repeats(settings.allow_repeats);
        Ok(settings.min_score.into_iter().fold(filler, Filler::min_score))
    }

    fn plan(&self, filler: &Filler) -> Result<Plan<Fill>, Error> {
        filler.plan()
    }

    fn verify(&self, filler: &Filler, fill: &Fill) -> Result<(), Violation> {
        filler.check(fill)
    }

    fn write(&self, _: &Filler, fill: &Fill) -> String {
        format!("{fill}\n")
    }

    fn read(&self, filler: &Filler, input: &Input) -> Result<Fill, Error> {
        let (text, crossword) = (Text::decode(input)?, &filler.crossword);
        if crossword.contest.is_none() {
            return Ok(Fill::new(filler, text_grid::read(&text)?));
        }
        Ok(match contest::read_answer(crossword, &text) {
            Ok(grid) => Fill::new(filler, grid),
            Err(misfit) => {
                Fill { misfit: Some(misfit), ..Fill::new(filler, crossword.grid.clone()) }
            }
        })
    }

    fn warnings(&self, filler: &Filler) -> Vec<String> {
        filler.warnings()
    }

    fn why_unsolvable(&self, filler: &Filler) -> Option<String> {
        diagnose::simple_cause(filler)
    }
}
