//! The trait that gives a kind `make`.

use super::brief::Brief;
use crate::plugin::input::{Input, Resolver};
use crate::plugin::tutor::{Grade, Tutor};
use crate::problem::{Error, Random};
use crate::search::{Budget, Options};

/// A kind that can make puzzles. It says what its clues are, and the engine does the rest:
///
/// 1. It finds a [random answer](Self::random_answer), and takes all the [clues](Self::clues) to it.
/// 2. While those allow a rival answer, it has them [changed](Self::change).
/// 3. It removes clues for as long as the answer stays unique and the puzzle is not too hard.
/// 4. If the level is still wrong it has the clues changed some more, and at last starts again.
///
/// [`Brief::make`] runs all that, and [`Registry::with_generator`](crate::Registry::with_generator) offers it as a verb.
pub trait Generator: Tutor + Sized {
    /// One thing that a puzzle tells its solver, such as a given digit and its place.
    type Clue: Clone;

    /// What to make if the user does not say.
    fn usual(&self) -> Brief;

    /// The puzzle that has these clues.
    ///
    /// # Errors
    /// [`Error::Usage`], if no puzzle can be of the brief's size.
    fn puzzle(&self, brief: &Brief, clues: &[Self::Clue]) -> Result<Self::Puzzle, Error>;

    /// Clues that are true of `answer`, as many as may be given at once. Any choice among them should
    /// come from `random`. It may lean towards the brief's level, which saves the engine some tries.
    fn clues(&self, brief: &Brief, answer: &Self::Answer, random: &mut Random) -> Vec<Self::Clue>;

    /// The puzzle in the text that [`parse`](crate::Solver::parse) reads, with every line ended.
    fn write_puzzle(&self, puzzle: &Self::Puzzle) -> String;

    /// The generator to use for one run of `make`, if the kind's settings call for another than this. Any
    /// file that they name should come from `resolver`.
    ///
    /// # Errors
    /// If a setting cannot be used.
    fn prepare(
        &self,
        _settings: &Self::Settings,
        _resolver: &dyn Resolver,
    ) -> Result<Option<Self>, Error> {
        Ok(None)
    }

    /// A small file that [`read_design`](Self::read_design) reads, for help. With none, help offers no file.
    fn design_example(&self) -> &'static str {
        ""
    }

    /// Reads the file that `make` is given as the answer that the new puzzle must have, such as a
    /// nonogram's picture. With `None`, the file is refused.
    ///
    /// # Errors
    /// If the file is malformed.
    fn read_design(&self, _input: &Input) -> Result<Option<Self::Answer>, Error> {
        Ok(None)
    }

    /// The puzzle for such an answer, which the engine then proves unique and grades. Or else, in words,
    /// why there is none and what to change.
    ///
    /// # Errors
    /// If a search fails. By default always, so a kind that reads designs must have its own.
    fn realise(
        &self,
        _design: &Self::Answer,
        _budget: &mut Budget,
    ) -> Result<Result<Self::Puzzle, String>, Error> {
        Err(Error::Plugin("it reads a design, but makes no puzzle of it".into()))
    }

    /// The row and column of a clue, from 0. In a symmetric puzzle, the clues of a place and of its
    /// opposite are removed together.
    fn place(&self, _clue: &Self::Clue) -> Option<(usize, usize)> {
        None
    }

    /// Whether a puzzle may do without this clue.
    fn can_remove(&self, _clue: &Self::Clue) -> bool {
        true
    }

    /// Any answer, or `None` to be asked again. By default it is a solution of the puzzle with no clues,
    /// searched for under `options`, which have a new seed each time.
    ///
    /// # Errors
    /// As [`puzzle`](Self::puzzle).
    fn random_answer(
        &self,
        brief: &Brief,
        options: &Options,
        _random: &mut Random,
    ) -> Result<Option<Self::Answer>, Error> {
        Ok(self.plan(&self.puzzle(brief, &[])?)?.first(options)?.0.solved())
    }

    /// Makes one small, random change to clues that are true of `answer`, and returns whether it could.
    /// If there is a `rival`, which they allow too, the change should rule that out. Otherwise it should
    /// lean towards the brief's level. The new clues may have another answer, and the engine undoes a change
    /// that leaves none. A kind whose clues are only ever removed has no need of this.
    fn change(
        &self,
        _brief: &Brief,
        _clues: &mut Vec<Self::Clue>,
        _answer: &Self::Answer,
        _rival: Option<&Self::Answer>,
        _random: &mut Random,
    ) -> bool {
        false
    }
}

/// A new puzzle.
#[non_exhaustive]
pub struct Made<G: Generator> {
    /// The puzzle.
    pub puzzle: G::Puzzle,
    /// Its only answer.
    pub answer: G::Answer,
    /// How hard it is.
    pub grade: Grade,
}
