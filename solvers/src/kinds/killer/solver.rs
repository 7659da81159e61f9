//! Killer sudoku as a plugin.

use crossgrain_engine::{DrawOptions, Drawing, Error, Info, Input, Plan, Solver, Violation};

use super::puzzle::Killer;
use super::{read, verify};
use crate::grid::Grid;

/// The `killer` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct KillerSolver;

impl Solver for KillerSolver {
    type Settings = ();
    type Puzzle = Killer;
    type Answer = Grid<u8>;

    fn info(&self) -> Info {
        Info::new("killer", "Solve a killer sudoku, from a grid of sums above a grid of cages")
            .example("9 . . 4\n5 . 7 .\n6 4 . .\n. . 5 .\n\nA A A B\nC C D B\nE F D D\nE F G G\n")
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        crate::grid::split(input)
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Killer, Error> {
        Killer::from_input(input)
    }

    fn plan(&self, puzzle: &Killer) -> Result<Plan<Self::Answer>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, _: &Killer) -> bool {
        true
    }

    fn verify(&self, puzzle: &Killer, answer: &Self::Answer) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Killer, answer: &Self::Answer) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &Killer, input: &Input) -> Result<Self::Answer, Error> {
        read::answer(input)
    }

    fn draw(&self, puzzle: &Killer, answer: &Self::Answer, how: &DrawOptions) -> Option<Drawing> {
        Some(puzzle.draw(Some(answer), how))
    }

    fn warnings(&self, puzzle: &Killer) -> Vec<String> {
        puzzle.warnings()
    }

    fn why_unsolvable(&self, puzzle: &Killer) -> Option<String> {
        verify::evident_contradiction(puzzle)
    }
}
