//! `crossgrain wordsearch`.

mod common;

use common::Folder;
use serde_json::json;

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
