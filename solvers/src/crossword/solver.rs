//! Crosswords as a plugin.

use super::formats::{contest, text_grid};
use super::{Crossword, CrosswordSettings, Fill, Filler, diagnose};
use crate::text::Text;
use crate::{Error, Info, Input, Plan, Solver, Violation, WordList};

/// The `crossword` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct CrosswordSolver;

impl Solver for CrosswordSolver {
    type Settings = CrosswordSettings;
    type Puzzle = Filler;
    type Answer = Fill;

    fn info(&self) -> Info {
        let info = Info::new("crossword", "Fill a crossword grid from a word list");
        CrosswordSettings::declare(info.example("C..\n.#.\n...\n"))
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
        settings.apply(crossword, words)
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

    fn notes(&self, _: &Filler, fill: &Fill) -> Vec<String> {
        Vec::from_iter(fill.quality_note())
    }

    fn why_unsolvable(&self, filler: &Filler) -> Option<String> {
        let pointer = "the slots cannot be filled together; \
                       `crossgrain crossword explain` says which, and what would help";
        diagnose::simple_cause(filler).or_else(|| Some(pointer.to_owned()))
    }
}
