//! `crossgrain wordsearch`.

use serde_json::json;

use crate::common::Folder;

const FINDS: &str = "\
Found 'CAT' at [0, 0] to [0, 2]
Found 'CAT' at [0, 0] to [2, 0]
Found 'DOGS' at [0, 3] to [3, 0]
Found 'EYE' at [1, 3] to [3, 3]
";

fn folder() -> Folder {
    Folder::with(&[("grid", "CATD\nAXOE\nTGXY\nSPIE\n"), ("list", "CAT\nDOGS\nEYE\nTOY\nDAX\n")])
}

#[test]
fn words_neither_bend_nor_wrap_and_a_palindrome_is_one_find() {
    let run = folder().run("wordsearch solve grid --words list");
    assert_eq!(run.result(), (0, FINDS));
    assert_eq!(run.stderr, "4 finds: 3 of 5 words\nNot found: TOY, DAX\n");
    assert_eq!(folder().run("wordsearch solve grid --words list --all").stderr, run.stderr);
    assert_eq!(folder().run("wordsearch count grid --words list").result(), (0, "4\n"));
}

#[test]
fn the_missing_words_of_a_dictionary_are_not_named() {
    let run = folder().run("wordsearch solve grid");
    assert!(run.stdout.contains("at [0, 3] to [3, 0]\n"), "{run:?}");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
}

#[test]
fn json_has_the_grid_the_finds_and_the_missing_words() {
    let lines = folder().pipe("d o g s", "wordsearch solve - --words list --json").json();
    let solution = json!({
        "type": "solution",
        "grid": ["DOGS"],
        "finds": [{"word": "DOGS", "start": [0, 0], "end": [0, 3]}],
        "missing": ["CAT", "EYE", "TOY", "DAX"],
    });
    assert_eq!((lines.len(), &lines[0]), (2, &solution));
    assert_eq!((&lines[1]["status"], &lines[1]["count"]), (&json!("solved"), &json!(1)));
}

#[test]
fn finding_nothing_fails_solve_but_not_count() {
    assert_eq!(folder().pipe("zzz", "wordsearch solve - --words list").result(), (1, ""));
    assert_eq!(folder().pipe("zzz", "wordsearch count - --words list").result(), (0, "0\n"));
}

#[test]
fn the_first_list_gives_the_score() {
    let folder = folder();
    folder.write("bans", "cat;0\neye;10");
    let count = |options| folder.run(&format!("wordsearch count grid {options}")).stdout;
    assert_eq!(count("--words bans --words list"), "2\n");
    assert_eq!(count("--words bans --words list --min-score 11"), "1\n");
    assert_eq!(count("--words list --words bans"), "4\n");
}

#[test]
fn check_tells_right_from_wrong_from_unreadable() {
    let check = |answer: &str| folder().pipe(answer, "wordsearch check grid - --words list");
    assert_eq!(check(FINDS).result(), (0, "correct\n"));
    assert_eq!(check("").result(), (1, "wrong: 'CAT' at [0, 0] to [0, 2] is left out\n"));
    assert_eq!(check("CAT").result(), (2, ""));
}

fn lists() -> Folder {
    Folder::with(&[
        ("farm", "cat, dog, hen\n"),
        ("animals", include_str!("../../../puzzles/wordsearch/lists/animals.txt")),
        ("heart", include_str!("../../../puzzles/wordsearch/shapes/heart.shape")),
        ("bans", "tab\n"),
    ])
}

#[test]
fn make_prints_the_grid_and_the_list_or_json() {
    let command = "wordsearch make - --size 6x1 --directions e --ban bans";
    let run = lists().pipe("Cat\nA.B.S.\n", &format!("{command} --lower-case --title Gym"));
    assert_eq!(run.result(), (0, "abscat\n\nTitle: Gym\nWords:\nA.B.S.\nCat\n"));
    assert_eq!(run.stderr, "2 words in 6x1.\n");
    let lines = lists().pipe("cat\nabs\n", &format!("{command} --json")).json();
    let finds = json!([
        {"word": "abs", "start": [0, 0], "end": [0, 2]},
        {"word": "cat", "start": [0, 3], "end": [0, 5]},
    ]);
    assert_eq!(
        lines[0],
        json!({"type": "solution", "grid": ["ABSCAT"], "finds": finds, "missing": []})
    );
    assert_eq!((&lines[1]["status"], &lines[1]["count"]), (&json!("solved"), &json!(1)));
}

#[test]
fn make_tells_a_proof_from_a_limit_and_from_bad_input() {
    let folder = lists();
    for (flags, status, message) in [
        ("farm --size 2x2", 1, "too long for the 2x2 grid"),
        ("farm --size 4x2", 1, "A size that works is 4x4."),
        ("farm --size 3x3 --copies 13", 1, "only 12 different puzzles"),
        ("animals --size 11x11 --work-limit 100", 3, "16x16 would be comfortable"),
        ("farm --size 0x5", 2, "a side must be from 1 to 200"),
        ("farm --size big", 2, "'big' is not a size"),
        ("farm --directions e,up", 2, "'up' is not a direction"),
        ("farm --pick 4", 2, "cannot pick 4 from a list of 3 words"),
        ("farm --copies 0", 2, "copies must be from 1"),
        ("farm --filler ?", 2, "the filler has no letters"),
        ("farm --message !", 2, "the message has no letters"),
        ("farm --shape nowhere", 2, "nowhere: cannot read it"),
    ] {
        let run = folder.run(&format!("wordsearch make {flags} -o made.pdf"));
        assert!(run.status == status && run.stderr.contains(message), "{flags}: {run:?}");
        assert!(!folder.path("made.pdf").exists());
    }
    assert_eq!(folder.run("wordsearch make farm --copies 2 -o book.ipuz").status, 2);
}

#[test]
fn a_made_puzzle_is_solved_from_its_file() {
    let folder = lists();
    for file in ["made.txt", "made.ipuz"] {
        assert_eq!(
            folder.run(&format!("wordsearch make animals --shape heart -o {file}")).status,
            0
        );
        let run = folder.run(&format!("wordsearch solve {file}"));
        assert_eq!(run.stderr, "20 finds: 20 of 20 words\n");
        assert!(run.stdout.contains("Found 'polar bear' at"));
    }
    assert_eq!(folder.run("wordsearch check made.txt made.ipuz").status, 0);
}

#[test]
fn a_book_is_one_file_of_different_puzzles() {
    let folder = lists();
    let lines = folder.run("wordsearch make farm --size 3x3 --copies 12 --json").json();
    let grids: std::collections::BTreeSet<_> =
        lines.iter().map(|line| line["grid"].to_string()).collect();
    assert_eq!((grids.len(), &lines[12]["count"]), (13, &json!(12)));
    let text = folder.run("wordsearch make farm --copies 2 --title Farm").stdout;
    assert!(text.contains("Title: Farm 1\n") && text.contains("Title: Farm 2\n"), "{text}");
    assert!(folder.pipe(&text, "wordsearch solve -").stderr.contains("one puzzle at a time"));
    assert_eq!(folder.run("wordsearch make animals --copies 3 -o book.pdf").status, 0);
    let pdf = std::fs::read(folder.path("book.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 6"));
}
