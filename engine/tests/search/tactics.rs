//! Optima, verdicts and unsatisfiable cores on small random models, against brute force.

use std::ops::ControlFlow;

use crossgrain_engine::{
    Cell, Constraint, Diagnosis, Intake, Lexicon, Model, Objective, Options, Step, Stop, Verdict,
};
use proptest::prelude::*;

use crate::common::{Spec, config, sorted, specs};

fn scores(spec: &Spec, letters: &[usize]) -> Vec<u16> {
    (0..spec.rules.len()).filter_map(|rule| spec.score(&spec.word(rule, letters)?)).collect()
}

fn worst(spec: &Spec, letters: &[usize]) -> u16 {
    scores(spec, letters).into_iter().min().unwrap_or(u16::MAX)
}

fn rank(spec: &Spec, letters: &[usize], objective: Objective) -> (u16, u16) {
    (
        if objective == Objective::Worst { worst(spec, letters) } else { 0 },
        scores(spec, letters).iter().sum(),
    )
}

fn listed(built: &crate::common::Built, options: &Options) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let summary = built.model.for_each(options, |solution| {
        found.push(built.letters(solution));
        ControlFlow::Continue(())
    });
    assert_eq!(summary.unwrap().count, found.len() as u64);
    found
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_best_solution_is_the_optimum(spec in specs(), objective in prop::sample::select(&[Objective::Total, Objective::Worst]), aim in 0..5u16) {
        let mut built = spec.build();
        built.model.aim_for_score(aim);
        let (outcome, summary) = built.model.solve(&Options::new().best(objective)).unwrap();
        let (found, all) = (outcome.solved().map(|solution| built.letters(&solution)), spec.solutions());
        prop_assert!(found.iter().all(|found| all.contains(found)));
        prop_assert_eq!(summary.optimal, Some(!all.is_empty()));
        prop_assert_eq!(found.map(|found| rank(&spec, &found, objective)), all.iter().map(|one| rank(&spec, one, objective)).max());
    }

    #[test]
    fn flaws_rule_nothing_out_but_come_before_scores(spec in specs(), letter in 0..3usize) {
        let mut built = spec.build();
        let (cell, flawed) = (built.cells[0], built.value(letter));
        built.model.avoid(move |found| Vec::from_iter((found[cell] == flawed).then(|| vec![cell])));
        let all = spec.solutions();
        prop_assert_eq!(sorted(listed(&built, &Options::new())), all.clone());

        let is_clean = |letters: &Vec<usize>| letters[0] != letter;
        let one = built.model.solve(&Options::new()).unwrap().0.solved().map(|it| built.letters(&it));
        prop_assert_eq!(one.iter().any(is_clean), all.iter().any(is_clean));

        let total = |letters: &Vec<usize>| rank(&spec, letters, Objective::Total);
        let merit = |letters: &Vec<usize>| (is_clean(letters), total(letters));
        let (best, summary) = built.model.solve(&Options::new().best(Objective::Total)).unwrap();
        let best = best.solved().map(|it| built.letters(&it));
        prop_assert_eq!(best.as_ref().map(merit), all.iter().map(merit).max());
        let is_highest = best.is_some() && best.as_ref().map(total) == all.iter().map(total).max();
        prop_assert_eq!(summary.optimal, Some(is_highest));
    }

    #[test]
    fn weak_words_come_only_when_they_must(spec in specs(), aim in 1..6u16) {
        let mut built = spec.build();
        built.model.aim_for_score(aim);
        let all = spec.solutions();
        let found = built.model.solve(&Options::new()).unwrap().0.solved().map(|solution| built.letters(&solution));
        prop_assert_eq!(found.as_ref().is_some_and(|found| all.contains(found)), !all.is_empty());
        let is_strong = |letters: &Vec<usize>| worst(&spec, letters) >= aim;
        prop_assert_eq!(found.iter().any(is_strong), all.iter().any(is_strong));

        let found = listed(&built, &Options::new().limit(1 << 20));
        prop_assert!(found.is_sorted_by_key(|letters| !is_strong(letters)));
        prop_assert_eq!(sorted(found), all);
    }

    #[test]
    fn different_solutions_differ_and_leave_room_for_no_other(spec in specs(), least in 2..4usize) {
        let words = |letters: &[usize]| -> Vec<Vec<usize>> {
            let words: Vec<_> = (0..spec.rules.len()).filter_map(|rule| spec.word(rule, letters)).collect();
            if words.is_empty() { letters.iter().map(|&letter| vec![letter]).collect() } else { words }
        };
        let is_far = |one: &[usize], other: &[usize]| words(one).iter().zip(words(other)).filter(|(one, other)| *one != other).count() >= least;
        let (found, all) = (listed(&spec.build(), &Options::new().min_difference(least).limit(12)), spec.solutions());
        for (at, one) in found.iter().enumerate() {
            prop_assert!(all.contains(one) && found[..at].iter().all(|earlier| is_far(one, earlier)));
        }
        prop_assert!(found.len() == 12 || !all.iter().any(|other| found.iter().all(|one| is_far(one, other))));
    }

    #[test]
    fn a_candidate_fills_exactly_when_a_solution_has_it(spec in specs(), aim in 0..5u16) {
        let (mut built, all) = (spec.build(), spec.solutions());
        built.model.aim_for_score(aim);
        let Some(rule) = (0..spec.rules.len()).find(|&rule| spec.word(rule, &[0; 8]).is_some()) else { return Ok(()) };
        let (mut filling, mut scores) = (Vec::new(), Vec::new());
        let summary = built.model.candidates(built.constraints[rule], &Options::new(), |candidate| {
            scores.push(candidate.score);
            if let Verdict::Fills(witness) = candidate.verdict {
                let letters = built.letters(&witness);
                let word = spec.word(rule, &letters).unwrap();
                assert!(all.contains(&letters));
                assert!(word.iter().map(|&letter| built.value(letter)).eq(candidate.letters.into_iter().take(word.len())));
                filling.push(word);
            }
            ControlFlow::Continue(())
        });
        let mut expected = sorted(all.iter().filter_map(|letters| spec.word(rule, letters)).collect());
        expected.dedup();
        prop_assert!(summary.unwrap().complete && scores.iter().rev().is_sorted());
        prop_assert_eq!(sorted(filling), expected);
    }

    #[test]
    fn an_unsatisfiable_core_is_real_and_minimal(spec in specs()) {
        let built = spec.build();
        match built.model.diagnose(&Options::new()).unwrap().0 {
            Diagnosis::Solvable(solution) => prop_assert!(spec.solutions().contains(&built.letters(&solution))),
            Diagnosis::Conflict { constraints, minimal, .. } => {
                let solvable_without = |dropped| {
                    let is_on = |&constraint| constraints.contains(&constraint) && Some(constraint) != dropped;
                    let floors: Vec<_> = built.constraints.iter().map(|constraint| is_on(constraint).then_some(0)).collect();
                    !spec.solutions_with(&floors).is_empty()
                };
                prop_assert!(minimal && !solvable_without(None));
                prop_assert!(constraints.iter().all(|&constraint| solvable_without(Some(constraint))));
            }
            Diagnosis::Stopped(why) => prop_assert!(false, "stopped with no limit: {}", why),
        }
    }
}

#[test]
fn values_can_be_scored_in_a_model_with_no_words() {
    struct Apart([crossgrain_engine::Cell; 2]);
    impl crossgrain_engine::Propagator for Apart {
        fn scope(&self) -> &[crossgrain_engine::Cell] {
            &self.0
        }
        fn holds(&self, values: &[usize]) -> bool {
            values[0] != values[1]
        }
    }
    let mut model = Model::new();
    let cells = model.cells(2, &(0..3).collect());
    model.post(Apart([cells[0], cells[1]]));
    model.score_values(cells[0], &[9, 1, 4]);
    model.score_values(cells[1], &[5, 3, 0]);
    let best = |objective| {
        model
            .solve(&Options::new().best(objective))
            .unwrap()
            .0
            .solved()
            .unwrap()
            .values(&cells)
            .collect::<Vec<_>>()
    };
    assert_eq!(best(Objective::Total), [0, 1]);
    assert_eq!(best(Objective::Worst), [2, 0]);
}

#[test]
fn a_flaw_is_mended_with_a_word_from_a_slot_that_it_does_not_cross() {
    let lexicon = crossgrain_engine::Lexicon::from_words(["A", "B"]);
    let mut model = Model::new();
    let cells = model.cells(2, &lexicon.alphabet().all());
    cells.iter().for_each(|&cell| _ = model.slot(&[cell], &lexicon));
    model.distinct_words();
    let first = cells[0];
    model.avoid(move |found| Vec::from_iter((found[first] == 0).then(|| vec![first])));
    for seed in 0..8 {
        let found = model.solve(&Options::new().seed(seed)).unwrap().0.solved().unwrap();
        assert_eq!(found[first], 1);
    }
}

/// The best fill of a lattice that so many nodes find, when one word in twenty scores `points`. Also gives
/// how many of those words it has.
fn packed(points: u16, nodes: u64) -> (Vec<usize>, usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let add_words = |intake: &mut Intake<'_>| {
        for number in 0..1000 {
            let word = String::from_iter((0..9).map(|_| rng.char('A'..='D')));
            intake.add(&word, if number % 20 == 0 { points } else { 0 }, 0);
        }
        Ok(())
    };
    let (lexicon, mut model) = (Lexicon::build(add_words).unwrap().0, Model::new());
    let cells = model.cells(81, &lexicon.alphabet().all());
    let lines = (0..9).step_by(2).flat_map(|line| [(9 * line, 1), (line, 9)]);
    let slots = Vec::from_iter(
        lines.map(|(start, step)| Vec::from_iter((0..9).map(|at| cells[start + at * step]))),
    );
    slots.iter().for_each(|slot| _ = model.slot(slot, &lexicon));
    model.distinct_words();
    let options = Options::new().best(Objective::Total).work_limit(nodes);
    let best = model.solve(&options).unwrap().0.solved().unwrap();
    let score = |slot: &Vec<_>| lexicon.get(&Vec::from_iter(best.values(slot))).unwrap().score();
    (best.values(&cells).collect(), slots.iter().filter(|slot| score(slot) > 0).count())
}

#[test]
fn the_scale_of_the_scores_does_not_change_the_best_fill() {
    let (fill, scoring) = packed(1, 60_000);
    assert!(scoring > packed(1, 100).1);
    for points in [7, 1000] {
        assert_eq!(packed(points, 60_000).0, fill, "{points}");
    }
}

/// A slot with ten words, of which JJ scores best.
fn one_slot() -> (Model, Vec<Cell>, Constraint) {
    let add_all = |intake: &mut Intake| {
        for (letter, score) in ('A'..='I').map(|letter| (letter, 10)).chain([('J', 100)]) {
            intake.add(&format!("{letter}{letter}"), score, 0);
        }
        Ok(())
    };
    let (lexicon, _) = Lexicon::build(add_all).unwrap();
    let mut model = Model::new();
    let cells = model.cells(2, &lexicon.alphabet().all());
    let slot = model.slot(&cells, &lexicon);
    (model, cells, slot)
}

#[test]
fn a_search_leans_to_high_scores_beside_a_plain_table() {
    let (mut model, cells, _) = one_slot();
    let others = model.booleans(2);
    model.table(&others, [[0, 1], [1, 0]]);
    for seed in 0..10 {
        let step = model.search(&Options::new().seed(seed)).unwrap().step();
        assert!(matches!(step, Step::Solution(found) if found[cells[0]] == 9), "{seed}");
    }
}

#[test]
fn a_limit_of_nothing_gives_no_candidate() {
    let (model, _, slot) = one_slot();
    let summary = model.candidates(slot, &Options::new().limit(0), |_| panic!("one was given"));
    assert_eq!(summary.map(|it| (it.count, it.stopped)), Ok((0, Some(Stop::Limit))));
}
