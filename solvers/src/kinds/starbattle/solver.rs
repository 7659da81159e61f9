//! Star Battle as a plugin.

use crossgrain_engine::{
    DrawOptions, Drawing, Error, Info, Input, Plan, SettingType, Solver, Violation,
};
use serde::Deserialize;

use super::puzzle::{MAX_SIDE, StarBattle};
use super::{read, verify};
use crate::grid::{Grid, Marking};

/// The `starbattle` kind.
#[derive(Debug, Clone, Copy, Default)]
pub struct StarBattleSolver {
    /// The stars to a row of the puzzles that it makes, if not the usual number.
    pub(super) stars: Option<usize>,
}

/// The settings of the `starbattle` kind.
#[derive(Debug, Default, Deserialize)]
pub struct StarBattleSettings {
    pub(super) stars: Option<usize>,
}

impl Solver for StarBattleSolver {
    type Settings = StarBattleSettings;
    type Puzzle = StarBattle;
    type Answer = Grid<Marking>;

    fn info(&self) -> Info {
        let stars = "Stars in each row, column and region [default: the file's number; or else 1 up to 8x8, 2 up to 12x12, 3 up to 16x16, and so on]";
        Info::new("starbattle", "Place a Star Battle's stars")
            .example("5 5 1\nA B B B B\nA A C C B\nA C C C D\nC C C E E\nC C C E E\n")
            .setting("stars", SettingType::Number(MAX_SIDE as u64), stars)
    }

    fn split(&self, input: &Input) -> Option<Vec<Input>> {
        crate::grid::split(input)
    }

    fn parse(&self, input: &Input, settings: &Self::Settings) -> Result<StarBattle, Error> {
        read::puzzle(input, settings.stars)
    }

    fn plan(&self, puzzle: &StarBattle) -> Result<Plan<Self::Answer>, Error> {
        Ok(puzzle.plan())
    }

    fn plans_quickly(&self, puzzle: &StarBattle) -> bool {
        puzzle.side() <= 50
    }

    fn verify(&self, puzzle: &StarBattle, answer: &Self::Answer) -> Result<(), Violation> {
        verify::verify(puzzle, answer)
    }

    fn write(&self, _: &StarBattle, answer: &Self::Answer) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &StarBattle, input: &Input) -> Result<Self::Answer, Error> {
        Marking::read_answer(input, false)
    }

    fn draw(
        &self,
        puzzle: &StarBattle,
        answer: &Self::Answer,
        how: &DrawOptions,
    ) -> Option<Drawing> {
        Some(puzzle.draw(Some(answer), how))
    }

    fn warnings(&self, puzzle: &StarBattle) -> Vec<String> {
        puzzle.warnings()
    }

    fn notes(&self, puzzle: &StarBattle, _: &Self::Answer) -> Vec<String> {
        Vec::from_iter(puzzle.assumption().map(|it| format!("It is {it}.")))
    }

    fn why_unsolvable(&self, puzzle: &StarBattle) -> Option<String> {
        let reasons = [
            verify::evident_contradiction(puzzle),
            puzzle.assumption().map(|it| format!("it is {it}")),
        ];
        reasons.into_iter().flatten().reduce(|first, second| format!("{first}, and {second}"))
    }
}
