//! `crossword design`. The grids are small, as the tests' build does not optimise the annealer.

use serde_json::Value;

use crate::common::{Folder, Run};

/// Designs from the theme, whose entries are parted by commas, or with no file.
fn run(theme: &str, flags: &str) -> Run {
    let folder = Folder::with(&[("theme", &theme.replace(", ", "\n"))]);
    folder.run(&format!("crossword design {} {flags}", if theme.is_empty() { "" } else { "theme" }))
}

/// A design as JSON, to which `info` has none of the objections that are about the grid.
fn design(theme: &str, flags: &str) -> Value {
    let run = run(theme, &format!("{flags} --json"));
    assert_eq!(run.status, 0, "{}", run.stderr);
    let design = run.json().remove(0);
    let grid = rows(&design).join("\n");
    let overview = Folder::with(&[]).pipe(&grid, "crossword info - --json").json().remove(0);
    let kinds = overview["objections"].as_array().unwrap().iter().map(|it| &it["kind"]);
    assert!(kinds.clone().all(|kind| kind == "unlisted"), "{grid}\n{overview}");
    assert_eq!(design["counts"]["blocks"], overview["blocks"]);
    design
}

fn rows(design: &Value) -> Vec<&str> {
    design["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

/// The slot of each theme entry.
fn theme(design: &Value) -> Vec<&Value> {
    let entries = design["entries"].as_array().unwrap();
    let entry = |slot: &Value| entries.iter().find(|entry| entry["slot"] == *slot).unwrap();
    design["theme"].as_array().unwrap().iter().map(entry).collect()
}

fn blocks(design: &Value) -> Vec<bool> {
    rows(design).concat().chars().map(|mark| mark == '#').collect()
}

#[test]
fn the_theme_is_in_order_and_symmetric_with_the_odd_one_in_the_centre() {
    let design = design("rain date, snow drift, sun tenet", "--size 11");
    let [first, centre, last] = theme(&design)[..] else { panic!("{design}") };
    let place = |entry: &Value| (entry["row"].as_u64().unwrap(), entry["col"].as_u64().unwrap());
    assert_eq!((&centre["word"], place(centre)), (&"SNOWDRIFT".into(), (5, 1)));
    assert!(place(first).0 < 4 && first["word"] == "RAINDATE");
    assert_eq!(place(last), (10 - place(first).0, 3 - place(first).1));
    let across = rows(&design).into_iter().flat_map(|row| row.split('#'));
    assert_eq!(Vec::from_iter(across.filter(|word| word.len() > 8)), ["SNOWDRIFT"]);
    let filled = design["entries"].as_array().unwrap().iter().filter(|it| it["typed"] == false);
    assert!(filled.map(|entry| entry["score"].as_u64().unwrap()).min() >= Some(50));
}

#[test]
fn a_seed_gives_one_design_on_any_number_of_threads() {
    let mini = |flags| Folder::with(&[]).run(&format!("crossword design --size 6 {flags}")).stdout;
    assert_eq!(mini("--threads 1"), mini("--threads 3"));
    assert_ne!(mini("--threads 1"), mini("--threads 1 --seed 1"));
    assert_eq!(mini("").lines().count(), 6);
}

#[test]
fn limits_on_the_counts_hold() {
    let counts = &design("", "--size 7 --max-words 16 --max-blocks 12 --max-threes 4")["counts"];
    let count = |name: &str| counts[name].as_u64().unwrap();
    assert!(count("words") <= 16 && count("blocks") <= 12 && count("threes") <= 4, "{counts}");
}

#[test]
fn a_rebus_and_its_clue_reach_a_puzzle_file() {
    let folder = Folder::with(&[("theme", "he{art} rates;Pulses\n")]);
    let run = folder.run("crossword design theme --size 8x7 --title Beats -o out.xd");
    assert!(run.status == 0 && run.stderr.contains("cheater square"), "{run:?}");
    let overview = folder.run("crossword info out.xd --json").json().remove(0);
    assert_eq!(
        (&overview["grid"][3], &overview["title"]),
        (&"HE{ART}RATES".into(), &"Beats".into())
    );
    assert!(folder.read("out.xd").contains("Pulses"));
}

#[test]
fn unfilled_leaves_the_theme_in_a_grid_that_fills() {
    let run = run("ice cream", "--size 8x7 --unfilled");
    assert_eq!(String::from_iter(run.stdout.matches(char::is_alphabetic)), "ICECREAM");
    let filled = Folder::with(&[]).pipe(&run.stdout, "crossword solve - --min-score 50");
    assert_eq!(filled.status, 0);
}

#[test]
fn several_designs_differ_in_their_blocks() {
    let lines = run("", "--size 7 --limit 3 --json").json();
    let [first, second, third, _summary] = &lines[..] else { panic!("{lines:?}") };
    for (one, other) in [(first, second), (first, third), (second, third)] {
        let differing =
            blocks(one).into_iter().zip(blocks(other)).filter(|(one, other)| one != other);
        assert!(differing.count() >= 4);
    }
    assert!(run("", "--limit 2 -o two.puz").stderr.contains(".puz holds one puzzle"));
}

#[test]
fn best_runs_to_its_limit_and_still_answers() {
    let run = run("", "--size 5 --best --work-limit 100000 --json");
    let summary = &run.json()[1];
    assert_eq!((run.status, &summary["stopped"]), (0, &"work_limit".into()));
    assert!(summary["nodes"].as_u64() <= Some(100_000) && summary["optimal"] == false);
}

#[test]
fn lengths_that_do_not_pair_get_a_mirror_or_ordinary_partners() {
    let mirrored = run("sea otters, sardine", "--size 9");
    assert!(mirrored.stderr.contains("do not pair") && mirrored.stderr.contains("left-right"));
    let is_mirrored =
        |row: &str| row.chars().map(|it| it == '#').eq(row.chars().rev().map(|it| it == '#'));
    assert!(mirrored.stdout.lines().all(is_mirrored), "{}", mirrored.stdout);

    let partnered = design("sea star, otters", "--size 9");
    assert!(blocks(&partnered).iter().eq(blocks(&partnered).iter().rev()));
}

#[test]
fn entries_can_be_pinned_or_run_down() {
    let pinned = design("otter, seal", "--size 7 --pin otter=R1C3 --pin SEAL=R4C1:down");
    let places = theme(&pinned).into_iter().map(|it| (it["row"].clone(), it["col"].clone()));
    assert!(places.eq([(0, 2), (3, 0)].map(|(row, col)| (Value::from(row), Value::from(col)))));
    assert!(pinned["theme"][1].as_str().unwrap().ends_with('D'));

    let apart = design("otter, terse", "--size 7 --pin otter=R4C2");
    assert_eq!(rows(&apart)[3], "#OTTER#");

    let tall = design("sea otters", "--size 7x9 --down");
    assert!(tall["theme"][0].as_str().unwrap().ends_with('D'));
}

#[test]
fn a_british_lattice_holds_the_words() {
    let design = design("teapot, scone, biscuit", "--size 11 --style british");
    assert_eq!(theme(&design).len(), 3);
    let is_crossed = |row: &&str| row.chars().skip(1).step_by(2).all(|mark| mark == '#');
    assert!(rows(&design).iter().skip(1).step_by(2).all(is_crossed));
}

#[test]
fn a_half_made_grid_keeps_its_letters_and_blocks() {
    let start = "...#....\n........\n........\nZORBLATS\n........\n........\n........\n";
    let folder = Folder::with(&[("start", start)]);
    let run = folder.run("crossword design --from start");
    let is_kept = |(given, made)| given == '.' || given == made;
    assert!(run.status == 0 && start.chars().zip(run.stdout.chars()).all(is_kept), "{run:?}");
    assert_eq!(run.stdout.lines().last().unwrap().chars().nth(4), Some('#'));
    assert_eq!(folder.run("crossword design --from start --size 9").status, 2);

    let with_clue = folder.pipe("zorblats;Aliens\n", "crossword design - --from start");
    assert_eq!(with_clue.stdout.matches("ZORBLATS").count(), 1, "{with_clue:?}");
}

#[test]
fn a_lone_block_gets_its_partner_by_a_half_turn() {
    let start = "#....\n.....\n.....\n.....\n.....\n";
    let run = Folder::with(&[("start", start)]).run("crossword design --from start");
    assert!(run.stdout.starts_with('#') && run.stdout.ends_with("#\n"), "{run:?}");
}

#[test]
fn a_proof_says_what_would_work() {
    for (theme, flags, advice) in [
        ("sixteen letters ab", "", "use 16 columns, by --size 16x15"),
        ("sixteen letters ab", "--size 15x16", "or let it run down, by --down"),
        ("twelve letter", "--symmetry left-right", "use 16 columns"),
        ("café society", "", "has É, which no listed word has"),
        ("a{qxz}bc", "", "has QXZ, which no listed word has"),
        ("ox", "", "an entry needs 3"),
        ("ten letters", "--pin tenletters=R1C7", "does not fit where it is pinned"),
        ("abcde, bcdef, cdefg, defgh, efghi, fghij", "--size 5", "needs more than 5 rows"),
        ("", "--max-words 20", "at least 30 entries"),
    ] {
        let run = run(theme, flags);
        assert!(run.status == 1 && run.stderr.contains(advice), "{run:?}");
    }
}

#[test]
fn giving_up_is_no_proof() {
    let run = run("qqqqq, xxxxx, zzzzz", "--size 5 --work-limit 5000");
    assert!(run.status == 3 && run.stderr.contains("There may still be a solution"), "{run:?}");
}

#[test]
fn bad_settings_are_refused() {
    for (theme, flags, cause) in [
        ("cat", "--size 40", "from 3 to 31"),
        ("cat", "--size 14 --style british", "odd width"),
        ("cat", "--style swedish", "no style"),
        ("cat", "--size 7x9 --symmetry diagonal", "no diagonal symmetry"),
        ("cat", "--pin dog=R1", "not a theme entry"),
        ("cat", "--pin cat=R16", "outside"),
        ("cat", "--pin cat=top", "no pin"),
        (", ", "", "the list has no words"),
        ("he{art", "", "braces"),
    ] {
        let run = run(theme, flags);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}
