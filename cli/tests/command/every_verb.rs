//! One quick run of every verb and tool, for tests that must cover them all.

use crate::common::Folder;

/// Each with its exit status. All take `--json` and `-o`.
pub(crate) const RUNS: &[(&str, i32)] = &[
    ("crossword solve ring --words list", 0),
    ("crossword solve ring --words list --all", 0),
    ("crossword solve ring --words list --best", 0),
    ("crossword count ring --words list", 0),
    ("crossword count ring --words list --part 1/1", 0),
    ("crossword check ring fill --words list", 0),
    ("crossword check ring fill --words short", 1),
    ("crossword graph ring --words list", 0),
    ("crossword candidates ring --words list --slot 1A", 0),
    ("crossword explain ring --words list", 0),
    ("crossword explain ring --words list --min-score 55", 0),
    ("crossword explain typed --words list", 0),
    ("crossword info ring --words list", 0),
    ("crossword convert ring --words list", 0),
    ("crossword words C?? --words list", 0),
    ("crossword make short", 0),
    ("crossword design --size 3 --words square", 0),
    ("wordsearch solve letters --words list", 0),
    ("wordsearch count letters --words list", 0),
    ("wordsearch make short", 0),
    ("wordsearch make short --copies 2", 0),
    ("sudoku solve sudoku", 0),
    ("sudoku solve batch", 1),
    ("sudoku count batch", 0),
    ("sudoku check batch answers", 1),
    ("sudoku make --size 4 --difficulty easy", 0),
    ("sudoku grade batch", 1),
    ("sudoku hint sudoku", 0),
    ("sudoku hint sudoku --progress slip", 1),
    ("kakuro solve kakuro", 0),
    ("nonogram solve nonogram", 0),
    ("codeword solve codeword --words list", 0),
    ("killer solve killer", 0),
    ("starbattle solve starbattle", 0),
    ("slitherlink solve slitherlink", 0),
    ("nurikabe solve nurikabe", 0),
    ("merge share", 0),
];

/// The files that [`RUNS`] read.
pub(crate) fn folder() -> Folder {
    let folder = Folder::with(&[
        ("ring", "...\n.#.\n...\n"),
        ("typed", "ZZZ\n.#.\n...\n"),
        ("fill", "CAT\nO#E\nWIN\n"),
        ("list", "CAT;60\nCOW\nTEN\nWIN\n"),
        ("short", "CAT\nCOW\nTEN\n"),
        ("square", "DOG\nOWE\nELM\nDOE\nOWL\nGEM\n"),
        ("letters", "CAT\nOXE\nWXN\n"),
        ("sudoku", "1234\n3412\n2143\n4...\n"),
        ("slip", "1234\n3412\n2143\n41..\n"),
        ("batch", "1234341221434...\n12....3...4.....\n"),
        ("answers", "1234341221434321\nunsolvable\n"),
        ("kakuro", include_str!("../../../puzzles/kakuro/small.txt")),
        ("nonogram", include_str!("../../../puzzles/nonogram/cup.non")),
        ("killer", include_str!("../../../puzzles/killer/six.txt")),
        ("starbattle", include_str!("../../../puzzles/starbattle/queens.txt")),
        ("slitherlink", "3 3 .\n. . 0\n"),
        ("nurikabe", ". . .\n. 1 .\n. . .\n"),
        ("codeword", "1 2 3\n4 # 5\n6 7 8\n"),
    ]);
    folder.run("crossword count ring --words list --part 1/1 --json -o share");
    folder
}
