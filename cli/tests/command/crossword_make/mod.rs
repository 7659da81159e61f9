//! `crossword make`.

mod layouts;
mod rules;

use crossgrain::crossword::Maker;
use crossgrain::{Crossword, DrawOptions, Options, Roster, WordList};

use crate::common::Folder;

const PETS: &str =
    "1. guinea pig;Squeaks, eats hay; <no> hog\n2. parrot;It talks\n3. rabbit;It hops\n";

fn folder(list: &str) -> Folder {
    Folder::with(&[("list.txt", list)])
}

#[test]
fn text_and_json_hold_the_same_grid() {
    let folder = folder(PETS);
    let text = folder.run("crossword make list.txt");
    assert!(rules::is_crossword(
        &text.stdout,
        &["GUINEAPIG", "PARROT", "RABBIT"].map(String::from)
    ));
    let [solution, summary] = &folder.run("crossword make list.txt --json").json()[..] else {
        panic!("there are two lines")
    };
    assert_eq!(solution["grid"], serde_json::json!(Vec::from_iter(text.stdout.lines())));
    let entries = solution["entries"].as_array().unwrap();
    let pig = entries.iter().find(|entry| entry["spelling"] == "guinea pig").unwrap();
    assert_eq!(pig["clue"], "Squeaks, eats hay; <no> hog");
    assert_eq!((&summary["status"], &summary["count"]), (&"solved".into(), &1.into()));
}

#[test]
fn every_format_reads_back_with_its_clues() {
    let folder = folder(PETS);
    let rows = folder.run("crossword make list.txt").stdout;
    for file in ["x.puz", "x.ipuz", "x.xd", "x.txt"] {
        let run = folder.run(&format!(
            "crossword make list.txt --title Pets --author Ann --word-bank -o {file}"
        ));
        assert_eq!(run.status, 0, "{run:?}");
        let read = Crossword::from_path(folder.path(file)).unwrap();
        assert_eq!(format!("{read}\n"), rows, "{file}");
        if file == "x.txt" {
            assert!(run.stderr.contains("text has only the grid"), "{run:?}");
            continue;
        }
        let pig = read.slots().iter().find(|slot| slot.length() == 9).unwrap();
        assert_eq!(read.clue(pig.name()), Some("Squeaks, eats hay; <no> hog"), "{file}");
        assert_eq!(read.author(), "Ann");
        assert_eq!(
            (read.title(), read.notes()),
            ("Pets", "Word bank: guinea pig · parrot · rabbit")
        );
    }
}

#[test]
fn pictures_have_the_clues_and_a_bank_only_on_request() {
    let folder = folder(PETS);
    for (flag, has_bank) in [("", false), ("--word-bank", true)] {
        assert_eq!(folder.run(&format!("crossword make list.txt -o x.svg {flag}")).status, 0);
        let picture = folder.read("x.svg");
        assert!(picture.contains("It hops"));
        assert_eq!(picture.contains("parrot"), has_bank);
    }
    assert_eq!(folder.run("crossword make list.txt -o x.pdf").status, 0);
    assert!(std::fs::read(folder.path("x.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_word_with_no_clue_is_listed() {
    let run = folder("parrot;It talks\nrabbit").run("crossword make list.txt -o x.xd");
    assert!(
        run.stderr.contains("words with no clue are listed with the puzzle: 'rabbit'"),
        "{run:?}"
    );
}

#[test]
fn with_no_clues_the_words_fit_in_only_one_way() {
    let words = ["cat", "cot", "cut", "tan", "ten", "tin", "net", "nut"];
    for seed in 0..5 {
        let outcome = Maker::new(&Roster::from_iter(words)).make(&Options::new().seed(seed));
        let made = outcome.unwrap().solved().unwrap();
        let sheet = made.draw(&DrawOptions::new()).sheets.remove(0);
        assert_eq!((&*sheet.lists[0].heading, sheet.lists[0].items.len()), ("3 letters", 8));
        let mut tiles = sheet.board.unwrap().tiles.into_iter();
        let shown = |key: char| match key {
            '\n' => key,
            _ => tiles.next().unwrap().text.chars().next().unwrap_or(if key == '#' {
                key
            } else {
                '.'
            }),
        };
        let puzzle: String = made.to_string().chars().map(shown).collect();
        let filler = Crossword::parse(&puzzle).unwrap().filler(&WordList::from_iter(words));
        assert_eq!(filler.count(&Options::new()).unwrap().count, 1, "{puzzle}");
        assert!(puzzle.matches('.').count() > 5, "{puzzle}");
    }
}

#[test]
fn a_list_with_no_grid_is_told_why() {
    let cases = [
        ("cat, cow, ten, jig", "", "'jig' shares no letter with the other words"),
        ("cat, act, tack, ibis, gig", "", "'ibis', 'gig' share no letter with the other words"),
        ("cat, a", "", "take out 'a'"),
        ("cat, horse, hat", "--size 4x4", "too small for 'horse'; they fit in 7x3"),
        ("cat, bad, jam", "", "too few letters for them all to join; the rest join without"),
        ("cat, cow, ten, new", "--size 3", "cannot all join in 3x3; they fit in"),
    ];
    for (list, size, reason) in cases {
        let run = folder(list).run(&format!("crossword make list.txt {size}"));
        assert_eq!(run.result(), (1, ""), "{run:?}");
        assert!(run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn bad_input_and_limits_have_their_own_statuses() {
    let folder = folder(PETS);
    folder.write("empty.txt", "# nothing\n");
    folder.write("long.txt", (0..2000).map(|n| format!("w{n}\n")).collect::<String>());
    let cases = [
        ("empty.txt", 2, "empty.txt: the list has no words"),
        ("long.txt", 2, "long.txt: the words have 8890 letters"),
        ("list.txt --size big", 2, "'big' is not a size"),
        ("list.txt --size 0x9", 2, "from 1 to 500"),
        ("list.txt --work-limit 0 -o x.pdf", 3, "x.pdf was not written"),
    ];
    for (arguments, status, message) in cases {
        let run = folder.run(&format!("crossword make {arguments}"));
        assert!(run.status == status && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn any_alphabet_and_any_shape_will_do() {
    let run = folder("кошка\nсобака\nкот").run("crossword make list.txt --size 5x9");
    assert!(
        rules::is_crossword(&run.stdout, &["КОШКА", "СОБАКА", "КОТ"].map(String::from)),
        "{run:?}"
    );
    assert!(run.stdout.lines().all(|row| row.chars().count() <= 5));
    assert_eq!(folder("alone").run("crossword make list.txt").result(), (0, "ALONE\n"));
}
