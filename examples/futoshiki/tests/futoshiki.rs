use crossgrain::testing::{Checker, puzzle_files};
use futoshiki::Futoshiki;

#[test]
fn every_puzzle_is_solved_as_its_snapshot_says() {
    let checker = Checker::new(&Futoshiki);
    for path in puzzle_files(&Futoshiki, "puzzles") {
        let name = path.file_stem().unwrap().to_str();
        insta::assert_snapshot!(name, checker.solution_set(&path));
    }
}
