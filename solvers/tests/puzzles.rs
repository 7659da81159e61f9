//! Every puzzle in `puzzles/KIND/` is checked by the testing kit, and has a snapshot.

use std::fs;
use std::path::Path;

use crossgrain::{Solver, testing};

const PUZZLES: &str = "../puzzles";
const TOO_MANY_TO_LIST: [(&str, &str); 4] = [
    ("crossword", "american"),
    ("crossword", "lattice"),
    ("crossword", "mini"),
    ("crossword", "themed"),
];

fn check(solver: &impl Solver) {
    let kind = solver.info().name;
    let folder = Path::new(PUZZLES).join(kind);
    let checker = testing::Checker::new(solver);
    for path in testing::puzzle_files(solver, &folder) {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(Path::new("../../snapshots").join(kind));
        settings.set_input_file(&path);
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let name = path.file_stem().unwrap().to_str().unwrap();
        let solutions = if TOO_MANY_TO_LIST.contains(&(kind, name)) {
            checker.sample(&path)
        } else {
            checker.solution_set(&path)
        };
        settings.bind(|| insta::assert_snapshot!(name, solutions));
    }
}

macro_rules! kinds {
    ($($kind:ident: $solver:ident,)*) => {
        $(#[test]
        fn $kind() {
            check(&crossgrain::unstable::$solver::default());
        })*

        #[test]
        fn no_kind_or_folder_is_left_out() {
            let tested = [$(stringify!($kind)),*];
            assert!(crossgrain::registry().kinds().iter().map(|kind| kind.info().name).eq(tested));
            for entry in fs::read_dir(PUZZLES).unwrap().map(Result::unwrap) {
                let is_tested = tested.iter().any(|kind| entry.file_name() == *kind);
                assert!(is_tested || entry.path().is_file(), "{entry:?}");
            }
        }
    };
}

kinds! {
    crossword: CrosswordSolver,
    wordsearch: WordSearchSolver,
    sudoku: SudokuSolver,
    kakuro: KakuroSolver,
    nonogram: NonogramSolver,
    codeword: CodewordSolver,
    killer: KillerSolver,
    starbattle: StarBattleSolver,
    slitherlink: SlitherlinkSolver,
    nurikabe: NurikabeSolver,
}

#[test]
fn the_page_on_plugins_shows_the_example_as_it_is() {
    let read = |path: &str| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let page = read("../docs/plugins.md");
    let blocks: Vec<_> = page.split("```").filter_map(|it| Some(it.split_once('\n')?.1)).collect();
    for file in [
        "puzzles/five.txt",
        "src/lib.rs",
        "src/main.rs",
        "tests/futoshiki.rs",
        "tests/propagator.rs",
    ] {
        let code = read(&format!("../examples/futoshiki/{file}"));
        assert!(blocks.contains(&code.as_str()), "docs/plugins.md does not show {file} as it is");
    }
}
