//! `crossgrain crossword`: the options and verbs for working on a grid.

use std::fmt::Write;

use serde_json::json;

use crate::common::{Folder, assert_snapshot};

fn folder() -> Folder {
    Folder::with(&[
        ("list", "CAT;60\nCOW\nTEN;40\nWIN\nCUT;30\nact;70\ncuts;55\nban;0\n"),
        ("mine", "cot;1\n"),
        ("ring", "...\n.#.\n...\n"),
        ("full", "CAT\nO#E\nWIN\n"),
    ])
}

/// Every fill, sorted, with its rows parted by `/`.
fn fills(arguments: &str) -> Vec<String> {
    let run = folder().run(&format!("crossword solve --all --words list {arguments}"));
    let fills = run.stdout.split_terminator("\n\n").map(|fill| fill.trim().replace('\n', "/"));
    let mut fills: Vec<String> = fills.collect();
    fills.sort();
    fills
}

#[test]
fn the_rules_are_flags() {
    let (cat, cut) = ("CAT/O#E/WIN", "CUT/O#E/WIN");
    assert_eq!(fills("ring --pattern 1A=t$ --pattern 1d=W"), [cat, cut]);
    assert_eq!(fills("ring --min-score 1A=60"), [cat]);
    assert_eq!(fills("ring --min-score 50 --min-score 2D=40"), [cat]);
    assert_eq!(fills("ring --exclude cat --exclude act --pattern 1D=W"), [cut]);
    assert_eq!(fills("ring --only 1A,2D --pattern 1A=^CA"), ["CAT/.#E/..N"]);
    assert_eq!(fills("ring --set 1A=cut --max-shared-substring 1"), [cut]);
    assert_eq!(fills("ring --max-shared-substring 0"), [""; 0]);
}

#[test]
fn a_filled_grid_is_refilled() {
    let both = ["CAT/O#E/WIN", "CUT/O#E/WIN"];
    for edit in ["--clear 1A", "--clear r2c3:R1C2", "--clear R1C2", "--keep 1D,3A"] {
        assert_eq!(fills(&format!("full {edit}")), both, "{edit}");
    }
    assert_eq!(fills("full --clear 1A --set 1A=cut"), both[1..]);
    let run = folder().run("crossword solve full --words list --exclude cat");
    assert_eq!(run.result(), (0, "CUT\nO#E\nWIN\n"));
    assert_eq!(
        run.stderr,
        "warning: full: to replace CAT, cleared 3 of the cells of 1A, 1D, 2D\n\
         Mean score 40.0. Weakest: 1A CUT (30), 2D TEN (40), 1D COW (50).\n"
    );
}

#[test]
fn check_judges_by_the_same_rules() {
    let check = |answer, options| {
        folder().pipe(answer, &format!("crossword check ring - --words list {options}")).stdout
    };
    assert_eq!(check("CAT\n.#.\n...", "--only 1A"), "correct\n");
    assert_eq!(
        check("COW\n.#.\n...", "--only 1A --exclude win"),
        "wrong: no word matches 2D W..\n"
    );
    assert_eq!(check("CAT\nO#E\nWIN", "--exclude ten"), "wrong: 2D TEN is excluded\n");
    assert_eq!(check("CAT\nO#E\nWIN", "--pattern 3A=X"), "wrong: 3A WIN does not match 'X'\n");
    assert_eq!(check("CAT\nO#E\nWIN", "--max-shared-substring 0"), "wrong: 1A and 1D share C\n");
}

#[test]
fn a_favourite_is_chosen_and_names_its_list() {
    let lines = folder().pipe("...", "crossword solve - --words list --prefer mine --json").json();
    let entry = &lines[0]["entries"][0];
    assert_eq!((&entry["word"], &entry["list"]), (&json!("COT"), &json!("mine")));
}

#[test]
fn an_unscored_list_gets_no_note_on_scores() {
    let run = Folder::with(&[("plain", "cat")]).pipe("...", "crossword solve - --words plain");
    assert_eq!((run.result(), &*run.stderr), ((0, "CAT\n"), ""));
}

#[test]
fn bad_settings_are_explained() {
    let mut transcript = String::new();
    for arguments in [
        "solve ring --only 9A",
        "solve ring --only 2A",
        "solve ring --keep top",
        "solve ring --set 1A=cats",
        "solve ring --set cat",
        "solve ring --set 1A=cat --set 1D=win",
        "solve ring --set 1A=cat --exclude CAT",
        "solve ring --exclude ?",
        "solve ring --pattern 1A=(",
        "solve ring --min-score 1A=high",
        "solve ring --min-score -1",
        "solve full --clear R0C1:R2C2",
        "solve full --clear R1C1:R4C2",
        "words C[AT",
        "words ^C",
        "words C* --anagram",
    ] {
        let run = folder().run(&format!("crossword {arguments} --words list"));
        assert_eq!(run.result(), (2, ""), "{arguments}");
        writeln!(transcript, "$ {arguments}\n{}", run.stderr).unwrap();
    }
    assert_snapshot("bad_crossword_settings", &transcript);
}

#[test]
fn words_are_looked_up_best_first() {
    let words = |arguments| folder().run(&format!("crossword words --words list {arguments}"));
    for (arguments, found) in [
        ("c?t*", "CAT;60\nCUTS;55\nCUT;30\n"),
        ("C.T --prefer mine --limit 2", "COT;71\nCAT;60\n"),
        ("*T --min-score 60", "ACT;70\nCAT;60\n"),
        ("*[!a-s]*N", "WIN;50\nTEN;40\n"),
        ("?[AO]?", "CAT;60\nCOW;50\n"),
        ("--anagram tac", "ACT;70\nCAT;60\n"),
        ("--anagram t?u", "CUT;30\n"),
    ] {
        assert_eq!(words(arguments).result(), (0, found), "{arguments}");
    }
    for arguments in ["ban", "Q??", "--anagram tt?"] {
        assert_eq!(words(arguments).result(), (1, ""), "{arguments}");
    }
    assert_eq!(
        words("??? --limit 1 --json").json(),
        [
            json!({"type": "word", "word": "ACT", "spelling": "act", "score": 70, "list": "list"}),
            json!({"type": "summary", "status": "solved", "count": 1, "complete": false}),
        ]
    );
}

#[test]
fn info_reports_what_an_editor_would_object_to() {
    let grid = "CUT#CUTS\n########\nCUT#QZX#\n####.###\n";
    let run = folder().pipe(grid, "crossword info - --words list");
    assert_eq!(run.status, 0);
    assert_snapshot("info", &run.stdout);

    let lines = folder().run("crossword info ring --words list --set 1A=cat --json").json();
    let slot = |name, row, col, pattern, words: Option<usize>| json!({"slot": name, "row": row, "col": col, "length": 3, "pattern": pattern, "words": words, "clue": null});
    let puzzle = json!({
        "type": "puzzle", "title": "", "width": 3, "height": 3, "grid": ["CAT", ".#.", "..."],
        "across": 2, "down": 2, "blocks": 1, "empty": 5, "symmetry": "rotational",
        "author": "", "copyright": "", "notes": "",
        "unclued": ["1A", "1D", "2D", "3A"], "circles": [],
        "slots": [
            slot("1A", 0, 0, "CAT", None),
            slot("1D", 0, 0, "C..", Some(2)),
            slot("2D", 0, 2, "T..", Some(1)),
            slot("3A", 2, 0, "...", Some(5)),
        ],
        "style": "freeform",
        "objections": [{
            "kind": "unchecked",
            "slots": ["1A", "1D", "2D", "3A"],
            "message": "entries with an unchecked cell: 1A, 1D, 2D, 3A",
        }],
        "remarks": [],
    });
    assert_eq!(lines, [puzzle]);
}

#[test]
fn info_judges_checking_by_the_style_of_the_grid() {
    let judge = |rows: &str| {
        let run = folder().pipe(&rows.replace('/', "\n"), "crossword info - --words list --json");
        let puzzle = run.json().remove(0);
        let objections = puzzle["objections"].as_array().unwrap().iter();
        let unchecked = objections.filter(|it| it["kind"] == "unchecked");
        json!([puzzle["style"], Vec::from_iter(unchecked.map(|it| &it["message"]))])
    };
    assert_eq!(judge("...../.#.#./...../.#.#./....."), json!(["lattice", []]));
    assert_eq!(
        judge("......./.#.#.##/......./.#.#.##/......."),
        json!(["lattice", ["entries that start or end with two unchecked cells: 1A, 4A, 5A"]])
    );
    assert_eq!(
        judge("...../...../...../....#/....."),
        json!(["american", ["entries with an unchecked cell: 9A"]])
    );
}

#[test]
fn a_finished_grid_is_looked_over_and_converted_without_a_warning() {
    for verb in ["info", "convert"] {
        let run = folder().pipe("CAT\nO#E\nWIN\n", &format!("crossword {verb} - --words list"));
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{verb}");
    }
    let repeated = folder().pipe("CAT#CAT\n", "crossword info - --words list");
    assert_eq!(repeated.stderr, "warning: standard input: CAT is typed in both 1A and 2A\n");
}

#[test]
fn making_room_for_an_excluded_word_is_within_the_time_limit() {
    // CAT can go only with all three other words, which takes a search to find out.
    let list = "cat\ncow\nten\nwin\npig\npea\ngum\narm\n";
    let folder = Folder::with(&[("grid", "CAT\nO#E\nWIN\n"), ("list", list)]);
    let solve = "crossword solve grid --words list --exclude cat";
    let refilled = folder.run(solve);
    assert!(refilled.status == 0 && !refilled.stderr.contains("cleared 3 of"), "{refilled:?}");
    let stopped = folder.run(&format!("{solve} --time-limit 0"));
    assert_eq!(stopped.result(), (3, ""));
    assert!(stopped.stderr.contains("cleared 3 of"), "{stopped:?}");
}

#[test]
fn a_list_of_words_to_exclude_is_not_taken_for_one_in_silence() {
    let run = folder().run("crossword solve ring --words list --exclude cat,cow");
    let warning = "warning: 'cat,cow' is excluded as one entry; for several, repeat --exclude";
    assert!(run.stderr.contains(warning), "{run:?}");
}

#[test]
fn required_words_are_placed_or_blamed() {
    let folder = folder();
    folder.write("clash", "cot\ncut\nwin\n");
    assert_eq!(fills("ring --require mine --pattern 1A=T"), ["COT/O#E/WIN"]);
    let run = folder.run("crossword check ring full --words list --require mine");
    assert!(run.status == 1 && run.stdout.contains("required word COT is not an entry"), "{run:?}");
    let run = folder.run("crossword solve ring --words list --require clash");
    assert_eq!(run.stderr, "No solution: the required words COT and CUT cannot go together.\n");
    let lines = folder.run("crossword explain ring --words list --require clash --json").json();
    assert_eq!(lines[0]["required"], json!(["COT", "CUT"]));
    assert_eq!(lines[1]["drop_required"], "COT");
}

#[test]
fn guesses_give_one_grid_and_its_doubts() {
    let folder = folder();
    folder.write("hunches", "1A,cat,0.5\n1A,cut,0.4\n1D,cow,0.9\n3A,win,0.9\n3A,wine,0.1\n");
    let run = |verb| folder.run(&format!("crossword {verb} ring --words list --guesses hunches"));
    let solved = run("solve");
    assert_eq!(solved.result(), (0, "CAT\nO#E\nWIN\n"));
    assert!(solved.stderr.contains("hunches:5: 'wine' is left out"), "{solved:?}");
    assert!(solved.stderr.ends_with("Doubtful: 1A CAT (55%).\n"), "{solved:?}");
    let entry = &run("solve --json").json()[0]["entries"][0];
    assert_eq!((&entry["source"], &entry["doubtful"]), (&json!("guess"), &json!(true)));
    assert_eq!(run("solve --work-limit 2").result(), (3, ""));
    for verb in ["count", "explain", "candidates --slot 1A", "solve --require mine"] {
        let refused = run(verb);
        assert!(refused.result() == (2, "") && refused.stderr.contains("--guesses"), "{refused:?}");
    }
}
