//! `--part` and `merge`.

use crate::common::Folder;

const WORDS: &str = "at\nno\nan\nto\non\nit\nin\nso\nas\nis\nus\nup\n";
const COUNT: &str = "crossword count grid.txt --words words.txt --allow-repeats";
const LIST: &str = "crossword solve --all grid.txt --words words.txt --allow-repeats";

/// A folder with the shares' outputs, from `1.json` on.
fn shares(command: &str, parts: u32) -> Folder {
    let folder = Folder::with(&[("grid.txt", "..\n..\n"), ("words.txt", WORDS)]);
    for number in 1..=parts {
        let run = folder.run(&format!("{command} --part {number}/{parts} --json -o {number}.json"));
        assert_eq!(run.status, 0, "{run:?}");
    }
    folder
}

fn solution_lines(output: &str) -> Vec<&str> {
    let mut lines: Vec<_> = output.lines().filter(|line| line.contains("\"solution\"")).collect();
    lines.sort();
    lines
}

#[test]
fn merged_shares_are_the_whole() {
    let folder = shares(LIST, 3);
    let (count, whole) = (folder.run(COUNT), folder.run(&format!("{LIST} --json")));
    assert_eq!(folder.run("merge 3.json 1.json 2.json").result(), count.result());
    assert_eq!(folder.run("merge .").result(), count.result());
    let merged = folder.run("merge . --json");
    assert_eq!(solution_lines(&merged.stdout), solution_lines(&whole.stdout));
    let summary = merged.json().pop().unwrap();
    assert_eq!(format!("{}\n", summary["count"]), count.stdout);
    assert_eq!((&summary["complete"], &summary["parts"]), (&true.into(), &3.into()));

    // One stream of them all, and the same as PowerShell would save it.
    let all = ["2.json", "1.json", "3.json"].map(|name| folder.read(name)).concat();
    assert_eq!(folder.pipe(&all, "merge -").result(), count.result());
    let windows = format!("\u{feff}{}", all.replace('\n', "\r\n"));
    folder.write("all.txt", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.run("merge all.txt").result(), count.result());
}

#[test]
fn merge_refuses_what_does_not_add_up() {
    let folder = shares(COUNT, 2);
    folder.write("other.txt", WORDS.replace("up", "of"));
    folder.write("empty", "");
    folder.write("cut", &folder.read("2.json")[..30]);
    for (name, command) in [
        ("stopped", format!("{COUNT} --part 2/2 --work-limit 0")),
        ("whole", COUNT.to_owned()),
        ("thirds", format!("{COUNT} --part 2/3")),
        ("listed", format!("{LIST} --part 2/2")),
        ("foreign", format!("{} --part 2/2", COUNT.replace("words.txt", "other.txt"))),
    ] {
        folder.write(name, folder.run(&format!("{command} --json")).stdout);
    }
    for (second, message) in [
        ("", "1 of 2 shares is missing: 2"),
        ("2.json 1.json", "1.json:1: share 1/2 is doubled: it is also in 1.json:1"),
        ("stopped", "stopped:1: share 2/2 is unfinished"),
        ("empty", "empty: it does not end with a summary"),
        ("cut", "cut:1: this is no whole line of JSON"),
        ("whole", "whole:1: this is not a share"),
        ("thirds", "thirds:1: share 2/3 is from another split than 1/2"),
        ("listed", "solutions but list"),
        ("foreign", "foreign:1: share 2/2 is from another search than 1.json:1"),
        ("2.json -o x.PDF", "merge cannot write .pdf"),
        ("absent", "absent: cannot read it"),
    ] {
        let run = folder.run(&format!("merge --json 1.json {second}"));
        assert_eq!(run.result(), (2, ""), "{second}");
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn the_fingerprint_covers_contents_and_not_names() {
    let folder = shares(COUNT, 0);
    let fingerprint = |arguments: &str| {
        let run = folder.run(&format!("crossword count --json --part 1/2 {arguments}"));
        run.json()[0]["fingerprint"].as_str().unwrap().to_owned()
    };
    folder.write("same.grid", "..\r\n..");
    folder.write("same.dict", WORDS.to_uppercase().replace('\n', ";50\r\n"));
    folder.write("typed.txt", "A.\n..\n");
    folder.write("longer.txt", format!("{WORDS}toast\n"));
    folder.write("scored.txt", WORDS.replace("up", "up;60"));
    let usual = "grid.txt --words words.txt";
    let same = "same.grid --words same.dict --seed 9 --threads 3 --order overlap";
    assert_eq!(fingerprint(same), fingerprint(usual));
    let mut different = [
        usual,
        "typed.txt --words words.txt",
        "grid.txt --words longer.txt",
        "grid.txt --words scored.txt",
        "grid.txt --words words.txt --allow-repeats",
        "grid.txt --words words.txt --min-score 51",
        "grid.txt --words words.txt --max-shared-substring 1",
    ]
    .map(fingerprint);
    different.sort();
    assert!(different.windows(2).all(|pair| pair[0] != pair[1]), "{different:?}");
}

#[test]
fn an_empty_share_is_an_answer_and_no_proof() {
    let folder = shares(COUNT, 0);
    let run = folder.run(&format!("{LIST} --part 1000/1000"));
    assert_eq!((run.result(), &*run.stderr), ((0, ""), "Share 1000/1000 has 0 solutions.\n"));
}

#[test]
fn what_has_no_shares_says_so() {
    let folder = shares(COUNT, 0);
    folder.write("letters.txt", "at\nno\n");
    for arguments in [
        "crossword count grid.txt --part 0/2",
        "crossword solve grid.txt --part 1/2 --best",
        "crossword explain grid.txt --part 1/2",
        "crossword candidates grid.txt --slot 1A --part 1/2",
        "wordsearch count letters.txt --part 1/2",
    ] {
        let run = folder.run(&format!("{arguments} --words words.txt"));
        assert_eq!(run.result(), (2, ""), "{arguments}");
        assert!(run.stderr.contains("share"), "{}", run.stderr);
    }
}
