//! Hints and grades of random models, against brute force.

use std::ops::ControlFlow;

use crossgrain_engine::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::config;
use crate::random_rules::{Case, Form, ON_CELLS, ON_EDGES, ON_NODES};

/// A kind whose puzzle is a model and its givens.
struct Bare;

impl Solver for Bare {
    type Settings = ();
    type Puzzle = (Model, Assumptions);
    type Answer = Value;

    fn info(&self) -> Info {
        Info::new("bare", "A model")
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Self::Puzzle, Error> {
        Err(Error::in_file(input.name(), "it has no text"))
    }

    fn plan(&self, (model, givens): &Self::Puzzle) -> Result<Plan<Value>, Error> {
        Ok(Plan::search(model.clone(), |_| json!({})).assuming(givens.clone()))
    }

    fn verify(&self, _: &Self::Puzzle, _: &Value) -> Result<(), Violation> {
        Ok(())
    }

    fn write(&self, _: &Self::Puzzle, _: &Value) -> String {
        String::new()
    }

    fn read(&self, _: &Self::Puzzle, _: &Input) -> Result<Value, Error> {
        Ok(json!({}))
    }
}

impl Tutor for Bare {}

/// Random rules, the solution that some givens leave them, and those givens.
fn unique(seed: u64) -> Option<(Case, Vec<usize>, Vec<Cell>)> {
    let mut case = Case::new(seed, 6, 600.0);
    let mut solutions = case.solutions(&[]);
    for _ in 0..30 {
        let before = case.model.clone();
        case.add_any(&[&ON_CELLS[..], &ON_NODES, &ON_EDGES, &[Form::Different; 2]].concat());
        let (_, test) = case.rules.last()?;
        // Rules that each rule out a little leave most to reason about.
        let left = Vec::from_iter(solutions.iter().filter(|it| test(it)).cloned());
        if 4 * left.len() > solutions.len() {
            solutions = left;
        } else {
            (case.model, _) = (before, case.rules.pop());
        }
    }
    let (solution, mut givens) = (solutions[0].clone(), Vec::new());
    while let Some(rival) = solutions.get(1) {
        let cell = *case.cells.iter().find(|it| rival[it.index()] != solution[it.index()])?;
        solutions.retain(|it| it[cell.index()] == solution[cell.index()]);
        givens.push(cell);
    }
    Some((case, solution, givens))
}

fn puzzle((case, solution, givens): &(Case, Vec<usize>, Vec<Cell>)) -> (Model, Assumptions) {
    let fix = |all: Assumptions, &cell: &Cell| all.fix(cell, solution[cell.index()]);
    (case.model.clone(), givens.iter().fold(Assumptions::new(), fix))
}

fn advice(puzzle: &(Model, Assumptions), progress: &[Option<usize>]) -> Vec<Advice> {
    let mut all = Vec::new();
    let keep = |advice: &Advice, _: &Worksheet| {
        all.push(advice.clone());
        ControlFlow::Continue(())
    };
    assert_eq!(Bare.advise(puzzle, progress, &Options::new(), keep), Ok(Ok(())));
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: config().cases / 4, ..config() })]

    #[test]
    fn a_hints_reasons_alone_force_it_by_brute_force(seed: u64) {
        let Some(made) = unique(seed) else { return Ok(()) };
        let (case, solution, givens) = &made;
        let mut filled = Vec::from_iter(case.cells.iter().map(|it| givens.contains(it) || case.domains[it.index()].len() == 1));
        for advice in advice(&puzzle(&made), &[]) {
            let Advice::Next(hint) = advice else { panic!("there is no progress to be wrong") };
            prop_assert!(!hint.conclusions.is_empty());
            prop_assert!(hint.known.iter().all(|&(cell, value)| filled[cell.index()] && solution[cell.index()] == value));
            let off = Vec::from_iter(case.rules.iter().map(|it| it.0).filter(|it| !hint.rules.contains(it)));
            let has = |values: &[usize], facts: &[(Cell, usize)]| facts.iter().all(|&(cell, it)| values[cell.index()] == it);
            for values in case.solutions(&off).iter().filter(|it| has(it, &hint.known)) {
                prop_assert!(has(values, &hint.conclusions), "{:?}", hint);
            }
            for (cell, _) in hint.conclusions {
                prop_assert!(!std::mem::replace(&mut filled[cell.index()], true));
            }
        }
        prop_assert!(filled.iter().all(|&it| it));
    }

    #[test]
    fn a_grade_is_the_same_for_every_seed_and_needs_one_solution(seed: u64) {
        let Some(mut made) = unique(seed) else { return Ok(()) };
        let grade = Bare.grade(&puzzle(&made), &Options::new()).unwrap();
        prop_assert!(grade.is_ok());
        prop_assert_eq!(Bare.grade(&puzzle(&made), &Options::new().seed(seed).threads(2)).unwrap(), grade);
        if made.2.pop().is_some() {
            prop_assert_eq!(Bare.grade(&puzzle(&made), &Options::new()).unwrap(), Err(Obstacle::SeveralSolutions));
        }
    }
}

#[test]
fn the_models_call_for_trials_as_well_as_waves() {
    let all =
        Vec::from_iter((0..30).filter_map(unique).flat_map(|made| advice(&puzzle(&made), &[])));
    let tried = all.iter().filter(|it| matches!(it, Advice::Next(hint) if !hint.trials.is_empty()));
    assert!((5..all.len() / 2).contains(&tried.count()));
}

/// Whichever value the first cell is given, no rule breaks until a second is guessed.
#[test]
fn a_step_that_no_trial_finds_is_found_by_search() {
    let mut model = Model::new();
    let cells = model.booleans(4);
    for signs in 1..16 {
        model.clause((0..4).map(|at| cells[at].is(signs >> at & 1 ^ 1)));
    }
    let puzzle = (model, Assumptions::new());
    let Advice::Next(hint) = &advice(&puzzle, &[])[0] else { panic!() };
    assert_eq!(
        (hint.needs_search, hint.rules.len(), &hint.conclusions[..]),
        (true, 8, &[(cells[0], 0)][..])
    );
    assert_eq!(Bare.grade(&puzzle, &Options::new()).unwrap().unwrap().level, Difficulty::Expert);

    let wrong = advice(&puzzle, &[Some(0), None, Some(1), None]);
    assert_eq!(wrong, [Advice::Mistakes(vec![(cells[2], 1)])]);
    assert_eq!(advice(&puzzle, &[Some(0); 4]), []);
}
