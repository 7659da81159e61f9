//! What the name of the output file asks for.

use std::path::Path;

use clap::ArgMatches;
use crossgrain::{Feature, Registry};

use super::{book, flags};
use crate::output::exit::Failure;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileType {
    Text,
    Picture,
    /// Some kind's own format.
    Puzzle,
}

/// In lower case; empty if there is none.
pub(crate) fn extension(matches: &ArgMatches) -> String {
    let extension = flags::file(matches, "output").and_then(Path::extension);
    extension.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The type asked for, if a verb with these `features` can write it. That keeps a report or JSON
/// from being saved as a puzzle or a picture, perhaps over a real one.
pub(crate) fn wanted(
    matches: &ArgMatches,
    registry: &Registry,
    verb: &str,
    features: &[Feature],
) -> Result<FileType, Failure> {
    let extension = extension(matches);
    let (wanted, needs) = match &*extension {
        "svg" | "pdf" => (FileType::Picture, Feature::Pictures),
        _ if book::is_wanted(matches) => {
            return Err(Failure::usage(
                "several files, or the flags of a book, need -o with a .pdf or .svg file",
            ));
        }
        other if registry.has_extension(other) => (FileType::Puzzle, Feature::Files),
        _ => return Ok(FileType::Text),
    };
    if !features.contains(&needs) {
        let able = if features.contains(&Feature::Pictures) { "text or a picture" } else { "text" };
        Err(Failure::usage(format!("{verb} cannot write .{extension}, only {able}")))
    } else if matches.get_flag("json") {
        Err(json_refused(&extension))
    } else {
        Ok(wanted)
    }
}

pub(crate) fn json_refused(extension: &str) -> Failure {
    Failure::usage(format!("--json cannot be written as .{extension}"))
}
