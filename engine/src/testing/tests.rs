//! The kit catches what it should, and the engine explains a plugin's mistakes.

use std::collections::BTreeMap;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempDir;

use super::*;
use crate::model::Model;
use crate::plugin::{Info, Input, Plan, Registry, Solver, Violation};
use crate::problem::{Cell, Domain, Error};
use crate::search::Options;
use crate::store::{Conflict, Propagator, Store};

type Prune = fn(&mut Store, [Cell; 2]) -> Result<(), Conflict>;

struct Less([Cell; 2], Prune);

impl Propagator for Less {
    fn scope(&self) -> &[Cell] {
        &self.0
    }
    fn holds(&self, values: &[usize]) -> bool {
        values[0] < values[1]
    }
    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        self.1(store, self.0)
    }
}

fn panic_message(check: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(check)).expect_err("the check passed").downcast().unwrap()
}

fn check_less(prune: Prune) {
    let digits = Domain::from_iter(1..=5);
    check_propagator(&[digits.clone(), digits], |_, cells| Less([cells[0], cells[1]], prune));
}

#[test]
fn a_sound_propagator_passes_however_little_it_prunes() {
    check_less(|_, _| Ok(()));
    check_less(|store, [low, high]| store.remove(low, store.max(high)));
}

#[test]
fn a_propagator_that_prunes_too_much_is_shown_with_a_small_case() {
    let message = panic_message(|| {
        check_less(|store, [low, high]| match store.value(high) {
            Some(4) => store.remove(low, 2),
            _ => Ok(()),
        });
    });
    let expected = "Less prunes [2, 4], which its `holds` accepts, when the domains are [[2], [4]]";
    assert_eq!(message, expected);
}

#[test]
fn a_fault_that_needs_a_hole_in_a_domain_is_found() {
    let message = panic_message(|| {
        check_less(|store, [_, high]| {
            let top = store.min(high) + store.size(high);
            store.retain(high, |value| value < top)
        });
    });
    assert!(message.starts_with("Less prunes"), "{message}");
}

#[test]
fn a_reason_must_be_true_and_force_its_conclusion() {
    check_less(|store, [low, high]| {
        let least = store.min(low);
        store.deduce([high.at_least(least + 1)], |_| vec![low.at_least(least)])
    });
    let too_short = panic_message(|| {
        check_less(|store, [low, high]| {
            store.deduce([high.at_least(store.min(low) + 1)], |_| vec![])
        });
    });
    assert!(too_short.starts_with("Less concludes cell 1 > "), "{too_short}");
    assert!(too_short.contains(" from [], but its `holds` accepts ["), "{too_short}");
    let circular = panic_message(|| {
        check_less(|store, [low, high]| {
            let conclusion = high.at_least(store.min(low) + 1);
            store.deduce([conclusion], |_| vec![conclusion])
        });
    });
    assert!(circular.contains("as a reason before that is true"), "{circular}");
    let false_alarm = panic_message(|| {
        check_less(|store, [low, high]| match store.value(low) {
            Some(value) if store.max(high) <= value => Err(store.fail(|_| vec![low.is(value)])),
            _ => Ok(()),
        });
    });
    assert!(false_alarm.starts_with("Less concludes a dead end from [cell 0 = "), "{false_alarm}");
}

#[test]
fn a_propagator_may_lean_on_other_constraints() {
    let digits = [Domain::from_iter(1..=5), Domain::from_iter(1..=5)];
    let check = |has_company: bool| {
        check_propagator(&digits, |model, cells| {
            if has_company {
                model.sum(cells).equals(6);
            }
            Less([cells[0], cells[1]], |store, [low, _]| store.enforce(low.at_most(2)))
        });
    };
    check(true);
    assert!(panic_message(|| check(false)).starts_with("Less prunes"));
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    RuleForgotten,
    SpareCell,
    ReadsBackwards,
    Fickle,
    ForeignCell,
    EmptyScope,
}

/// The puzzle is a number, and an answer is two rising numbers up to it.
struct Pairs(Flaw, AtomicUsize);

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
        let is_later = self.1.fetch_add(1, Ordering::Relaxed) > 0;
        let values = (1..=top - usize::from(self.0 == Flaw::Fickle && is_later)).collect();
        let mut model = Model::new();
        let [low, high] = [(); 2].map(|()| model.cell(&values));
        if self.0 != Flaw::RuleForgotten {
            model.post(Less([low, high], |_, _| Ok(())));
        }
        match self.0 {
            Flaw::SpareCell => _ = model.cell(&values),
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

#[test]
fn a_right_solver_passes_and_gives_its_sorted_solutions() {
    for (puzzle, set) in [("3", "Solutions: 3\n\n12\n\n13\n\n23\n"), ("1", "No solution\n")] {
        let folder = folder(puzzle);
        check_solver(&pairs(Flaw::None), &folder);
        assert_eq!(solution_set(&pairs(Flaw::None), folder.path().join("one.txt")), set);
    }
}

#[test]
fn a_wrong_solver_is_shown_with_its_file_and_answer() {
    let cases = [
        (Flaw::RuleForgotten, "1", "fails `verify`: they do not rise\n11\n"),
        (Flaw::SpareCell, "2", "is found twice, and so counted:\n12\n"),
        (Flaw::ReadsBackwards, "2", "reads back as\n21\nbut was written as\n12\n"),
        (Flaw::Fickle, "3", "is not found in the overlap order:\n13\n"),
    ];
    for (flaw, puzzle, expected) in cases {
        let message = panic_message(|| check_solver(&pairs(flaw), folder(puzzle)));
        assert!(message.ends_with(&format!("one.txt: this answer {expected}")), "{message}");
    }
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
