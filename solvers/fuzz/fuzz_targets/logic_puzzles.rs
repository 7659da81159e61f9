//! The logic puzzles and codewords, and their answers.

#![no_main]

use crossgrain::unstable::{
    CodewordSolver, KakuroSolver, KillerSolver, NonogramSolver, NurikabeSolver, SlitherlinkSolver,
    StarBattleSolver, SudokuSolver,
};
use crossgrain::{DrawOptions, Input, Options, Solver};

fn exercise<S: Solver>(solver: S, input: &Input) {
    let settings = S::Settings::default();
    let small = solver.parse(&Input::new("example", solver.info().example), &settings).unwrap();
    if let Ok(answer) = solver.read(&small, input) {
        let _ = solver.verify(&small, &answer);
    }
    for part in solver.split(input).unwrap_or_else(|| vec![input.clone()]) {
        let Ok(puzzle) = solver.parse(&part, &settings) else { continue };
        let _ = (solver.warnings(&puzzle), solver.why_unsolvable(&puzzle));
        let (outcome, _) =
            solver.plan(&puzzle).unwrap().first(&Options::new().work_limit(50)).unwrap();
        let Some(answer) = outcome.solved() else { continue };
        let written = Input::new("answer", solver.write(&puzzle, &answer));
        solver.verify(&puzzle, &solver.read(&puzzle, &written).unwrap()).unwrap();
        solver.draw(&puzzle, &answer, &DrawOptions::new()).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = Input::new("file", bytes);
    exercise(SudokuSolver, &input);
    exercise(KakuroSolver, &input);
    exercise(NonogramSolver, &input);
    exercise(CodewordSolver, &input);
    exercise(KillerSolver, &input);
    exercise(StarBattleSolver::default(), &input);
    exercise(SlitherlinkSolver, &input);
    exercise(NurikabeSolver, &input);
});
