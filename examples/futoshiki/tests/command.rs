use std::process::Command;

fn run(arguments: &str) -> String {
    let program = env!("CARGO_BIN_EXE_futoshiki");
    let output = Command::new(program).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_command_has_the_kinds_own_verb() {
    assert_eq!(run("futoshiki signs puzzles/five.txt"), "12\n");
    let json = run("futoshiki signs puzzles/five.txt --json");
    assert_eq!(json, "{\"type\":\"signs\",\"count\":12}\n");
    assert!(run("futoshiki --help").contains("Count the signs"));
}

#[test]
fn the_command_makes_grades_and_hints() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/made.txt");
    for level in ["easy", "hard"] {
        std::fs::write(path, run(&format!("futoshiki make --difficulty {level}"))).unwrap();
        let on_it = |verb| {
            let output = Command::new(env!("CARGO_BIN_EXE_futoshiki"))
                .args(["futoshiki", verb, path])
                .output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        };
        assert_eq!(on_it("count"), "1\n");
        assert!(on_it("grade").starts_with(level));
        assert!(on_it("hint").starts_with("Row "));
    }
}
