//! `-o x.svg` and `-o x.pdf`, and colour on a terminal.

use std::env;
use std::path::PathBuf;

use clap::Arg;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use crossgrain::drawing::Layout;
use crossgrain::{DrawOptions, Drawing, Error, Font, Paper, Renderer};

use crate::arguments::{flag, option};
use crate::exit::Failure;
use crate::session::Session;

const LAYOUTS: &[(&str, Layout)] = &[
    ("both", Layout::Both),
    ("puzzle", Layout::Puzzle),
    ("solution", Layout::Solution),
    ("submission", Layout::Submission),
];
const PAPERS: &[(&str, Paper)] = &[("a4", Paper::A4), ("letter", Paper::Letter)];

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Pdf,
}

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
    format(session).is_some()
}

pub(crate) fn options(session: &Session) -> DrawOptions {
    DrawOptions::new()
        .layout(session.matches.get_one("layout").copied().unwrap_or_default())
        .letter_counts(session.matches.get_flag("letter-counts"))
}

/// Writes what `draw` gives, which is `None` for a kind that has no pictures.
pub(crate) fn write(
    session: &Session,
    draw: impl FnOnce(&DrawOptions) -> Option<Drawing>,
) -> Result<(), Failure> {
    let matches = &session.matches;
    let drawing = draw(&options(session))
        .ok_or_else(|| Error::Usage(format!("the '{}' kind has no pictures", session.kind)))?;
    let renderer = Renderer::new().paper(matches.get_one("paper").copied().unwrap_or_default());
    let fonts = matches.get_many::<Font>("font").into_iter().flatten().cloned();
    let renderer = fonts.fold(renderer, Renderer::font);
    match format(session) {
        Some(Format::Pdf) => session.output.bytes(&renderer.pdf(&drawing)?),
        Some(Format::Svg) | None => session.output.text(&renderer.svg(&drawing)?),
    }
}

/// Whether results may have ANSI colour in them.
pub(crate) fn may_colour(session: &Session) -> bool {
    session.output.is_terminal()
        && !session.wants_json()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn format(session: &Session) -> Option<Format> {
    let extension = session.matches.get_one::<PathBuf>("output")?.extension()?;
    match extension.to_ascii_lowercase().to_str()? {
        "svg" => Some(Format::Svg),
        "pdf" => Some(Format::Pdf),
        _ => None,
    }
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |given: String| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.expect("clap lets only these through").1
    })
}
