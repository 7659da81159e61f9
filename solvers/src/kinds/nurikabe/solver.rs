//! Nurikabe as a plugin.

use crossgrain_engine::{DrawOptions, Drawing, Error, Info, Input, Plan, Solver, Violation};

use super::puzzle::Nurikabe;
use super::verify;
use crate::grid::{Grid, Marking};

/// The `nurikabe` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct NurikabeSolver;

impl Solver for NurikabeSolver {
    type Settings = ();
    type Puzzle = Nurikabe;
    type Answer = Grid<Marking>;

    fn info(&self) -> Info {
        Info::new("nurikabe", "Find the sea between a Nurikabe's islands")
            .example(". 1 . . .\n. . 5 . .\n. . . . .\n2 . . . .\n. . . . 1\n")
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        crate::grid::split(input)
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Nurikabe, Error> {
        Nurikabe::from_input(input)
    }

    fn plan(&self, puzzle: &Nurikabe) -> Result<Plan<Self::Answer>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &Nurikabe) -> bool {
        puzzle.clues.cells().len() <= 50 * 50
    }

    fn verify(&self, puzzle: &Nurikabe, answer: &Self::Answer) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Nurikabe, answer: &Self::Answer) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &Nurikabe, input: &Input) -> Result<Self::Answer, Error> {
        Marking::read_answer(input, true)
    }

    fn draw(&self, puzzle: &Nurikabe, answer: &Self::Answer, how: &DrawOptions) -> Option<Drawing> {
        Some(puzzle.draw(Some(answer), how))
    }

    fn why_unsolvable(&self, puzzle: &Nurikabe) -> Option<String> {
        verify::evident_contradiction(puzzle)
    }

    fn warnings(&self, puzzle: &Nurikabe) -> Vec<String> {
        Vec::from_iter(puzzle.warning.clone())
    }
}
