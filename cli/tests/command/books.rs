//! Books, and `crossword make --copies`.

use std::collections::BTreeSet;
use std::fs;

use crate::common::Folder;

const PETS: &str =
    "cat;It purrs\nrat;It gnaws\ntoad;It croaks\ngoat;It butts\nstoat;It hunts\nant;It toils\n";

fn folder() -> Folder {
    Folder::with(&[("farm_pets.txt", PETS), ("sea.txt", "seal\neel\nwhale\nsole\n")])
}

#[test]
fn each_list_is_a_section_and_the_puzzles_are_numbered_through() {
    let folder = folder();
    for (kind, name) in [("wordsearch", "Word search"), ("crossword", "Criss-cross")] {
        let run = folder
            .run(&format!("{kind} make farm_pets.txt sea.txt --copies 2 --per-page 2 -o b.svg"));
        assert_eq!(run.status, 0, "{run:?}");
        let svg = folder.read("b.svg");
        for (text, count) in
            [("Farm pets", 2), ("Sea", 2), (&format!("{name} 4"), 2), ("Answer p. 4", 4)]
        {
            assert_eq!(svg.matches(&format!(">{text}</text>")).count(), count, "{kind}: {text}");
        }
    }
}

#[test]
fn every_kind_makes_a_book_with_its_own_rules() {
    let (folder, mut first_lines) = (folder(), BTreeSet::new());
    folder.write("hidden.txt", "this\ntwo\n");
    let registry = crossgrain::registry();
    for info in registry.kinds().iter().map(|kind| kind.info()) {
        folder.write("puzzle", info.example);
        let words = if info.name == "wordsearch" { "--words hidden.txt" } else { "" };
        let run = folder.run(&format!("{} solve puzzle {words} --book -o b.svg", info.name));
        assert_eq!(run.status, 0, "{run:?}");
        let svg = folder.read("b.svg");
        let (_, rest) = svg.split_once(">How to solve</text>").unwrap();
        let rules = rest.split("</text>").take(2).map(|text| text.rsplit('>').next().unwrap());
        assert!(first_lines.insert(rules.collect::<String>()), "{}", info.name);
    }
}

#[test]
fn a_pdf_has_its_trim_size_and_embeds_its_fonts() {
    let folder = folder();
    let run = folder
        .run("wordsearch make sea.txt --copies 3 --book --paper 6x9 --black-and-white -o b.pdf");
    assert_eq!(run.status, 0, "{run:?}");
    let pdf = String::from_utf8_lossy(&fs::read(folder.path("b.pdf")).unwrap()).into_owned();
    assert_eq!(pdf.matches("[0 0 432 648]").count(), 5);
    assert_eq!(pdf.matches("/FontFile2").count(), 2);
}

#[test]
fn a_book_that_cannot_be_made_leaves_the_old_file() {
    let folder = folder();
    folder.write("b.pdf", "old");
    for (flags, status, message) in [
        (
            "--size 20 --per-page 9 --paper 6x9",
            2,
            "too small for 9 of these puzzles; lower --per-page to ",
        ),
        ("farm_pets.txt --heading One", 2, "one --heading for each file"),
        ("none.txt", 2, "none.txt: cannot read it"),
        ("long.txt --size 6", 1, "long.txt: No solution"),
        ("--paper 170x240", 2, "as in 170x240mm"),
    ] {
        folder.write("long.txt", "hippopotamus\n");
        let run = folder.run(&format!("wordsearch make sea.txt {flags} -o b.pdf"));
        assert_eq!((run.status, folder.read("b.pdf").as_str()), (status, "old"), "{run:?}");
        assert!(run.stderr.contains(message), "{run:?}");
    }
    assert!(
        folder.run("wordsearch make sea.txt --large-print").stderr.contains("need -o with a .pdf")
    );
}

#[test]
fn copies_of_a_crossword_differ_and_each_has_its_pick() {
    let folder = folder();
    let made = |threads| {
        let flags = format!("--copies 5 --pick 4 --threads {threads} --json");
        let mut lines = folder.run(&format!("crossword make farm_pets.txt {flags}")).json();
        assert_eq!(lines.pop().unwrap()["count"], 5);
        lines
    };
    let lines = made(1);
    assert_eq!(lines, made(3));
    assert_eq!(BTreeSet::from_iter(lines.iter().map(|line| line["grid"].to_string())).len(), 5);
    assert!(lines.iter().all(|line| line["entries"].as_array().unwrap().len() == 4));
    assert_eq!(lines[4]["title"], "Crossword 5");

    folder.write("two.txt", "cat\ncow\n");
    folder.write("apart.txt", "cat\ndog\nelf\n");
    for (flags, status, message) in [
        ("two.txt --copies 2", 3, "only 1 different puzzle"),
        ("apart.txt --copies 2", 1, "no letter with the other words"),
        ("apart.txt --pick 2", 3, "No pick of these words"),
        ("two.txt --pick 3", 2, "--pick must be from 1 to 2"),
        ("two.txt --copies 0", 2, "copies must be from 1"),
        ("sea.txt --copies 2 -o x.ipuz", 2, "holds one puzzle"),
    ] {
        let run = folder.run(&format!("crossword make {flags}"));
        assert!(run.status == status && run.stderr.contains(message), "{run:?}");
    }
}
