//! Crosswords as a plugin.

use crossgrain_engine::operation::Operation;
use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Info, Input, Plan, Solver, Violation,
};

use super::analysis::{missing_words, required_words};
use super::settings::CrosswordSettings;
use super::{Fill, Filler, Format, draw, lists, operations, read};
use crate::word_list::WordList;

/// The `crossword` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct CrosswordSolver;

impl Solver for CrosswordSolver {
    type Settings = CrosswordSettings;
    type Puzzle = Filler;
    type Answer = Fill;

    fn info(&self) -> Info {
        let info = Info::new(
            "crossword",
            "Fill a crossword grid, design one around a theme, or make one from a list",
        )
        .example("C..\n.#.\n...\n")
        .extensions(&["puz", "ipuz", "xd", "jpz"])
        .answer_schema("fill");
        CrosswordSettings::declare(info)
    }

    fn operations(&self) -> Vec<Operation> {
        operations::all()
    }

    fn parse(&self, input: &Input, settings: &CrosswordSettings) -> Result<Filler, Error> {
        let crossword = settings.read(input)?;
        let words = match &crossword.contest {
            Some(contest) if settings.words.is_empty() => {
                let named_here =
                    |error| Error::at_line(input.name(), contest.dictionary_line, error);
                WordList::from_input(&input.open_beside(&contest.dictionary).map_err(named_here)?)?
            }
            _ => lists::open(input.resolver(), &settings.words)?,
        };
        settings.apply(crossword, words, input.resolver())
    }

    fn plan(&self, filler: &Filler) -> Result<Plan<Fill>, Error> {
        filler.plan()
    }

    fn plans_quickly(&self, filler: &Filler) -> bool {
        let (squares, words) = (filler.crossword.grid.cells().len(), filler.words.lexicon().len());
        // A pattern is tried on every word of its length.
        squares <= 50 * 50 && words * (1 + filler.rules.patterns.len()) <= 1_000_000
    }

    fn verify(&self, filler: &Filler, fill: &Fill) -> Result<(), Violation> {
        filler.check(fill)
    }

    fn write(&self, _: &Filler, fill: &Fill) -> String {
        format!("{fill}\n")
    }

    fn read(&self, filler: &Filler, input: &Input) -> Result<Fill, Error> {
        read::read_answer(filler, input)
    }

    fn exports(&self, filler: &Filler, extension: &str) -> Result<bool, Error> {
        let Some(format) = Format::from_extension(extension) else { return Ok(false) };
        filler.crossword.check_export(format).map(|()| true)
    }

    fn export(&self, filler: &Filler, fill: &Fill, extension: &str) -> Result<Export, Error> {
        fill.to_crossword().export_by_extension(extension, Some(&filler.words))
    }

    fn lost_in_text(&self, filler: &Filler) -> Option<String> {
        filler.crossword.lost_in_text()
    }

    fn draw(&self, _: &Filler, fill: &Fill, options: &DrawOptions) -> Option<Drawing> {
        Some(fill.draw(options))
    }

    fn highlight(&self, filler: &Filler, fill: &Fill) -> Option<String> {
        Some(draw::highlight(filler, fill))
    }

    fn warnings(&self, filler: &Filler) -> Vec<String> {
        filler.warnings()
    }

    fn notes(&self, _: &Filler, fill: &Fill) -> Vec<String> {
        if fill.is_guessed() {
            return fill.guess_notes();
        }
        fill.quality_note()
            .into_iter()
            .chain(fill.variety_notes())
            .chain(fill.favourites_note())
            .chain(fill.clue_note())
            .collect()
    }

    fn why_unsolvable(&self, filler: &Filler) -> Option<String> {
        let pointer = "the slots cannot be filled together; \
                       the operation `explain` says which, and what would help";
        missing_words::simple_cause(filler)
            .or_else(|| required_words::cause(filler))
            .or_else(|| Some(pointer.to_owned()))
    }
}
