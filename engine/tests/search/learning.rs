//! Learning on models too large for brute force, against depth-first search and published counts.

use crossgrain_engine::testing::with_learning;
use crossgrain_engine::*;
use proptest::prelude::*;

use crate::common::config;
use crate::random_rules::{Case, Form, ON_CELLS, ON_EDGES, ON_NODES};
use crate::vocabulary::{listed, methods};

fn count(model: &Model, options: &Options) -> u64 {
    model.search(options).unwrap().count().count
}

/// A model that has had rules added until it has few solutions. Each keeps one planted solution and
/// prunes nothing at the root, so that a search meets many conflicts.
fn tight(seed: u64) -> Option<Case> {
    let mut case = Case::new(seed, 16, 1e13);
    case.add_any(&ON_EDGES);
    case.add_any(&ON_NODES);
    let probe = with_learning(Options::new().limit(300).work_limit(5000), false);
    let planted = Vec::from_iter(case.model.solve(&probe).unwrap().0.solved()?.values(&case.cells));
    let root = case.model.propagate(&Assumptions::new());
    for tried in 1..1000 {
        let before = case.model.clone();
        case.add_any(&[&ON_CELLS[..], &[Form::Clause; 3]].concat());
        if !case.rules.pop()?.1(&planted) || case.model.propagate(&Assumptions::new()) != root {
            case.model = before;
        }
        if tried % 8 == 0 && case.model.search(&probe).unwrap().count().complete {
            return Some(case);
        }
    }
    None
}

/// Random clauses of three literals, about as many as can hold, beside sums and a rule on a grid.
fn near_the_threshold(seed: u64) -> (Model, Vec<Cell>) {
    let (mut rng, mut model) = (fastrand::Rng::with_seed(seed), Model::new());
    let (grid, mut cells) = (Graph::grid(6, 6), model.booleans(36));
    let edges = model.edges(&grid);
    let clauses = match rng.u8(..5) {
        0 => (model.connected(&grid, &cells), 310),
        1 => (model.regions(&grid, &cells, [(0, 5), (11, 6), (32, 7)]), 220),
        2 => (model.single_loop(&edges), 200),
        3 => (model.single_path(&edges, 7, 28), 200),
        _ => (model.spanning(&edges), 320),
    };
    cells.extend(edges.cells());
    let cell = |rng: &mut fastrand::Rng| cells[rng.usize(..cells.len())];
    for _ in 0..clauses.1 {
        model.clause([(); 3].map(|()| cell(&mut rng).is(rng.usize(..2))));
    }
    for _ in 0..4 {
        model.linear([(); 12].map(|()| (rng.i64(-5..=5), cell(&mut rng)))).between(-4, 4);
    }
    let answer = Vec::from_iter(cells.iter().copied().step_by(12));
    model.answer(&answer);
    (model, answer)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: config().cases / 8, ..config() })]

    #[test]
    fn learning_agrees_with_the_brute_force_of_a_plain_search(seed: u64) {
        let Some(case) = tight(seed) else { return Ok(()) };
        let [plain, learning @ ..] = methods(seed);
        let expected = listed(&mut case.model.search(&plain).unwrap(), &case.cells);
        for options in learning.into_iter().chain([Options::new().seed(seed)]) {
            prop_assert_eq!(&listed(&mut case.model.search(&options).unwrap(), &case.cells), &expected);
            let share = |number| count(&case.model, &options.clone().part(Part::new(number, 3).unwrap()));
            prop_assert_eq!((1..=3).map(share).sum::<u64>(), expected.len() as u64);
        }
    }

    #[test]
    fn hard_models_agree_with_the_brute_force_of_a_plain_search(seed: u64) {
        let (model, answer) = near_the_threshold(seed);
        let [plain, learning @ ..] = methods(seed);
        let expected = listed(&mut model.search(&plain).unwrap(), &answer);
        for options in learning.into_iter().chain([Options::new().seed(seed).threads(2)]) {
            prop_assert_eq!(&listed(&mut model.search(&options).unwrap(), &answer), &expected);
        }
    }
}

#[test]
fn the_models_make_a_search_learn_and_many_have_solutions() {
    let run = |model: &Model| model.search(&methods(0)[1]).unwrap().count();
    let tight = (0..20).filter_map(tight).filter(|case| run(&case.model).failures >= 5);
    assert!(tight.count() >= 5);
    let hard = Vec::from_iter((0..20).map(|seed| run(&near_the_threshold(seed).0)));
    assert!(hard.iter().filter(|it| it.failures >= 50 && it.count > 0).count() >= 8);
}

/// The figures are from the OEIS: A140517, A007764 and A059525, the last with the empty set added.
#[test]
fn loops_paths_and_pieces_of_a_grid_are_counted() {
    let (mut loops, mut paths, mut pieces) = (Model::new(), Model::new(), Model::new());
    let edges = loops.edge_grid(4, 4);
    loops.single_loop(&edges);
    let edges = paths.edge_grid(4, 4);
    paths.single_path(&edges, 0, 24);
    let shaded = pieces.booleans(16);
    pieces.connected(&Graph::grid(4, 4), shaded);
    for options in methods(0).into_iter().chain([Options::new(), Options::new().threads(3)]) {
        let counts = [&loops, &paths, &pieces].map(|model| count(model, &options));
        assert_eq!(counts, [9349, 8512, 11_507]);
    }
}

/// `pigeons` in one hole fewer, unless a Boolean lets each pigeon fly off.
fn pigeonhole(pigeons: usize) -> (Model, Vec<Cell>) {
    let mut model = Model::new();
    let (holes, flown) = (model.cells(pigeons, &(1..pigeons).collect()), model.booleans(pigeons));
    for (at, &hole) in holes.iter().enumerate() {
        for other in 0..at {
            model.implies([!flown[at], !flown[other]], hole.differs_from(holes[other]));
        }
    }
    model.count(&flown).at_most(1);
    model.answer(&flown);
    (model, flown)
}

#[test]
fn a_long_proof_is_shared_between_threads_and_is_repeatable() {
    let (model, flown) = pigeonhole(10);
    let run = |threads| model.search(&Options::new().threads(threads)).unwrap().count();
    assert!(run(1).failures > 5000, "{:?}", run(1));
    assert_eq!(
        (run(1), run(1).count, run(3).count),
        (run(1), flown.len() as u64, flown.len() as u64)
    );
    let first = || model.solve(&Options::new().threads(2).seed(7)).unwrap().0;
    assert_eq!(first(), first());
}

/// Two cells differ. It looks at the second, but does not have it in its scope.
struct Peeks([Cell; 1], Cell);

impl Propagator for Peeks {
    fn scope(&self) -> &[Cell] {
        &self.0
    }

    fn holds(&self, _: &[usize]) -> bool {
        true
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        store.value(self.1).map_or(Ok(()), |value| store.remove(self.0[0], value))
    }
}

#[test]
fn a_propagator_that_reads_outside_its_scope_loses_no_solution() {
    let mut model = Model::new();
    let cells = model.cells(5, &(0..5).collect());
    for (at, &cell) in cells.iter().enumerate() {
        for &other in &cells[..at] {
            model.post(Peeks([cell], other));
            model.table(&[cell, other], (0..25).map(|n| [n / 5, n % 5]).filter(|[a, b]| a != b));
        }
    }
    model.post(Peeks([cells[0]], cells[4]));
    for seed in 0..20 {
        assert_eq!(count(&model, &with_learning(Options::new().seed(seed), true)), 120);
    }
}

/// Slitherlink's rules for a 10x10 grid as tables, with the clues of a loop around some squares.
#[test]
fn small_tables_are_not_searched_as_words() {
    let is_inside = |row: usize, column: usize| {
        (1..=10).contains(&row)
            && (1..=10).contains(&column)
            && (row == 5 || column % 3 == 1 && row + column != 11 + row / 10)
    };
    let mut model = Model::new();
    let edges = model.edge_grid(10, 10);
    for corner in 0..121 {
        model.allowed(&edges.at(corner), |lines| [0, 2].contains(&lines.iter().sum::<usize>()));
    }
    for (row, column) in (0..100)
        .map(|at| (at / 10 + 1, at % 10 + 1))
        .filter(|(row, column)| (row * 3 + column) % 4 > 0)
    {
        let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        let clue =
            beside.iter().filter(|&&(r, c)| is_inside(r, c) != is_inside(row, column)).count();
        model.allowed(&edges.around((row - 1, column - 1)), |lines| {
            lines.iter().sum::<usize>() == clue
        });
    }
    let counts = [false, true].map(|learns| {
        let summary =
            model.search(&with_learning(Options::new().work_limit(5000), learns)).unwrap().count();
        assert!(summary.complete, "{summary:?}");
        summary.count
    });
    assert!(counts[0] > 0 && counts[0] == counts[1]);
}

#[test]
fn very_wide_cells_are_solved_or_stopped() {
    let mut model = Model::new();
    let cells = model.cells(2, &(0..1 << 20).collect());
    model.sum(&cells).equals(1_500_000);
    model.require(cells[0].less_than(cells[1]));
    let within = |millis| Options::new().time_limit(std::time::Duration::from_millis(millis));
    let solution = model.solve(&within(20_000)).unwrap().0.solved().unwrap();
    let [low, high] = [0, 1].map(|at| solution[cells[at]]);
    assert_eq!((low + high, low < high), (1_500_000, true));

    // Here the bounds creep inward, one value at a time, and a limit must stop that.
    model.require(cells[1].less_than(cells[0]));
    assert!(!model.search(&within(20)).unwrap().count().complete);
}
