//! What the name of the output file asks for.

use std::path::PathBuf;

use crossgrain::Error;
use crossgrain::crossword::Format;

use crate::pictures;
use crate::session::Session;

/// In lower case; empty if there is none.
pub(crate) fn extension(session: &Session) -> String {
    let extension = session.matches.get_one::<PathBuf>("output").and_then(|path| path.extension());
    extension.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Keeps a report or JSON from being saved as a puzzle or a picture, perhaps over a real one.
pub(crate) fn refuse_text(
    session: &Session,
    verb: &str,
    writes_puzzle: bool,
    draws: bool,
) -> Result<(), Error> {
    let extension = extension(session);
    let is_able = match () {
        () if pictures::wanted(session) => draws,
        () if Format::from_extension(&extension).is_some() => writes_puzzle,
        () => return Ok(()),
    };
    match (is_able, session.wants_json()) {
        (false, _) => Err(Error::Usage(format!("{verb} cannot write .{extension}, only text"))),
        (_, true) => Err(Error::Usage(format!("--json cannot be written as .{extension}"))),
        _ => Ok(()),
    }
}
