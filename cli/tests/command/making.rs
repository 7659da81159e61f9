//! `make`, `grade` and `hint` of the logic puzzles.

use crossgrain::Feature;
use crossgrain::operation::Operation;

use crate::common::Folder;

const FOUR: &str = "12.4\n.4.2\n2143\n4321\n";

#[test]
fn made_puzzles_are_a_batch_that_is_graded_solved_and_checked() {
    let folder = Folder::with(&[]);
    for (kind, size) in [("sudoku", 9), ("slitherlink", 6)] {
        let run = folder.run(&format!(
            "{kind} make --size {size} --difficulty easy,hard --copies 2 -o all.txt"
        ));
        assert_eq!(run.status, 0, "{run:?}");
        let lines = folder.run(&format!("{kind} grade all.txt --json")).json();
        assert_eq!(
            Vec::from_iter(lines.iter().map(|it| &it["level"])),
            ["easy", "easy", "hard", "hard"]
        );
        assert_eq!(folder.run(&format!("{kind} count all.txt")).result(), (0, "1\n1\n1\n1\n"));
        assert_eq!(folder.run(&format!("{kind} solve all.txt -o keys.txt")).status, 0);
        assert_eq!(
            folder.run(&format!("{kind} check all.txt keys.txt")).result(),
            (0, &*"correct\n".repeat(4))
        );
    }
}

/// The name of each kind that has a generator, with the flags for a small puzzle.
fn small_orders() -> Vec<(&'static str, String)> {
    let registry = crossgrain::registry();
    let has_levels = |verb: &Operation| verb.has(Feature::Levels);
    let kinds = registry.kinds().iter().filter(|it| it.makers().any(|(verb, _)| has_levels(verb)));
    let orders = Vec::from_iter(kinds.map(|kind| {
        let name = kind.info().name;
        let size = if name == "codeword" { 7 } else { 6 };
        (name, format!("--size {size} --difficulty easy"))
    }));
    assert!(orders.len() >= 8);
    orders
}

#[test]
fn every_generators_copies_are_a_batch() {
    let folder = Folder::with(&[]);
    for (kind, order) in small_orders() {
        folder.write("all", folder.run(&format!("{kind} make {order} --copies 3")).stdout);
        let grades = folder.run(&format!("{kind} grade all --json")).json();
        assert_eq!(Vec::from_iter(grades.iter().map(|it| &it["level"])), ["easy"; 3], "{kind}");
        let solved = folder.run(&format!("{kind} solve all"));
        assert_eq!(solved.stderr, "3 puzzles: 3 solved, 0 with no solution.\n", "{kind}");
        let checked = folder.pipe(&solved.stdout, &format!("{kind} check all -"));
        assert_eq!(checked.result(), (0, &*"correct\n".repeat(3)), "{kind}");
    }
}

#[test]
fn several_made_puzzles_are_a_book_with_a_section_for_each_level() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("sudoku make --difficulty easy,hard -o b.svg").status, 0);
    let svg = folder.read("b.svg");
    let at = |text| svg.find(&format!(">{text}</text>")).unwrap_or_else(|| panic!("no {text}"));
    assert!(at("How to solve") < at("Sudoku 1") && at("Easy") < at("Hard"));
    assert_eq!(folder.run("sudoku make -o one.svg").status, 0);
    assert!(!folder.read("one.svg").contains("How to solve"));
}

#[test]
fn a_hint_follows_the_progress_or_names_its_mistake() {
    let folder = Folder::with(&[
        ("four.txt", FOUR),
        ("right.txt", "1234\n34.2\n2143\n4321"),
        ("wrong.txt", "1214\n.4.2\n2143\n4321"),
    ]);
    let next = folder.run("sudoku hint four.txt --progress right.txt");
    assert!(
        next.status == 0 && next.stdout.starts_with("Row 2, column 3 is 1.\nLook at "),
        "{next:?}"
    );
    let wrong = folder.run("sudoku hint four.txt --progress wrong.txt");
    assert_eq!(wrong.result(), (1, "It is a mistake that row 1, column 3 is 1.\n"));
    let all = folder.run("sudoku hint four.txt --all --json").json();
    assert_eq!(all.iter().map(|it| it["conclusions"].as_array().unwrap().len()).sum::<usize>(), 3);
    let typed_in = folder.run("sudoku hint wrong.txt");
    assert!(typed_in.status == 1 && typed_in.stderr.contains("--progress"), "{typed_in:?}");
}

#[test]
fn every_kinds_answer_counts_as_solved() {
    let folder = Folder::with(&[]);
    for (kind, order) in small_orders() {
        folder.write("one", folder.run(&format!("{kind} make {order}")).stdout);
        folder.write("answer", folder.run(&format!("{kind} solve one")).stdout);
        let run = folder.run(&format!("{kind} hint one --progress answer"));
        assert_eq!(
            (run.result(), &*run.stderr),
            ((0, ""), "It is solved, with no mistake.\n"),
            "{kind}"
        );
    }
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_grade() {
    let folder =
        Folder::with(&[("three.txt", "12.4.4.221434321\n................\n11..............\n")]);
    let run = folder.run("sudoku grade three.txt");
    assert!(
        run.stdout.starts_with("easy ") && run.stdout.ends_with("\nambiguous\nunsolvable\n"),
        "{run:?}"
    );
    assert_eq!(run.status, 1);
}

#[test]
fn a_file_is_refused_by_a_kind_with_settings_too() {
    let folder = Folder::with(&[("list", "cat\n")]);
    for (kind, end) in [("starbattle", "for this kind\n"), ("codeword", "give a list in --words\n")]
    {
        let run = folder.run(&format!("{kind} make list"));
        assert!(run.status == 2 && run.stderr.ends_with(end), "{run:?}");
    }
}

#[test]
fn a_bad_order_is_refused_and_leaves_the_old_file() {
    let folder = Folder::with(&[("old.txt", "old"), ("four.txt", FOUR)]);
    for (arguments, cause) in [
        ("--difficulty fiendish", "easy, medium, hard or expert"),
        ("--difficulty easy,easy", "easy twice"),
        ("--size big", "a size is like"),
        ("--size 7", "not prime"),
        ("--size 99999999999", "100 cells a side"),
        ("--size 4 --difficulty easy,expert", "no expert puzzle of 4x4"),
        ("--symmetry mirror", "rotational or none"),
        ("--copies 0", "--copies must be"),
        ("four.txt", "reads no file"),
    ] {
        let run = folder.run(&format!("sudoku make {arguments} -o old.txt"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(folder.read("old.txt"), "old");
    }
}
