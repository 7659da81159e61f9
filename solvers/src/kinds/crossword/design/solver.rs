//! The designer as a plugin: the crossword's second maker.

use std::path::Path;

use crossgrain_engine::SettingType::{Flag, Number, Text, Texts};
use crossgrain_engine::operation::Operation;
use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Feature, Info, Input, Plan, Setting, Solver, Violation,
};
use serde::Deserialize;

use super::answer::Design;
use super::brief::Brief;
use super::puzzle::{Designer, empty_grid};
use super::verify;
use crate::kinds::crossword::settings::CrosswordSettings;
use crate::kinds::crossword::solver::CrosswordSolver;
use crate::kinds::crossword::{Direction, lists, places};
use crate::roster::Roster;

const SUMMARY: &str = "Design a grid around theme entries, or with none, and fill it";

/// The settings that mean the same here as for a grid that is given.
const SHARED: [&str; 14] = [
    "words",
    "ban",
    "prefer",
    "allow_repeats",
    "no_near_repeats",
    "allow_near_repeats",
    "max_shared_substring",
    "fold_accents",
    "title",
    "author",
    "copyright",
    "address",
    "letter_counts",
    "spell",
];

/// Runs as `design`.
#[derive(Debug, Clone, Copy, Default)]
pub struct DesignSolver;

/// The settings of [`DesignSolver`]. Most are those of a [`Designer`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DesignSettings {
    size: Option<String>,
    style: Option<String>,
    max_words: Option<usize>,
    max_blocks: Option<usize>,
    max_threes: Option<usize>,
    pin: Vec<String>,
    down: bool,
    themeless: bool,
    from: Option<String>,
    unfilled: bool,
    #[serde(flatten)]
    crossword: CrosswordSettings,
}

/// A designer, and whether to show only the blocks and the theme.
pub struct Request {
    designer: Designer,
    is_unfilled: bool,
}

pub(crate) fn verb() -> Operation {
    use Feature::{Files, LetterCounts, Limit, Pictures, Scores, Search};
    let features = [Search, Limit, Scores, Pictures, LetterCounts, Files];
    let mut verb = Operation::new("design", SUMMARY).features(&features);
    verb.file_is_optional = true;
    verb
}

impl DesignSettings {
    fn apply(&self, mut designer: Designer) -> Result<Designer, Error> {
        designer.is_british = match self.style.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("american") => false,
            Some("british" | "lattice") => true,
            Some(other) => {
                return Err(Error::Usage(format!(
                    "'{other}' is no style; the choices are american, british"
                )));
            }
        };
        if let Some(size) = &self.size {
            let malformed =
                || format!("'{size}' is not a size; give the width and height, as in 15x16");
            designer.size =
                Some(Setting::read_size(size).ok_or_else(|| Error::Usage(malformed()))?);
        }
        designer.symmetry = self.crossword.symmetry.as_deref().map(str::parse).transpose()?;
        for text in &self.pin {
            designer = pin(designer, text)?;
        }
        let Self { max_words, max_blocks, max_threes, .. } = *self;
        Ok(Designer { max_words, max_blocks, max_threes, ..designer }
            .allow_down(self.down)
            .themeless(self.themeless))
    }
}

/// Reads `ENTRY=R3`, `ENTRY=R3C1`, `ENTRY=C5` or `ENTRY=R1C5:down`.
fn pin(designer: Designer, text: &str) -> Result<Designer, Error> {
    let malformed = || {
        let form =
            "write ENTRY=R3 for a row, ENTRY=C5 for a column, or a first cell as R3C1 or R1C5:down";
        Error::Usage(format!("'{text}' is no pin; {form}, counting from 1"))
    };
    let (entry, place) = text.rsplit_once('=').ok_or_else(malformed)?;
    let place = place.trim().to_ascii_lowercase();
    let (place, direction) = match place.split_once(':') {
        None if place.starts_with('c') => (&*place, Direction::Down),
        None => (&*place, Direction::Across),
        Some((place, "across")) => (place, Direction::Across),
        Some((place, "down")) => (place, Direction::Down),
        Some(_) => return Err(malformed()),
    };
    let line = |letter| place.strip_prefix(letter)?.parse::<usize>().ok()?.checked_sub(1);
    match (places::cell(place), line('r'), line('c')) {
        (Some((row, column)), ..) => Ok(designer.pin(entry, Some(row), Some(column), direction)),
        (None, None, None) => Err(malformed()),
        (None, row, column) => Ok(designer.pin(entry, row, column, direction)),
    }
}

impl Solver for DesignSolver {
    type Settings = DesignSettings;
    type Puzzle = Request;
    type Answer = Design;

    fn info(&self) -> Info {
        let count = Number(u16::MAX.into());
        let symmetry = "rotational, left-right, top-bottom, quarter-turn, diagonal, antidiagonal or \
                        none [default: rotational, unless only a mirror suits the lengths]";
        let pin = "Start a theme entry in a row, a column or a cell: R3, C5, R3C1 or R1C5:down; repeatable";
        let info = Info::new("crossword", SUMMARY)
            .example("rain check;Promise of another date\nsnow globe;Souvenir to shake\n")
            .answer_schema("design")
            .with(Setting::size("size", "The columns and rows [default: 15x15]"))
            .setting(
                "style",
                Text("NAME"),
                "american, or british for a lattice [default: american]",
            )
            .setting("symmetry", Text("NAME"), symmetry)
            .setting("max_words", count, "The most entries [default: 78 in 15x15, 140 in 21x21]")
            .setting("max_blocks", count, "The most blocks [default: it tries for 38 in 15x15]")
            .setting(
                "max_threes",
                count,
                "The most three-letter entries [default: it tries for 20 in 15x15]",
            )
            .setting("pin", Texts("ENTRY=PLACE"), pin)
            .setting("down", Flag, "Let theme entries run down")
            .setting("themeless", Flag, "Take the entries as seeds: in any row, among longer ones")
            .with(Setting::file("from", "A half-made grid, whose letters and blocks are kept"))
            .setting("unfilled", Flag, "Give only the blocks and the theme of a grid that fills")
            .setting(
                "min_score",
                Number(u16::MAX.into()),
                "Leave out words that score less [default: 50, unless nothing fills]",
            )
            .setting("exclude", Texts("WORD"), "Do without this word; repeatable");
        let shared = CrosswordSolver.info().settings.into_iter();
        shared.filter(|setting| SHARED.contains(&setting.name)).fold(info, Info::with)
    }

    fn parse(&self, input: &Input, settings: &DesignSettings) -> Result<Request, Error> {
        let (shared, resolver) = (&settings.crossword, input.resolver());
        let theme = (!input.name().is_empty()).then(|| Roster::from_input(input)).transpose()?;
        let start = match &settings.from {
            Some(file) => shared.read(&resolver.open(Path::new(file))?)?,
            None => shared.with_credits(empty_grid()),
        };
        let filler = shared.apply(start, lists::open(resolver, &shared.words)?, resolver)?;
        let designer =
            Designer { theme: theme.map(Into::into), ..settings.apply(filler.designer())? };
        Brief::new(&designer)?;
        Ok(Request { designer, is_unfilled: settings.unfilled })
    }

    fn plan(&self, request: &Request) -> Result<Plan<Design>, Error> {
        request.designer.plan(request.is_unfilled)
    }

    fn plans_quickly(&self, _: &Request) -> bool {
        true
    }

    fn verify(&self, request: &Request, design: &Design) -> Result<(), Violation> {
        let brief =
            Brief::new(&request.designer).map_err(|error| Violation::new(error.to_string()))?;
        verify::check(&brief, design)
    }

    fn write(&self, _: &Request, design: &Design) -> String {
        format!("{design}\n")
    }

    fn read(&self, _: &Request, _: &Input) -> Result<Design, Error> {
        Err(Error::Usage("a design is read back as an ordinary crossword".to_owned()))
    }

    fn exports(&self, request: &Request, extension: &str) -> Result<bool, Error> {
        CrosswordSolver.exports(&request.designer.filler, extension)
    }

    fn export(&self, _: &Request, design: &Design, extension: &str) -> Result<Export, Error> {
        CrosswordSolver.export(&design.fill.filler, &design.shown(), extension)
    }

    fn lost_in_text(&self, request: &Request) -> Option<String> {
        let Designer { filler, theme, .. } = &request.designer;
        let has_clues =
            theme.iter().flat_map(|it| it.entries()).any(|entry| entry.clue().is_some());
        let clues = "text has only the grid; .xd, .ipuz, .puz and .pdf keep the clues";
        filler.crossword.lost_in_text().or_else(|| has_clues.then(|| clues.to_owned()))
    }

    fn draw(&self, _: &Request, design: &Design, options: &DrawOptions) -> Option<Drawing> {
        Some(design.shown().draw(options))
    }

    fn highlight(&self, _: &Request, design: &Design) -> Option<String> {
        CrosswordSolver.highlight(&design.fill.filler, &design.shown())
    }

    fn warnings(&self, request: &Request) -> Vec<String> {
        request.designer.warnings().unwrap_or_default()
    }

    fn notes(&self, _: &Request, design: &Design) -> Vec<String> {
        design.notes()
    }
}
