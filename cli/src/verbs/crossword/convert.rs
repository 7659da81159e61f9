//! `convert`: the crossword as it is, in another format.

use crossgrain::crossword::Format;

use crate::exit::{Exit, Failure};
use crate::file_type::FileType;
use crate::session::Session;
use crate::verbs::Verb;
use crate::{console, file_type, pictures};

pub(super) const VERB: Verb = Verb {
    name: super::CONVERT,
    about: "Write the puzzle, without filling it, as -o says: .puz, .ipuz, .xd, .svg, .pdf or text",
    arguments: pictures::arguments,
    searches: false,
    writes: FileType::Puzzle,
    run,
    run_batch: None,
};

fn run(session: &Session) -> Result<Exit, Failure> {
    let filler = super::filler(session)?;
    let crossword = filler.crossword();
    crossword.warnings().iter().for_each(console::warning);
    if session.wants_json() {
        return super::info::run(session);
    }
    if pictures::wanted(session) {
        pictures::write(session, &filler.draw(&pictures::options(session)))?;
        return Ok(Exit::Answered);
    }
    let format = Format::from_extension(&file_type::extension(&session.matches));
    let export = crossword.export(format.unwrap_or(Format::Grid))?;
    export.warnings.iter().for_each(console::warning);
    session.output.bytes(&export.bytes)?;
    Ok(Exit::Answered)
}
