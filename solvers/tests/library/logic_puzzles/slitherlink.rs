use crossgrain::unstable::SlitherlinkSolver;
use crossgrain::{DrawOptions, Grid, Random, Slitherlink, Solver};

use super::{assert_refused, assert_wrong, compare_with_brute_force, count, first, parse};

#[test]
fn the_loops_are_those_that_brute_force_finds() {
    // The numbers of cycles in a square grid are A140517 in the OEIS.
    let empty = |side| Slitherlink::new(Grid::new(side, vec![None; side * side])).unwrap();
    assert_eq!([1, 2, 3, 4].map(|side| count(&empty(side).plan())), [1, 13, 213, 9349]);
    let (mut random, mut solvable) = (Random::new(1), 0);
    for _ in 0..60 {
        let (height, width) = (1 + random.below(3), 1 + random.below(3));
        let clues = (0..height * width).map(|_| Some(random.below(20)).filter(|&clue| clue <= 4));
        let puzzle = Slitherlink::new(Grid::new(width, clues.collect())).unwrap();
        assert_eq!(Slitherlink::parse(&puzzle.to_string()).unwrap().clues(), puzzle.clues());
        let loops = compare_with_brute_force(&SlitherlinkSolver, &puzzle, (height, width));
        solvable += usize::from(loops > 0);
    }
    assert!((20..60).contains(&solvable), "{solvable}");
}

#[test]
fn the_loop_is_drawn_in_a_picture_and_in_a_terminal() {
    let puzzle = parse(&SlitherlinkSolver, "3 . 2\n. 2 3");
    let answer = SlitherlinkSolver.read(&puzzle, &super::input("xxx\n..x")).unwrap();
    let expected = "┌───────────┐\n│ 3       2 │\n└───────┐   │\n      2 │ 3 │\n·   ·   └───┘\n";
    assert_eq!(SlitherlinkSolver.highlight(&puzzle, &answer).unwrap(), expected);
    let sides = |answer| {
        let sheets = puzzle.draw(answer, &DrawOptions::new()).sheets;
        Vec::from_iter(sheets.into_iter().map(|sheet| sheet.board.unwrap().lines_along.len()))
    };
    assert_eq!((sides(None), sides(Some(&answer))), (vec![0], vec![0, 10]));
    assert_eq!(first(&SlitherlinkSolver, &parse(&SlitherlinkSolver, "0")), None);
}

#[test]
fn a_bad_slitherlink_or_answer_is_refused_with_its_place() {
    assert_refused(
        &SlitherlinkSolver,
        &[
            ("2 2\n. .\n. 5", "f:3: row 2, column 2 has 5, but a cell has only 4 sides"),
            (". x", "f:1: cell 2 is 'x': expected a number, or . for none"),
            (&".".repeat(201), "f: a side has 201 cells, but the limit is 200"),
        ],
    );
    assert_wrong(
        &SlitherlinkSolver,
        &parse(&SlitherlinkSolver, "...\n...\n..."),
        &[
            ("...\n...\n...", "there is no loop"),
            ("x..\n.x.\n...", "row 2, column 2 is inside a second loop"),
            ("xx-\nx-x\nxxx", "row 2, column 2 is not marked, but is cut off from the outside"),
        ],
    );
    let wrong = [("x.", "row 1, column 1 has 4 sides on the loop, not 3")];
    assert_wrong(&SlitherlinkSolver, &parse(&SlitherlinkSolver, "3."), &wrong);
}
