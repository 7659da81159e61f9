use crossgrain::unstable::SudokuSolver;
use crossgrain::{Input, Options, Solver, Sudoku};

use super::{assert_refused, assert_wrong, count, first, input, parse, solve, warnings};

const FOUR: &str = "12.4.4.221434321";

type Symbol = fn(usize) -> String;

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
            ("\n12.4.4.22143432y", "f:2: cell 16 is 'y': a 4x4 sudoku has 1 to 4"),
            (&".".repeat(80), "f:1: this line has 80 cells; a 9x9 sudoku has 81"),
            ("12.4\n.4.\n2143\n4321", "f:2: this row has 3 cells, but the grid has 4 rows"),
            ("12.\n.4.2\n2143\n4321", "f:1: this row has 3 cells, but the grid has 4 rows"),
            ("12.4\n.4.2\n2143\n4321\n1234", "f:5: the grid has 5 rows of 4 cells"),
            ("12.4\nsame again\n2143\n4321", "f:2: this row has words, not cells"),
            (&format!("ab {} 1.2", ".".repeat(80)), "f:1: this line has 80 cells"),
            (&format!("{},{}", ".".repeat(80), "1".repeat(81)), "f:1: this line has 80 cells"),
            ("<?xml version='1.0'?><a/>", "f: it is XML"),
            ("12.4\n.4.2\n2153\n4321", "f:3: cell 3 is '5': a 4x4 sudoku has 1 to 4"),
            (&".....\n".repeat(5), "f: it is 5x5, but"),
            (&"..............AB\n".repeat(15), "f:15: the grid has 15 rows of 16 cells"),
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

const DRAWN: &str = "12.4\n.4.2\n2143\n4321\n";
const SOLVED: &str = "1234\n3412\n2143\n4321\n";

#[test]
fn borders_labels_and_other_empty_cells_are_read_without_a_warning() {
    let grids = [
        "*-----*\n|12|.4|\n|.4|.2|\n|--+--|\n|21|43|\n|43|21|\n*-----*",
        ".-----.-----.\n| 1 2 | . 4 |\n| . 4 | . 2 |\n:-----+-----:\n| 2 1 | 4 3 |\n| 4 3 | 2 1 |\n'-----'-----'",
        "#A Someone\n[Puzzle]\n12.4\n.4.2\n2143\n4321",
        "Grid 01\n1,2,,4\n,4,,2\n2,1,4,3\n4,3,2,1",
        "+----------------+\n| 1 2 . 4 |\n| . 4 . 2 |\n| 2 1 4 3 |\n| 4 3 2 1 |\n+----------------+",
        "12X4\nx4X2\n2143\n4321",
        "1234\n----\n2143\n4-21",
        "12.4\n.4.2\n----\n2143\n4321",
        "1 2 . 4\n. 4 . 2\n- - - -\n2 1 4 3\n4 3 2 1",
    ];
    for text in grids {
        assert_eq!((parts(text), &*solve(&SudokuSolver, text)), (None, SOLVED), "{text}");
        assert_eq!(warnings(&SudokuSolver, text), [""; 0], "{text}");
    }
    for symbol in [symbol, |value| symbol(value + 1), |value| symbol(value + 10)] {
        let [text, solved] = patterned(16, 4, "", symbol);
        let text = format!("A large one\n{}", text.replace('.', "x"));
        assert_eq!(solve(&SudokuSolver, &text), solved);
    }
}

#[test]
fn notes_and_saved_states_are_skipped_with_a_warning() {
    let skipped = "this line is not part of the puzzle, and is skipped";
    let noted = format!("{DRAWN}\nRated easy, 12 March");
    assert_eq!(solve(&SudokuSolver, &noted), SOLVED);
    assert_eq!(warnings(&SudokuSolver, &noted), [format!("f:6: {skipped}")]);
    let saved = format!("[Puzzle]\n{DRAWN}[State]\n{SOLVED}");
    assert_eq!(parse(&SudokuSolver, &saved).givens(), parse(&SudokuSolver, DRAWN).givens());
    assert_eq!(warnings(&SudokuSolver, &saved), [format!("f:6: {skipped} (and 4 more like it)")]);
    let line = format!("{FOUR}\nRated easy");
    assert_eq!(
        (parts(&line), warnings(&SudokuSolver, &line)),
        (None, vec![format!("f:2: {skipped}")])
    );
}

#[test]
fn a_puzzle_is_found_among_ids_ratings_and_solutions() {
    let [text, solved] =
        patterned(9, 3, "", |value| symbol(value + 1)).map(|it| it.replace('\n', ""));
    let lines = [
        format!("00ab12cd34ef {text}  7.2"),
        format!("0000000000000001 {text}"),
        format!("12,\"{text}\",0.65"),
        format!("{solved},{text}"),
        format!("7\t{}\t{solved}", text.replace('.', "-")),
    ];
    let givens = parse(&SudokuSolver, &text).givens().clone();
    for line in &lines {
        assert_eq!(parse(&SudokuSolver, line).givens(), &givens, "{line}");
        assert_eq!(parts(&format!("Game No.,Puzzle\n{line}\n,,\n{line}")), Some(2), "{line}");
    }
    let puzzle = parse(&SudokuSolver, &text);
    let answer = SudokuSolver.read(&puzzle, &input(&format!("{text},{solved}"))).unwrap();
    assert_eq!(SudokuSolver.verify(&puzzle, &answer), Ok(()));
}

#[test]
fn drawn_grids_are_a_batch_answered_a_line_each() {
    let ruled = "12|.4\n.4|.2\n--+--\n21|43\n43|21\n";
    let files = [
        format!("Grid 01\n{DRAWN}Grid 02\n{DRAWN}"),
        format!("{ruled}\n{ruled}"),
        format!("{DRAWN}Solution:\n{SOLVED}\n12.4\n.4.2\n\n2143\n4321"),
    ];
    for file in files {
        let parts = SudokuSolver.split(&input(&file)).expect(&file);
        let answer = |part: &Input| solve(&SudokuSolver, str::from_utf8(part.bytes()).unwrap());
        assert_eq!(Vec::from_iter(parts.iter().map(answer)), ["1234341221434321\n"; 2], "{file}");
    }
    let parts = SudokuSolver.split(&input(&format!("{DRAWN}\n12.\n.4.2\n2143\n4321"))).unwrap();
    let error = Sudoku::from_input(&parts[1]).unwrap_err().to_string();
    assert_eq!(error, "f:6: this row has 3 cells, but the grid has 4 rows");
}

#[test]
fn an_ipuz_given_may_be_an_object_and_other_rules_are_named() {
    let file = r#"{"kind": ["http://ipuz.org/sudoku#1", "http://example.org/knight"], "thermo": [1],
        "puzzle": [[{"given": 1}, {"given": "2", "style": {"barred": "R"}}, {"given": 0}, 0],
            [{"value": 3}, {"given": null}, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]}"#;
    let puzzle = parse(&SudokuSolver, file);
    assert_eq!(
        (&puzzle.givens().cells()[..6], count(&puzzle.plan())),
        (&[1, 2, 0, 0, 3, 0][..], 12)
    );
    let warning = r#"f: not kept: "style", "thermo", the rules of "http://example.org/knight""#;
    assert_eq!(SudokuSolver.warnings(&puzzle), [warning]);
    let written = SudokuSolver.export(&puzzle, &first(&SudokuSolver, &puzzle).unwrap(), "ipuz");
    assert_eq!(warnings(&SudokuSolver, str::from_utf8(&written.unwrap().bytes).unwrap()), [""; 0]);
}

#[test]
fn an_answer_with_more_digits_than_the_charset_is_refused() {
    let file = r#"{"kind": ["http://ipuz.org/sudoku#1"], "charset": "ABCD",
        "puzzle": [["A", 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]}"#;
    let puzzle = parse(&SudokuSolver, file);
    let read = |text: &str| SudokuSolver.read(&puzzle, &input(text));
    let error = read("123456\n456123\n234561\n561234\n345612\n612345\n").unwrap_err().to_string();
    assert!(error.ends_with("a 4x4 sudoku has A to D, and . for an empty cell"), "{error}");
    let larger = read("https://puzz.link/p?sudoku/6/6/6zu").unwrap();
    let fault = SudokuSolver.verify(&puzzle, &larger).unwrap_err();
    assert_eq!(fault.to_string(), "it has 6 rows of 6, not 4 of 4");
}
