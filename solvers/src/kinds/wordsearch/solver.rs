//! Word search as a plugin.

use std::fmt::Write;

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Feature, Info, Input, Plan, Setting, SettingType, Solver,
    Violation,
};
use serde::Deserialize;

use super::finds::Finds;
use super::puzzle::WordSearch;
use super::{draw, ipuz, read, verify};
use crate::text::Respelling;
use crate::word_list::WordList;

/// The `wordsearch` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct WordSearchSolver;

/// The settings of [`WordSearchSolver`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WordSearchSettings {
    /// The lists, as [`WordList::resolve`] takes them. They override the file's own words.
    pub words: Vec<String>,
    /// See [`WordSearch::min_score`].
    pub min_score: Option<u16>,
    /// See [`WordSearch::fold_accents`].
    pub fold_accents: bool,
    /// See [`WordSearch::with_title`].
    pub title: Option<String>,
    /// See [`WordSearch::with_author`].
    pub author: Option<String>,
    /// Rules such as `Ä=AE,Ö=OE`: see [`Respelling`].
    pub spell: Vec<String>,
}

impl Solver for WordSearchSolver {
    type Settings = WordSearchSettings;
    type Puzzle = WordSearch;
    type Answer = Finds;

    fn info(&self) -> Info {
        let words = "Words to look for; repeatable [default: the file's own, or builtin]";
        let min_score = "Leave out words that score less [default: 1]";
        let fold_accents = "Treat accented letters as plain ones, as French crosswords do";
        Info::new("wordsearch", "Make a word search from a list, or find a list's words in one")
            .example("this\nwats\noahg\nfgdt\n")
            .extensions(&["ipuz"])
            .answer_schema("finds")
            // All the finds together are the one answer, which needs no search.
            .feature(Feature::Listing, false)
            .feature(Feature::Limit, false)
            .feature(Feature::Tree, false)
            .feature(Feature::Scores, false)
            .feature(Feature::LetterCounts, false)
            .with(Setting::word_lists("words", words))
            .setting("min_score", SettingType::Number(u16::MAX.into()), min_score)
            .setting("fold_accents", SettingType::Flag, fold_accents)
            .setting("title", SettingType::Text("TEXT"), "The title, in place of the file's")
            .setting("author", SettingType::Text("TEXT"), "The author, in place of the file's")
            .with(Respelling::setting())
    }

    fn parse(&self, input: &Input, settings: &WordSearchSettings) -> Result<WordSearch, Error> {
        let open = || WordList::resolve(input.resolver(), &settings.words);
        let words = (!settings.words.is_empty()).then(open);
        let mut puzzle = WordSearch::read(input, words.transpose()?)?
            .respell(&Respelling::from_setting(&settings.spell)?)?;
        if let Some(floor) = settings.min_score {
            puzzle = puzzle.min_score(floor);
        }
        if let Some(title) = &settings.title {
            puzzle = puzzle.with_title(title);
        }
        if let Some(author) = &settings.author {
            puzzle = puzzle.with_author(author);
        }
        if settings.fold_accents { puzzle.fold_accents() } else { Ok(puzzle) }
    }

    fn plan(&self, puzzle: &WordSearch) -> Result<Plan<Finds>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, _: &WordSearch) -> bool {
        true
    }

    fn verify(&self, puzzle: &WordSearch, answer: &Finds) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &WordSearch, answer: &Finds) -> String {
        // Room for just the text, which may be huge: growing it would need up to three times that.
        let mut text = String::with_capacity(answer.text_bytes() as usize);
        write!(text, "{answer}").expect("a string takes any text");
        text
    }

    fn read(&self, puzzle: &WordSearch, input: &Input) -> Result<Finds, Error> {
        read::answer(puzzle, input)
    }

    fn exports(&self, _: &WordSearch, extension: &str) -> Result<bool, Error> {
        ipuz::is_asked_for(extension)
    }

    fn export(&self, puzzle: &WordSearch, answer: &Finds, _: &str) -> Result<Export, Error> {
        answer.check_json_size()?;
        Ok(ipuz::write(puzzle, answer))
    }

    fn draw(&self, puzzle: &WordSearch, answer: &Finds, options: &DrawOptions) -> Option<Drawing> {
        Some(draw::picture(puzzle, answer, options))
    }

    fn highlight(&self, puzzle: &WordSearch, answer: &Finds) -> Option<String> {
        Some(draw::highlight(puzzle, answer))
    }

    fn warnings(&self, puzzle: &WordSearch) -> Vec<String> {
        [&puzzle.grid.warnings, puzzle.list.warnings()].concat()
    }

    fn notes(&self, _: &WordSearch, answer: &Finds) -> Vec<String> {
        answer.notes()
    }

    fn why_unsolvable(&self, _: &WordSearch) -> Option<String> {
        Some("no word of the list is in the grid".to_owned())
    }
}
