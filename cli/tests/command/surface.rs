//! What scripts rely on: every flag and every JSON field. A change shows in a snapshot.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde_json::Value;

use crate::common::{Folder, assert_snapshot};
use crate::every_verb::{self, RUNS};

/// The help of `command` and of all below it, each with its words.
fn helps(folder: &Folder, command: &str) -> Vec<(String, String)> {
    let run = folder.run(&format!("{command} --help"));
    assert_eq!(run.status, 0, "{run:?}");
    let menu =
        run.stdout.lines().skip_while(|line| !["Kinds, then tools:", "Verbs:"].contains(line));
    let names = menu.skip(1).map_while(|line| line.split_whitespace().next());
    let below = names.filter(|&name| name != "help").map(|name| format!("{command} {name}"));
    let below: Vec<_> = below.flat_map(|command| helps(folder, command.trim())).collect();
    [vec![(command.to_owned(), run.stdout)], below].concat()
}

#[test]
fn every_help() {
    let helps = helps(&Folder::with(&[]), "");
    let first_word = |command: &str| command.split(' ').next().unwrap().to_owned();
    for name in BTreeSet::from_iter(helps.iter().map(|(command, _)| first_word(command))) {
        let mut text = String::new();
        for (command, help) in helps.iter().filter(|(command, _)| first_word(command) == name) {
            writeln!(text, "$ {}\n{help}", format!("{command} --help").trim()).unwrap();
        }
        assert_snapshot(format!("help_{name}").trim_end_matches('_'), &text);
    }
}

#[test]
fn the_manual_and_completions_have_every_verb_and_flag() {
    let folder = Folder::with(&[]);
    let manual = folder.run("manual").stdout.replace("\\-", "-");
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"]
        .map(|shell| folder.run(&format!("completions {shell}")).stdout);
    for (command, help) in helps(&folder, "") {
        let flags = help.split_whitespace().filter_map(|word| word.strip_prefix("--"));
        let flags = flags.map(|flag| flag.trim_end_matches(|end: char| !end.is_alphabetic()));
        for name in
            flags.filter(|flag| !["help", "version"].contains(flag)).chain(command.split(' '))
        {
            assert!(scripts.iter().chain([&manual]).all(|text| text.contains(name)), "{name}");
        }
        assert!(manual.contains(format!("crossgrain {command}").trim()), "{command}");
    }
}

/// The value with its types in place of its data.
fn shape(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(_) => "bool".into(),
        Value::Number(_) => "number".into(),
        Value::String(_) => "text".into(),
        Value::Array(items) => {
            format!(
                "[{}]",
                Vec::from_iter(BTreeSet::from_iter(items.iter().map(shape))).join(" | ")
            )
        }
        Value::Object(fields) => {
            let fields = fields.iter().map(|(name, value)| format!("{name}: {}", shape(value)));
            format!("{{{}}}", Vec::from_iter(fields).join(", "))
        }
    }
}

#[test]
fn every_json_field() {
    let (folder, mut text) = (every_verb::folder(), String::new());
    for &(command, status) in RUNS {
        let run = folder.run(&format!("{command} --json"));
        assert_eq!(run.status, status, "{command}: {run:?}");
        assert!(run.stdout.lines().all(|line| line.starts_with("{\"type\":")), "{run:?}");
        let describe = |mut line: Value| {
            let line_type = line.as_object_mut().unwrap().shift_remove("type").unwrap();
            format!("{line_type} {}\n", shape(&line))
        };
        let shapes = BTreeSet::from_iter(run.json().into_iter().map(describe));
        writeln!(text, "$ {command}\n{}", String::from_iter(shapes)).unwrap();
    }
    assert_snapshot("json_fields", &text);
}
