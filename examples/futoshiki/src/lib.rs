mod make;

use crossgrain::operation::{Operation, Record, Report};
use crossgrain::{Error, Grid, Info, Input, Model, Plan, Solver, Violation};
use serde_json::json;

pub struct Puzzle {
    givens: Grid<Option<usize>>,
    /// The row and column of a lesser cell, and of a greater one.
    signs: Vec<[(usize, usize); 2]>,
}

pub struct Futoshiki;

impl Solver for Futoshiki {
    type Settings = ();
    type Puzzle = Puzzle;
    type Answer = Grid<usize>;

    fn info(&self) -> Info {
        Info::new("futoshiki", "Fill a Latin square so that its signs hold")
            .example(".< .< .\n.v .  .\n.  .  .\n")
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Puzzle, Error> {
        let grid = Grid::read(input, |text| match text.trim_end_matches(['<', '>', '^', 'v']) {
            "." => Ok((None, text.to_owned())),
            number => number.parse().map(|given| (Some(given), text.to_owned())),
        })?;
        let mut signs = Vec::new();
        for (here @ (row, column), (_, text)) in grid.iter() {
            let (right, below) = ((row, column + 1), (row + 1, column));
            let pairs = [[here, right], [right, here], [here, below], [below, here]];
            let written = "<>^v".chars().zip(pairs).filter(|&(sign, _)| text.contains(sign));
            signs.extend(written.map(|(_, pair)| pair));
        }
        let is_outside = |&place| grid.get(place).is_none();
        if grid.width() != grid.height() || signs.iter().flatten().any(is_outside) {
            return Err(Error::in_file(input.name(), "it must be square, with no sign on its rim"));
        }
        Ok(Puzzle { givens: grid.map(|(given, _)| *given), signs })
    }

    fn plan(&self, puzzle: &Puzzle) -> Result<Plan<Grid<usize>>, Error> {
        let mut model = Model::new();
        let cells = puzzle.givens.map(|given| {
            let values = (1..=puzzle.givens.width()).filter(|&n| given.is_none_or(|it| it == n));
            model.cell(&values.collect())
        });
        for ((row, column), &cell) in cells.iter() {
            model.name_cell(cell, format!("row {}, column {}", row + 1, column + 1));
        }
        for (at, line) in cells.lines().enumerate() {
            let (rule, side) = (model.all_different(&line), line.len());
            model.name_constraint(
                rule,
                format!("{} {}", ["row", "column"][at / side], at % side + 1),
            );
        }
        for &[low, high] in &puzzle.signs {
            let rule = model.require(cells[low].less_than(cells[high]));
            model.name_constraint(
                rule,
                format!("the sign at row {}, column {}", low.min(high).0 + 1, low.min(high).1 + 1),
            );
        }
        Ok(Plan::search(model, move |found| cells.map(|&cell| found[cell])))
    }

    fn verify(&self, puzzle: &Puzzle, answer: &Grid<usize>) -> Result<(), Violation> {
        let side = puzzle.givens.width();
        answer.expect_size(side, side)?;
        if !answer.lines().all(|line| (1..=side).all(|number| line.contains(&number))) {
            return Err(Violation::new("a row or a column lacks a number"));
        }
        if puzzle.givens.iter().any(|(place, given)| given.is_some_and(|it| it != answer[place])) {
            return Err(Violation::new("a given number is changed"));
        }
        match puzzle.signs.iter().find(|&&[low, high]| answer[low] >= answer[high]) {
            Some([low, high]) => Err(Violation::new(format!("{low:?} is not less than {high:?}"))),
            None => Ok(()),
        }
    }

    fn write(&self, _: &Puzzle, answer: &Grid<usize>) -> String {
        format!("{answer}\n")
    }

    fn read(&self, _: &Puzzle, input: &Input) -> Result<Grid<usize>, Error> {
        Grid::read(input, str::parse)
    }

    fn operations(&self) -> Vec<Operation> {
        let signs =
            Operation::new("signs", "Count the signs").on_puzzle(|puzzle: &Puzzle, call| {
                let count = puzzle.signs.len();
                call.emit(
                    Record::new("signs", json!({"count": count})).with_text(format!("{count}\n")),
                );
                Ok(Report::answered())
            });
        vec![signs]
    }
}
