use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use super::{Less, panic_message, warnings};
use crate::model::Model;
use crate::plugin::{Info, Input, Plan, Registry, Solver, Violation};
use crate::problem::{Cell, Error};
use crate::search::Options;
use crate::store::Propagator;
use crate::testing::{Checker, check_solver, solution_set};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    RuleForgotten,
    SpareCell,
    /// A spare cell, which is left out of the answer.
    Helper,
    /// Right, but each answer takes this many Booleans' worth of nodes.
    Slow(usize),
    ReadsBackwards,
    Fickle,
    SlowAndFickle,
    ForeignCell,
    EmptyScope,
}

/// Prunes nothing, so a search tries every assignment to find the one that it accepts.
struct Alternating(Vec<Cell>);

impl Propagator for Alternating {
    fn scope(&self) -> &[Cell] {
        &self.0
    }
    fn holds(&self, values: &[usize]) -> bool {
        values.iter().enumerate().all(|(place, &value)| value == place % 2)
    }
}

/// The puzzle is a number, and an answer is two rising numbers up to it.
struct Pairs(Flaw, AtomicUsize);

fn slow_down(model: &mut Model, booleans: usize) {
    let cells = model.booleans(booleans);
    model.post(Alternating(cells));
}

fn pairs(flaw: Flaw) -> Pairs {
    Pairs(flaw, AtomicUsize::new(0))
}

fn answer(low: usize, high: usize) -> BTreeMap<&'static str, usize> {
    BTreeMap::from([("low", low), ("high", high)])
}

impl Solver for Pairs {
    type Settings = ();
    type Puzzle = usize;
    type Answer = BTreeMap<&'static str, usize>;

    fn info(&self) -> Info {
        Info::new("pairs", "Two rising numbers").example("2")
    }

    fn parse(&self, input: &Input, (): &()) -> Result<usize, Error> {
        Ok(usize::from(input.bytes()[0] - b'0'))
    }

    fn plan(&self, &top: &usize) -> Result<Plan<Self::Answer>, Error> {
        let is_later = self.1.fetch_add(1, Ordering::Relaxed) > 1;
        let is_fickle = matches!(self.0, Flaw::Fickle | Flaw::SlowAndFickle);
        let values = (1..=top - usize::from(is_fickle && is_later)).collect();
        let mut model = Model::new();
        let [low, high] = [(); 2].map(|()| model.cell(&values));
        if self.0 != Flaw::RuleForgotten {
            model.post(Less([low, high], |_, _| Ok(())));
        }
        match self.0 {
            Flaw::SpareCell => _ = model.cell(&values),
            Flaw::Helper => {
                model.cell(&values);
                model.answer([low, high]);
            }
            Flaw::Slow(count) => slow_down(&mut model, count),
            Flaw::SlowAndFickle => slow_down(&mut model, 15),
            Flaw::ForeignCell => _ = model.all_different(&[low, Model::new().cell(&values)]),
            Flaw::EmptyScope => _ = model.all_different(&[]),
            _ => {}
        }
        Ok(Plan::search(model, move |found| answer(found[low], found[high])))
    }

    fn verify(&self, _: &usize, pair: &Self::Answer) -> Result<(), Violation> {
        (pair["low"] < pair["high"]).then_some(()).ok_or(Violation::new("they do not rise"))
    }

    fn write(&self, _: &usize, pair: &Self::Answer) -> String {
        format!("{}{}\n", pair["low"], pair["high"])
    }

    fn read(&self, _: &usize, input: &Input) -> Result<Self::Answer, Error> {
        let [low, high] = [0, 1].map(|at| usize::from(input.bytes()[at] - b'0'));
        Ok(if self.0 == Flaw::ReadsBackwards { answer(high, low) } else { answer(low, high) })
    }
}

fn folder(puzzle: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("one.txt"), puzzle).unwrap();
    folder
}

fn file(folder: &TempDir) -> PathBuf {
    folder.path().join("one.txt")
}

#[test]
fn a_right_solver_passes_and_gives_its_sorted_solutions() {
    for (puzzle, set) in [("3", "Solutions: 3\n\n12\n\n13\n\n23\n"), ("1", "No solution\n")] {
        let folder = folder(puzzle);
        for solver in [pairs(Flaw::None), pairs(Flaw::Helper)] {
            let warned = warnings(|| {
                assert_eq!(Checker::new(&solver).solution_set(file(&folder)), set);
                assert_eq!(solution_set(&solver, file(&folder)), set);
                check_solver(&solver, &folder);
            });
            assert!(warned.is_empty(), "{warned:?}");
        }
    }
}

#[test]
fn a_wrong_solver_is_shown_with_its_file_and_answer() {
    let cases = [
        (Flaw::RuleForgotten, "1", "fails `verify`: they do not rise\n11\n"),
        (Flaw::SpareCell, "2", "is found twice; `Model::answer` leaves helpers out:\n12\n"),
        (Flaw::ReadsBackwards, "2", "reads back as\n21\nbut was written as\n12\n"),
        (Flaw::Fickle, "3", "is not found in the overlap order:\n13\n"),
    ];
    for (flaw, puzzle, expected) in cases {
        let folder = folder(puzzle);
        let message = panic_message(|| _ = Checker::new(&pairs(flaw)).solution_set(file(&folder)));
        assert!(message.ends_with(&format!("one.txt: this answer {expected}")), "{message}");
        assert_eq!(panic_message(|| check_solver(&pairs(flaw), &folder)), message);
    }
}

#[test]
fn a_unique_puzzle_is_listed_though_it_takes_many_nodes() {
    let (solver, folder) = (pairs(Flaw::Slow(15)), folder("2"));
    let warned = warnings(|| {
        assert_eq!(Checker::new(&solver).solution_set(file(&folder)), "Solutions: 1\n\n12\n");
    });
    assert!(warned[0].ends_with("one.txt: only part of it was compared in the overlap order"));
    let warned = warnings(|| {
        let text = solution_set(&solver, file(&folder));
        assert_eq!(text, "Solved and checked; too large to list every solution\n");
    });
    assert!(warned[0].contains("one.txt: it is too large to list"), "{warned:?}");
}

#[test]
fn a_fault_that_the_lenient_check_passes_over_is_caught() {
    let folder = folder("2");
    let warned = warnings(|| check_solver(&pairs(Flaw::SlowAndFickle), &folder));
    assert!(warned[0].contains("its solutions are not compared"), "{warned:?}");
    let solver = pairs(Flaw::SlowAndFickle);
    let message = panic_message(|| _ = Checker::new(&solver).solution_set(file(&folder)));
    assert!(message.contains("one.txt: this answer is not found"), "{message}");
}

#[test]
fn a_search_that_reaches_a_bound_fails_and_names_it() {
    let (endless, slow, folder) = (pairs(Flaw::Slow(60)), pairs(Flaw::Slow(15)), folder("2"));
    let in_time = Checker::new(&endless).work_limit(u64::MAX).time_limit(Duration::from_millis(20));
    for (checker, search, bound) in [
        (Checker::new(&endless).work_limit(1000), "for one answer", "work_limit"),
        (in_time, "for one answer", "time_limit"),
        (Checker::new(&slow).work_limit(20_000), "for ", "work_limit"),
    ] {
        let message = panic_message(|| _ = checker.solution_set(file(&folder)));
        assert!(message.contains(&format!("one.txt: the search {search}")), "{message}");
        assert!(message.ends_with(&format!("`Checker::{bound}` raises it")), "{message}");
    }
}

#[test]
fn too_many_solutions_fail_unless_the_author_asks_for_a_sample() {
    let (solver, folder) = (pairs(Flaw::None), folder("4"));
    let up_to = |most| Checker::new(&solver).max_solutions(most);
    assert!(up_to(6).solution_set(file(&folder)).starts_with("Solutions: 6\n"));
    assert_eq!(up_to(5).sample(file(&folder)), "More than 5 solutions\n");
    let message = panic_message(|| _ = up_to(5).solution_set(file(&folder)));
    assert!(message.contains("it has more than 5 solutions"), "{message}");
    let message = panic_message(|| _ = up_to(6).sample(file(&folder)));
    assert!(message.contains("its solutions number only 6"), "{message}");
    let fickle = pairs(Flaw::Fickle);
    let message =
        panic_message(|| _ = Checker::new(&fickle).max_solutions(5).sample(file(&folder)));
    assert!(message.contains("other answers come first on "), "{message}");
}

#[test]
fn a_folder_with_no_puzzle_does_not_pass() {
    let message = panic_message(|| check_solver(&pairs(Flaw::None), TempDir::new().unwrap()));
    assert!(message.ends_with("there is no puzzle in it"), "{message}");
}

#[test]
fn a_plugins_mistakes_are_errors_that_name_them() {
    let solve = |flaw| {
        let registry = Registry::new().with(pairs(flaw))?;
        let job = registry.kinds()[0].load(&Input::new("one", "1"), Default::default())?;
        let listed = job.solve_all(&Options::new(), &mut |_| panic!("a wrong answer was listed"));
        let solved = job.solve(&Options::new(), &mut |_| panic!("a wrong answer was handed on"));
        assert_eq!(listed, solved);
        solved.map(drop)
    };
    let twins = Registry::new().with(pairs(Flaw::None)).and_then(|it| it.with(pairs(Flaw::None)));
    let cases = [
        (solve(Flaw::ForeignCell), "'AllDifferent 1' has a cell of another model"),
        (solve(Flaw::EmptyScope), "'AllDifferent 1' has no cells"),
        (solve(Flaw::RuleForgotten), "its answer fails its own check: they do not rise"),
        (twins.map(drop), "two kinds are named 'pairs'"),
    ];
    for (result, expected) in cases {
        assert_eq!(result.unwrap_err().to_string(), format!("fault in a plugin: {expected}"));
    }
}
