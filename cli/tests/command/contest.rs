//! The contest format: a list of slots in, a list of words out.

use crate::common::Folder;

const PUZZLE: &str = "words.txt\n5\n0 0 A 4\n0 0 D 4\n2 0 D 4\n0 2 A 3\n2 3 A 3\n";
const ANSWER: &str = "LATE\nLIED\nTELL\nEEL\nLOW\n";

fn folder() -> Folder {
    Folder::with(&[("puzzle", PUZZLE), ("words.txt", "eel\nLate\nlied\nLOW\ntell\nzebra\n")])
}

#[test]
fn words_come_in_capitals_in_the_order_of_the_input() {
    let reversed = "words.txt\n5\n2 3 A 3\n0 2 A 3\n2 0 D 4\n0 0 D 4\n0 0 A 4\n";
    for order in ["auto", "overlap"] {
        let solve = |puzzle| folder().pipe(puzzle, &format!("crossword solve - --order {order}"));
        assert_eq!(solve(PUZZLE).result(), (0, ANSWER));
        assert_eq!(solve(reversed).result(), (0, "LOW\nEEL\nTELL\nLIED\nLATE\n"));
    }
}

#[test]
fn slots_may_be_written_in_any_usual_way() {
    let forms = [
        "words.txt\n5\n00 A 4\n00 D 4\n20 D 4\n02 A 3\n23 A 3\n",
        "\u{feff}words.txt \r\n\r\n5\r\n0\t0\ta\t4\r\n0,0,d,4\r\n 2  0 D 4\r\n0 2 across 3\r\n23 A 3",
    ];
    for form in forms {
        assert_eq!(folder().pipe(form, "crossword solve -").result(), (0, ANSWER), "{form:?}");
    }
}

#[test]
fn the_dictionary_is_the_option_or_else_beside_the_puzzle_or_else_here() {
    let folder = Folder::with(&[("words.txt", "here"), ("other", "mine")]);
    std::fs::create_dir(folder.path("sub")).unwrap();
    folder.write("sub/puzzle", "words.txt\n1\n0 0 A 4\n");
    assert_eq!(folder.run("crossword solve sub/puzzle").result(), (0, "HERE\n"));
    folder.write("sub/words.txt", "near");
    assert_eq!(folder.run("crossword solve sub/puzzle").result(), (0, "NEAR\n"));
    assert_eq!(folder.run("crossword solve sub/puzzle --words other").result(), (0, "MINE\n"));
}

#[test]
fn a_missing_dictionary_is_named_unless_it_is_overridden() {
    let solve = |arguments| folder().pipe("gone\n1\n0 0 A 5\n", arguments);
    let run = solve("crossword solve -");
    assert_eq!(run.result(), (2, ""));
    assert!(run.stderr.starts_with("error: standard input:1: gone: cannot read it"), "{run:?}");
    assert_eq!(solve("crossword solve - --words words.txt").result(), (0, "ZEBRA\n"));
}

#[test]
fn cells_that_only_touch_form_no_word() {
    for second in ["0 1 A 3", "3 0 A 3"] {
        let puzzle = format!("words.txt\n2\n0 0 A 3\n{second}\n");
        assert_eq!(folder().pipe(&puzzle, "crossword count -").result(), (0, "2\n"), "{second}");
    }
}

#[test]
fn the_board_may_be_larger_than_the_contest_allowed() {
    let run = folder().pipe("words.txt\n2\n40 12 A 5\n41 12 D 3\n", "crossword solve -");
    assert_eq!(run.result(), (0, "ZEBRA\nEEL\n"));
}

#[test]
fn the_answer_can_go_to_a_file_that_check_accepts() {
    let folder = folder();
    assert_eq!(folder.run("crossword solve puzzle -o puzzle.out").result(), (0, ""));
    assert_eq!(folder.read("puzzle.out"), ANSWER);
    assert_eq!(folder.run("crossword check puzzle puzzle.out").result(), (0, "correct\n"));
}

#[test]
fn check_names_what_is_wrong() {
    let cases = [
        ("late lied tell eel low", 0, "correct"),
        ("LATE LIED TELL EEL", 1, "wrong: the puzzle has 5 slots, but the words given are 4"),
        ("LATE LIED TELL EEL ZEBRA", 1, "wrong: ZEBRA does not fit 4A, which has 3 cells"),
        (
            "LATE LIED TELL LOW EEL",
            1,
            "wrong: LOW has L at row 3, column 1, where another word has E",
        ),
        ("LATE LIED TELL EEL LAW", 1, "wrong: 4A LAW is not in the word list"),
    ];
    for (answer, status, verdict) in cases {
        let run = folder().pipe(&answer.replace(' ', "\n"), "crossword check puzzle -");
        assert_eq!((run.status, run.stdout.trim_end()), (status, verdict));
    }
}
