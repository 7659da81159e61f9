//! With regions forced on, small random models of every kind of rule still agree with a brute force.

use crossgrain_engine::testing::with_regions;
use crossgrain_engine::{Assumptions, Options, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{config, sorted, specs};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_solution_is_found_once(spec in specs(), seed: u64, threads in 1..4usize, nodes in 1..9u64) {
        let built = spec.build();
        let options = with_regions(Options::new().seed(seed).threads(threads).work_limit(nodes));
        prop_assert_eq!(sorted(built.step_through(&mut built.model.search(&options).unwrap())), spec.solutions());
    }

    /// Each question may be narrower or wider than the last, so a kept list must serve only where it holds.
    #[test]
    fn lists_are_kept_only_while_they_hold(
        spec in specs(),
        seed: u64,
        questions in vec((vec(prop::option::weighted(0.8, 0..4u16), 7), vec(prop::option::weighted(0.3, 0..4usize), 6)), 1..5),
    ) {
        let built = spec.build();
        let mut search = built.model.search(&with_regions(Options::new().seed(seed))).unwrap();
        for (floors, banned) in questions {
            let mut assumptions = Assumptions::new();
            for (&constraint, floor) in built.constraints.iter().zip(&floors) {
                assumptions = match *floor {
                    Some(floor) => assumptions.min_score(constraint, floor),
                    None => assumptions.switch_off(constraint),
                };
            }
            let expected = spec.solutions_with(&floors);
            let forbid = |all: Assumptions, (&cell, letter): (_, &Option<usize>)| {
                letter.iter().fold(all, |all, &letter| all.forbid(cell, built.value(letter)))
            };
            search.assume(built.cells.iter().zip(&banned).fold(assumptions.clone(), forbid)).unwrap();
            let is_allowed = |letters: &Vec<usize>| letters.iter().zip(&banned).all(|(&it, &ban)| Some(it) != ban);
            prop_assert_eq!(matches!(search.step(), Step::Solution(_)), expected.iter().any(is_allowed));

            for letters in expected.iter().step_by(1 + expected.len() / 8) {
                let fix = |all: Assumptions, (&cell, &letter)| all.fix(cell, built.value(letter));
                search.assume(built.cells.iter().zip(letters).fold(assumptions.clone(), fix)).unwrap();
                prop_assert_eq!(built.step_through(&mut search), std::slice::from_ref(letters));
            }
        }
    }
}
