//! Making word searches as a plugin.

use std::path::Path;

use ahash::AHashSet;
use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Info, Input, Plan, Setting, SettingType, Solver, Violation,
};
use serde::Deserialize;

use super::directions::Directions;
use super::made::Made;
use super::puzzle::Maker;
use super::shape::Shape;
use super::sizing::SuggestSize;
use super::{book, read};
use crate::kinds::wordsearch::ipuz;
use crate::making;
use crate::roster::Roster;
use crate::text::Respelling;
use crate::word_list::WordList;

/// The maker of the `wordsearch` kind. Its answers are the copies that were asked for.
#[derive(Debug, Clone, Copy, Default)]
pub struct WordSearchMakerSolver;

/// The settings of [`WordSearchMakerSolver`]: see the methods of [`Maker`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WordSearchMakerSettings {
    /// `WxH`, the side of a square, or `smallest`.
    pub size: Option<String>,
    /// As [`Directions`] reads them, but with the points of the compass as the page shows them.
    pub directions: Option<String>,
    /// How many of the words to use.
    pub pick: Option<usize>,
    /// The file of a [`Shape`].
    pub shape: Option<String>,
    /// What the leftover cells spell.
    pub message: Option<String>,
    /// The letters of the filler.
    pub filler: Option<String>,
    /// Words to ban: files, each read as a [`Roster`], or loaded [`WordList`]s.
    pub ban: Vec<String>,
    /// Lifts the built-in bans.
    pub no_default_bans: bool,
    /// Puts the grid in small letters.
    pub lower_case: bool,
    /// The title.
    pub title: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// How many different puzzles to make.
    pub copies: Option<usize>,
    /// Rules such as `Ä=AE,Ö=OE`: see [`Respelling`].
    pub spell: Vec<String>,
}

/// A maker, and how many puzzles are wanted of it.
#[derive(Debug, Clone)]
pub struct WordSearchOrder {
    maker: Maker,
    copies: usize,
    /// What is odd about the files of bans.
    warnings: Vec<String>,
}

impl Solver for WordSearchMakerSolver {
    type Settings = WordSearchMakerSettings;
    type Puzzle = WordSearchOrder;
    type Answer = Made;

    fn info(&self) -> Info {
        use SettingType::{Flag, Text};
        let size = "Columns and rows, as in 15x12, or smallest [default: a comfortable square]";
        let directions = "easy, medium, hard, or some of e,s,se,ne,w,n,nw,sw [default: medium]";
        let filler = "Letters for the cells that are left [default: those of the words]";
        let ban = "A file of more words that must not appear; repeatable";
        Info::new("wordsearch", "Hide a list's words in a grid of letters")
            .example("polar bear\nseal\nwalrus\n")
            .answer_schema("finds")
            .with(Setting::size("size", size))
            .setting("directions", Text("WAYS"), directions)
            .with(making::pick_setting())
            .with(Setting::file("shape", "An outline, drawn in text with X for each cell"))
            .setting("message", Text("TEXT"), "What the leftover letters spell, row by row")
            .setting("filler", Text("LETTERS"), filler)
            .with(Setting::word_lists("ban", ban))
            .setting("no_default_bans", Flag, "Lift the built-in ban on offensive English words")
            .setting("lower_case", Flag, "Put the grid in small letters")
            .setting("title", Text("TEXT"), "The title")
            .setting("author", Text("TEXT"), "A line under the title")
            .with(making::copies_setting())
            .with(Respelling::setting())
    }

    fn parse(
        &self,
        input: &Input,
        settings: &WordSearchMakerSettings,
    ) -> Result<WordSearchOrder, Error> {
        let words = Roster::from_input(input)?.respell(&Respelling::from_setting(&settings.spell)?);
        let on_page = |names| Directions::on_page(names, words.is_right_to_left());
        let mut maker = Maker::new(&words)
            .directions(
                settings.directions.as_deref().map(on_page).transpose()?.unwrap_or_default(),
            )
            .no_default_bans(settings.no_default_bans)
            .lower_case(settings.lower_case)
            .message(settings.message.as_deref().unwrap_or_default())
            .title(settings.title.as_deref().unwrap_or_default())
            .author(settings.author.as_deref().unwrap_or_default());
        maker.size = settings.size.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        if let Some(count) = settings.pick {
            maker = maker.pick(count);
        }
        if let Some(letters) = &settings.filler {
            maker = maker.filler(letters);
        }
        let open = |name: &str| input.resolver().open(Path::new(name));
        if let Some(name) = &settings.shape {
            maker = maker.shape(Shape::from_input(&open(name)?)?);
        }
        let mut warnings = Vec::new();
        for name in &settings.ban {
            maker = match WordList::loaded(input.resolver(), name) {
                Some(list) => maker.ban(list.lexicon().iter().map(|word| list.spelling(word))),
                None => {
                    // Repeats are told by the puzzle's folding, which may not be the file's own.
                    let (bans, mut seen) = (Roster::from_input(&open(name)?)?, AHashSet::new());
                    warnings.extend_from_slice(bans.warnings());
                    let words = bans.spellings().filter(|word| seen.insert(maker.fold(word)));
                    let words: Vec<&str> = words.collect();
                    maker.ban(words)
                }
            };
        }
        let copies = settings.copies.unwrap_or(1);
        maker.validate(copies)?;
        Ok(WordSearchOrder { maker, copies, warnings })
    }

    fn plan(&self, order: &WordSearchOrder) -> Result<Plan<Made>, Error> {
        let WordSearchOrder { maker, copies, .. } = order.clone();
        Ok(Plan::procedure_with_reason(move |options, visit| {
            let report = book::make(&maker, copies, SuggestSize::Yes, options)?;
            let _ = report.outcome.solved().into_iter().flatten().try_for_each(visit);
            Ok((report.summary, report.reason))
        }))
    }

    fn plans_quickly(&self, _: &WordSearchOrder) -> bool {
        true
    }

    fn verify(&self, order: &WordSearchOrder, answer: &Made) -> Result<(), Violation> {
        order.maker.check(answer)
    }

    fn write(&self, _: &WordSearchOrder, answer: &Made) -> String {
        answer.to_string()
    }

    fn read(&self, order: &WordSearchOrder, input: &Input) -> Result<Made, Error> {
        read::answer(&order.maker, input)
    }

    fn exports(&self, _: &WordSearchOrder, extension: &str) -> Result<bool, Error> {
        ipuz::is_asked_for(extension)
    }

    fn export(&self, _: &WordSearchOrder, answer: &Made, _: &str) -> Result<Export, Error> {
        Ok(answer.to_ipuz())
    }

    fn draw(&self, _: &WordSearchOrder, answer: &Made, options: &DrawOptions) -> Option<Drawing> {
        Some(answer.draw(options))
    }

    fn highlight(&self, _: &WordSearchOrder, answer: &Made) -> Option<String> {
        Some(answer.text(true))
    }

    fn warnings(&self, order: &WordSearchOrder) -> Vec<String> {
        [order.maker.warnings(), order.warnings.clone()].concat()
    }

    fn notes(&self, _: &WordSearchOrder, answer: &Made) -> Vec<String> {
        answer.notes()
    }
}
