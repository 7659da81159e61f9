//! The crossword maker as a plugin.

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Info, Input, Plan, Setting, SettingType, Solver, Violation,
};
use serde::Deserialize;

use super::{Made, Maker, infeasible};
use crate::kinds::crossword::{Crossword, Format, enumerations};
use crate::making;
use crate::roster::Roster;
use crate::text::Respelling;

/// The maker of the `crossword` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct CrosswordMakerSolver;

/// The settings of [`CrosswordMakerSolver`], which are those of a [`Maker`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrosswordMakerSettings {
    /// The most columns and rows, as `WxH`, or one number for both.
    pub size: Option<String>,
    /// The title.
    pub title: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// Whether to list all the words with the puzzle.
    pub word_bank: bool,
    /// Whether pictures and puzzle files show each clue's letter count.
    pub letter_counts: bool,
    /// Rules such as `Ä=AE,Ö=OE`: see [`Respelling`].
    pub spell: Vec<String>,
    /// How many of the words to use.
    pub pick: Option<usize>,
    /// How many different puzzles to make.
    pub copies: Option<usize>,
}

fn parse_size(size: &str) -> Result<(usize, usize), Error> {
    Setting::read_size(size).ok_or_else(|| {
        Error::Usage(format!("'{size}' is not a size; give the width and height, as in 15x12"))
    })
}

impl Solver for CrosswordMakerSolver {
    type Settings = CrosswordMakerSettings;
    type Puzzle = Maker;
    type Answer = Made;

    fn info(&self) -> Info {
        Info::new("crossword", "Make a crossword that has every word of a list")
            .example("cat;It purrs\ncow;It moos\nten;Twice five\nwin;Come first\n")
            .with(Setting::size("size", "The most columns and rows [default: as few as are found]"))
            .setting("title", SettingType::Text("TEXT"), "The puzzle's title")
            .setting("author", SettingType::Text("TEXT"), "The puzzle's author")
            .setting("word_bank", SettingType::Flag, "List the words with the puzzle")
            .with(enumerations::setting())
            .with(Respelling::setting())
            .with(making::pick_setting().added_later())
            .with(making::copies_setting().added_later())
    }

    fn parse(&self, input: &Input, settings: &Self::Settings) -> Result<Maker, Error> {
        let rules = Respelling::from_setting(&settings.spell)?;
        let maker = Maker::new(&Roster::from_input(input)?.respell(&rules))
            .title(settings.title.as_deref().unwrap_or_default())
            .author(settings.author.as_deref().unwrap_or_default())
            .word_bank(settings.word_bank);
        let maker = Maker { pick: settings.pick, ..maker };
        maker.check_limits().map_err(|cause| Error::in_file(input.name(), cause))?;
        let size = settings.size.as_deref().map(parse_size).transpose()?;
        let copies = settings.copies.unwrap_or(1);
        let maker = Maker { size, copies, letter_counts: settings.letter_counts, ..maker };
        maker.check_limits().map_err(Error::Usage).map(|()| maker)
    }

    fn plan(&self, maker: &Maker) -> Result<Plan<Made>, Error> {
        maker.plan()
    }

    fn plans_quickly(&self, _: &Maker) -> bool {
        true
    }

    fn verify(&self, maker: &Maker, made: &Made) -> Result<(), Violation> {
        maker.check(&made.crossword)
    }

    fn write(&self, _: &Maker, made: &Made) -> String {
        format!("{made}\n")
    }

    fn read(&self, maker: &Maker, input: &Input) -> Result<Made, Error> {
        Ok(Made { maker: maker.clone(), crossword: Crossword::from_input(input)? })
    }

    fn exports(&self, _: &Maker, extension: &str) -> Result<bool, Error> {
        Ok(Format::from_extension(extension).is_some())
    }

    fn export(&self, _: &Maker, made: &Made, extension: &str) -> Result<Export, Error> {
        made.crossword.export_by_extension(extension, None)
    }

    fn lost_in_text(&self, maker: &Maker) -> Option<String> {
        let has_credits = !maker.title.is_empty() || !maker.author.is_empty();
        let has_more = maker.has_clues() || maker.word_bank || has_credits;
        has_more
            .then(|| "text has only the grid; .xd, .ipuz, .puz and .pdf keep the rest".to_owned())
    }

    fn draw(&self, _: &Maker, made: &Made, options: &DrawOptions) -> Option<Drawing> {
        Some(made.draw(options))
    }

    fn warnings(&self, maker: &Maker) -> Vec<String> {
        maker.warnings()
    }

    fn notes(&self, _: &Maker, made: &Made) -> Vec<String> {
        let crossword = &made.crossword;
        let (width, height) = (crossword.width(), crossword.height());
        let (words, crossings) = (crossword.slots.len(), made.crossings());
        vec![format!("Size {width}x{height}. Words: {words}. Crossings: {crossings}.")]
    }

    fn why_unsolvable(&self, maker: &Maker) -> Option<String> {
        Some(infeasible::explain(maker))
    }
}
