//! Every run ends, and keeps to its limits.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use crossgrain::operation::{Ending, Report};
use crossgrain::session::{self, Request, Session};
use crossgrain::{Error, Feature, InMemory, Input, Random, Stop};
use serde_json::{Value, json};

/// Only so that a run that does not end fails the test.
const PATIENCE: Duration = Duration::from_secs(120);

/// One operation, with all that it reads.
#[derive(Debug, Clone)]
struct Case {
    kind: &'static str,
    operation: &'static str,
    puzzle: String,
    list: String,
    kind_settings: Value,
    settings: Value,
}

impl Case {
    fn new([kind, operation]: [&'static str; 2], puzzle: &str, settings: Value) -> Self {
        let (puzzle, list) = (puzzle.to_owned(), String::new());
        Self { kind, operation, puzzle, list, kind_settings: json!({}), settings }
    }

    fn with_list(mut self, list: &str) -> Self {
        self.kind_settings["words"] = json!(["list"]);
        Self { list: list.to_owned(), ..self }
    }

    /// The report and the text. It panics if the run does not end.
    fn run(&self) -> Result<(Report, String), Error> {
        let ((sender, receiver), case) = (channel(), self.clone());
        thread::spawn(move || sender.send(case.run_here()));
        receiver.recv_timeout(PATIENCE).unwrap_or_else(|why| panic!("{why}: {self:?}"))
    }

    fn run_here(&self) -> Result<(Report, String), Error> {
        let fields = |value: &Value| value.as_object().unwrap().clone();
        let files = InMemory::new()
            .with("list", Input::new("list", self.list.as_str()))
            .with("answer", Input::new("answer", self.puzzle.as_str()));
        let (files, registry) = (Arc::new(files), crossgrain::registry());
        let operations = session::operations(registry.get(self.kind).unwrap())?;
        let (solver, operation) =
            operations.iter().find(|(_, it)| it.name == self.operation).unwrap();
        let name = if operation.has(Feature::Levels) { "" } else { "puzzle" };
        let input = Input::new(name, self.puzzle.as_str()).with_resolver(files.clone());
        let session = match operation.takes_puzzle {
            true => Session::open(solver, &input, fields(&self.kind_settings))?,
            false => Session::empty(solver),
        };
        let (request, mut text) =
            (Request::new(fields(&self.settings)).resolver(files), String::new());
        let report = session.run(self.operation, &request, &mut |record| {
            text.extend(record.text());
            ControlFlow::Continue(())
        })?;
        Ok((report, text))
    }
}

fn any<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

fn grid(random: &mut Random, cells: &[&str], gap: &str) -> String {
    let (width, height) = (1 + random.below(3), 1 + random.below(3));
    let mut row = || Vec::from_iter((0..width).map(|_| any(random, cells))).join(gap) + "\n";
    (0..height).map(|_| row()).collect()
}

fn list(random: &mut Random, scores: &[&str]) -> String {
    let most = any(random, &[1, 2, 4, 12]);
    let mut line = || {
        let word: String =
            (0..1 + random.below(3)).map(|_| any(random, &['a', 'b', 'c'])).collect();
        format!("{word}{}\n", any(random, scores))
    };
    (0..most).map(|_| line()).collect()
}

fn tiny_case(random: &mut Random, verb: [&'static str; 2]) -> Case {
    let puzzle = match verb {
        [_, "make"] => list(random, &[""]),
        ["crossword", _] => grid(random, &["?", "?", "?", "#", "A", "[A]", "[AB]"], ""),
        ["wordsearch", _] => grid(random, &["a", "b", "c"], ""),
        ["codeword", _] => grid(random, &["1", "2", "3", "#"], " "),
        ["kakuro", _] => {
            any(random, &["\\1 .", "\\3 . .", "# .", "\\9 1", "# 4\\ 3\\\n\\3 . .\n\\4 . ."])
                .to_owned()
        }
        ["sudoku", _] => {
            let line = |_| {
                String::from_iter(
                    (0..16).map(|_| any(random, &['.', '.', '.', '.', '.', '1', '2'])),
                )
            };
            Vec::from_iter((0..2).map(line))[..1 + random.below(2)].join("\n")
        }
        ["nonogram", _] => {
            let [a, b, c, d] = [(); 4].map(|()| any(random, &[0, 1, 1, 1, 2]));
            format!("width 2\nheight 2\nrows\n{a}\n{b}\ncolumns\n{c}\n{d}\n")
        }
        ["slitherlink", _] => grid(random, &[".", ".", ".", "0", "2", "3"], ""),
        ["nurikabe", _] => grid(random, &[".", ".", ".", ".", "1", "2"], ""),
        ["starbattle", _] => {
            any(random, &["A", "AB\nAB", "ABCD\nABCD\nABCD\nABCD", "ABCD\nAAAA\nAAAA\nAAAA"])
                .to_owned()
        }
        ["killer", _] => {
            let sum = any(random, &[2, 3, 5]);
            format!("{sum}...\n....\n....\n....\nAA..\n....\n....\n....")
        }
        [kind, _] => panic!("there are no tiny puzzles of the kind {kind}"),
    };
    let mut case = Case::new(verb, &puzzle, json!({}));
    match verb {
        [kind, "make"] if !["crossword", "wordsearch"].contains(&kind) => {
            let size = if ["sudoku", "killer"].contains(&kind) { "4" } else { "5" };
            case.kind_settings =
                json!({"size": any(random, &[size, size, "1"]), "difficulty": "easy"});
        }
        [_, "make"] if random.below(2) == 0 => {
            case.kind_settings["size"] = json!(any(random, &["1", "3", "4x1", "3x2"]))
        }
        [_, "make"] => {}
        ["crossword" | "codeword" | "wordsearch", _] => {
            case = case.with_list(&list(random, &["", ";1", ";40", ";90"]))
        }
        _ => {}
    }
    match verb {
        ["wordsearch", "make"] => case.kind_settings["copies"] = json!(any(random, &[1, 1, 30])),
        ["crossword", "words"] => case.settings = json!({"pattern": "A?", "words": ["list"]}),
        ["crossword", name] if name != "make" => {
            case.kind_settings["allow_repeats"] = json!(random.below(2) == 0)
        }
        _ => {}
    }
    match verb[1] {
        "candidates" => case.settings["slot"] = json!("1A"),
        "check" => case.settings["answer"] = json!("answer"),
        "solve" | "count" => {
            let ways = [
                json!({}),
                json!({"best": true}),
                json!({"objective": "worst"}),
                json!({"all": true}),
                json!({"limit": 2}),
                json!({"min_difference": 2}),
                json!({"order": "overlap"}),
                json!({"part": "2/3"}),
            ];
            case.settings = any(random, &ways);
        }
        _ => {}
    }
    case
}

#[test]
fn every_operation_ends_within_its_work_limit_on_tiny_puzzles() {
    let (registry, mut random) = (crossgrain::registry(), Random::new(1));
    for kind in registry.kinds() {
        for (_, operation) in session::operations(kind).unwrap() {
            let (verb, searches) =
                ([kind.info().name, operation.name], operation.has(Feature::Search));
            let mut reports = 0;
            for _ in 0..if searches { 100 } else { 20 } {
                let (mut case, limit) =
                    (tiny_case(&mut random, verb), any(&mut random, &[0, 1, 7, 300]));
                case.settings["work_limit"] = json!(limit);
                case.settings["threads"] = json!(1 + random.below(2));
                case.settings["seed"] = json!(random.below(100));
                match case.run() {
                    Ok((report, _)) => {
                        let allowances = match verb {
                            // Each puzzle of a batch has the limit, as have a layout and its filler.
                            ["sudoku", "make"] => 1,
                            ["sudoku", _] => case.puzzle.lines().count() as u64,
                            ["wordsearch", "make"] => 2,
                            _ => 1,
                        };
                        let nodes = report.summary.map_or(0, |summary| summary.nodes);
                        assert!(nodes <= limit * allowances, "{nodes} nodes: {case:?}");
                        reports += 1;
                    }
                    Err(error) => assert!(!matches!(error, Error::Plugin(_)), "{error}: {case:?}"),
                }
            }
            assert!(!searches || reports >= 20, "{verb:?} refused all but {reports} cases");
        }
    }
}

#[test]
fn the_best_fill_of_a_grid_with_no_choice_is_given_at_once() {
    for threads in [1, 2, 1024] {
        let case = Case::new(
            ["crossword", "solve"],
            "D[O]G",
            json!({"best": true, "threads": threads, "work_limit": 1000}),
        );
        let (report, text) = case.with_list("dog\ndig;90\n").run().unwrap();
        assert_eq!((text.as_str(), report.summary.unwrap().optimal), ("DOG\n", Some(true)));
    }
}

#[test]
fn a_time_limit_is_heeded_while_a_huge_puzzle_is_set_up() {
    let rows = |cell: &mut dyn FnMut() -> String, gap| {
        let mut square =
            |row, column| if (row + 2 * column) % 5 == 0 { "#".to_owned() } else { cell() };
        let row = |row| Vec::from_iter((0..500).map(|column| square(row, column))).join(gap) + "\n";
        (0..500).map(row).collect::<String>()
    };
    let mut random = Random::new(0);
    let codeword = rows(&mut || (1 + random.below(26)).to_string(), " ");
    let registry = crossgrain::registry();
    for (kind, puzzle) in [("codeword", codeword), ("crossword", rows(&mut || "?".to_owned(), ""))]
    {
        let input = Input::new("huge", puzzle);
        let session =
            Session::open(registry.get(kind).unwrap(), &input, Default::default()).unwrap();
        let request = Request::new(json!({"time_limit": 0.01}).as_object().unwrap().clone());
        let start = Instant::now();
        let report = session.run("solve", &request, &mut |_| ControlFlow::Continue(())).unwrap();
        assert!(start.elapsed() < Duration::from_secs(2), "{kind}");
        assert_eq!(report.summary.unwrap().stopped, Some(Stop::TimeLimit), "{kind}");
    }
}

#[test]
fn a_tiny_list_gets_more_filler_letters_of_its_own_script() {
    let (latin, nine) = ('A'..='Z', json!({"size": "9"}));
    let lists = [
        ("up", json!({}), latin.clone()),
        ("if\nin\nis\nit", json!({"size": "9", "copies": 3}), latin),
        ("да", nine.clone(), 'А'..='Я'),
        ("火山\n火星", nine.clone(), '\u{4e00}'..='\u{9fff}'),
        ("ကား\nဆရာ", json!({}), '\u{1000}'..='\u{109f}'),
        ("ու", nine, '\u{531}'..='\u{556}'),
    ];
    for (words, kind_settings, script) in lists {
        let case = Case::new(["wordsearch", "make"], words, json!({}));
        let (report, text) = Case { kind_settings, ..case }.run().unwrap();
        assert_eq!(report.ending, Ending::Answered, "{words}");
        let row = text.lines().nth(4).unwrap();
        assert!(row.len() >= 8 && row.chars().all(|letter| script.contains(&letter)), "{text}");
    }
}
