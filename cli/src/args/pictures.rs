//! `-o x.svg` and `-o x.pdf`.

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgMatches};
use crossgrain::drawing::Layout;
use crossgrain::{DrawOptions, Feature, Font, PageSize, Renderer};

use super::flags::{self, flag, one_of, option};

const HEADING: &str = "Pictures (-o x.svg, -o x.pdf)";
const LAYOUTS: &[(&str, Layout)] = &[
    ("both", Layout::Both),
    ("puzzle", Layout::Puzzle),
    ("solution", Layout::Solution),
    ("submission", Layout::Submission),
];
/// It differs from the flag's name, which a kind may have taken for a setting of its own.
const BLACK_AND_WHITE: &str = "pictures:black-and-white";

/// Every flag, with the feature that it belongs to.
pub(crate) fn arguments() -> Vec<(Feature, Arg)> {
    let layout = option("layout", "LAYOUT", "Which pages to draw [default: both]");
    let counts = flag("letter-counts", "End each clue with its letter count, such as (4,3)");
    let paper = option(
        "paper",
        "PAPER",
        "a4, a5, letter, or a size such as 6x9 or 170x240mm [default: a4]",
    );
    // Read at once, so that a wrong name does not cost a search.
    let font =
        option("font", "FILE", "A .ttf or .otf font to use before the built-in one; repeatable")
            .value_parser(PathBufValueParser::new().try_map(Font::from_path));
    let all = [
        (Feature::Pictures, layout.value_parser(one_of(LAYOUTS))),
        (Feature::LetterCounts, counts),
        (Feature::Pictures, paper.value_parser(str::parse::<PageSize>)),
        (Feature::Pictures, font.action(clap::ArgAction::Append)),
    ];
    all.map(|(feature, flag)| (feature, flag.help_heading(HEADING))).into()
}

pub(crate) fn black_and_white() -> Arg {
    flag("black-and-white", "Use black ink alone").id(BLACK_AND_WHITE).help_heading(HEADING)
}

pub(crate) fn options(matches: &ArgMatches) -> DrawOptions {
    DrawOptions::new()
        .layout(matches.get_one("layout").copied().unwrap_or_default())
        .letter_counts(matches.get_flag("letter-counts"))
}

pub(crate) fn renderer(matches: &ArgMatches) -> Renderer {
    let renderer = Renderer::new().black_and_white(flags::is_given(matches, BLACK_AND_WHITE));
    let renderer =
        matches.get_one("paper").copied().into_iter().fold(renderer, Renderer::page_size);
    matches.get_many::<Font>("font").into_iter().flatten().cloned().fold(renderer, Renderer::font)
}
