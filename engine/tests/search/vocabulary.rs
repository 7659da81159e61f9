//! Small models in the whole vocabulary give exactly the solutions of a brute force, with learning on
//! and off.

use std::ops::ControlFlow;

use crossgrain_engine::testing::with_learning;
use crossgrain_engine::*;
use proptest::prelude::*;

use crate::common::{config, sorted};
use crate::random_rules::{Case, Form, ON_CELLS, ON_EDGES, ON_NODES, is_true, pick};

/// Depth first; learning on clauses; and learning on propagators.
pub(crate) fn methods(seed: u64) -> [Options; 3] {
    [(seed, false), (seed & !1, true), (seed | 1, true)]
        .map(|(seed, learns)| with_learning(Options::new().seed(seed), learns))
}

/// The values of `cells` in each solution, going on after every stop.
pub(crate) fn listed(search: &mut Search, cells: &[Cell]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    while !search.summary().complete {
        search.for_each(|solution| {
            found.push(solution.values(cells).collect());
            ControlFlow::Continue(())
        });
    }
    sorted(found)
}

fn mixed(seed: u64) -> Case {
    let mut case = Case::new(seed, 6, 600.0);
    for _ in 0..case.rng.usize(1..6) {
        case.add_any(&[&ON_CELLS[..], &ON_NODES, &ON_EDGES].concat());
    }
    case
}

#[test]
fn the_models_are_neither_all_solvable_nor_all_not() {
    let solvable = (0..200).filter(|&seed| !mixed(seed).solutions(&[]).is_empty()).count();
    assert!((80..180).contains(&solvable), "{solvable}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_rule_alone_agrees_with_brute_force(seed: u64) {
        for form in [&ON_CELLS[..], &ON_NODES, &ON_EDGES].concat() {
            let mut case = Case::new(seed, 6, 60.0);
            case.add(form);
            let expected = case.solutions(&[]);
            for options in methods(seed).into_iter().chain([Options::new().order(Order::Overlap)]) {
                let found = listed(&mut case.model.search(&options).unwrap(), &case.cells);
                prop_assert_eq!(&found, &expected, "{:?} under {:?}", form, options);
            }
        }
    }

    #[test]
    fn a_count_of_literals_that_exclude_each_other_agrees_with_brute_force(seed: u64) {
        let mut case = Case::new(seed, 6, 600.0);
        case.add_count_of_rivals();
        let found = listed(&mut case.model.search(&methods(seed)[1]).unwrap(), &case.cells);
        prop_assert_eq!(found, case.solutions(&[]));
    }

    #[test]
    fn answers_agree_with_brute_force_however_they_are_listed(seed: u64, shares in 2..6u32) {
        let mut case = mixed(seed);
        let (all, mut answer) = (case.solutions(&[]), case.cells.clone());
        if case.rng.u8(..4) > 0 {
            answer.retain(|_| case.rng.bool());
            case.model.answer(&answer);
        }
        let mut expected = sorted(Vec::from_iter(all.iter().map(|values| pick(&answer, values))));
        expected.dedup();
        let answers = |options: Options| {
            let found = listed(&mut case.model.search(&options).unwrap(), &case.cells);
            assert!(found.iter().all(|values| all.binary_search(values).is_ok()));
            Vec::from_iter(found.iter().map(|values| pick(&answer, values)))
        };
        for options in methods(seed) {
            let ways = [options.clone().threads(3), options.clone().work_limit(2).limit(3), options.clone().order(Order::Overlap)];
            for way in ways {
                prop_assert_eq!(&sorted(answers(way)), &expected);
            }
            let share = |number| answers(options.clone().seed(seed ^ u64::from(number)).part(Part::new(number, shares).unwrap()));
            prop_assert_eq!(&sorted((1..=shares).flat_map(share).collect()), &expected);
            prop_assert_eq!(case.model.search(&options).unwrap().count().count, expected.len() as u64);
        }
    }

    #[test]
    fn assumptions_and_propagation_agree_with_brute_force(seed: u64) {
        let mut case = mixed(seed);
        let (off, literals) = (case.rules[0].0, [case.literal(), case.literal()]);
        let assumptions = Assumptions::new().switch_off(off).assume(literals[0]).assume(literals[1]);
        let mut expected = case.solutions(&[off]);
        expected.retain(|values| literals.iter().all(|&literal| is_true(literal, values)));
        let domains = case.model.propagate(&assumptions).unwrap();
        for values in &expected {
            prop_assert!(case.cells.iter().zip(values).all(|(&cell, &value)| domains.as_ref().unwrap()[cell].contains(value)));
        }
        for options in methods(seed) {
            let mut search = case.model.search(&options).unwrap();
            search.step();
            search.assume(assumptions.clone()).unwrap();
            prop_assert_eq!(&listed(&mut search, &case.cells), &expected);
            search.assume(Assumptions::new()).unwrap();
            prop_assert_eq!(listed(&mut search, &case.cells), case.solutions(&[]));
        }
    }

    #[test]
    fn the_optimum_agrees_with_brute_force(seed: u64, is_least: bool, has_scores: bool) {
        let mut case = mixed(seed);
        let terms = [(); 4].map(|()| (case.rng.i64(-9..=9), case.cell()));
        let (answer, scored) = (case.cell(), case.cell());
        case.model.answer([answer]);
        let sum = case.model.linear(terms);
        if is_least { sum.minimize() } else { sum.maximize() }
        let scores = Vec::from_iter((0..200).map(|value| u16::from(has_scores) * (value * 7 % 11)));
        if has_scores {
            case.model.score_values(scored, &scores);
        }
        let merit = |values: &Vec<usize>| {
            let sum: i64 = terms.iter().map(|&(weight, cell)| weight * values[cell.index()] as i64).sum();
            i64::from(scores[values[scored.index()]]) + if is_least { -sum } else { sum }
        };
        let best = case.solutions(&[]).iter().map(merit).max();
        for options in methods(seed) {
            let (outcome, summary) = case.model.solve(&options.best(Objective::Total)).unwrap();
            prop_assert_eq!(outcome.solved().map(|found| merit(&found.values(&case.cells).collect())), best);
            prop_assert_eq!(summary.optimal, Some(best.is_some()));
        }
    }

    #[test]
    fn a_core_under_assumptions_is_minimal_by_brute_force(seed: u64) {
        let mut case = mixed(seed);
        let literals = [(); 3].map(|()| case.literal());
        let is_solvable = |on: &[Constraint], assumed: &[Literal]| {
            let off = Vec::from_iter(case.rules.iter().map(|rule| rule.0).filter(|rule| !on.contains(rule)));
            case.solutions(&off).iter().any(|values| assumed.iter().all(|&literal| is_true(literal, values)))
        };
        let assumptions = literals.into_iter().fold(Assumptions::new(), Assumptions::assume);
        match case.model.diagnose_under(&assumptions, &methods(seed)[seed as usize % 3]).unwrap().0 {
            Diagnosis::Conflict { constraints, assumed, minimal: true, .. } => {
                prop_assert!(!is_solvable(&constraints, &assumed));
                for at in 0..constraints.len() {
                    prop_assert!(is_solvable(&[&constraints[..at], &constraints[at + 1..]].concat(), &assumed));
                }
                for at in 0..assumed.len() {
                    prop_assert!(is_solvable(&constraints, &[&assumed[..at], &assumed[at + 1..]].concat()));
                }
            }
            Diagnosis::Solvable(found) => {
                let values = Vec::from_iter(found.values(&case.cells));
                prop_assert!(case.rules.iter().all(|(_, test)| test(&values)));
                prop_assert!(literals.iter().all(|&literal| is_true(literal, &values)));
            }
            other => prop_assert!(false, "{:?}", other),
        }
    }

    /// These are the rules whose docs promise to leave only values that some solution has.
    #[test]
    fn exact_rules_prune_as_brute_force_does(seed: u64) {
        for form in [Form::Connected, Form::Spanning] {
            let mut case = Case::new(seed, 6, 2000.0);
            case.add(form);
            let literals = [(); 5].map(|()| case.literal());
            let mut solutions = case.solutions(&[]);
            solutions.retain(|values| literals.iter().all(|&literal| is_true(literal, values)));
            let assumptions = literals.into_iter().fold(Assumptions::new(), Assumptions::assume);
            let domains = case.model.propagate(&assumptions).unwrap();
            if case.cells.len() >= 6 {
                let supported = |cell: &Cell| Domain::from_iter(solutions.iter().map(|values| values[cell.index()]));
                let left = domains.map(|domains| Vec::from_iter(case.cells.iter().map(|&cell| domains[cell].clone())));
                prop_assert_eq!(left, (!solutions.is_empty()).then(|| case.cells.iter().map(supported).collect()));
            }
        }
    }
}

#[test]
fn constants_are_looked_up_and_conditions_reified() {
    let mut model = Model::new();
    let [index, result] = [(); 2].map(|()| model.cell(&(0..6).collect()));
    model.look_up(index, &[5, usize::MAX, 2, 5], result);
    let truths = [model.reify(result.at_least(3)), model.reify(!index.equals(result))];
    for options in methods(0) {
        let found =
            listed(&mut model.search(&options).unwrap(), &[index, result, truths[0], truths[1]]);
        assert_eq!(found, [[0, 5, 1, 1], [2, 2, 0, 0], [3, 5, 1, 1]]);
    }
}

#[test]
fn empty_lists_mean_what_they_say() {
    let count = |state: fn(&mut Model) -> Constraint| {
        let mut model = Model::new();
        model.boolean();
        state(&mut model);
        model.search(&Options::new()).unwrap().count().count
    };
    const NONE: [Literal; 0] = [];
    assert_eq!(count(|model| model.clause(NONE)), 0);
    assert_eq!(count(|model| model.count(NONE).equals(0)), 2);
    assert_eq!(count(|model| model.count(NONE).at_least(1)), 0);
    assert_eq!(count(|model| model.connected(&Graph::grid(0, 0), NONE)), 2);
    assert_eq!(count(|model| model.regions(&Graph::grid(0, 3), NONE, [])), 2);
    let no_loop = |model: &mut Model| {
        let edges = model.edge_grid(0, 0);
        model.single_loop(&edges)
    };
    assert_eq!(count(no_loop), 0);
}

#[test]
fn a_mistake_in_a_model_is_named() {
    let fault = |state: fn(&mut Model, Cell)| {
        let mut model = Model::new();
        let cell = model.cell(&(0..100).collect());
        state(&mut model, cell);
        model.search(&Options::new()).err().unwrap().to_string().replace("fault in a plugin: ", "")
    };
    assert_eq!(
        fault(|model, cell| _ = model.linear([(i64::MIN, cell)]).at_most(0)),
        "a sum could pass 2^60"
    );
    assert_eq!(
        fault(|model, cell| model.linear([(1 << 55, cell)]).minimize()),
        "a sum could pass 2^60"
    );
    assert_eq!(
        fault(|model, cell| model.sum([cell]).only_if([cell]).maximize()),
        "an objective has `only_if` or `iff`"
    );
    assert_eq!(
        fault(|model, cell| _ = model.sum([cell]).iff(cell).iff(cell).equals(1)),
        "a sum has `iff` twice"
    );
    assert_eq!(
        fault(|model, cell| _ = model.allowed(&[cell; 40], |_| true)),
        "`allowed` has 40 cells with more than 4,194,304 combinations of values"
    );
    assert_eq!(
        fault(|model, cell| _ = model.connected(&Graph::grid(2, 2), [cell])),
        "`connected` has 1 literals for 4 nodes"
    );
    assert_eq!(
        fault(|model, cell| _ = model.regions(&Graph::grid(1, 1), [cell], [(1, 1)])),
        "`regions` names node 1 of a graph of 1"
    );
    assert_eq!(
        fault(|model, _| _ = model.edges(&Graph::new(2, [(0, 2)]))),
        "the edge (0, 2) does not join two of the graph's 2 nodes"
    );
    assert_eq!(
        fault(|model, _| model.answer([Model::new().boolean()])),
        "the answer or the objective has a cell of another model"
    );
    assert_eq!(
        fault(|model, cell| _ = model.regular(&[cell], &Automaton::new().step(0, 0, usize::MAX))),
        "an automaton's states and values must be below 16,777,216"
    );
    assert_eq!(
        fault(|model, _| _ = model.regular(&[], &Automaton::new())),
        "'Regular 0' has no cells"
    );
}
