//! Sudoku, kakuro, nonograms and codewords: their forms, their errors, and their rules.

use crossgrain::{
    Codeword, CodewordSolver, Input, Kakuro, KakuroSolver, Nonogram, NonogramSolver, Options, Plan,
    Solver, Sudoku, SudokuSolver, WordList,
};
use proptest::prelude::*;
use serde_json::json;

const FOUR: &str = "12.4.4.221434321";
const KAKURO: &str = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
const NONOGRAM: &str = "rows\n1,1\n3\ncolumns\n2\n1\n2";
const CODEWORD: &str = "1 2 1\n# # 3\n# # 4\n3=I";

type Symbol = fn(usize) -> String;

fn input(text: &str) -> Input {
    Input::new("f", text)
}

fn parse<S: Solver>(solver: &S, text: &str) -> S::Puzzle {
    solver.parse(&input(text), &S::Settings::default()).unwrap_or_else(|it| panic!("{it}\n{text}"))
}

fn first<S: Solver>(solver: &S, puzzle: &S::Puzzle) -> Option<S::Answer> {
    solver.plan(puzzle).unwrap().first(&Options::new()).unwrap().0.solved()
}

/// The answer as text, or why there is none.
fn solve<S: Solver>(solver: &S, text: &str) -> String {
    let puzzle = parse(solver, text);
    match first(solver, &puzzle) {
        Some(answer) => solver.write(&puzzle, &answer),
        None => solver.why_unsolvable(&puzzle).unwrap_or_default(),
    }
}

fn count<A>(plan: &Plan<A>) -> u64 {
    plan.count(&Options::new()).unwrap().count
}

#[track_caller]
fn assert_refused<S: Solver>(solver: &S, cases: &[(&str, &str)]) {
    for (text, start) in cases {
        let error = solver.parse(&input(text), &S::Settings::default()).err().expect(text);
        assert!(error.to_string().starts_with(start), "{error}\n{text}");
    }
}

#[track_caller]
fn assert_wrong<S: Solver>(solver: &S, puzzle: &S::Puzzle, cases: &[(&str, &str)]) {
    for (answer, why) in cases {
        let verdict = solver.verify(puzzle, &solver.read(puzzle, &input(answer)).unwrap());
        assert_eq!(verdict.expect_err(answer).to_string(), *why);
    }
}

fn parts(text: &str) -> Option<usize> {
    SudokuSolver.split(&input(text)).map(|parts| parts.len())
}

/// A full grid with its diagonal emptied, each value from 0 written by `symbol`.
fn patterned(side: usize, height: usize, gap: &str, symbol: Symbol) -> [String; 2] {
    [true, false].map(|has_holes| {
        let cell = |row: usize, column: usize| match row % height * (side / height) + row / height {
            _ if has_holes && row == column => ".".to_owned(),
            shift => symbol((shift + column) % side),
        };
        let line = |row| Vec::from_iter((0..side).map(|column| cell(row, column))).join(gap) + "\n";
        (0..side).map(line).collect()
    })
}

fn symbol(index: usize) -> String {
    char::from_digit(index as u32, 36).unwrap().to_ascii_uppercase().into()
}

#[test]
fn a_search_stopped_after_one_does_not_say_that_a_sudoku_is_unique() {
    let plan = Sudoku::parse(".2.4/.4.2/2143/4321").unwrap().plan();
    let one = plan.count(&Options::new().limit(1)).unwrap();
    assert_eq!((one.count, one.complete, count(&plan)), (1, false, 2));
    assert_eq!(count(&Sudoku::parse(&".".repeat(16)).unwrap().plan()), 288);
}

#[test]
fn a_sudoku_is_answered_in_the_shape_that_it_came_in() {
    let lines = [
        FOUR,
        "1204040221434321:1:1234341221434321",
        "# mine\r\n12_4*4.221434321 easy\r\n\r\n",
        "1,2,0,4,0,4,0,2,2,1,4,3,4,3,2,1",
        "12.4 .4.2 2143 4321",
    ];
    for text in lines {
        assert_eq!(solve(&SudokuSolver, text), "1234341221434321\n");
    }
    let grids = [
        "12.4\n.4.2\n2143\n4321",
        "+--+--+\n|12|.4|\n|.4|.2|\n+--+--+\n|21|43|\n|43|21|\n+--+--+",
        "1 2 │ 0 4\n0 4 │ 0 2\n────┼────\n2 1 │ 4 3\n4 3 │ 2 1",
        "1,2,,4\n,4,,2\n2,1,4,3\n4,3,2,1",
        "1\t2\t3\t4\n\t\t\t\n2\t1\t4\t3\n4\t3\t2\t1",
    ];
    for text in grids {
        assert_eq!(solve(&SudokuSolver, text), "1234\n3412\n2143\n4321\n");
    }
}

#[test]
fn every_size_and_notation_is_solved_and_survives_ipuz() {
    let notations: [(&str, Symbol); 4] = [
        ("", |value| symbol(value + 1)),
        (" ", |value| (value + 1).to_string()),
        ("", symbol),
        ("", |value| symbol(value + 10)),
    ];
    for (side, height) in [(6, 2), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4), (25, 5)] {
        for &(gap, symbol) in &notations[..if side > 9 { 4 } else { 2 }] {
            let [text, solved] = patterned(side, height, gap, symbol);
            let bare = |text: &str| text.split_whitespace().collect::<String>();
            assert_eq!((parts(&text), bare(&solve(&SudokuSolver, &text))), (None, bare(&solved)));
            let line = solve(&SudokuSolver, &text.replace('\n', gap));
            assert_eq!((line.lines().count(), bare(&line)), (1, bare(&solved)));

            let puzzle = parse(&SudokuSolver, &text);
            let answer = first(&SudokuSolver, &puzzle).unwrap();
            let file =
                Input::new("f", SudokuSolver.export(&puzzle, &answer, "ipuz").unwrap().bytes);
            let again = Sudoku::from_input(&file).unwrap();
            assert_eq!(again.givens(), puzzle.givens());
            assert_eq!(SudokuSolver.read(&again, &file), Ok(answer));
        }
    }
}

#[test]
fn drawn_rules_give_the_shape_of_the_boxes() {
    let [text, solved] = patterned(6, 3, "", |value| symbol(value + 1));
    assert!(solve(&SudokuSolver, &text).contains("is twice in the box"));
    let ruled = format!("{}------\n{}", &text[..21], &text[21..]);
    assert_eq!(solve(&SudokuSolver, &ruled), solved);
    assert!(SudokuSolver.exports(&parse(&SudokuSolver, &ruled), "ipuz").is_err());
}

#[test]
fn a_batch_is_told_from_a_grid() {
    let lines = |line: &str, count| format!("{line}\n").repeat(count);
    assert_eq!(parts(&lines(FOUR, 1)), None);
    assert_eq!(parts(&lines(FOUR, 16)), Some(16));
    assert_eq!(parts(&lines(&".".repeat(81), 81)), Some(81));
    assert_eq!(parts(&format!("puzzle,solution\n{}", lines(&format!("{FOUR},x"), 2))), Some(2));
    assert_eq!(parts(&lines(&".".repeat(16), 16)), None);
    assert_eq!(parts(&format!("{}...............G", lines(&".".repeat(16), 15))), None);
    assert_eq!(parts(&format!("{}...............5", lines(FOUR, 40))), Some(41));
}

#[test]
fn a_bad_sudoku_is_refused_with_its_place() {
    let ipuz = |kind, extra| {
        format!(r#"{{"kind":["http://ipuz.org/{kind}#1"],{extra}"puzzle":{:?}}}"#, [[0; 4]; 4])
    };
    assert_refused(
        &SudokuSolver,
        &[
            ("", "f: there is no grid in it"),
            ("\n12.4.4.22143432x", "f:2: cell 16 is 'x': a 4x4 sudoku has 1 to 4"),
            (&".".repeat(80), "f:1: this line has 80 cells; a 9x9 sudoku has 81"),
            ("12.4\n.4.\n2143\n4321", "f:2: this row has 3 cells, but the grid has 4 rows"),
            ("12.4\n.4.2\n2153\n4321", "f:3: cell 3 is '5': a 4x4 sudoku has 1 to 4"),
            (&".....\n".repeat(5), "f: it is 5x5, but"),
            (
                &"..............AB\n".repeat(15),
                "f:1: this row has 16 cells, but the grid has 15 rows",
            ),
            (&format!("{FOUR}\n{FOUR}"), "f: it has 2 grids, not one"),
            (&ipuz("sudoku/jigsawsudoku", ""), "f: the variant jigsawsudoku is not supported"),
            (&ipuz("sudoku", r#""cages":[{}],"#), "f: a grid with \"cages\" is not supported"),
            (&ipuz("sudoku", r#""charset":"ABCA","#), "f: \"charset\" must have 4 different"),
        ],
    );
}

#[test]
fn a_wrong_sudoku_answer_names_the_rule() {
    assert_wrong(
        &SudokuSolver,
        &parse(&SudokuSolver, "1..............."),
        &[
            ("123434122143432.", "row 4, column 4 is empty"),
            ("2134342112434312", "row 1, column 1 has 2, but 1 is given"),
            ("1224341221434321", "2 is twice in row 1"),
            ("1234341221432143", "2 is twice in column 1"),
            ("1234234134124123", "2 is twice in the box around row 2, column 1"),
        ],
    );
    assert_eq!(solve(&SudokuSolver, "1.......1......."), "1 is twice in column 1");
}

#[test]
fn a_kakuro_keeps_its_givens_and_says_what_cannot_add_up() {
    assert_eq!(solve(&KakuroSolver, KAKURO), " # 4\\ 3\\\n\\3  1  2\n\\4  3  1\n");
    let answer = first(&KakuroSolver, &parse(&KakuroSolver, KAKURO));
    assert_eq!(json!(answer), json!({"grid": ["# 4\\ 3\\", "\\3 1 2", "\\4 3 1"]}));
    let counted = |text| count(&Kakuro::parse(text).unwrap().plan());
    assert_eq!([r"\6 . . .", r"0\6,.,2,", r"\6 . 4 ."].map(counted), [6, 2, 0]);
    let unclued = parse(&KakuroSolver, "\\3 . .\n# . .");
    assert_eq!((count(&unclued.plan()), KakuroSolver.warnings(&unclued).len()), (114, 1));
    let causes = [
        (r"\18 . .", "the run across from row 1, column 2 can add up to 3 to 17, not 18"),
        (&KAKURO.replace("\\4", "\\5"), "the sums across come to 8, but those down to 7"),
    ];
    for (text, cause) in causes {
        assert_eq!(solve(&KakuroSolver, text), cause);
    }
}

#[test]
fn a_bad_kakuro_or_answer_is_refused_with_its_place() {
    assert_refused(
        &KakuroSolver,
        &[
            ("# 4\\\n\\4 . .", "f:2: this row has 3 cells, but the first has 2"),
            ("# 4/\n\\4 .", "f:1: cell 2 is '4/': expected # for a block"),
            ("# \\4\n4\\ .", "f: row 1, column 2 has a sum across, but no cells"),
            (". .\n. .", "f: it has no clue"),
        ],
    );
    assert_wrong(
        &KakuroSolver,
        &parse(&KakuroSolver, "\\4 . .\n\\3 1 ."),
        &[
            ("#13\n#12", "row 1, column 2 has 1, which is again in its run down"),
            ("#22\n#12", "row 1, column 2 has 2, which is again in its run across"),
            ("#32\n#12", "row 1, column 1 asks for 4 across, not 5"),
            ("#13\n#21", "row 2, column 2 has 2, not 1"),
            ("#31", "it has 1 rows of 3, not 2 of 3"),
        ],
    );
}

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

fn codeword(text: &str) -> Codeword {
    let words = [("dad", 50), ("did", 50), ("dig", 50), ("dog", 50), ("pop", 20), ("pig", 60)];
    Codeword::parse(text, &WordList::from_iter(words)).unwrap()
}

#[test]
fn a_codewords_numbers_are_different_letters_and_may_repeat_in_a_word() {
    let counted = |text| count(&codeword(text).plan());
    assert_eq!(["1 2 1", "1 2 3", "1 2 1\nd = 1", "1 2 3\n9=O"].map(counted), [3, 3, 2, 2]);
    assert_eq!(counted(CODEWORD), 2);
    let puzzle = codeword(CODEWORD).min_score(50);
    let key = json!({"1": "D", "2": "A", "3": "I", "4": "G"});
    let expected = json!({"grid": ["DAD", "##I", "##G"], "key": key});
    assert_eq!((count(&puzzle.plan()), json!(first(&CodewordSolver, &puzzle))), (1, expected));
    let causes = [
        ("1 2 2", "no word of the list fits the entry across from row 1, column 1"),
        ("1 2 3\n1=Ж", "no word of the list fits the entry across from row 1, column 1"),
        ("1 2 3\n1=D, 3=D", "1 and 3 both stand for D"),
    ];
    for (text, cause) in causes {
        assert_eq!(counted(text), 0);
        assert_eq!(CodewordSolver.why_unsolvable(&codeword(text)).unwrap(), cause);
    }
}

#[test]
fn a_bad_codeword_or_answer_is_refused_with_its_place() {
    assert_refused(
        &CodewordSolver,
        &[
            ("1 2 A", "f:1: cell 3 is 'A': expected a number"),
            ("1 2\n1=AB", "f:2: '1=AB' gives no letter"),
            ("1 2\n1=A\n1=B", "f:3: 1 is given as both A and B"),
            ("1 #\n# 2", "f: it has no run of two numbers"),
        ],
    );
    assert_wrong(
        &CodewordSolver,
        &codeword(CODEWORD).min_score(50),
        &[
            ("DAD\n##O\n##G", "row 2, column 3 has O, but 3 stands for I"),
            ("DOG\n##I\n##G", "row 1, column 3 has G, but 1 stands for D"),
            ("DID\n##I\n##G", "2 and 3 both stand for I"),
            ("DUD\n##I\n##G", "DUD is not in the list"),
            ("POP\n##I\n##G", "POP scores 20, below 50"),
            ("DAD\n#AI\n##G", "row 2, column 2 is a block, but has A"),
            ("DAD\n##.\n##G", "row 2, column 3 has no letter"),
        ],
    );
}
