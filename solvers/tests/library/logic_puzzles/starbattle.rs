use crossgrain::unstable::StarBattleSolver;
use crossgrain::{Grid, StarBattle};

use super::{
    assert_refused, assert_wrong, compare_with_brute_force, count, parse, solve, warnings,
};

fn columns(side: usize) -> Grid<Option<usize>> {
    Grid::new(side, (0..side * side).map(|at| Some(at % side)).collect())
}

#[test]
fn the_stars_are_those_that_brute_force_finds() {
    // With its columns for regions, it is Hertzsprung's problem: A002464 in the OEIS.
    let counted = |side| count(&StarBattle::new(&columns(side), 1).unwrap().plan());
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(counted), [1, 0, 0, 2, 14, 90, 646]);
    // The first cell of the third row is in no region, so only one of the two ways is left.
    let puzzle = parse(&StarBattleSolver::default(), "AABB\nAABB\n.CDD\nCCDD");
    assert_eq!(compare_with_brute_force(&StarBattleSolver::default(), &puzzle, (4, 4)), 1);
    assert_eq!(puzzle.to_string(), "4 4 1\n1 1 2 2\n1 1 2 2\n. 3 4 4\n3 3 4 4");
    assert_eq!(StarBattle::parse(&puzzle.to_string()).unwrap().regions(), puzzle.regions());
}

#[test]
fn the_number_of_stars_is_the_files_or_else_the_usual_one() {
    let rows = |side| columns(side).map(|label| label.unwrap()).to_string();
    let stars = |text: String| parse(&StarBattleSolver::default(), &text).stars();
    assert_eq!([1, 8, 9, 10, 14, 17, 21, 25].map(rows).map(stars), [1, 1, 2, 2, 3, 4, 5, 6]);
    assert_eq!(stars(format!("10 10 1\n{}", rows(10))), 1);
    assert_eq!(stars(format!("10 10\n{}", rows(10))), 2);
    let crowded = "with 2 stars to a row, a side needs at least 7 cells";
    assert_eq!(solve(&StarBattleSolver::default(), &format!("6 6 2\n{}", rows(6))), crowded);
    let lone_cell = format!("ABCDEFGHI\n{}", "BBCDEFGHI\n".repeat(8));
    let reason = solve(&StarBattleSolver::default(), &lone_cell);
    assert!(reason.starts_with("the region at row 1, column 1 is too small for 2 stars"));
    assert!(reason.ends_with("give the setting `stars`"), "{reason}");
}

#[test]
fn regions_that_do_not_touch_may_share_a_label() {
    let coloured = "AABB\nAABB\nBBAA\nBBAA";
    assert_eq!(count(&parse(&StarBattleSolver::default(), coloured).plan()), 2);
    assert!(warnings(&StarBattleSolver::default(), coloured).is_empty());
    let scattered = warnings(&StarBattleSolver::default(), "AABB\nAABB\nCCDD\nCCDB");
    assert_eq!(scattered, ["the region at row 1, column 3 is in several pieces"]);
}

#[test]
fn a_bad_star_battle_or_answer_is_refused_with_its_place() {
    assert_refused(
        &StarBattleSolver::default(),
        &[
            ("AAB\nAAB", "f: the grid has 2 rows of 3, but it must be square"),
            ("AB\nAC", "f: the grid has 3 regions, but needs one for each of its 2 rows"),
            ("2 2 0\nAB\nAB", "f: a row has from 1 to 2 stars, not 0"),
            ("AB\nA+", "f:2: cell 2 is '+': expected a label"),
        ],
    );
    assert_wrong(
        &StarBattleSolver::default(),
        &parse(&StarBattleSolver::default(), "AAAA\nBBBA\nCCCC\nDDDD"),
        &[
            (".x..\nx...\n....\n....", "the stars at row 1, column 2 and row 2, column 1 touch"),
            ("*.*.\n....\n....\n....", "row 1 has 2 stars, not 1"),
            (".x..\n....\n....\n....", "column 1 has 0 stars, not 1"),
            (".x..\n...x\nx...\n..x.", "the region at row 1, column 1 has 2 stars, not 1"),
        ],
    );
}
