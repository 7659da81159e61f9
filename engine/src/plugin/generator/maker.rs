//! A generator as the solver behind `make`: its puzzle is an order, and its answers are new puzzles.

use std::sync::{Arc, OnceLock};

use serde::ser::{Error as _, SerializeMap};
use serde::{Deserialize, Serialize, Serializer};

use super::brief::Brief;
use super::contract::{Generator, Made};
use super::run::{self, MAX_COPIES};
use crate::plugin::drawing::{DrawOptions, Drawing};
use crate::plugin::export::Export;
use crate::plugin::feature::Feature::{Files, Levels, Pictures, Search};
use crate::plugin::info::Info;
use crate::plugin::input::Input;
use crate::plugin::operation::{Operation, to_fields};
use crate::plugin::plan::Plan;
use crate::plugin::setting::{Meaning, Setting, SettingType};
use crate::plugin::solver::Solver;
use crate::plugin::violation::Violation;
use crate::problem::Error;
use crate::search::Options;

const SUMMARY: &str = "Make new puzzles, each with just one solution";

pub(in crate::plugin) struct Maker<G>(pub(in crate::plugin) Arc<G>);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(in crate::plugin) struct Settings<S> {
    size: Option<String>,
    difficulty: Option<String>,
    symmetry: Option<String>,
    copies: Option<usize>,
    #[serde(flatten)]
    own: S,
}

impl<S> Settings<S> {
    /// Refuses the settings that have no say in a puzzle whose answer is in `file`.
    fn check_none_shapes(&self, file: &str) -> Result<(), Error> {
        let given = [
            ("size", self.size.is_some()),
            ("difficulty", self.difficulty.is_some()),
            ("symmetry", self.symmetry.is_some()),
            ("copies", self.copies.is_some_and(|copies| copies != 1)),
        ];
        given.iter().find(|it| it.1).map_or(Ok(()), |(name, _)| {
            Err(Error::in_file(
                file,
                format!("it fixes the puzzle, so the setting `{name}` has no say"),
            ))
        })
    }
}

/// The puzzles that are wanted, and the generator as the kind's settings leave it.
pub(in crate::plugin) struct Order<G: Generator> {
    generator: Arc<G>,
    briefs: Arc<[Brief]>,
    /// The answer that a file gives, in place of any briefs.
    design: Option<Arc<G::Answer>>,
    /// The kind's example, read once, if it is needed.
    example: OnceLock<Option<G::Puzzle>>,
}

/// A new puzzle, with its text.
pub(in crate::plugin) struct Written<G: Generator>(Made<G>, String);

impl<G: Generator> Maker<G> {
    pub(in crate::plugin) fn verb() -> Operation {
        let mut verb = Operation::new("make", SUMMARY).features(&[Search, Pictures, Files, Levels]);
        verb.file_is_optional = true;
        verb
    }

    /// The error for a file that is no design. It may have been meant as a word list.
    fn unwanted(&self, file: &Input) -> Error {
        let list = self.0.info().settings.into_iter().find(|it| it.meaning == Meaning::WordList);
        let advice = list.map(|it| format!("; give a list in the setting `{}`", it.name));
        let cause = "the operation `make` reads no file for this kind".to_owned();
        Error::in_file(file.name(), cause + &advice.unwrap_or_default())
    }
}

impl<G: Generator> Solver for Maker<G> {
    type Settings = Settings<G::Settings>;
    type Puzzle = Order<G>;
    type Answer = Written<G>;

    fn info(&self) -> Info {
        use SettingType::{Number, Text};
        let own = self.0.info();
        let size =
            "Columns and rows, as in 12x10, or the side of a square [default: the usual size]";
        let levels = "easy, medium, hard or expert; or several, as in easy,hard [default: medium]";
        let symmetry =
            "Of the clues' places: rotational or none [default: as is usual for the kind]";
        let info = Info::new(own.name, SUMMARY)
            .example(self.0.design_example())
            .extensions(own.extensions)
            .with(Setting::size("size", size))
            .setting("difficulty", Text("LEVEL"), levels)
            .setting("symmetry", Text("KIND"), symmetry)
            .setting(
                "copies",
                Number(MAX_COPIES as u64),
                "Make this many different puzzles of each level",
            );
        own.settings.into_iter().fold(info, Info::with)
    }

    fn parse(&self, input: &Input, settings: &Self::Settings) -> Result<Order<G>, Error> {
        if !input.name().is_empty() {
            let design = self.0.read_design(input)?.ok_or_else(|| self.unwanted(input))?;
            settings.check_none_shapes(input.name())?;
            let (generator, design) = (Arc::clone(&self.0), Some(Arc::new(design)));
            return Ok(Order { generator, briefs: Arc::new([]), design, example: OnceLock::new() });
        }
        let generator = self
            .0
            .prepare(&settings.own, input.resolver())?
            .map_or_else(|| Arc::clone(&self.0), Arc::new);
        let mut brief = generator.usual();
        if let Some(size) = &settings.size {
            let malformed = || Error::Usage(format!("a size is like 12x10 or 10, not {size:?}"));
            (brief.width, brief.height) = Setting::read_size(size).ok_or_else(malformed)?;
        }
        brief.is_symmetric = match settings.symmetry.as_deref() {
            None => brief.is_symmetric,
            Some("rotational") => true,
            Some("none") => false,
            Some(other) => {
                return Err(Error::Usage(format!(
                    "a symmetry is rotational or none, not {other:?}"
                )));
            }
        };
        let copies = settings.copies.unwrap_or(1);
        if !(1..=MAX_COPIES).contains(&copies) {
            return Err(Error::Usage(format!(
                "the setting `copies` must be from 1 to {MAX_COPIES}"
            )));
        }
        let (mut levels, mut briefs) = (vec![brief.difficulty], Vec::new());
        if let Some(names) = &settings.difficulty {
            levels = names.split(',').map(str::parse).collect::<Result<_, _>>()?;
        }
        for (at, &level) in levels.iter().enumerate() {
            if levels[..at].contains(&level) {
                return Err(Error::Usage(format!("the setting `difficulty` has {level} twice")));
            }
            briefs.extend(std::iter::repeat_n(brief.difficulty(level), copies));
        }
        Ok(Order { generator, briefs: briefs.into(), design: None, example: OnceLock::new() })
    }

    fn plan(&self, order: &Order<G>) -> Result<Plan<Written<G>>, Error> {
        let (generator, briefs) = (Arc::clone(&order.generator), Arc::clone(&order.briefs));
        let design = order.design.clone();
        Ok(Plan::procedure_with_reason(move |options, visit| {
            let mut visit = |made: Made<G>| {
                let text = generator.write_puzzle(&made.puzzle);
                visit(Written(made, text))
            };
            match &design {
                Some(design) => run::realise(&*generator, design, options, &mut visit),
                None => Ok((run::make(&*generator, &briefs, options, &mut visit)?, None)),
            }
        }))
    }

    fn plans_quickly(&self, _: &Order<G>) -> bool {
        true
    }

    fn verify(&self, order: &Order<G>, Written(made, _): &Written<G>) -> Result<(), Violation> {
        order.generator.verify(&made.puzzle, &made.answer)
    }

    fn write(&self, _: &Order<G>, Written(_, text): &Written<G>) -> String {
        text.clone()
    }

    fn read(&self, Order { generator, .. }: &Order<G>, input: &Input) -> Result<Written<G>, Error> {
        let (puzzle, options) = (generator.parse(input, &G::Settings::default())?, Options::new());
        let refuse = |why| Error::in_file(input.name(), why);
        let grade = generator.grade(&puzzle, &options)?.map_err(refuse)?;
        let answer =
            generator.plan(&puzzle)?.first(&options)?.0.solved().expect("it has been graded");
        let text = generator.write_puzzle(&puzzle);
        Ok(Written(Made { puzzle, answer, grade }, text))
    }

    /// This is asked before any puzzle is made, so the kind's example stands in.
    fn exports(&self, order: &Order<G>, extension: &str) -> Result<bool, Error> {
        let example = order.example.get_or_init(|| {
            let input = Input::new("example", self.0.info().example);
            self.0.parse(&input, &G::Settings::default()).ok()
        });
        example.as_ref().map_or(Ok(false), |puzzle| self.0.exports(puzzle, extension))
    }

    fn export(
        &self,
        order: &Order<G>,
        Written(made, text): &Written<G>,
        extension: &str,
    ) -> Result<Export, Error> {
        if order.generator.exports(&made.puzzle, extension)? {
            order.generator.export(&made.puzzle, &made.answer, extension)
        } else {
            Ok(Export::new(text.clone(), Vec::new()))
        }
    }

    fn draw(
        &self,
        order: &Order<G>,
        Written(made, _): &Written<G>,
        options: &DrawOptions,
    ) -> Option<Drawing> {
        let mut drawing = order.generator.draw(&made.puzzle, &made.answer, options)?;
        for sheet in drawing.sheets.iter_mut().filter(|sheet| sheet.subtitle.is_empty()) {
            sheet.subtitle = made.grade.level.heading().to_owned();
        }
        Some(drawing.section(made.grade.level.heading()))
    }

    fn notes(&self, _: &Order<G>, Written(made, _): &Written<G>) -> Vec<String> {
        vec![format!(
            "It has one solution, and is {}, with a rating of {:.1}.",
            made.grade.level, made.grade.rating
        )]
    }
}

/// The puzzle's text and grade, and then the fields of its answer.
impl<G: Generator> Serialize for Written<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(made, text), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("puzzle", text)?;
        map.serialize_entry("level", &made.grade.level)?;
        map.serialize_entry("rating", &made.grade.rating)?;
        for (name, value) in to_fields("its answer", &made.answer).map_err(S::Error::custom)? {
            map.serialize_entry(&name, &value)?;
        }
        map.end()
    }
}
