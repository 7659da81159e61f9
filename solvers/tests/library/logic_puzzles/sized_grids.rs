//! Size lines, and files of two grids.

use crossgrain::unstable::{KillerSolver, SlitherlinkSolver};
use crossgrain::{Nurikabe, Slitherlink};

use super::{assert_refused, parse, warnings};

#[test]
fn a_grid_reads_the_same_however_it_is_saved() {
    for text in [
        "2 4\n3 - - 0\n- - - -",
        "4 2\n3 . . 0\n. . . .",
        "2x4\n3--0\n----",
        "\u{feff}# By hand\r\n\r\n3..0\r\n....\r\n",
        "2,4,,\n3,,,0\n,,,",
        "2,4,,,\n3,,,0,\n,,,,\n,,,,",
        "\"2\",\"4\",\"\",\"\"\n\"3\",\"\",\"\",\"0\"\n\"\",\"\",\"\",\"\"",
        "3\t\t\t0\n\t\t\t",
        "+-------+\n|3 . . 0|\n|. . . .|\n+-------+",
    ] {
        assert_eq!(parse(&SlitherlinkSolver, text).to_string(), "2 4\n3 . . 0\n. . . .", "{text}");
    }
}

#[test]
fn empty_cells_that_may_be_a_spreadsheets_padding_get_a_warning() {
    let warned = |text| warnings(&SlitherlinkSolver, text).concat();
    assert!(warned("3,,\n,3,").starts_with("f: the last column is empty"));
    assert!(warned("3,,3\n,,").starts_with("f: the last row is empty"));
    assert_eq!(["2,3\n3,,\n,3,", "3..\n...", "3,,\n,,3"].map(warned), [""; 3]);
}

#[test]
fn a_first_line_that_could_be_a_row_is_one_unless_it_gives_the_size() {
    let height = |text| Slitherlink::parse(text).unwrap().clues().height();
    assert_eq!(height("2 2\n. .\n. ."), 2);
    assert_eq!(height("2 3\n. .\n. .\n. ."), 4);
    assert_eq!(height("2 3 1\n. . .\n. . ."), 3);
    let column = Nurikabe::parse(&format!("12 1\n12{}", "\n.".repeat(11))).unwrap();
    assert_eq!(column.clues()[(0, 0)], Some(12));
}

#[test]
fn two_grids_may_differ_in_spacing_and_have_an_empty_row_between() {
    let (sums, cages) = ("10,,,\n,,,\n,,,\n,,,\n", "A,A,A,A\n,,,\n,,,\n,,,\n");
    let (spaced, unspaced) = ("10 - - -\n- - - -\n- - - -\n- - - -\n", "AAAA\n....\n....\n....");
    for text in [
        format!("4,4,,\n{sums},,,\n{cages}"),
        format!("{sums},,,\n{cages}"),
        format!("{spaced}\n{unspaced}"),
    ] {
        let puzzle = parse(&KillerSolver, &text);
        assert!(
            puzzle.cages().map(|(places, sum)| (places.len(), sum)).eq([(4, Some(10))]),
            "{text}"
        );
    }
}

#[test]
fn a_grid_that_belies_its_size_line_is_refused() {
    assert_refused(
        &SlitherlinkSolver,
        &[
            ("3 4\n....\n....", "f:1: this line calls for 3 rows of 4, but there are 2 of 4"),
            ("2 4 1\n....\n....", "f:1: a size line has two numbers"),
            ("3 4\n....\n...\n....", "f:3: this row has 3 cells, but the first has 4"),
            ("// Nothing", "f: there is no grid in it"),
        ],
    );
    let rows = "....\n".repeat(4);
    assert_refused(
        &KillerSolver,
        &[
            (&format!("4 4\n{rows}"), "f:1: this line calls for two grids, each with 4 rows of 4"),
            (&format!("{rows}{}", "AAA\n".repeat(4)), "f:5: this grid has rows of 3"),
        ],
    );
}
