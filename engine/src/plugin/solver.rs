//! The trait that a puzzle kind implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::drawing::{DrawOptions, Drawing};
use super::export::Export;
use super::info::Info;
use super::input::Input;
use super::operation::Operation;
use super::plan::Plan;
use super::violation::Violation;
use crate::problem::Error;

/// A puzzle kind. It states the rules; counting, limits, threads, seeds and JSON come free.
pub trait Solver: Send + Sync + 'static {
    /// What the user may set. Each field is declared by a [`Setting`](crate::Setting) of the same name in
    /// [`info`](Self::info), and must have a default for when it is not given.
    type Settings: Default + DeserializeOwned;
    /// A puzzle with all that is needed to solve it.
    type Puzzle: Send + Sync + 'static;
    /// One solution. It must serialise to a map, whose fields make the JSON `solution` line.
    type Answer: Serialize + Send + Sync + 'static;

    /// The kind's name, summary, example and settings.
    fn info(&self) -> Info;

    /// Reads a puzzle. Any file that it or the settings name should come from
    /// [`Input::resolver`], as the caller may have no file system.
    fn parse(&self, input: &Input, settings: &Self::Settings) -> Result<Self::Puzzle, Error>;

    /// Says how to get the answers: a model and its decoder, or a direct answer.
    fn plan(&self, puzzle: &Self::Puzzle) -> Result<Plan<Self::Answer>, Error>;

    /// Whether [`plan`](Self::plan) is sure to take no more than some tens of milliseconds. If not,
    /// it runs on a thread that a time limit can leave behind, which costs about half a millisecond.
    fn plans_quickly(&self, _puzzle: &Self::Puzzle) -> bool {
        false
    }

    /// Checks an answer against the rules. It should share no logic with the plan.
    fn verify(&self, puzzle: &Self::Puzzle, answer: &Self::Answer) -> Result<(), Violation>;

    /// An answer as text, with every line ended.
    fn write(&self, puzzle: &Self::Puzzle, answer: &Self::Answer) -> String;

    /// Reads back what [`write`](Self::write) gave. An answer that can be read but is wrong is
    /// for [`verify`](Self::verify) to refuse.
    fn read(&self, puzzle: &Self::Puzzle, input: &Input) -> Result<Self::Answer, Error>;

    /// The kind's own verbs, beside `solve`, `count`, `check` and `graph`.
    fn operations(&self) -> Vec<Operation> {
        Vec::new()
    }

    /// The parts of a file that holds many puzzles, each made by [`Input::line`], or `None` if
    /// it holds one. They are solved as a [`Batch`](crate::Batch), so their answers must have no
    /// blank line.
    fn split(&self, _input: &Input) -> Option<Vec<Input>> {
        None
    }

    /// Whether files with this extension, given with no dot and in lower case, are in a format
    /// of the kind's own, for [`export`](Self::export) to write.
    ///
    /// # Errors
    /// If they are, but no answer to this puzzle could be written in it.
    fn exports(&self, _puzzle: &Self::Puzzle, _extension: &str) -> Result<bool, Error> {
        Ok(false)
    }

    /// The puzzle with its answer, as a whole file in a format that [`exports`](Self::exports)
    /// accepts.
    fn export(
        &self,
        puzzle: &Self::Puzzle,
        answer: &Self::Answer,
        _extension: &str,
    ) -> Result<Export, Error> {
        Ok(Export::new(self.write(puzzle, answer), Vec::new()))
    }

    /// A warning of what the puzzle has that [`write`](Self::write) leaves out.
    fn lost_in_text(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }

    /// A picture of an answer, if the kind has one.
    fn draw(
        &self,
        _puzzle: &Self::Puzzle,
        _answer: &Self::Answer,
        _options: &DrawOptions,
    ) -> Option<Drawing> {
        None
    }

    /// An answer as text with ANSI colour, for a terminal, if the kind has that.
    fn highlight(&self, _puzzle: &Self::Puzzle, _answer: &Self::Answer) -> Option<String> {
        None
    }

    /// What is odd about the puzzle or its files, though not wrong.
    fn warnings(&self, _puzzle: &Self::Puzzle) -> Vec<String> {
        Vec::new()
    }

    /// Remarks on an answer, for a person.
    fn notes(&self, _puzzle: &Self::Puzzle, _answer: &Self::Answer) -> Vec<String> {
        Vec::new()
    }

    /// What to tell a person whose puzzle proved to have no solution.
    fn why_unsolvable(&self, _puzzle: &Self::Puzzle) -> Option<String> {
        None
    }
}
