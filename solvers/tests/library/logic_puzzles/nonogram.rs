use crossgrain::unstable::NonogramSolver;
use crossgrain::{Nonogram, Solver};
use proptest::prelude::*;

use super::{assert_refused, assert_wrong, count, first, input, parse, solve};

const NONOGRAM: &str = "rows\n1,1\n3\ncolumns\n2\n1\n2";

#[test]
fn non_files_are_read_in_their_dialects_and_written() {
    let spaced = "Title: Gap\nwidth 3\nheight 3\n\nrows\n1 1\n\n3\n\ncolumns\n1, 1\n1\n1, 1\n";
    assert_eq!(solve(&NonogramSolver, spaced), "#.#\n...\n###\n");
    let puzzle = parse(&NonogramSolver, &format!("by \"A &amp; B\"\n{NONOGRAM}\ngoal 111111"));
    let warning = "f:9: the goal does not fit the clues, and is ignored";
    assert_eq!(NonogramSolver.warnings(&puzzle), [warning]);
    let answer = first(&NonogramSolver, &puzzle).unwrap();
    let file = NonogramSolver.export(&puzzle, &answer, "non").unwrap().bytes;
    let file = String::from_utf8(file).unwrap();
    assert!(
        file.starts_with("by \"A &amp; B\"\n") && file.ends_with("goal \"101111\"\n"),
        "{file}"
    );
    assert_eq!(NonogramSolver.read(&parse(&NonogramSolver, &file), &input(&file)), Ok(answer));
}

#[test]
fn a_bad_nonogram_or_answer_is_refused_with_its_place() {
    assert_refused(
        &NonogramSolver,
        &[
            ("rows\n1", "f: it has no line 'columns'"),
            ("1\nrows", "f:1: clues must be under"),
            ("height 2\nrows\n1\n\ncolumns\n1", "f:2: 1 rows follow, but the height is 2"),
            ("rows\n1a\ncolumns\n1", "f:2: '1a' is not the length of a run"),
            ("color a #ff0000", "f:1: nonograms in colour are not supported"),
            (&format!("{NONOGRAM}\n{NONOGRAM}"), "f:8: 'rows' is here again"),
        ],
    );
    assert_wrong(
        &NonogramSolver,
        &parse(&NonogramSolver, "rows\n1\n1\ncolumns\n1\n1"),
        &[("##\n..", "row 1 has runs of 2, not 1"), ("#.\n#.", "column 1 has runs of 2, not 1")],
    );
    let why = |text| solve(&NonogramSolver, text);
    assert_eq!(why("rows\n2\ncolumns\n1\n0"), "the rows fill 2 cells, but the columns 1");
    assert_eq!(why("rows\n1,1\ncolumns\n1\n1"), "the runs of row 1 need 3 cells, but it has 2");
}

fn clues(lines: impl Iterator<Item = String>) -> String {
    let runs = |line: String| {
        let runs = line.split('0').filter(|run| !run.is_empty());
        runs.fold("0".to_owned(), |clue, run| format!("{clue},{}", run.len()))
    };
    lines.map(runs).collect::<Vec<_>>().join("\n")
}

/// The clues of a picture 4 wide and 3 tall.
fn non_file(picture: u16) -> String {
    let bits = format!("{picture:012b}");
    let rows = (0..3).map(|row| bits[4 * row..][..4].to_owned());
    let columns = (0..4).map(|column| bits.chars().skip(column).step_by(4).collect());
    format!("rows\n{}\ncolumns\n{}", clues(rows), clues(columns))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_nonogram_has_as_many_solutions_as_pictures_share_its_clues(picture in 0..4096_u16) {
        static FILES: std::sync::LazyLock<Vec<String>> =
            std::sync::LazyLock::new(|| (0..4096).map(non_file).collect());
        let file = &FILES[usize::from(picture)];
        let alike = FILES.iter().filter(|other| *other == file).count() as u64;
        prop_assert_eq!(count(&Nonogram::parse(file).unwrap().plan()), alike);
    }
}
