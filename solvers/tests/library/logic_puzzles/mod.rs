//! The logic puzzles and codewords: their forms, their errors, and their rules.

mod addresses;
mod batches;
mod codeword;
mod grids;
mod kakuro;
mod killer;
mod made_regions;
mod nonogram;
mod nurikabe;
mod sized_grids;
mod slitherlink;
mod starbattle;
mod sudoku;
mod wordsearch_files;

use std::collections::HashSet;
use std::ops::ControlFlow;

use crossgrain::{Grid, Input, Marking, Options, Plan, Solver};

fn input(text: &str) -> Input {
    Input::new("f", text)
}

fn parse<S: Solver>(solver: &S, text: &str) -> S::Puzzle {
    solver.parse(&input(text), &S::Settings::default()).unwrap_or_else(|it| panic!("{it}\n{text}"))
}

fn first<S: Solver>(solver: &S, puzzle: &S::Puzzle) -> Option<S::Answer> {
    solver.plan(puzzle).unwrap().first(&Options::new()).unwrap().0.solved()
}

/// The answer as text, or why there is none.
fn solve<S: Solver>(solver: &S, text: &str) -> String {
    let puzzle = parse(solver, text);
    match first(solver, &puzzle) {
        Some(answer) => solver.write(&puzzle, &answer),
        None => solver.why_unsolvable(&puzzle).unwrap_or_default(),
    }
}

fn count<A>(plan: &Plan<A>) -> u64 {
    plan.count(&Options::new()).unwrap().count
}

/// Checks that the plan lists just the markings that the verifier takes, and gives their number.
fn compare_with_brute_force<S: Solver<Answer = Grid<Marking>>>(
    solver: &S,
    puzzle: &S::Puzzle,
    (height, width): (usize, usize),
) -> usize {
    let cells = height * width;
    let marking =
        |bits: u32| Grid::new(width, (0..cells).map(|at| (bits >> at & 1 == 1).into()).collect());
    let expected: HashSet<_> =
        (0..1 << cells).map(marking).filter(|it| solver.verify(puzzle, it).is_ok()).collect();
    let mut found = Vec::new();
    let visit = |answer| {
        found.push(answer);
        ControlFlow::Continue(())
    };
    solver.plan(puzzle).unwrap().for_each(&Options::new().threads(1), visit).unwrap();
    assert_eq!(found.len(), expected.len());
    assert_eq!(HashSet::from_iter(found), expected);
    expected.len()
}

fn warnings<S: Solver>(solver: &S, text: &str) -> Vec<String> {
    solver.warnings(&parse(solver, text))
}

#[track_caller]
fn assert_refused<S: Solver>(solver: &S, cases: &[(&str, &str)]) {
    for (text, start) in cases {
        let error = solver.parse(&input(text), &S::Settings::default()).err().expect(text);
        assert!(error.to_string().starts_with(start), "{error}\n{text}");
    }
}

#[track_caller]
fn assert_wrong<S: Solver>(solver: &S, puzzle: &S::Puzzle, cases: &[(&str, &str)]) {
    for (answer, why) in cases {
        let verdict = solver.verify(puzzle, &solver.read(puzzle, &input(answer)).unwrap());
        assert_eq!(verdict.expect_err(answer).to_string(), *why);
    }
}
