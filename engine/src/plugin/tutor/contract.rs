//! The trait that gives a kind grades and hints.

use std::ops::ControlFlow;

use super::advice::Advice;
use super::grade::{Grade, Obstacle, only_solution, rate};
use super::worksheet::Worksheet;
use crate::model::Model;
use crate::plugin::drawing::Sheet;
use crate::plugin::input::Input;
use crate::plugin::plan::Plan;
use crate::plugin::solver::Solver;
use crate::problem::{Cell, Error};
use crate::reasoning::Hinter;
use crate::search::{Options, Watch};

/// A kind whose puzzles can be graded and hinted at. The engine works both out from the model of
/// [`Solver::plan`], so `impl Tutor for MyKind {}` is enough. The methods make the hints read better.
///
/// They name a cell by its [index](crate::Cell::index): its place in the order in which the model made them.
pub trait Tutor: Solver {
    /// The ratings at which the levels medium, hard and expert begin. The default suits a sudoku. A kind
    /// whose simplest steps are trials wants higher ones.
    fn levels(&self) -> [f64; 3] {
        [2.1, 3.3, 4.2]
    }

    /// A plan to take hints from, if the usual one has a rule so broad that naming it explains nothing.
    /// Its model has the same cells and solutions, but smaller rules, and need not search well.
    fn plan_for_hints(&self, _puzzle: &Self::Puzzle) -> Option<Plan<Self::Answer>> {
        None
    }

    /// Says that a cell has a value, as in "row 1, column 2 is 5". With `None`, the cell goes by its
    /// [name](crate::Model::name_cell).
    fn describe(&self, _puzzle: &Self::Puzzle, _cell: usize, _value: usize) -> Option<String> {
        None
    }

    /// Says in one clause that several cells have their values, for a kind that has a shorter way than to
    /// [`describe`](Self::describe) each.
    fn describe_together(
        &self,
        _puzzle: &Self::Puzzle,
        _cells: &[(usize, usize)],
    ) -> Option<String> {
        None
    }

    /// What to look at for a rule, given by its [index](crate::Constraint::index). With `None`, the rule
    /// goes by its [name](crate::Model::name_constraint).
    fn describe_rule(&self, _puzzle: &Self::Puzzle, _rule: usize) -> Option<String> {
        None
    }

    /// The row and column of a cell, from 0, for the JSON of a hint.
    fn locate(&self, _puzzle: &Self::Puzzle, _cell: usize) -> Option<(usize, usize)> {
        None
    }

    /// Reads a partly solved puzzle, and gives the value of each cell that is filled in, by index. By
    /// default the file has a number or a `.` for each cell in turn, with spaces between.
    fn read_progress(
        &self,
        _puzzle: &Self::Puzzle,
        input: &Input,
    ) -> Result<Vec<Option<usize>>, Error> {
        let mut values = Vec::new();
        for (number, line) in (1..).zip(String::from_utf8_lossy(input.bytes()).lines()) {
            for word in line.split_whitespace() {
                let fault = |_| {
                    Error::at_line(
                        input.name(),
                        number,
                        format!("{word:?} is not a number or a dot"),
                    )
                };
                values.push((word != ".").then(|| word.parse().map_err(fault)).transpose()?);
            }
        }
        Ok(values)
    }

    /// A sheet with the board as far as it is solved, on which the cells that a piece of advice is about
    /// are marked. The engine adds a title and the advice in words.
    fn draw_worksheet(&self, _puzzle: &Self::Puzzle, _worksheet: &Worksheet) -> Option<Sheet> {
        None
    }

    /// How hard a person would find the puzzle.
    ///
    /// # Errors
    /// If its plan is not a [search](crate::Plan::search) of a model.
    fn grade(
        &self,
        puzzle: &Self::Puzzle,
        options: &Options,
    ) -> Result<Result<Grade, Obstacle>, Error> {
        let (watch, plan) = (Watch::start(options), self.plan(puzzle)?);
        Ok(match only_solution(&plan, options)? {
            Ok(solution) => rate(&plan, &solution, f64::INFINITY, (options, &watch))?
                .map(|rating| Grade::new(rating, self.levels()))
                .map_err(Obstacle::Stopped),
            Err(obstacle) => Err(obstacle),
        })
    }

    /// Hands `visit` the mistakes in `progress` or, if it has none, one hint after another until the
    /// puzzle is solved or `visit` breaks. `progress` has the value of each filled cell, by index.
    ///
    /// # Errors
    /// As [`grade`](Self::grade), or if `progress` is neither empty nor of the answer's size.
    fn advise(
        &self,
        puzzle: &Self::Puzzle,
        progress: &[Option<usize>],
        options: &Options,
        mut visit: impl FnMut(&Advice, &Worksheet) -> ControlFlow<()>,
    ) -> Result<Result<(), Obstacle>, Error> {
        let (watch, plan) = (Watch::start(options), self.plan(puzzle)?);
        let solution = match only_solution(&plan, options)? {
            Ok(solution) => solution,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let finer = self.plan_for_hints(puzzle);
        let (model, given) = finer.as_ref().unwrap_or(&plan).model_and_givens()?;
        let mut worksheet = Worksheet::new(model, &given, progress)?;
        let cells = model.definition().all_cells().zip(progress);
        let filled = Vec::from_iter(cells.filter_map(|(cell, &value)| Some((cell, value?))));
        let mistakes =
            Vec::from_iter(filled.iter().copied().filter(|&(cell, it)| solution[cell] != it));
        if !mistakes.is_empty() {
            let advice = Advice::Mistakes(mistakes);
            worksheet.show(&advice, model);
            _ = visit(&advice, &worksheet);
            return Ok(Ok(()));
        }
        // The usual model must not offer as new what only the finer one is given.
        let givens = given.clone().take_literals().into_iter();
        let givens = givens.filter(|it| *it == it.cell.is(solution[it.cell])).map(|it| it.cell);
        // By index, since each model has cells of its own.
        let mut filled =
            Vec::from_iter(givens.chain(filled.iter().map(|it| it.0)).map(Cell::index));
        let usual = plan.model_and_givens()?;
        loop {
            let hinter = |model, given| {
                let cells = Vec::from_iter(Model::definition(model).all_cells());
                let filled = Vec::from_iter(filled.iter().map(|&index| cells[index]));
                Hinter::new(model.prepared(), given, (&solution, &filled), (options, &watch))
            };
            let in_detail = match finer {
                Some(_) => hinter(model, &given)?.hint_without_search()?,
                None => Ok(None),
            };
            // A step that takes a search is left to the usual model, which searches well.
            let (step, source) = match in_detail {
                Ok(None) => (hinter(usual.0, &usual.1)?.hint()?, usual.0),
                step => (step, model),
            };
            let advice = match step {
                Ok(Some(hint)) => {
                    filled.extend(hint.conclusions.iter().map(|(cell, _)| cell.index()));
                    Advice::Next(hint)
                }
                Ok(None) => return Ok(Ok(())),
                Err(why) => return Ok(Err(Obstacle::Stopped(why))),
            };
            worksheet.show(&advice, source);
            if visit(&advice, &worksheet).is_break() {
                return Ok(Ok(()));
            }
        }
    }
}
