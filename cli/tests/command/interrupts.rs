//! Ctrl-C outside a search. A named pipe holds the command at the point to be tested.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::common::{Folder, Run, interrupt};

/// Interrupts the command while it waits to read the file `endless`.
fn interrupt_while_reading(folder: &Folder, arguments: &str) -> Run {
    let child = folder.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let _writer = File::options().write(true).open(folder.path("endless")).unwrap();
    interrupt(&child);
    child.wait_with_output().unwrap().into()
}

fn folder() -> Folder {
    let folder = Folder::with(&[("grid", "...\n"), ("old", "precious")]);
    assert!(Command::new("mkfifo").arg(folder.path("endless")).status().unwrap().success());
    folder
}

#[test]
fn the_run_ends_at_once_and_leaves_no_draft() {
    let folder = folder();
    for command in [
        "crossword solve endless",
        "crossword solve grid --words endless",
        "crossword check grid endless",
        "crossword words C?T --words endless",
        "wordsearch make endless",
        "merge endless",
    ] {
        let run = interrupt_while_reading(&folder, &format!("{command} -o old"));
        assert_eq!(run.result(), (3, ""), "{command}");
        assert_eq!((&*folder.read("old"), folder.file_count()), ("precious", 3), "{command}");
    }
}

#[test]
fn a_search_that_never_began_still_has_its_summary() {
    let run = interrupt_while_reading(&folder(), "crossword count grid --words endless --json");
    let [summary] = &run.json()[..] else { panic!("{run:?}") };
    assert!(run.status == 3 && summary["status"] == "stopped" && summary["complete"] == false);
}
