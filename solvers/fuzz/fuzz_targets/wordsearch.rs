//! Word searches, as text or .ipuz, and their answers.

#![no_main]

use std::sync::LazyLock;

use crossgrain::unstable::WordSearchSolver;
use crossgrain::{Input, Solver, WordList, WordSearch};

static WORDS: LazyLock<WordList> =
    LazyLock::new(|| WordList::from_iter(["cat", "eye", "this", "aa", "ss", "été", "12"]));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (solver, input) = (WordSearchSolver, Input::new("file", bytes));
    let small = WordSearch::parse("cat\neye", &WORDS).unwrap();
    if let Ok(answer) = solver.read(&small, &input) {
        let _ = solver.verify(&small, &answer);
    }
    let Ok(puzzle) = WordSearch::from_input(&input, &WORDS) else { return };
    let file = solver.export(&puzzle, &puzzle.find(), "ipuz").unwrap();
    WordSearch::from_input(&Input::new("ipuz", file.bytes), &WORDS).unwrap();
    for puzzle in [puzzle.clone().fold_accents().unwrap(), puzzle] {
        let written = Input::new("answer", puzzle.find().to_string());
        solver.verify(&puzzle, &solver.read(&puzzle, &written).unwrap()).unwrap();
    }
});
