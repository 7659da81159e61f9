use crossgrain::unstable::NurikabeSolver;
use crossgrain::{Grid, Nurikabe, Random};

use super::{assert_refused, assert_wrong, compare_with_brute_force, parse, solve};

#[test]
fn the_seas_are_those_that_brute_force_finds() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for _ in 0..60 {
        let (height, width) = (1 + random.below(3), 1 + random.below(3));
        let mut clues = Grid::new(width, vec![None; height * width]);
        for _ in 0..random.below(3) {
            let place = (random.below(height), random.below(width));
            clues[place] = Some(1 + random.below(height * width));
        }
        let puzzle = Nurikabe::new(clues).unwrap();
        assert_eq!(Nurikabe::parse(&puzzle.to_string()).unwrap().clues(), puzzle.clues());
        let seas = compare_with_brute_force(&NurikabeSolver, &puzzle, (height, width));
        solvable += usize::from(seas > 0);
    }
    assert!((20..60).contains(&solvable), "{solvable}");
}

#[test]
fn a_nurikabe_says_what_cannot_fit() {
    let touching = "the clues at row 1, column 2 and row 1, column 3 would be on one island";
    assert_eq!(solve(&NurikabeSolver, "011"), touching);
    assert_eq!(solve(&NurikabeSolver, "2.2"), "the islands come to 4 cells, but the grid has 3");
}

#[test]
fn a_bad_nurikabe_or_answer_is_refused_with_its_place() {
    assert_refused(
        &NurikabeSolver,
        &[
            (". .\n. 99", "f:2: row 2, column 2 has 99, but an island has 1 to 4 cells"),
            (". ?", "f:1: cell 2 is '?': expected a number"),
        ],
    );
    assert!(Nurikabe::new(Grid::new(1, vec![Some(0)])).is_err());
    assert_wrong(
        &NurikabeSolver,
        &parse(&NurikabeSolver, "2...\n....\n...1"),
        &[
            ("xxxx\nxxxx\nxxx1", "row 1, column 1 has a clue, so it cannot be sea"),
            ("2xxx\nxxxx\nxxx1", "row 1, column 1 is on an island of 1 cell, not 2"),
            ("..x.\nxxxx\nxxx.", "row 1, column 4 is on an island with no clue"),
            ("....\nxxx.\nxxx.", "row 1, column 1 is on an island with 2 clues"),
            ("..##\n####\n###.", "row 1, column 3 is the top left of a 2x2 pool of sea"),
        ],
    );
    let parted = [("x.x", "row 1, column 3 is cut off from the rest of the sea")];
    assert_wrong(&NurikabeSolver, &parse(&NurikabeSolver, ".1."), &parted);
}
