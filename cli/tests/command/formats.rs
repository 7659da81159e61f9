//! Puzzle files in and out of the command.

use serde_json::{Value, json};

use crate::common::Folder;

const RING: &str = "Title: Ring\n\n\nCAT\nO#E\nWIN\n\n\n\
                    A1. Pet ~ CAT\nA3. Prevail ~ WIN\nD1. Milk giver ~ COW\nD2. X ~ TEN\n";
const BARRED: &str = "## Grid\n......\n## Design\n<style>L { bar-left: true }</style>\n...L..\n";

fn info(folder: &Folder, file: &str) -> Value {
    folder.run(&format!("crossword info {file} --json")).json().remove(0)
}

fn clues(folder: &Folder, file: &str) -> Value {
    info(folder, file)["slots"]
        .as_array()
        .unwrap()
        .iter()
        .map(|slot| slot["clue"].clone())
        .collect()
}

#[test]
fn a_bar_parts_two_slots() {
    let folder =
        Folder::with(&[("barred", BARRED), ("plain", "......"), ("words", "cat\ndog\ncatnip")]);
    let fills = |grid| folder.run(&format!("crossword solve {grid} --words words --all")).stdout;
    assert!(["CATDOG\n\nDOGCAT\n", "DOGCAT\n\nCATDOG\n"].contains(&fills("barred").as_str()));
    assert_eq!(fills("plain"), "CATNIP\n");
}

#[test]
fn a_bar_is_refused_by_puz_and_kept_by_the_others() {
    let folder = Folder::with(&[("barred", BARRED), ("words", "cat\ndog"), ("old.puz", "old")]);
    for command in ["solve barred -o old.puz", "convert barred -o old.puz", "convert barred"] {
        let run = folder.run(&format!("crossword {command} --words words"));
        assert!(run.status == 2 && run.stderr.contains("it has bars"), "{run:?}");
    }
    assert_eq!((folder.read("old.puz").as_str(), folder.file_count()), ("old", 3));
    for file in ["out.ipuz", "out.xd"] {
        assert_eq!(
            folder.run(&format!("crossword solve barred --words words -o {file}")).status,
            0
        );
        assert_eq!(info(&folder, file)["across"], 2);
        assert_eq!(folder.run(&format!("crossword check barred {file} --words words")).status, 0);
    }
}

#[test]
fn a_fill_keeps_its_title_notes_and_rebus() {
    let puzzle = "Title: It’s — fine\nRebus: 1=ST 2=CH\n\n\n1..\n.#.\n..2\n\n\nSome notes.\n";
    let folder = Folder::with(&[("puzzle", puzzle), ("words", "star\nstem\nmuch\nrich\nscar")]);
    for file in ["out.puz", "out.IPUZ", "out.xd"] {
        let run =
            folder.run(&format!("crossword solve puzzle --set 1A=star --words words -o {file}"));
        assert_eq!(run.result(), (0, ""));
        let read = info(&folder, file);
        assert_eq!(
            (&read["title"], &read["notes"]),
            (&json!("It’s — fine"), &json!("Some notes."))
        );
        assert_eq!(read["grid"], json!(["{ST}AR", "E#I", "MU{CH}"]));
        let check = folder.run(&format!("crossword check puzzle {file} --words words"));
        assert_eq!(check.result(), (0, "correct\n"));
    }
}

#[test]
fn markup_in_a_title_stays_text() {
    let folder = Folder::with(&[("ring", RING)]);
    for title in ["<b>&\"'", "<b>&amp;</b>", "<!--x-->"] {
        for file in ["out.puz", "out.ipuz", "out.xd"] {
            assert_eq!(
                folder.run(&format!("crossword convert ring --title {title} -o {file}")).status,
                0
            );
            assert_eq!(info(&folder, file)["title"], title);
        }
    }
}

#[test]
fn a_clue_goes_when_its_answer_changes() {
    let folder = Folder::with(&[("ring.xd", RING), ("words", "cut\ncat")]);
    let run = folder.run("crossword solve ring.xd --words words --exclude cat -o ring.xd");
    assert!(run.stderr.contains("clues are dropped where the answer has changed: 1A\n"), "{run:?}");
    assert_eq!(clues(&folder, "ring.xd"), json!([null, "Milk giver", "X", "Prevail"]));
    assert!(folder.read("ring.xd").contains("\nA1.  ~ CUT\n"));
    let report = folder.run("crossword info ring.xd").stdout;
    assert!(report.starts_with("Title: Ring\n") && report.contains("Clues: missing for 1A\n"));
}

#[test]
fn a_clue_file_finishes_a_fill() {
    let files = [
        ("grid", "CA.\n.#.\n..."),
        ("words", "cat\ncow\nten\nwin"),
        ("clues", "1A. Pet\nten: X\nemu: Bird"),
    ];
    let folder = Folder::with(&files);
    let run = folder.run("crossword solve grid --words words --clues clues --author Me -o out.puz");
    assert_eq!(run.stderr, "warning: there is no clue for 1D, 3A\n");
    assert_eq!(clues(&folder, "out.puz"), json!(["Pet", null, "X", null]));
    assert_eq!(info(&folder, "out.puz")["author"], "Me");
}

#[test]
fn text_names_what_it_leaves_out() {
    let run = Folder::with(&[("ring", RING)]).run("crossword convert ring");
    assert_eq!(run.result(), (0, "CAT\nO#E\nWIN\n"));
    assert_eq!(run.stderr, "warning: text leaves out the title, clues; .ipuz and .xd keep them\n");
}

#[test]
fn what_a_file_cannot_hold_is_refused() {
    let folder = Folder::with(&[("grid", "..."), ("open", "C.*"), ("russian", "КОТ")]);
    let refused = [
        ("crossword solve grid --all -o out.puz", "holds one solution"),
        ("crossword solve grid --limit 2 -o out.xd", "holds one solution"),
        ("crossword solve grid --all -o out.pdf", "holds one solution"),
        ("crossword solve grid --json -o out.ipuz", "--json cannot"),
        ("crossword info grid -o out.puz", "info cannot write .puz"),
        ("crossword count grid -o out.svg", "count cannot write .svg"),
        ("crossword convert grid -o out.jpz", "only read"),
        ("crossword solve open -o out.ipuz", "row 1, column 3 has *"),
        ("crossword convert russian -o out.puz", "row 1, column 1 has К"),
        ("wordsearch solve russian -o out.puz", "write .ipuz"),
    ];
    for (command, cause) in refused {
        let run = folder.run(command);
        assert!(run.status == 2 && run.stderr.contains(cause), "{command}: {run:?}");
    }
    assert_eq!(folder.file_count(), 3);
    assert_eq!(folder.run("crossword solve grid --limit 1 -o out.puz").status, 0);
}

#[test]
fn format_overrides_detection() {
    let folder = Folder::with(&[("pasted", "C--\n-.-\n---"), ("ring", RING)]);
    let convert = |arguments| folder.run(&format!("crossword convert {arguments}"));
    assert_eq!(convert("pasted").status, 2);
    assert_eq!(convert("pasted --format dot-block").stdout, "C..\n.#.\n...\n");
    assert_eq!(convert("pasted --format grid,dot-empty").stdout, "C..\n...\n...\n");
    assert!(convert("ring --format ipuz").stderr.contains("not valid JSON"));
    assert!(convert("ring --format pdf").stderr.contains("'pdf' is no format"));
}

#[test]
fn accents_fold_on_request() {
    let folder =
        Folder::with(&[("grid", "É.."), ("words", "été"), ("answer", "ÉTÉ"), ("letters", "ETE")]);
    let run = |command| folder.run(&format!("{command} --words words --fold-accents"));
    assert_eq!(run("crossword solve grid").stdout, "ETE\n");
    assert_eq!(run("crossword check grid answer").stdout, "correct\n");
    assert_eq!(run("wordsearch count letters").stdout, "1\n");
}

#[test]
fn a_word_search_goes_through_ipuz() {
    let folder = Folder::with(&[("grid", "CATX\nQGOD"), ("words", "cat\ndog\nemu")]);
    let run = folder.run("wordsearch solve grid --words words --title <b>&\"' -o out.ipuz");
    assert!(run.stderr.contains("not found are left out: 1"), "{run:?}");
    let finds = folder.run("wordsearch solve grid --words words").stdout;
    assert_eq!(folder.run("wordsearch solve out.ipuz").stdout, finds);
    assert_eq!(folder.run("wordsearch check grid out.ipuz --words words").stdout, "correct\n");
    folder.run("wordsearch solve out.ipuz -o again.ipuz");
    assert_eq!(folder.read("again.ipuz"), folder.read("out.ipuz"));

    folder.write("zigzag", folder.read("out.ipuz").replacen('{', "{\"zigzag\": true,", 1));
    assert!(folder.run("wordsearch solve zigzag").stderr.contains("\"zigzag\" is not supported"));
    assert!(folder.run("crossword solve out.ipuz").stderr.contains("wordsearch, not crossword"));
}

#[test]
fn a_picture_says_which_clues_it_drops() {
    let puzzle = "Title: Ring\n\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\nA3. Come first ~ WON\n\n\
                  D1. Moos ~ COW\nD2. X ~ TEN\n";
    let folder = Folder::with(&[("ring.xd", puzzle)]);
    for verb in ["convert", "solve", "explain"] {
        let run = folder.run(&format!("crossword {verb} ring.xd -o ring.svg --quiet"));
        assert!(run.status == 0 && run.stderr.contains("has changed: 3A"), "{run:?}");
    }
}
