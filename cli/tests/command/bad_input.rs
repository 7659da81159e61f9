//! Bad input and usage end with status 2, no results, and a message that names the cause.

use std::fmt::Write;

use crate::common::{self, Folder, assert_snapshot};

#[test]
fn messages_name_the_cause() {
    let folder = Folder::with(&[
        ("grid", "cat\ndog\n"),
        ("list", "cat\n"),
        ("empty", ""),
        ("ragged", "cat\n\ndogs\n"),
        ("dots", "...\n...\n"),
        ("binary", "\x7fELF\x02\x01\x01\0\0\0"),
        ("scores", "cat;50\ndog;high\n"),
    ]);
    let commands = [
        "solve empty --words list",
        "solve ragged --words list",
        "solve dots --words list",
        "solve binary --words list",
        "solve grid --words empty",
        "solve grid --words scores",
        "solve grid --min-score 65536",
        "solve grid --time-limit -1",
        "solve grid --time-limit nan",
        "solve grid --threads 0",
        "solve grid --limit 0",
        "check grid list --words list",
        "check - - --words list",
        "graph grid --words list",
    ];
    let mut transcript = String::new();
    for command in commands {
        let run = folder.pipe("cat", &format!("wordsearch {command}"));
        assert_eq!(run.result(), (2, ""), "{command}");
        writeln!(transcript, "$ {command}\n{}\n", run.stderr.lines().next().unwrap()).unwrap();
    }
    assert_snapshot("bad_input", &transcript);
}

#[test]
fn a_missing_file_is_named() {
    let folder = Folder::with(&[("grid", "cat")]);
    for command in ["solve gone", "solve grid --words gone", "check grid gone"] {
        let run = folder.run(&format!("wordsearch {command}"));
        assert_eq!(run.result(), (2, ""));
        assert!(run.stderr.starts_with("error: gone: cannot read it: "), "{run:?}");
    }
}

#[test]
fn an_unknown_back_end_is_refused() {
    let folder = Folder::with(&[]);
    let mut command = folder.command("wordsearch solve -");
    command.env("CROSSGRAIN_SIMD", "abacus");
    let run = common::run(command, "cat");
    assert_eq!(run.result(), (2, ""));
    assert!(run.stderr.contains("abacus"), "{run:?}");
}

#[test]
fn help_is_an_answer_only_when_asked_for() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("").result(), (2, ""));
    assert_eq!(folder.run("chess solve board").result(), (2, ""));
    let help = folder.run("wordsearch solve --help");
    assert!(help.status == 0 && help.stdout.contains("--min-score <N>"), "{help:?}");
}
