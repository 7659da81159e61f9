//! What the name of the output file asks for.

use std::path::Path;

use clap::ArgMatches;
use crossgrain::crossword::Format;

use crate::arguments;
use crate::exit::Failure;

/// In order: a verb that writes one type writes those before it too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileType {
    Text,
    Picture,
    Puzzle,
}

impl FileType {
    pub(crate) fn of(matches: &ArgMatches) -> Self {
        match &*extension(matches) {
            "svg" | "pdf" => Self::Picture,
            other if Format::from_extension(other).is_some() => Self::Puzzle,
            _ => Self::Text,
        }
    }
}

/// In lower case; empty if there is none.
pub(crate) fn extension(matches: &ArgMatches) -> String {
    let extension = arguments::file(matches, "output").and_then(Path::extension);
    extension.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Keeps a report or JSON from being saved as a puzzle or a picture, perhaps over a real one.
pub(crate) fn check(matches: &ArgMatches, verb: &str, writes: FileType) -> Result<(), Failure> {
    let (wanted, extension) = (FileType::of(matches), extension(matches));
    if wanted > writes {
        let able = if writes == FileType::Text { "text" } else { "text or a picture" };
        Err(Failure::usage(format!("{verb} cannot write .{extension}, only {able}")))
    } else if wanted != FileType::Text && matches.get_flag("json") {
        Err(json_refused(&extension))
    } else {
        Ok(())
    }
}

pub(crate) fn json_refused(extension: &str) -> Failure {
    Failure::usage(format!("--json cannot be written as .{extension}"))
}
