//! Published puzzles and counts, from the data folder beside the repository.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crossgrain::text::fold;

use crate::common::{self, Run};

fn data() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared/data")
}

fn run(stdin: &str, arguments: &str) -> Run {
    common::run(common::command_in(&data(), arguments), stdin)
}

/// The expected files list a palindrome from both ends, as `WORD ROW COLUMN ROW COLUMN`.
fn is_palindrome_backwards(find: &str) -> bool {
    let (word, place) = find.split_once(' ').unwrap();
    let place: Vec<u32> = place.split(' ').map(|number| number.parse().unwrap()).collect();
    word.chars().eq(word.chars().rev()) && place[..2] > place[2..]
}

#[test]
#[ignore = "reads ../shared"]
fn every_word_search_gives_its_expected_finds() {
    let files = fs::read_dir(data().join("wordsearch")).unwrap();
    let files = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> =
        files.filter_map(|file| Some(file.strip_suffix(".grid.txt")?.to_owned())).collect();
    assert!(!names.is_empty());
    for name in names {
        let (grid, words) =
            (format!("wordsearch/{name}.grid.txt"), format!("--words wordsearch/{name}.words.txt"));
        let expected =
            fs::read_to_string(data().join(format!("wordsearch/{name}.expected.txt"))).unwrap();
        let (missing, mut expected): (Vec<&str>, Vec<&str>) =
            expected.lines().partition(|line| line.ends_with(" -"));
        expected.retain(|find| !is_palindrome_backwards(find));

        let solved = run("", &format!("wordsearch solve {grid} {words} --json"));
        let describe = |find: &serde_json::Value| {
            let from_one = |end: &str, axis: usize| find[end][axis].as_u64().unwrap() + 1;
            let place = [("start", 0), ("start", 1), ("end", 0), ("end", 1)]
                .map(|(end, axis)| from_one(end, axis).to_string());
            format!("{} {}", fold(find["word"].as_str().unwrap()), place.join(" "))
        };
        let mut found: Vec<String> =
            solved.json()[0]["finds"].as_array().unwrap().iter().map(describe).collect();
        found.sort();
        expected.sort_unstable();
        assert_eq!(found, expected, "{name}");
        assert_eq!(solved.json()[0]["missing"].as_array().unwrap().len(), missing.len(), "{name}");
        assert_eq!(solved.status, i32::from(expected.is_empty()), "{name}");

        let answer = run("", &format!("wordsearch solve {grid} {words}")).stdout;
        assert_eq!(run(&answer, &format!("wordsearch check {grid} - {words}")).status, 0, "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn word_squares_from_the_stanford_graphbase() {
    let count = "crossword count grids/classic/05.01.txt --words wordlists/sgb-words.txt";
    assert_eq!(run("", count).result(), (0, "646528\n"));
    assert_eq!(run("", &format!("{count} --allow-repeats")).result(), (0, "1787056\n"));
}

#[test]
#[ignore = "reads ../shared"]
fn exhaustive_counts_from_spread_the_wordlist() {
    let counts = [
        ("centre-15", 50, 0),
        ("centre-15", 40, 0),
        ("open-5", 50, 175_372),
        ("open-6", 50, 16),
        ("open-7", 50, 0),
    ];
    for (grid, floor, count) in counts {
        let options = format!("--words wordlists/stwl.dict.gz --min-score {floor}");
        let run = run("", &format!("crossword count grids/exhaustive/{grid}.grid {options}"));
        assert_eq!(run.result(), (0, format!("{count}\n").as_str()), "{grid} at {floor}");
    }
}

/// Fills `grid`, and looks up its rows and columns in the list's own text.
fn assert_fills(grid: &str, list: &str, slots: usize) {
    let run = run(grid, &format!("crossword solve - --words wordlists/{list} --time-limit 60"));
    assert_eq!(run.status, 0, "{run:?}");
    let rows: Vec<String> = run.stdout.lines().map(str::to_owned).collect();
    let column = |at| rows.iter().map(|row| row.chars().nth(at).unwrap()).collect();
    let columns: Vec<String> = (0..rows[0].chars().count()).map(column).collect();
    let runs = rows.iter().chain(&columns).flat_map(|line| line.split('#'));
    let entries: BTreeSet<&str> = runs.filter(|entry| entry.chars().count() > 1).collect();

    let list = fs::read_to_string(data().join("wordlists").join(list)).unwrap().to_uppercase();
    let words: BTreeSet<&str> = list.lines().filter_map(|line| line.split(';').next()).collect();
    assert!(entries.len() == slots && entries.is_subset(&words), "{run:?}");
}

#[test]
#[ignore = "reads ../shared"]
fn a_russian_square_fills() {
    assert_fills("....\n....\n....\n....\n", "ru-nouns.txt", 8);
}

#[test]
#[ignore = "reads ../shared"]
fn a_lattice_of_chinese_idioms_fills() {
    assert_fills("....###\n.##.###\n.##....\n....##.\n######.\n###....\n", "zh-idioms.dict", 7);
}

#[test]
#[ignore = "reads ../shared"]
fn info_objects_to_the_pairs_that_are_labelled_near_repeats() {
    let text = fs::read_to_string(data().join("near-repeats.txt")).unwrap();
    let pairs = Vec::from_iter(text.lines().filter(|line| !line.starts_with('#')));
    assert!(!pairs.is_empty());
    for line in pairs {
        let [label, first, second] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let info = run(&format!("{first}#{second}\n"), "crossword info - --json").json();
        let objections = info[0]["objections"].as_array().unwrap();
        let objects = objections.iter().any(|objection| objection["kind"] == "near_repeat");
        assert_eq!(objects, label == "yes", "{line}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn sudoku_counts_and_solutions_are_the_published_ones() {
    let file = "sudoku/solution-counts.txt";
    let text = fs::read_to_string(data().join(file)).unwrap();
    let [counts, answers] = ["count", "solve"].map(|it| run("", &format!("sudoku {it} {file}")));
    let found: Vec<_> = counts.stdout.lines().zip(answers.stdout.lines()).collect();
    assert_eq!((found.len(), text.lines().count()), (43, 43));
    for (line, (count, answer)) in text.lines().zip(found) {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!((count, answer == "unsolvable"), (fields[1], fields[1] == "0"), "{line}");
        assert!(fields[1] != "1" || answer == fields[2], "{line}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn published_kakuro_and_nonograms_have_one_solution() {
    for (kind, folder, prefix, total) in
        [("kakuro", "kakuro", "k", 10), ("nonogram", "nonograms", "webpbn", 12)]
    {
        let files = fs::read_dir(data().join(folder)).unwrap();
        let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let names: Vec<String> = names.filter(|name| name.starts_with(prefix)).collect();
        assert_eq!(names.len(), total);
        for file in names.iter().map(|name| format!("{folder}/{name}")) {
            let listed = run("", &format!("{kind} solve {file} --limit 2 --time-limit 60"));
            assert_eq!((listed.status, listed.stderr.trim()), (0, "1 solution in all."), "{file}");
            assert_eq!(run(&listed.stdout, &format!("{kind} check {file} -")).status, 0, "{file}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_sudoku_is_read_from_ipuz() {
    let solved = run("", "sudoku solve ../formats/ipuz/made-sudoku4.ipuz");
    assert_eq!(solved.result(), (0, "1234\n3412\n2143\n4321\n"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_published_logic_puzzle_has_its_answer_and_no_other() {
    let entries =
        |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut total = 0;
    for folder in entries(data().join("logic")).filter(|path| path.is_dir()) {
        let set = folder.file_name().unwrap().to_str().unwrap().to_owned();
        let (kind, _) = set.split_once('-').unwrap();
        for path in entries(folder).filter(|path| path.extension().unwrap() == "answer") {
            let file = format!("logic/{set}/{}", path.file_stem().unwrap().to_str().unwrap());
            let published = fs::read_to_string(&path).unwrap().replace(' ', "").replace('-', ".");
            let listed = run("", &format!("{kind} solve {file}.txt --limit 2 --time-limit 120"));
            assert_eq!((listed.status, listed.stderr.trim()), (0, "1 solution in all."), "{file}");
            assert!(listed.stdout.lines().eq(published.lines().skip(1)), "{file}");
            assert_eq!(
                run("", &format!("{kind} check {file}.txt {file}.answer")).status,
                0,
                "{file}"
            );
            total += 1;
        }
    }
    assert_eq!(total, 170);
}

#[test]
#[ignore = "reads ../shared"]
fn every_published_address_has_one_solution() {
    let addresses = fs::read_to_string(data().join("logic/links.txt")).unwrap();
    assert_eq!(addresses.lines().count(), 45);
    for address in addresses.lines() {
        let kind = address.split(['?', '/']).nth(4).unwrap().replace("slither", "slitherlink");
        let counted = run("", &format!("{kind} count {address} --limit 2 --time-limit 120"));
        assert_eq!(counted.result(), (0, "1\n"), "{address}");
    }
}
