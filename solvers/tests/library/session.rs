//! The seam that front ends use, with no file system behind it.

use std::ops::ControlFlow;
use std::sync::Arc;

use crossgrain::operation::{Ending, Operation, Record, Report};
use crossgrain::session::{self, Request, Session};
use crossgrain::unstable::SudokuSolver;
use crossgrain::{
    Error, InMemory, Info, Input, Options, Plan, Registry, Solver, Sudoku, Violation, WordList,
};
use serde_json::{Map, Value, json};

const RING: &str = "C..\n.#.\n...";

fn fields(value: Value) -> Map<String, Value> {
    value.as_object().unwrap().clone()
}

fn held() -> Arc<InMemory> {
    let file = |name, text: &str| Input::new(name, text);
    let inputs = InMemory::new()
        .with("loaded", WordList::from_iter(["cat", "cow", "ten", "win"]))
        .with("text", file("text", "cup\npea\n"))
        .with("clues", file("clues", "CAT: It purrs\n"))
        .with("shape", file("shape", "XXXX\nXXXX\nXXXX\nXXX.\n"))
        .with("answer", file("answer", "CAT\nO#E\nWIN\n"));
    Arc::new(inputs)
}

/// Runs an operation as a front end that knows no kind would.
fn run(
    registry: &Registry,
    [kind, name]: [&str; 2],
    puzzle: Option<(&str, Value)>,
    settings: Value,
) -> Result<(Vec<Record>, Report), Error> {
    let operations = session::operations(registry.get(kind).unwrap())?;
    let (solver, _) = operations.iter().find(|(_, operation)| operation.name == name).unwrap();
    let session = match puzzle {
        Some((text, own)) => {
            Session::open(solver, &Input::new("puzzle", text).with_resolver(held()), fields(own))?
        }
        None => Session::empty(solver),
    };
    let (request, mut records) = (Request::new(fields(settings)).resolver(held()), Vec::new());
    let report = session.run(name, &request, &mut |record| {
        records.push(record);
        ControlFlow::Continue(())
    })?;
    Ok((records, report))
}

fn lines(verb: [&str; 2], puzzle: Option<(&str, Value)>, settings: Value) -> Vec<Value> {
    let (records, _) = run(&crossgrain::registry(), verb, puzzle, settings).unwrap();
    records.iter().filter_map(|record| record.json().unwrap()).collect()
}

#[test]
fn lists_clues_shapes_and_answers_come_from_memory() {
    let ring = || Some((RING, json!({"words": ["loaded", "text"]})));
    assert_eq!(lines(["crossword", "count"], ring(), json!({}))[0]["count"], 2);
    let check = lines(["crossword", "check"], ring(), json!({"answer": "answer"}));
    assert_eq!(check, [json!({"type": "check", "correct": true, "message": null})]);
    let words = json!({"pattern": "c??", "words": ["text", "loaded"]});
    assert_eq!(lines(["crossword", "words"], None, words).last().unwrap()["count"], 3);

    let clued = Some(("CAT\nO#E\nWIN", json!({"words": ["loaded"], "clues": "clues"})));
    let (records, _) =
        run(&crossgrain::registry(), ["crossword", "convert"], clued, json!({})).unwrap();
    let xd = records[0].export("xd").unwrap().unwrap().bytes;
    assert!(String::from_utf8(xd).unwrap().contains("A1. It purrs ~ CAT"));

    let list = Some(("seal\nowl\n", json!({"shape": "shape", "ban": ["loaded", "text"]})));
    let made = lines(["wordsearch", "make"], list, json!({}));
    assert_eq!(made[0]["grid"].as_array().unwrap().len(), 4);

    let contest = include_str!("../../../puzzles/crossword/contest.txt");
    let missing =
        run(&crossgrain::registry(), ["crossword", "count"], Some((contest, json!({}))), json!({}));
    assert!(missing.err().unwrap().to_string().ends_with("words.txt: no such file was given"));
}

#[test]
fn a_loaded_list_bans_its_words() {
    let list = Some(("scatter\n", json!({"ban": ["loaded"], "filler": "cat", "size": "9"})));
    let made = lines(["wordsearch", "make"], list, json!({}));
    let grid: Vec<String> = serde_json::from_value(made[0]["grid"].clone()).unwrap();
    let (text, settings) = (grid.join("\n"), json!({"words": ["loaded"]}));
    // The only CAT is the one inside SCATTER.
    assert_eq!(lines(["wordsearch", "count"], Some((&text, settings)), json!({}))[0]["count"], 1);
}

#[test]
fn a_makers_reason_comes_with_its_run_and_stays_on_the_job() {
    let (registry, list, size) = (crossgrain::registry(), "walrus\n", json!({"size": "4"}));
    let (_, report) =
        run(&registry, ["wordsearch", "make"], Some((list, size.clone())), json!({})).unwrap();
    assert_eq!(report.ending, Ending::Refuted);

    let maker = registry.get("wordsearch").unwrap().maker().unwrap();
    let job = maker.load(&Input::new("list", list), fields(size)).unwrap();
    job.solve(&Options::new(), &mut |_| panic!("WALRUS cannot fit")).unwrap();
    let reason = job.why_unsolvable().unwrap();
    assert!(reason.to_lowercase().contains("walrus"), "{reason}");
    assert_eq!(report.notes, [format!("No solution: {}.", reason.trim_end_matches('.'))]);
}

#[test]
fn a_missing_or_unknown_setting_is_named() {
    let error = |settings| {
        let ring = Some((RING, json!({"words": ["loaded"]})));
        let result = run(&crossgrain::registry(), ["crossword", "candidates"], ring, settings);
        result.err().unwrap().to_string()
    };
    assert_eq!(error(json!({})), "candidates needs the setting `slot`");
    assert!(error(json!({"slot": "1A", "sede": 1})).contains("unknown field `sede`"));
}

/// Sudoku, with one more verb.
struct WithVerb(Operation);

impl Solver for WithVerb {
    type Settings = ();
    type Puzzle = Sudoku;
    type Answer = <SudokuSolver as Solver>::Answer;

    fn info(&self) -> Info {
        SudokuSolver.info()
    }

    fn operations(&self) -> Vec<Operation> {
        vec![self.0.clone()]
    }

    fn parse(&self, input: &Input, (): &()) -> Result<Sudoku, Error> {
        Sudoku::from_input(input)
    }

    fn plan(&self, puzzle: &Sudoku) -> Result<Plan<Self::Answer>, Error> {
        SudokuSolver.plan(puzzle)
    }

    fn verify(&self, puzzle: &Sudoku, answer: &Self::Answer) -> Result<(), Violation> {
        SudokuSolver.verify(puzzle, answer)
    }

    fn write(&self, puzzle: &Sudoku, answer: &Self::Answer) -> String {
        SudokuSolver.write(puzzle, answer)
    }

    fn read(&self, puzzle: &Sudoku, input: &Input) -> Result<Self::Answer, Error> {
        SudokuSolver.read(puzzle, input)
    }
}

#[test]
fn a_plugins_mistaken_verb_is_named() {
    let error = |operation: Operation| {
        let name = operation.name;
        let registry = Registry::new().with(WithVerb(operation)).unwrap();
        let puzzle = Some((SudokuSolver.info().example, json!({})));
        run(&registry, ["sudoku", name], puzzle, json!({})).err().unwrap().to_string()
    };
    let other_type = Operation::new("odd", "").on_puzzle(|_: &u32, _| Ok(Report::answered()));
    let other_answer = Operation::new("odd", "")
        .on_puzzle(|_: &Sudoku, call| call.answer(7_u8).map(|_| Report::answered()));
    let cases = [
        (Operation::new("solve", ""), "'sudoku' has two operations named 'solve'"),
        (Operation::new("odd", ""), "'odd' does not say what it does"),
        (other_type, "'odd' takes a u32, which is not its kind's puzzle"),
        (other_answer, "a u8 is not its kind's answer"),
    ];
    for (operation, message) in cases {
        assert_eq!(error(operation), format!("fault in a plugin: {message}"));
    }
}

#[test]
fn a_batch_warns_once_of_a_guessed_encoding_as_one_puzzle_does() {
    let registry = crossgrain::registry();
    for copies in [1, 2] {
        let input = Input::new("f", b"title \"caf\xe9\"\nrows\n1\ncolumns\n1\n".repeat(copies));
        let session = Session::open(registry.get("nonogram").unwrap(), &input, Map::new()).unwrap();
        assert_eq!(session.batch().is_some(), copies > 1);
        let warning = "f:1: this is not UTF-8, so the file is read as Windows-1252";
        assert_eq!(session.warnings(), [warning]);
    }
}
