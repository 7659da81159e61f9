//! Slitherlink as a plugin.

use crossgrain_engine::{DrawOptions, Drawing, Error, Info, Input, Plan, Solver, Violation};

use super::puzzle::Slitherlink;
use super::{draw, verify};
use crate::grid::{Grid, Marking};

/// The `slitherlink` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct SlitherlinkSolver;

impl Solver for SlitherlinkSolver {
    type Settings = ();
    type Puzzle = Slitherlink;
    type Answer = Grid<Marking>;

    fn info(&self) -> Info {
        Info::new("slitherlink", "Find a Slitherlink's loop, and mark the cells inside it")
            .example("3 . 2 2\n. . 1 2\n1 2 . .\n3 3 . 3\n")
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        crate::grid::split(input)
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Slitherlink, Error> {
        Slitherlink::from_input(input)
    }

    fn plan(&self, puzzle: &Slitherlink) -> Result<Plan<Self::Answer>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &Slitherlink) -> bool {
        puzzle.clues.cells().len() <= 50 * 50
    }

    fn verify(&self, puzzle: &Slitherlink, answer: &Self::Answer) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Slitherlink, answer: &Self::Answer) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &Slitherlink, input: &Input) -> Result<Self::Answer, Error> {
        Marking::read_answer(input, false)
    }

    fn draw(
        &self,
        puzzle: &Slitherlink,
        answer: &Self::Answer,
        how: &DrawOptions,
    ) -> Option<Drawing> {
        Some(puzzle.draw(Some(answer), how))
    }

    fn highlight(&self, puzzle: &Slitherlink, answer: &Self::Answer) -> Option<String> {
        Some(draw::loop_as_text(puzzle, answer))
    }

    fn warnings(&self, puzzle: &Slitherlink) -> Vec<String> {
        Vec::from_iter(puzzle.warning.clone())
    }
}
