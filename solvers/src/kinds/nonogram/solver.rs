//! Nonograms as a plugin.

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Export, Info, Input, Plan, Solver, Violation,
};

use super::puzzle::{Nonogram, Pixel};
use super::{draw, read, verify, write};
use crate::grid::Grid;

/// The `nonogram` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct NonogramSolver;

impl Solver for NonogramSolver {
    type Settings = ();
    type Puzzle = Nonogram;
    type Answer = Grid<Pixel>;

    fn info(&self) -> Info {
        Info::new("nonogram", "Find the picture in a nonogram's clues, from a .non file")
            .example("width 3\nheight 2\nrows\n1,1\n3\ncolumns\n2\n1\n2\n")
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        read::split(input)
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Nonogram, Error> {
        Nonogram::from_input(input)
    }

    fn plan(&self, puzzle: &Nonogram) -> Result<Plan<Grid<Pixel>>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &Nonogram) -> bool {
        puzzle.rows.len() * puzzle.columns.len() <= 100 * 100
    }

    fn verify(&self, puzzle: &Nonogram, answer: &Grid<Pixel>) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &Nonogram, answer: &Grid<Pixel>) -> String {
        format!("{answer}\n")
    }

    fn read(&self, puzzle: &Nonogram, input: &Input) -> Result<Grid<Pixel>, Error> {
        read::answer(puzzle, input)
    }

    fn exports(&self, _: &Nonogram, extension: &str) -> Result<bool, Error> {
        Ok(extension == "non")
    }

    fn export(&self, puzzle: &Nonogram, answer: &Grid<Pixel>, _: &str) -> Result<Export, Error> {
        Ok(write::to_non(puzzle, answer))
    }

    fn draw(&self, puzzle: &Nonogram, answer: &Grid<Pixel>, how: &DrawOptions) -> Option<Drawing> {
        Some(draw::picture(puzzle, answer, how))
    }

    fn warnings(&self, puzzle: &Nonogram) -> Vec<String> {
        puzzle.warnings.clone()
    }

    fn why_unsolvable(&self, puzzle: &Nonogram) -> Option<String> {
        verify::evident_contradiction(puzzle)
    }
}
