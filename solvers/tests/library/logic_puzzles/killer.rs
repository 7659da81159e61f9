use crossgrain::unstable::KillerSolver;
use crossgrain::{Diagnosis, DrawOptions, Grid, Killer, Options};

use super::{assert_refused, assert_wrong, count, parse, solve, warnings};

/// A 4x4 whose grids of sums and of cages start with these rows.
fn four(sums: &str, cages: &str) -> String {
    let fill = |rows: &str| rows.to_owned() + &"\n....".repeat(4 - rows.lines().count());
    format!("{}\n{}", fill(sums), fill(cages))
}

#[test]
fn a_cage_has_its_sum_and_no_digit_twice() {
    let counted = |sums, cages| count(&parse(&KillerSolver, &four(sums, cages)).plan());
    // There are 288 grids, and every ordered pair of digits starts as many as any other.
    assert_eq!(counted("....", "...."), 288);
    assert_eq!([counted("3...", "AA.."), counted(".5..", "AA..")], [48, 96]);
    // Of the two digits that the second row has on the right, one is the first of the grid.
    assert_eq!(counted("....", "A...\n..A."), 144);
    assert_eq!(counted("3.7.\n7.3.", "AABB\nBBAA"), counted("3.7.\n7.3.", "AABB\nCCDD"));
    assert_eq!(
        warnings(&KillerSolver, &four("....", "A...\n..A.")),
        [
            "the cage at row 1, column 1 has no sum, so its digits need only differ",
            "the cage at row 1, column 1 is in several pieces"
        ]
    );
}

#[test]
fn a_killer_is_written_as_it_is_read_and_drawn_with_its_cages() {
    let puzzle = Killer::parse(&four("0 0 10 0", "bbbb\n.a..")).unwrap();
    let blank = " .  .  .  .\n".repeat(3);
    let text = format!("4 4\n10  .  .  .\n{blank}1 1 1 1\n. 2 . .\n. . . .\n. . . .");
    assert_eq!(puzzle.to_string(), text);
    assert!(Killer::parse(&text).unwrap().cages().eq(puzzle.cages()));
    let [sheet] = &puzzle.draw(None, &DrawOptions::new()).sheets[..] else { panic!() };
    let board = sheet.board.as_ref().unwrap();
    assert!(
        board.cages.iter().map(|cage| (cage.tiles.len(), &*cage.label)).eq([(4, "10"), (1, "")])
    );
    assert_eq!(board.regions[1], [(0, 2), (0, 3), (1, 2), (1, 3)]);
}

#[test]
fn a_killer_says_what_cannot_add_up() {
    let causes = [
        (four("8...", "AA.."), "the cage at row 1, column 1 can add up to 3 to 7, not 8"),
        (
            four("....", "AAAA\nA..."),
            "the cage at row 1, column 1 has 5 cells, but there are 4 digits",
        ),
        (
            four(&"5.6.\n".repeat(4), "AABB\nCCDD\nEEFF\nGGHH"),
            "the sums come to 44, but a full grid adds up to 40",
        ),
    ];
    for (text, cause) in causes {
        assert_eq!(solve(&KillerSolver, &text), cause);
    }
    let plan = parse(&KillerSolver, &four("3.3.", "AABB")).plan();
    let (diagnosis, _) = plan.model().unwrap().diagnose(&Options::new()).unwrap();
    assert!(matches!(diagnosis, Diagnosis::Conflict { constraints, .. } if constraints.len() == 3));
}

#[test]
fn a_bad_killer_or_answer_is_refused_with_its_place() {
    assert_refused(
        &KillerSolver,
        &[
            (&four("....\n.3..", "AA.."), "f:2: row 2, column 2 has a sum, but is in no cage"),
            (&four("33..", "AA.."), "f:1: row 1, column 2 has a second sum for its cage"),
            (&four("AA..", "3..."), "f:1: cell 1 is 'A': expected a number"),
            ("3.\nAA", "f: the grid has 1 row of 2, but a sudoku is square"),
            (&".....\n".repeat(10), "f: it is 5x5, but a sudoku's side is"),
            (&".........\n".repeat(9), "f: it has 9 rows, which cannot be two grids"),
        ],
    );
    assert!(Killer::new(&Grid::new(4, vec![None; 16]), &Grid::new(1, vec![Some('A')])).is_err());
    assert_wrong(
        &KillerSolver,
        &parse(&KillerSolver, &four("4...", "A...\n..A.")),
        &[
            (".234\n3412\n2143\n4321", "row 1, column 1 is empty"),
            ("5234\n3412\n2143\n4321", "row 1, column 1 has 5, which is too large"),
            ("2234\n3412\n2143\n4321", "row 1, column 1 has 2, which is again in its row"),
            ("1234\n3412\n1243\n4321", "row 1, column 1 has 1, which is again in its column"),
            ("1234\n2143\n3412\n4321", "row 1, column 1 has 1, which is again in its box"),
            ("1234\n3412\n2143\n4321", "the cage at row 1, column 1 has 1 twice"),
            ("1234\n3421\n2143\n4312", "the cage at row 1, column 1 adds up to 3, not 4"),
        ],
    );
}
