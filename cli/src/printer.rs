//! Answers as the user wants them: text, JSON, pictures or a puzzle file.

use std::env;

use crossgrain::{Answer, DrawOptions, Drawing, Export, Job};
use serde_json::{Map, Value};

use crate::exit::Failure;
use crate::file_type::{self, FileType};
use crate::session::Session;
use crate::{console, pictures};

/// What answers are written as.
pub(crate) enum Form {
    Text,
    Coloured,
    Json,
    Picture(DrawOptions),
    /// In the format of this extension.
    PuzzleFile(String),
}

/// An answer that is ready to be written.
pub(crate) enum Rendered {
    Text(String),
    Json(Map<String, Value>),
    /// `None` if the kind has no pictures.
    Picture(Option<Drawing>),
    PuzzleFile(Export),
}

impl Form {
    pub(crate) fn of(session: &Session, job: &dyn Job) -> Result<Self, Failure> {
        let extension = file_type::extension(&session.matches);
        match FileType::of(&session.matches) {
            FileType::Picture => Ok(Self::Picture(pictures::options(session))),
            _ if job.exports(&extension)? => match session.wants_json() {
                true => Err(file_type::json_refused(&extension)),
                false => Ok(Self::PuzzleFile(extension)),
            },
            FileType::Puzzle => Err(Failure::usage(format!(
                "the '{}' kind cannot be written as .{extension}",
                session.kind
            ))),
            FileType::Text if session.wants_json() => Ok(Self::Json),
            FileType::Text if may_colour(session) => Ok(Self::Coloured),
            FileType::Text => Ok(Self::Text),
        }
    }

    pub(crate) fn render(&self, answer: &dyn Answer) -> Result<Rendered, Failure> {
        Ok(match self {
            Self::Text => Rendered::Text(answer.text()),
            Self::Coloured => Rendered::Text(answer.highlight().unwrap_or_else(|| answer.text())),
            Self::Json => Rendered::Json(answer.json()?),
            Self::Picture(options) => Rendered::Picture(answer.draw(options)),
            Self::PuzzleFile(extension) => Rendered::PuzzleFile(answer.export(extension)?),
        })
    }
}

fn may_colour(session: &Session) -> bool {
    session.output.is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Writes answers as they come, but for pictures, which it gathers into one book.
pub(crate) struct Printer<'a> {
    session: &'a Session,
    book: Option<Drawing>,
    /// What the output leaves out.
    warnings: Vec<String>,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(session: &'a Session) -> Self {
        Self { session, book: None, warnings: Vec::new() }
    }

    pub(crate) fn print(&mut self, answer: Rendered) -> Result<(), Failure> {
        match answer {
            Rendered::Text(text) => self.session.output.text(&text),
            Rendered::Json(fields) => self.session.output.json("solution", fields.into()),
            Rendered::PuzzleFile(export) => {
                self.warnings.extend(export.warnings);
                self.session.output.bytes(&export.bytes)
            }
            Rendered::Picture(None) => {
                Err(Failure::usage(format!("the '{}' kind has no pictures", self.session.kind)))
            }
            Rendered::Picture(Some(drawing)) => {
                match &mut self.book {
                    Some(book) => {
                        book.sheets.extend(drawing.sheets);
                        book.warnings.extend(drawing.warnings);
                    }
                    None => self.book = Some(drawing),
                }
                Ok(())
            }
        }
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.warnings.iter().for_each(console::warning);
        self.book.map_or(Ok(()), |book| pictures::write(self.session, &book))
    }
}
