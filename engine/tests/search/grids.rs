//! Random crosswords over a few letters, against plain backtracking. They have regions to list, and many
//! have a symmetry.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crossgrain_engine::testing::with_regions;
use crossgrain_engine::*;
use proptest::prelude::*;

use crate::common::{config, sorted};

const LETTERS: usize = 4;

#[derive(Debug)]
struct Grid {
    cells: usize,
    slots: Vec<Vec<usize>>,
    words: BTreeMap<Vec<usize>, u16>,
    distinct: bool,
}

impl Grid {
    /// Its words are thinned out until it has few enough fills to list.
    fn random(seed: u64) -> (Self, Vec<Vec<usize>>) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (side, is_symmetric) = (rng.usize(3..6), rng.bool());
        let draws = Vec::from_iter((0..side * side).map(|_| rng.f32() > 0.15));
        let is_white = |&at: &usize| {
            draws[if is_symmetric { at.min(at % side * side + at / side) } else { at }]
        };
        let white = Vec::from_iter((0..side * side).filter(is_white));
        let lines = (0..side).flat_map(|line| [(line * side, 1), (line, side)]);
        let runs = |(start, step): (usize, usize)| {
            let line =
                Vec::from_iter((0..side).map(|at| white.binary_search(&(start + at * step)).ok()));
            let runs = line.split(Option::is_none).filter(|run| run.len() > 1);
            Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().flatten().copied())))
        };
        let mut words = BTreeMap::new();
        for length in 2..=side {
            for _ in 0..3usize.pow(length as u32) + 8 {
                words.insert((0..length).map(|_| rng.usize(..LETTERS)).collect(), rng.u16(..9));
            }
        }
        let mut grid = Self {
            cells: white.len(),
            slots: lines.flat_map(runs).collect(),
            words,
            distinct: rng.bool(),
        };
        while !grid.slots.is_empty() {
            let mut fills = Vec::new();
            if grid.backtrack(&mut Vec::new(), &mut fills, &mut 0).is_continue() {
                return (grid, fills);
            }
            grid.words.retain(|word, _| word.len() == 2 && rng.bool() || rng.f32() > 0.25);
        }
        Self::random(rng.u64(..))
    }

    /// Breaks if there are many fills, or they take many `steps`.
    fn backtrack(
        &self,
        letters: &mut Vec<usize>,
        fills: &mut Vec<Vec<usize>>,
        steps: &mut u32,
    ) -> ControlFlow<()> {
        *steps += 1;
        if *steps > 4000 || fills.len() > 300 {
            return ControlFlow::Break(());
        }
        if letters.len() == self.cells {
            let words = sorted(self.slots.iter().map(|slot| spell(slot, letters)).collect());
            if !self.distinct || words.windows(2).all(|pair| pair[0] != pair[1]) {
                fills.push(letters.clone());
            }
            return ControlFlow::Continue(());
        }
        for letter in 0..LETTERS {
            letters.push(letter);
            let can_go_on = |slot: &Vec<usize>| {
                let start = spell(slot, letters);
                let mut words =
                    self.words.range(start.clone()..).take_while(|it| it.0.starts_with(&start));
                words.any(|(word, _)| word.len() == slot.len())
            };
            if self.slots.iter().filter(|slot| slot.contains(&(letters.len() - 1))).all(can_go_on) {
                self.backtrack(letters, fills, steps)?;
            }
            letters.pop();
        }
        ControlFlow::Continue(())
    }

    fn build(&self) -> (Model, Vec<Cell>) {
        let add_words = |intake: &mut Intake<'_>| {
            // No slot is so long, so this only completes the alphabet.
            intake.add("ABCDABCD", 0, 0);
            for (word, &score) in &self.words {
                intake.add(
                    &String::from_iter(word.iter().map(|&it| char::from(b'A' + it as u8))),
                    score,
                    0,
                );
            }
            Ok(())
        };
        let (lexicon, mut model) = (Lexicon::build(add_words).unwrap().0, Model::new());
        let cells = model.cells(self.cells, &(0..LETTERS).collect());
        for slot in &self.slots {
            model.slot(&Vec::from_iter(slot.iter().map(|&at| cells[at])), &lexicon);
        }
        if self.distinct {
            model.distinct_words();
        }
        (model, cells)
    }
}

/// As much of a slot's word as there is.
fn spell(slot: &[usize], letters: &[usize]) -> Vec<usize> {
    slot.iter().map_while(|&cell| letters.get(cell).copied()).collect()
}

fn next_fill(search: &mut Search, cells: &[Cell]) -> Option<Vec<usize>> {
    loop {
        match search.step() {
            Step::Solution(found) => return Some(found.values(cells).collect()),
            Step::Exhausted => return None,
            Step::Stopped(_) => {}
        }
    }
}

#[test]
fn the_grids_have_no_fill_few_fills_and_many() {
    let counts = Vec::from_iter((0..100).map(|seed| Grid::random(seed).1.len()));
    for range in [0..1, 1..20, 20..400] {
        assert!(counts.iter().filter(|count| range.contains(*count)).count() >= 10, "{counts:?}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_count_that_is_cut_short_leaves_the_other_fills_to_list(seed: u64, threads in 1..4usize, nodes in 1..60u64) {
        let (grid, fills) = Grid::random(seed);
        let (model, cells) = grid.build();
        let count = model.search(&Options::new().threads(threads)).unwrap().count().count;
        prop_assert_eq!(count, fills.len() as u64);

        let mut search = model.search(&Options::new().work_limit(nodes)).unwrap();
        let counted = search.count().count as usize;
        let mut rest = sorted(std::iter::from_fn(|| next_fill(&mut search, &cells)).collect());
        rest.dedup();
        prop_assert_eq!(counted + rest.len(), fills.len());
        prop_assert!(rest.iter().all(|fill| fills.binary_search(fill).is_ok()));
    }

    #[test]
    fn shares_have_the_same_fills_in_either_order(seed: u64, shares in 2..9u32) {
        let (grid, fills) = Grid::random(seed);
        let (model, cells) = grid.build();
        let mut all = Vec::new();
        for number in 1..=shares {
            let [usual, overlap] = [Order::Auto, Order::Overlap].map(|order| {
                let options = Options::new().order(order).part(Part::new(number, shares).unwrap());
                let mut search = model.search(&options).unwrap();
                sorted(std::iter::from_fn(|| next_fill(&mut search, &cells)).collect())
            });
            prop_assert_eq!(&usual, &overlap);
            all.extend(usual);
        }
        prop_assert_eq!(sorted(all), fills);
    }

    #[test]
    fn regions_lose_no_fill_and_add_none(seed: u64, threads in 1..4usize, nodes in prop::option::of(1..30u64)) {
        let (grid, fills) = Grid::random(seed);
        let (model, cells) = grid.build();
        let options = with_regions(Options::new().seed(seed).threads(threads).work_limit(nodes.unwrap_or(u64::MAX)));
        let list = |search: &mut Search| Vec::from_iter(std::iter::from_fn(|| next_fill(search, &cells)));
        let mut search = model.search(&options).unwrap();
        let found = list(&mut search);
        prop_assert_eq!(&list(&mut model.search(&options).unwrap()), &found, "it is repeatable");
        prop_assert_eq!(&sorted(found), &fills);

        // The lists that it has kept now decide whether there is a fill, so each must be in them all.
        for fill in fills.iter().step_by(1 + fills.len() / 16) {
            let fix = |all: Assumptions, (&cell, &letter)| all.fix(cell, letter);
            search.assume(cells.iter().zip(fill).fold(Assumptions::new(), fix)).unwrap();
            prop_assert_eq!(next_fill(&mut search, &cells), Some(fill.clone()));
        }
    }
}
