//! Making, grading and hinting at kakuros, nonograms and codewords.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crossgrain::kakuro::Square;
use crossgrain::unstable::{CodewordSolver, KakuroSolver, NonogramSolver};
use crossgrain::{
    Advice, Brief, Budget, Difficulty, Generator, Input, Made, Nonogram, Options, Solver, Tutor,
};

fn parse<S: Solver>(solver: &S, text: &str) -> S::Puzzle {
    solver.parse(&Input::new("puzzle", text), &Default::default()).unwrap()
}

/// Two puzzles that differ, read back, have just their own answer and are of the brief's level.
fn make<G: Generator>(generator: &G, brief: Brief) -> Vec<Made<G>> {
    let (options, mut all, mut texts) = (Options::new().seed(1), Vec::new(), HashSet::new());
    let keep = |made| {
        all.push(made);
        ControlFlow::Continue(())
    };
    brief.make(generator, 2, &options, keep).unwrap();
    for made in &all {
        let text = generator.write_puzzle(&made.puzzle);
        let puzzle = parse(generator, &text);
        assert_eq!(generator.plan(&puzzle).unwrap().count(&options).unwrap().count, 1, "{text}");
        generator.verify(&puzzle, &made.answer).unwrap();
        let grade = generator.grade(&puzzle, &options).unwrap().unwrap();
        assert_eq!((grade, grade.level), (made.grade, brief.difficulty), "{text}");
        texts.insert(text);
    }
    assert_eq!(texts.len(), 2);
    all
}

fn refusal<G: Generator>(generator: &G, brief: Brief) -> String {
    brief.make(generator, 1, &Options::new(), |_| ControlFlow::Break(())).unwrap_err().to_string()
}

/// Whether the first advice is of mistakes, and the words for its cells.
fn advice<T: Tutor>(tutor: &T, text: &str, progress: &str) -> Result<(bool, Vec<String>), String> {
    let (puzzle, mut first) = (parse(tutor, text), (false, Vec::new()));
    let progress = tutor.read_progress(&puzzle, &Input::new("progress", progress));
    let visit = |advice: &Advice, worksheet: &_| {
        assert!(tutor.draw_worksheet(&puzzle, worksheet).is_some());
        first = match advice {
            Advice::Mistakes(cells) => (true, cells.clone()),
            Advice::Next(hint) => (false, hint.conclusions.clone()),
            _ => unreachable!(),
        };
        ControlFlow::Break(())
    };
    let progress = progress.map_err(|error| error.to_string())?;
    tutor.advise(&puzzle, &progress, &Options::new(), visit).unwrap().unwrap();
    let words = first.1.iter().filter_map(|&(cell, it)| tutor.describe(&puzzle, cell.index(), it));
    Ok((first.0, words.collect()))
}

fn mistake(text: &str) -> Result<(bool, Vec<String>), String> {
    Ok((true, vec![text.to_owned()]))
}

fn next(text: &str) -> Result<(bool, Vec<String>), String> {
    Ok((false, vec![text.to_owned()]))
}

#[test]
fn a_made_kakuro_has_a_proper_pattern_and_no_digits() {
    for level in Difficulty::ALL {
        for made in make(&KakuroSolver, KakuroSolver.usual().size(8, 7).difficulty(level)) {
            let grid = made.puzzle.grid();
            assert!(!grid.cells().iter().any(|it| matches!(it, Square::Digit(_))));
            let white = grid.map(|&it| it == Square::Empty);
            assert!(white.runs(|&it| it).concat().iter().all(|run| (2..=9).contains(&run.len())));
            assert_eq!(white.pieces().iter().filter(|piece| white[piece[0]]).count(), 1);
            assert!(white.iter().all(|((row, col), &it)| !it || white[(7 - row, 8 - col)]));
        }
    }
}

#[test]
fn a_nonogram_is_made_at_each_level_and_may_be_symmetric() {
    for level in Difficulty::ALL {
        make(&NonogramSolver, Brief::new(10, 9).difficulty(level));
    }
    for made in make(&NonogramSolver, Brief::new(10, 9).symmetric(true)) {
        assert!(made.answer.cells().iter().eq(made.answer.cells().iter().rev()));
    }
}

#[test]
fn a_made_codeword_is_a_symmetric_lattice_with_every_letter() {
    let setter = CodewordSolver::default();
    for made in make(&setter, setter.usual().difficulty(Difficulty::Easy)) {
        let blocks = made.answer.grid().map(|it| it == "#");
        assert!(blocks.cells().iter().eq(blocks.cells().iter().rev()));
        assert!(blocks.iter().all(|((row, col), &it)| it || row % 2 == 0 || col % 2 == 0));
        assert!((1..=26).all(|number| made.answer.letter(number).is_some()));
    }
}

#[test]
fn impossible_sizes_are_refused() {
    assert!(refusal(&KakuroSolver, Brief::new(2, 10)).contains("cells a side"));
    assert!(refusal(&NonogramSolver, Brief::new(1, 1)).contains("cells a side"));
    assert!(refusal(&CodewordSolver::default(), Brief::new(12, 13)).contains("odd width"));
}

fn realise(picture: &str) -> Result<Nonogram, String> {
    let picture = NonogramSolver.read_design(&Input::new("picture", picture)).unwrap().unwrap();
    NonogramSolver.realise(&picture, &mut Budget::start(&Options::new()).unwrap()).unwrap()
}

#[test]
fn a_picture_gives_its_clues() {
    let puzzle = realise("#.#\n###").unwrap();
    assert_eq!(puzzle.rows(), [vec![1, 1], vec![3]]);
    assert_eq!(puzzle.columns(), [[2], [1], [2]]);
}

#[test]
fn the_changes_advised_for_an_ambiguous_picture_mend_it() {
    let mut rows = ["#....", ".#...", ".....", "..###"].map(str::to_owned);
    let advice = realise(&rows.join("\n")).unwrap_err();
    assert!(
        advice.contains("12 cells in doubt, marked ?:\n??.??\n??.??\n.....\n??#??"),
        "{advice}"
    );
    for step in advice.lines().filter(|line| line.starts_with("  ")) {
        let numbers = Vec::from_iter(step.split([' ', ',']).flat_map(str::parse::<usize>));
        let pixel = if step.contains("fill") { "#" } else { "." };
        rows[numbers[0] - 1].replace_range(numbers[1] - 1..numbers[1], pixel);
    }
    assert_eq!(realise(&rows.join("\n")).unwrap().plan().count(&Options::new()).unwrap().count, 1);
}

#[test]
fn a_kakuros_progress_is_its_grid_with_digits() {
    let advise = |progress| advice(&KakuroSolver, "# 4\\ 3\\\n\\3 . .\n\\4 . .", progress);
    assert_eq!(advise("# 4\\ 3\\\n\\3 1 2\n\\4 3 ."), next("row 3, column 3 is 1"));
    assert_eq!(advise("###\n#2.\n#.."), mistake("row 2, column 2 is 2"));
    assert!(advise("###\n##.\n#..").unwrap_err().contains("row 2, column 2 is #"));
}

#[test]
fn a_nonograms_progress_has_filled_blank_and_unknown_cells() {
    let advise = |progress| advice(&NonogramSolver, "rows\n1,1\n3\ncolumns\n2\n1\n2", progress);
    assert_eq!(advise("#.#\n###"), next("row 1, column 2 is blank"));
    assert_eq!(advise(".x.\n..x"), mistake("row 2, column 3 is blank"));
    assert!(advise("##\n##").unwrap_err().contains("2 rows of 2"));
}

#[test]
fn a_nonograms_cells_are_described_line_by_line() {
    let puzzle = realise("###.#\n#####").unwrap();
    let words = |cells| NonogramSolver.describe_together(&puzzle, cells).unwrap();
    let row = words(&[(0, 1), (1, 1), (2, 1), (3, 0), (4, 1)]);
    assert_eq!(row, "in row 1, columns 1 to 3 and 5 are filled, and column 4 is blank");
    assert_eq!(words(&[(1, 1), (6, 1)]), "in column 2, rows 1 and 2 are filled");
}

#[test]
fn a_codewords_progress_is_letters_in_its_grid_or_key() {
    let setter = CodewordSolver::default();
    let advise = |progress| advice(&setter, "4 2 3 3 1 5\n\n4=P 3=Z 1=L", progress);
    assert_eq!(advise("2=U"), next("5 is E"));
    assert_eq!(advise("P 2 z . L E"), next("2 is U"));
    assert_eq!(advise(".A...."), mistake("2 is A"));
    assert!(advise("..ZS..").unwrap_err().contains("elsewhere 3 is Z"));
    assert!(advise("9=A").unwrap_err().contains("no number 9"));
}
