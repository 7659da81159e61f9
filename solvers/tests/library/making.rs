//! Making, grading and hinting at sudoku and Slitherlink.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crossgrain::{
    Advice, Brief, Cell, Difficulty, Error, Generator, Hint, Input, Made, Model, Options,
    Slitherlink, Stop, Sudoku, Tutor,
};
use crossgrain::{SlitherlinkSolver, SudokuSolver};

fn make<G: Generator>(
    kind: &G,
    brief: Brief,
    copies: usize,
    options: &Options,
) -> Result<Vec<Made<G>>, Error> {
    let mut all = Vec::new();
    brief.make(kind, copies, options, |made| {
        all.push(made);
        ControlFlow::Continue(())
    })?;
    Ok(all)
}

fn advice<T: Tutor>(kind: &T, puzzle: &T::Puzzle, progress: &[Option<usize>]) -> Vec<Advice> {
    let mut all = Vec::new();
    let ended = kind.advise(puzzle, progress, &Options::new(), |advice, _| {
        all.push(advice.clone());
        ControlFlow::Continue(())
    });
    assert_eq!(ended, Ok(Ok(())));
    all
}

fn hints<T: Tutor>(kind: &T, puzzle: &T::Puzzle) -> Vec<Hint> {
    let hint = |advice| if let Advice::Next(hint) = advice { hint } else { panic!("{advice:?}") };
    advice(kind, puzzle, &[]).into_iter().map(hint).collect()
}

fn check_levels<G: Generator>(kind: &G, brief: Brief) {
    let mut texts = HashSet::new();
    for level in Difficulty::ALL {
        for made in make(kind, brief.difficulty(level), 2, &Options::new()).unwrap() {
            let text = kind.write_puzzle(&made.puzzle);
            let puzzle = kind.parse(&Input::new("made", &*text), &Default::default()).unwrap();
            assert_eq!(
                kind.plan(&puzzle).unwrap().count(&Options::new().limit(2)).unwrap().count,
                1
            );
            assert_eq!(kind.verify(&puzzle, &made.answer), Ok(()));
            assert_eq!(
                (kind.grade(&puzzle, &Options::new()), made.grade.level),
                (Ok(Ok(made.grade)), level)
            );
            assert!(texts.insert(text));
        }
    }
}

#[test]
fn made_puzzles_read_back_unique_and_at_their_level() {
    check_levels(&SudokuSolver, SudokuSolver.usual());
    check_levels(&SlitherlinkSolver, Brief::new(7, 6));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads() {
    let texts = |options: Options| {
        let made = make(&SudokuSolver, Brief::new(6, 6).difficulty(Difficulty::Easy), 20, &options)
            .unwrap();
        Vec::from_iter(made.iter().map(|it| SudokuSolver.write_puzzle(&it.puzzle)))
    };
    assert_eq!(texts(Options::new().seed(3)), texts(Options::new().seed(3).threads(3)));
    assert_ne!(texts(Options::new().seed(3)), texts(Options::new().seed(4)));
}

#[test]
fn symmetry_is_kept_if_it_is_asked_for() {
    let is_symmetric = |wanted| {
        let made =
            make(&SudokuSolver, Brief::new(9, 9).symmetric(wanted), 1, &Options::new()).unwrap();
        let is_given = made[0].puzzle.givens().cells().iter().map(|&digit| digit > 0);
        is_given.clone().eq(is_given.rev())
    };
    assert_eq!([true, false].map(is_symmetric), [true, false]);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |brief, copies| {
        make(&SlitherlinkSolver, brief, copies, &Options::new()).err().unwrap().to_string()
    };
    let tiny = Brief::new(2, 2).difficulty(Difficulty::Easy);
    assert!(
        refusal(tiny.difficulty(Difficulty::Expert), 1)
            .starts_with("no expert puzzle of 2x2 was found")
    );
    assert!(refusal(tiny.size(1, 1), 50).contains("no further easy puzzle of 1x1"));
    assert_eq!(refusal(tiny, usize::MAX), "one run makes at most 10000 puzzles");
    assert_eq!(refusal(tiny.size(0, 5), 1), "a new puzzle has from 1 to 100 cells a side");
    let stopped = Brief::new(9, 9)
        .make(&SudokuSolver, 1, &Options::new().work_limit(5), |_| ControlFlow::Continue(()));
    assert_eq!(stopped.map(|it| (it.count, it.stopped)), Ok((0, Some(Stop::WorkLimit))));
}

/// Each hint is checked by a plain backtracker, which knows only the hint's houses and digits.
#[test]
fn the_reasons_of_a_sudoku_hint_alone_force_it() {
    fn can_fill(digits: &mut [usize; 81], houses: &[Vec<usize>], barred: (usize, usize)) -> bool {
        let fits = |cell: usize, digit| {
            let mut peers = houses.iter().filter(|it| it.contains(&cell)).flatten();
            (cell, digit) != barred && peers.all(|&peer| digits[peer] != digit)
        };
        let mut choices: Vec<Vec<(usize, usize)>> = Vec::new();
        for house in houses {
            let open = house.iter().copied().filter(|&cell| digits[cell] == 0);
            choices.extend(
                open.clone().map(|cell| {
                    (1..=9).filter(|&it| fits(cell, it)).map(|it| (cell, it)).collect()
                }),
            );
            let lacking = (1..=9).filter(|&digit| house.iter().all(|&cell| digits[cell] != digit));
            choices.extend(lacking.map(|it| {
                open.clone().filter(|&cell| fits(cell, it)).map(|cell| (cell, it)).collect()
            }));
        }
        let Some(fewest) = choices.into_iter().min_by_key(Vec::len) else { return true };
        fewest.into_iter().any(|(cell, digit)| {
            let mut next = *digits;
            next[cell] = digit;
            can_fill(&mut next, houses, barred)
        })
    }

    let brief = Brief::new(9, 9).difficulty(Difficulty::Hard);
    let hints =
        hints(&SudokuSolver, &make(&SudokuSolver, brief, 1, &Options::new()).unwrap()[0].puzzle);
    assert!(hints.iter().any(|hint| !hint.trials.is_empty()) && hints[0].known.len() <= 8);
    let house_of = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    for hint in hints {
        let house = |index| Vec::from_iter((0..81).filter(|&cell| house_of(cell).contains(&index)));
        let (houses, mut digits) =
            (Vec::from_iter(hint.rules.iter().map(|it| house(it.index()))), [0; 81]);
        hint.known.iter().for_each(|&(cell, digit)| digits[cell.index()] = digit);
        for (cell, digit) in hint.conclusions {
            assert!(!can_fill(&mut digits, &houses, (cell.index(), digit)));
        }
    }
}

/// Each hint is checked on a new puzzle that has only the hint's clues.
#[test]
fn the_reasons_of_a_slitherlink_hint_alone_force_it() {
    let made = make(&SlitherlinkSolver, Brief::new(5, 5), 1, &Options::new()).unwrap().remove(0);
    let clues = Vec::from_iter(
        made.puzzle.clues().iter().filter_map(|(place, clue)| Some((place, (*clue)?))),
    );
    for hint in hints(&SlitherlinkSolver, &made.puzzle) {
        let mut model = Model::new();
        let edges = model.edge_grid(5, 5);
        for rule in hint.rules {
            match rule.index().checked_sub(1) {
                None => model.single_loop(&edges),
                Some(at) => model.count(edges.around(clues[at].0)).equals(clues[at].1),
            };
        }
        let is = |&(cell, value): &(Cell, usize)| edges.cells()[cell.index()].is(value);
        hint.known.iter().for_each(|fact| _ = model.require(is(fact)));
        model.clause(hint.conclusions.iter().map(|fact| !is(fact)));
        assert_eq!(model.search(&Options::new().limit(1)).unwrap().count().count, 0);
    }
}

#[test]
fn a_sudokus_grade_does_not_change_when_it_is_turned_over() {
    for level in Difficulty::ALL {
        let made = make(&SudokuSolver, Brief::new(9, 9).difficulty(level), 1, &Options::new())
            .unwrap()
            .remove(0);
        let columns = made.puzzle.givens().lines().skip(9).flatten().map(|digit| digit.to_string());
        let turned = Sudoku::parse(&String::from_iter(columns)).unwrap();
        assert_eq!(SudokuSolver.grade(&turned, &Options::new()), Ok(Ok(made.grade)));
    }
}

#[test]
fn a_slitherlinks_progress_is_a_drawing_or_its_inside() {
    let puzzle = Slitherlink::parse("3 3 .\n. . 0").unwrap();
    let read = |text: &str| SlitherlinkSolver.read_progress(&puzzle, &Input::new("so-far", text));
    let drawn = read("+-+ +x+\n|3 3  x\n+ + + +\n\n+ + + +\n").unwrap();
    let known = |values: &[Option<usize>]| {
        Vec::from_iter((0..).zip(values).filter_map(|(at, it)| Some((at, (*it)?))))
    };
    assert_eq!(known(&drawn), [(0, 1), (2, 0), (9, 1), (12, 0)]);
    assert_eq!(
        read("  ┌───·   · x ·\r\n  │ 3   3     x\r\n  ·   ·   ·   ·\r\n\r\n  ·   ·   ·   ·"),
        Ok(drawn)
    );
    assert_eq!(known(&read("x . o\n. . .").unwrap()), [(0, 1), (2, 0), (9, 1), (12, 0)]);
    assert_eq!(
        read("+-+?+ +\n\n+\n\n+").unwrap_err().to_string(),
        "so-far:1: a side is a line, an x or a space, not '?'"
    );
    assert!(read("+-+ +\n\n+\n\n+").unwrap_err().to_string().contains("4 evenly spaced corners"));

    let wrong = advice(&SlitherlinkSolver, &puzzle, &read("+x+-+ +\n\n+\n\n+").unwrap());
    assert!(
        matches!(&wrong[..], [Advice::Mistakes(cells)] if cells.len() == 1 && cells[0].0.index() == 0)
    );
}
