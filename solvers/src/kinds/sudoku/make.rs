//! Making a sudoku: a clue is a given digit.

use crossgrain_engine::{Brief, Error, Generator, Random};

use super::digits::{Digit, EMPTY, Notation};
use super::puzzle::Sudoku;
use super::solver::SudokuSolver;
use crate::grid::boxes::Boxes;
use crate::grid::{Grid, Place};

impl Generator for SudokuSolver {
    type Clue = (Place, u8);

    fn usual(&self) -> Brief {
        Brief::new(9, 9).symmetric(true)
    }

    fn puzzle(&self, brief: &Brief, clues: &[Self::Clue]) -> Result<Sudoku, Error> {
        let mut givens = Grid::filled(brief.width, brief.height, EMPTY);
        clues.iter().for_each(|&(place, value)| givens[place] = value);
        let boxes = Boxes::of_grid(&givens).map_err(Error::Usage)?;
        // With letters, a puzzle that happens to lack its last could be read in another notation.
        let notation = if boxes.side() > 9 { Notation::Numbers } else { Notation::From(1) };
        Ok(Sudoku {
            givens,
            boxes,
            notation,
            is_one_line: false,
            credits: None,
            warnings: Vec::new(),
        })
    }

    fn clues(&self, _: &Brief, answer: &Grid<Digit>, _: &mut Random) -> Vec<Self::Clue> {
        answer.iter().map(|(place, digit)| (place, digit.value())).collect()
    }

    fn place(&self, &(place, _): &Self::Clue) -> Option<Place> {
        Some(place)
    }

    fn write_puzzle(&self, puzzle: &Sudoku) -> String {
        format!("{}\n", puzzle.givens.map(|&value| puzzle.notation.digit(value)))
    }
}
