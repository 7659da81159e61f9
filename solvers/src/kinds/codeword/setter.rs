//! The `codeword` kind, with the words that its new puzzles are made of.

use std::sync::OnceLock;

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Info, Input, Lexicon, Plan, Solver, Violation,
};

use super::puzzle::{Codeword, Decoded};
use super::solver::{CodewordSettings, CodewordSolver};
use crate::word_list::WordList;

/// It solves as [`CodewordSolver`] does, and can also make puzzles, by default from the built-in list.
#[derive(Default)]
pub struct CodewordSetter {
    pub(super) stock: OnceLock<Stock>,
}

pub(super) struct Stock {
    /// What a solver may use, and so what a puzzle must be unique against.
    pub(super) words: WordList,
    pub(super) min_score: u16,
    /// Those of them that go into a grid.
    pub(super) good: Lexicon,
}

impl CodewordSetter {
    pub(super) fn stock(&self) -> &Stock {
        self.stock.get_or_init(|| Stock::new(WordList::builtin(), 1))
    }
}

impl Solver for CodewordSetter {
    type Settings = CodewordSettings;
    type Puzzle = Codeword;
    type Answer = Decoded;

    fn info(&self) -> Info {
        CodewordSolver.info()
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        CodewordSolver.split(input)
    }

    fn parse(&self, input: &Input, settings: &CodewordSettings) -> Result<Codeword, Error> {
        CodewordSolver.parse(input, settings)
    }

    fn plan(&self, puzzle: &Codeword) -> Result<Plan<Decoded>, Error> {
        CodewordSolver.plan(puzzle)
    }

    fn plans_quickly(&self, puzzle: &Codeword) -> bool {
        CodewordSolver.plans_quickly(puzzle)
    }

    fn verify(&self, puzzle: &Codeword, answer: &Decoded) -> Result<(), Violation> {
        CodewordSolver.verify(puzzle, answer)
    }

    fn write(&self, puzzle: &Codeword, answer: &Decoded) -> String {
        CodewordSolver.write(puzzle, answer)
    }

    fn read(&self, puzzle: &Codeword, input: &Input) -> Result<Decoded, Error> {
        CodewordSolver.read(puzzle, input)
    }

    fn draw(&self, puzzle: &Codeword, answer: &Decoded, how: &DrawOptions) -> Option<Drawing> {
        CodewordSolver.draw(puzzle, answer, how)
    }

    fn warnings(&self, puzzle: &Codeword) -> Vec<String> {
        CodewordSolver.warnings(puzzle)
    }

    fn why_unsolvable(&self, puzzle: &Codeword) -> Option<String> {
        CodewordSolver.why_unsolvable(puzzle)
    }
}
