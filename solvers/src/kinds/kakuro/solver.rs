//! Kakuro as a plugin.

use crossgrain_engine::{DrawOptions, Drawing, Error, Info, Input, Plan, Solver, Violation};

use super::puzzle::Kakuro;
use super::square::Square;
use super::{draw, read, verify};
use crate::grid::Grid;

/// The `kakuro` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct KakuroSolver;

impl Solver for KakuroSolver {
    type Settings = ();
    type Puzzle = Kakuro;
    type Answer = Grid<Square>;

    fn info(&self) -> Info {
        Info::new("kakuro", "Solve a kakuro, the crossword of sums")
            .example(" # 4\\ 3\\\n\\3  .  .\n\\4  .  .\n")
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        read::split(input)
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Kakuro, Error> {
        Kakuro::from_input(input)
    }

    fn plan(&self, puzzle: &Kakuro) -> Result<Plan<Self::Answer>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &Kakuro) -> bool {
        puzzle.grid.cells().len() <= 50 * 50
    }

    fn verify(&self, puzzle: &Kakuro, answer: &Self::Answer) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Kakuro, answer: &Self::Answer) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &Kakuro, input: &Input) -> Result<Self::Answer, Error> {
        Grid::read(input, Square::parse)
    }

    fn draw(&self, puzzle: &Kakuro, answer: &Self::Answer, how: &DrawOptions) -> Option<Drawing> {
        Some(draw::picture(puzzle, answer, how))
    }

    fn warnings(&self, puzzle: &Kakuro) -> Vec<String> {
        puzzle.warnings()
    }

    fn why_unsolvable(&self, puzzle: &Kakuro) -> Option<String> {
        verify::evident_contradiction(puzzle)
    }
}
