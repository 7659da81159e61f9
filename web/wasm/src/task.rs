//! One run of an operation, with its records sent as they come.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use crossgrain::drawing::Layout;
use crossgrain::operation::{Ending, Operation, Record};
use crossgrain::session::{self, Request, Session};
use crossgrain::unstable::EditorPuzzle;
use crossgrain::{DrawOptions, Error, Input, Kind, Registry};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::inputs::{Inputs, WordListRecipe};
use crate::wording::spell_all;
use crate::{editor, host};

static REGISTRY: LazyLock<Registry> = LazyLock::new(crossgrain::registry);

/// The page holds all of a run's drawings. Past this, its records come without them.
const MAX_DRAWING_BYTES: usize = 200 << 20;

/// An operation to run.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    kind: String,
    operation: String,
    /// The name of its file.
    puzzle: Option<String>,
    /// In place of a file. Each answer then comes with its `fill`.
    crossword: Option<EditorPuzzle>,
    /// The kind's, the operation's and the search's, all together.
    #[serde(default)]
    settings: Map<String, Value>,
    #[serde(default)]
    forms: Forms,
    /// Leaves out the records that hold no answer, such as the thousands of candidates that a stop
    /// leaves unjudged.
    #[serde(default)]
    answers_only: bool,
    lists: Vec<WordListRecipe>,
}

/// What is wanted of each record besides its JSON.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Forms {
    text: bool,
    layouts: Vec<Layout>,
    letter_counts: bool,
    /// A file's extension.
    file: Option<String>,
    #[serde(skip)]
    drawing_bytes: usize,
}

impl Task {
    /// Sends each record, and says how the run ended.
    pub fn run(mut self) -> Result<Value, Error> {
        let (solver, operation) = find(&self.kind, &self.operation)?;
        let inputs = Arc::new(Inputs::new(&self.lists, self.crossword.as_ref())?);
        let is_for_puzzle = |(name, _): &(String, Value)| {
            operation.takes_puzzle && solver.info().settings.iter().any(|it| it.name == name)
        };
        let (for_puzzle, for_run): (Map<_, _>, _) =
            self.settings.into_iter().partition(is_for_puzzle);
        let session = if operation.takes_puzzle {
            let input = match (&self.puzzle, &self.crossword) {
                (Some(file), _) => host::open(file)?,
                (None, Some(_)) => Input::new(EditorPuzzle::NAME, ""),
                (None, None) => Input::new("", ""),
            };
            Session::open(solver, &input.with_resolver(inputs.clone()), for_puzzle)?
        } else {
            Session::empty(solver)
        };

        let cancel = host::cancel();
        let request = Request::new(for_run).resolver(inputs).cancel(&cancel);
        let mut sent = Ok(());
        let report = session.run(operation.name, &request, &mut |record| {
            let goes_on = if self.answers_only && record.answer().is_none() {
                !cancel.is_triggered()
            } else {
                sent = self.forms.send(&record, self.crossword.as_ref());
                sent.is_ok()
            };
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        sent?;

        let mut warnings = if operation.shows_warnings { session.warnings() } else { Vec::new() };
        warnings.extend(report.warnings);
        if self.forms.drawing_bytes > MAX_DRAWING_BYTES {
            warnings.push("there are too many results to draw, so the last have no picture".into());
        }
        let ending = match report.ending {
            Ending::Answered => "answered",
            Ending::Refuted => "refuted",
            Ending::Stopped => "stopped",
        };
        let (notes, warnings) = (spell_all(&report.notes), spell_all(&warnings));
        Ok(json!({"ending": ending, "notes": notes, "warnings": warnings}))
    }
}

/// The operation, and the kind or maker that has it.
fn find(kind: &str, name: &str) -> Result<(&'static Kind, Operation), Error> {
    let no_kind = || Error::Usage(format!("there is no kind '{kind}'"));
    let operations = session::operations(REGISTRY.get(kind).ok_or_else(no_kind)?)?;
    let found = operations.into_iter().find(|(_, operation)| operation.name == name);
    found.ok_or_else(|| Error::Usage(format!("{kind} has no operation '{name}'")))
}

impl Forms {
    fn send(&mut self, record: &Record, crossword: Option<&EditorPuzzle>) -> Result<(), Error> {
        let (mut forms, mut drawings) = (Map::new(), Map::new());
        forms.extend(record.json()?.map(|json| ("json".to_owned(), json)));
        if let Some((puzzle, answer)) = crossword.zip(record.answer()) {
            forms.insert("fill".to_owned(), editor::fill(puzzle, answer)?);
        }
        if self.text {
            forms.extend(record.text().map(|text| ("text".to_owned(), text.into())));
        }
        let has_room = self.drawing_bytes <= MAX_DRAWING_BYTES;
        for &layout in self.layouts.iter().filter(|_| has_room) {
            let options = DrawOptions::new().layout(layout).letter_counts(self.letter_counts);
            // As a string, since only the renderer reads it.
            if let (Value::String(name), Some(drawing)) = (json!(layout), record.draw(&options)) {
                let drawing = serde_json::to_string(&drawing).expect("a drawing is plain data");
                self.drawing_bytes += drawing.len();
                drawings.insert(name, drawing.into());
            }
        }
        forms.insert("drawings".to_owned(), drawings.into());
        if let Some(extension) = &self.file
            && record.line_type() != "summary"
        {
            let file = session::file_of(&REGISTRY, record, extension)?;
            host::attach(&file.bytes);
            forms.insert("warnings".to_owned(), spell_all(&file.warnings).into());
        }
        host::send("record", forms.into());
        Ok(())
    }
}
