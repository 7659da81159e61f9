//! `-o x.svg` and `-o x.pdf`.

use clap::Arg;
use clap::builder::{PathBufValueParser, TypedValueParser};
use crossgrain::drawing::Layout;
use crossgrain::{DrawOptions, Drawing, Font, Paper, Renderer};

use crate::arguments::{flag, one_of, option};
use crate::console;
use crate::exit::Failure;
use crate::file_type::{self, FileType};
use crate::session::Session;

const LAYOUTS: &[(&str, Layout)] = &[
    ("both", Layout::Both),
    ("puzzle", Layout::Puzzle),
    ("solution", Layout::Solution),
    ("submission", Layout::Submission),
];
const PAPERS: &[(&str, Paper)] = &[("a4", Paper::A4), ("letter", Paper::Letter)];

/// The flags that [`write`] reads.
pub(crate) fn arguments() -> Vec<Arg> {
    let options = [
        option("layout", "LAYOUT", "Which pages to draw [default: both]")
            .value_parser(one_of(LAYOUTS)),
        flag("letter-counts", "End each clue with its letter count, such as (4,3)"),
        option("paper", "PAPER", "The size of the pages [default: a4]")
            .value_parser(one_of(PAPERS))
            .ignore_case(true),
        // Read at once, so that a wrong name does not cost a search.
        option("font", "FILE", "A .ttf or .otf font to use before the built-in one; repeatable")
            .value_parser(PathBufValueParser::new().try_map(Font::from_path))
            .action(clap::ArgAction::Append),
    ];
    options.map(|argument| argument.help_heading("Pictures (-o x.svg, -o x.pdf)")).into()
}

/// Whether the output file's name asks for a picture.
pub(crate) fn wanted(session: &Session) -> bool {
    FileType::of(&session.matches) == FileType::Picture
}

pub(crate) fn options(session: &Session) -> DrawOptions {
    DrawOptions::new()
        .layout(session.matches.get_one("layout").copied().unwrap_or_default())
        .letter_counts(session.matches.get_flag("letter-counts"))
}

pub(crate) fn write(session: &Session, drawing: &Drawing) -> Result<(), Failure> {
    drawing.warnings.iter().for_each(console::warning);
    let matches = &session.matches;
    let renderer = Renderer::new().paper(matches.get_one("paper").copied().unwrap_or_default());
    let fonts = matches.get_many::<Font>("font").into_iter().flatten().cloned();
    let renderer = fonts.fold(renderer, Renderer::font);
    if file_type::extension(matches) == "pdf" {
        session.output.bytes(&renderer.pdf(drawing)?)
    } else {
        session.output.text(&renderer.svg(drawing)?)
    }
}
