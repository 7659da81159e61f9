//! One result of an operation, in whichever form the front end wants.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::plugin::drawing::{DrawOptions, Drawing};
use crate::plugin::export::Export;
use crate::plugin::job::Answer;
use crate::problem::Error;
use crate::search::Summary;

/// Takes records as they come, and breaks when it wants no more.
pub type Sink<'a> = dyn FnMut(Record) -> ControlFlow<()> + Send + 'a;

type Fields = Map<String, Value>;
type Serialise = dyn Fn() -> Result<Fields, Error> + Send + Sync;
type Draw = dyn Fn(&DrawOptions) -> Drawing + Send + Sync;
type Write = dyn Fn(&str) -> Result<Export, Error> + Send + Sync;

/// A result: a typed line of JSON, and perhaps text, a picture and files. Only the forms that are
/// asked for are made. A record that holds an answer takes from it any form that it lacks.
#[derive(Default)]
#[must_use]
pub struct Record {
    line_type: &'static str,
    fields: Option<Box<Serialise>>,
    text: Option<String>,
    draw: Option<Box<Draw>>,
    write: Option<Box<Write>>,
    answer: Option<Box<dyn Answer>>,
    in_batch: Option<(usize, Option<Summary>)>,
}

impl Record {
    /// A line of JSON with this `type`. `fields` must serialise to a map.
    pub fn new(line_type: &'static str, fields: impl Serialize + Send + Sync + 'static) -> Self {
        let fields = Box::new(move || to_fields("its record", &fields));
        Self { line_type, fields: Some(fields), ..Self::default() }
    }

    /// A `solution`, in all the forms that its kind has.
    pub fn solution(answer: Box<dyn Answer>) -> Self {
        Self { line_type: "solution", ..Self::default() }.with_answer(answer)
    }

    /// Sets the text, in which every line must be ended. Alone on [`Record::default`], it makes a
    /// record that JSON leaves out.
    pub fn with_text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// Sets the picture.
    pub fn with_picture(
        self,
        draw: impl Fn(&DrawOptions) -> Drawing + Send + Sync + 'static,
    ) -> Self {
        Self { draw: Some(Box::new(draw)), ..self }
    }

    /// `write` makes a whole file for any extension, or for none.
    pub fn with_file(
        self,
        write: impl Fn(&str) -> Result<Export, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { write: Some(Box::new(write)), ..self }
    }

    /// Attaches an answer, such as the one that proves what the record says.
    pub fn with_answer(self, answer: Box<dyn Answer>) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Says which puzzle of a batch it is about, by its line, and what any search of that did.
    #[doc(hidden)]
    pub fn in_batch(self, line: usize, summary: Option<Summary>) -> Self {
        Self { in_batch: Some((line, summary)), ..self }
    }

    /// The `type` of its JSON.
    pub fn line_type(&self) -> &'static str {
        self.line_type
    }

    /// The answer that it holds.
    pub fn answer(&self) -> Option<&dyn Answer> {
        self.answer.as_deref()
    }

    /// In a batch, its puzzle's line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.in_batch?.0)
    }

    /// In a batch, what the search of its puzzle did.
    pub fn summary(&self) -> Option<Summary> {
        self.in_batch?.1
    }

    /// Its line of JSON: the `type`, any `line` of a batch, and then its fields.
    pub fn json(&self) -> Result<Option<Value>, Error> {
        let mut json = match (&self.fields, &self.answer) {
            (Some(fields), _) => fields()?,
            (None, Some(answer)) => answer.json()?,
            (None, None) => return Ok(None),
        };
        // A field of the plugin's that has one of these names keeps its value.
        let own =
            [self.line().map(|line| ("line", line.into())), Some(("type", self.line_type.into()))];
        for (name, value) in own.into_iter().flatten() {
            let value = json.shift_remove(name).unwrap_or(value);
            json.shift_insert(0, name.to_owned(), value);
        }
        Ok(Some(json.into()))
    }

    /// Its text.
    pub fn text(&self) -> Option<String> {
        self.text.clone().or_else(|| Some(self.answer()?.text()))
    }

    /// Its text, with ANSI colour if it has that.
    pub fn highlight(&self) -> Option<String> {
        self.text.clone().or_else(|| self.answer()?.highlight()).or_else(|| self.text())
    }

    /// Its picture.
    pub fn draw(&self, options: &DrawOptions) -> Option<Drawing> {
        match &self.draw {
            Some(draw) => Some(draw(options)),
            None => self.answer()?.draw(options),
        }
    }

    /// A whole file for an extension, given with no dot and in lower case. `None` says that it has
    /// no such format, so that its text must serve.
    pub fn export(&self, extension: &str) -> Result<Option<Export>, Error> {
        match (&self.write, self.answer()) {
            (Some(write), _) => write(extension).map(Some),
            (None, Some(answer)) if answer.job().exports(extension)? => {
                answer.export(extension).map(Some)
            }
            (None, _) => Ok(None),
        }
    }
}

/// Serialises a plugin's value, which the error calls `what`.
pub(in crate::plugin) fn to_fields(what: &str, value: &impl Serialize) -> Result<Fields, Error> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Error::Plugin(format!("{what} does not serialise to a map"))),
        // The value itself has refused, as one that is too large does.
        Err(error) if error.is_data() => Err(Error::Usage(error.to_string())),
        Err(error) => Err(Error::Plugin(format!("{what} does not serialise: {error}"))),
    }
}
