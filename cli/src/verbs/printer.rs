//! Records as the user wants them: text, JSON, pictures or a puzzle file.

use std::env;

use clap::ArgMatches;
use crossgrain::Feature;
use crossgrain::operation::{Operation, Record};
use crossgrain::session::{self, Session};

use super::album::Album;
use crate::args::file_type::{self, FileType};
use crate::output::console;
use crate::output::exit::Failure;
use crate::output::writer::Output;

/// What records are written as.
#[derive(PartialEq)]
pub(super) enum Form {
    Text,
    Json,
    Picture,
    /// The kind's format for the output's extension.
    PuzzleFile,
}

impl Form {
    /// Refuses what cannot be written before any time is spent on a search.
    pub(super) fn choose(
        matches: &ArgMatches,
        wanted: FileType,
        kind: &str,
        operation: &Operation,
        session: &Session,
    ) -> Result<Self, Failure> {
        if wanted == FileType::Picture {
            return Ok(Self::Picture);
        }
        let (extension, is_json) = (file_type::extension(matches), matches.get_flag("json"));
        let exports = match session.job().or_else(|| Some(session.batch()?.puzzles().next()?.1)) {
            _ if !operation.has(Feature::Files) => false,
            Some(job) => job.exports(&extension)?,
            None => wanted == FileType::Puzzle,
        };
        match (exports, wanted) {
            (true, _) if is_json => Err(file_type::json_refused(&extension)),
            (true, _) => Ok(Self::PuzzleFile),
            (false, FileType::Puzzle) => {
                Err(Failure::usage(format!("the '{kind}' kind cannot be written as .{extension}")))
            }
            (false, _) => Ok(if is_json { Self::Json } else { Self::Text }),
        }
    }
}

/// Writes records as they come, but for pictures, which it gathers into one file.
pub(super) struct Printer<'a> {
    output: &'a Output,
    form: Form,
    kind: &'a str,
    /// The output's, if the operation can write the kind's own formats.
    extension: Option<String>,
    is_coloured: bool,
    has_printed_solution: bool,
    /// Whether the latest text of a batch had several lines.
    was_tall: Option<bool>,
    pub(super) album: Album<'a>,
    /// What the output leaves out.
    warnings: Vec<String>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(
        matches: &'a ArgMatches,
        output: &'a Output,
        form: Form,
        kind: &'a str,
        extension: Option<String>,
    ) -> Self {
        let is_coloured = output.is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").is_none_or(|name| name != "dumb");
        Self {
            output,
            form,
            kind,
            extension,
            is_coloured,
            has_printed_solution: false,
            was_tall: None,
            album: Album::new(matches),
            warnings: Vec::new(),
        }
    }

    pub(super) fn print(&mut self, record: &Record) -> Result<(), Failure> {
        match &self.form {
            Form::Json => self.output.json(record),
            Form::Picture => match record.draw(&self.album.options()) {
                Some(drawing) => self.album.add(drawing),
                None if record.answer().is_none() => Ok(()),
                None => Err(Failure::usage(format!("the '{}' kind has no pictures", self.kind))),
            },
            Form::Text | Form::PuzzleFile => {
                let export = self.extension.as_ref().map(|extension| record.export(extension));
                match export.transpose()?.flatten() {
                    Some(export) => {
                        self.warnings.extend(export.warnings);
                        match self.form {
                            Form::Text => self.output.text(&String::from_utf8_lossy(&export.bytes)),
                            _ => self.output.bytes(&export.bytes),
                        }
                    }
                    None if self.form == Form::Text => self.print_text(record),
                    None => Ok(()),
                }
            }
        }
    }

    fn print_text(&mut self, record: &Record) -> Result<(), Failure> {
        let Some(text) = record.text() else { return Ok(()) };
        // In a batch, an answer of several lines is set off from its neighbours.
        if record.line().is_some() {
            let is_tall = text.lines().nth(1).is_some();
            if self.was_tall.replace(is_tall).is_some_and(|was_tall| was_tall || is_tall) {
                self.output.text("\n")?;
            }
        }
        // Any other solutions have a blank line between them.
        if let Some(answer) = record.answer()
            && record.line_type() == "solution"
            && record.line().is_none()
        {
            if self.has_printed_solution {
                self.output.text("\n")?;
            } else if self.extension.is_some() && self.output.is_file() {
                self.warnings.extend(answer.job().lost_in_text());
            }
            self.has_printed_solution = true;
        }
        // Colour is left out of text that has escape sequences of its own, so that none gets through.
        if self.is_coloured && session::printable(&text) == text {
            self.output.coloured(&record.highlight().unwrap_or(text))
        } else {
            self.output.text(&text)
        }
    }

    /// Writes what was held back. Returns whether the output is worth keeping: JSON always is,
    /// since it ends with a summary.
    pub(super) fn finish(self, matches: &ArgMatches, has_results: bool) -> Result<bool, Failure> {
        if !has_results && self.form != Form::Json {
            return Ok(false);
        }
        if matches!(self.form, Form::Text | Form::Json) {
            session::text_under(&file_type::extension(matches)).inspect(|it| console::warning(it));
        }
        self.warnings.iter().for_each(console::warning);
        if !self.album.is_empty() {
            self.album.warnings.iter().for_each(console::warning);
            self.output.bytes(&self.album.render()?)?;
        }
        Ok(!self.album.is_empty() || self.form != Form::Picture)
    }
}
