//! A snapshot of every `puzzles/KIND/NAME.txt`, solved with `NAME.words` if there is one.

use std::ops::ControlFlow;
use std::path::Path;

use crossgrain::{Input, Job, Options};
use serde_json::{Map, json};

const MOST_SOLUTIONS_LISTED: u64 = 100;
const MOST_NODES_LISTING: u64 = 20_000;
/// The list that a puzzle in the contest format names.
const CONTEST_LIST: &str = "words.txt";

#[test]
fn every_puzzle_matches_its_snapshot() {
    insta::glob!("../../puzzles", "*/*.txt", |path| {
        if path.ends_with(CONTEST_LIST) {
            return;
        }
        let kind = stem(path.parent().unwrap());
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(Path::new("../../snapshots").join(kind));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.remove_snapshot_suffix();
        settings.bind(|| insta::assert_snapshot!(stem(path), describe(&*load(kind, path))));
    });
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn load(kind: &str, path: &Path) -> Box<dyn Job> {
    let list = path.with_extension("words");
    let settings = Map::from_iter(list.exists().then(|| ("words".to_owned(), json!([list]))));
    let registry = crossgrain::registry();
    let kind = registry.get(kind).expect("each folder of puzzles is named after a kind");
    kind.load(&Input::from_path(path).unwrap(), settings).unwrap()
}

/// Only what does not change with the search's heuristics: all the solutions, sorted, or else
/// just that there is one. Every solution met is checked.
fn describe(job: &dyn Job) -> String {
    let mut first = None;
    job.solve(&Options::new(), &mut |answer| first = Some(answer.text())).unwrap();
    let Some(first) = first else { return "No solution".to_owned() };

    let mut all = Vec::new();
    let options = Options::new().limit(MOST_SOLUTIONS_LISTED + 1).work_limit(MOST_NODES_LISTING);
    let listing = job.solve_all(&options, &mut |answer| {
        all.push(answer.text());
        ControlFlow::Continue(())
    });
    for answer in all.iter().chain([&first]) {
        assert_eq!(job.check(&Input::new("answer", answer.as_str())), Ok(Ok(())), "{answer}");
    }
    if !listing.unwrap().complete {
        return "Solved and checked; too large to list every solution".to_owned();
    }
    assert!(all.contains(&first), "the first solution is not among all:\n{first}");
    all.sort();
    format!("Solutions: {}\n\n{}", all.len(), all.join("\n"))
}
