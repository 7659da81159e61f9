//! The word-search solver, against its own naive check and against aho-corasick.

use aho_corasick::AhoCorasick;
use crossgrain::unstable::WordSearchSolver;
use crossgrain::{Cancel, Input, Options, Solver, Stop, WordList, WordSearch};
use proptest::collection::vec;
use proptest::prelude::*;

type Found = (String, (usize, usize), (usize, usize));

fn puzzle(grid: &str, words: &[&str]) -> WordSearch {
    WordSearch::parse(grid, &WordList::from_iter(words)).unwrap()
}

fn found(puzzle: &WordSearch) -> Vec<Found> {
    puzzle.find().iter().map(|find| (find.word().to_owned(), find.start(), find.end())).collect()
}

/// Scans the whole line from every cell, in the documented order, for words at its start.
fn found_by_aho_corasick(rows: &[String], words: &[String]) -> Vec<Found> {
    let automaton = AhoCorasick::new(words).unwrap();
    let letter = |&(row, column): &(usize, usize)| rows.get(row)?.chars().nth(column);
    let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let mut finds = Vec::new();
    for start in (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column)))
    {
        for (down, right) in steps {
            let next = |at: &(usize, usize)| {
                Some((at.0.checked_add_signed(down)?, at.1.checked_add_signed(right)?))
            };
            let cells = std::iter::successors(Some(start), next);
            let line: String = cells.clone().map_while(|cell| letter(&cell)).collect();
            for hit in automaton.find_overlapping_iter(&line).filter(|hit| hit.start() == 0) {
                let (word, end) = (&line[hit.range()], cells.clone().nth(hit.end() - 1).unwrap());
                if word.len() > 1 && (start < end || word.chars().ne(word.chars().rev())) {
                    finds.push((word.to_owned(), start, end));
                }
            }
        }
    }
    finds
}

/// Few letters make many finds. Long runs of one make words that differ only past a sort key.
fn grid_and_words() -> impl Strategy<Value = (Vec<String>, Vec<String>)> {
    let letters = |length: usize, common: u32| {
        let letter = prop_oneof![common => Just('A'), 2 => prop::char::range('B', 'C'), 1 => prop::char::range('D', 'Z')];
        vec(letter, length).prop_map(String::from_iter)
    };
    (1..30usize, prop_oneof![Just(2), Just(30)]).prop_flat_map(move |(width, common)| {
        let word =
            prop_oneof![1..5usize, 1..24usize].prop_flat_map(move |length| letters(length, common));
        (
            vec(letters(width, common), 1..12),
            prop::collection::btree_set(word, 1..60).prop_map(Vec::from_iter),
        )
    })
}

proptest! {
    #[test]
    fn agrees_with_aho_corasick_and_passes_its_check((rows, words) in grid_and_words()) {
        let puzzle = WordSearch::parse(&rows.join("\n"), &WordList::from_iter(&words)).unwrap();
        prop_assert_eq!(found(&puzzle), found_by_aho_corasick(&rows, &words));
        prop_assert_eq!(WordSearchSolver.verify(&puzzle, &puzzle.find()), Ok(()));
    }
}

#[test]
fn letters_may_be_set_apart_in_any_usual_way() {
    let grids = [
        "cat\nxyz",
        "C A T \n\nX Y Z\n",
        "c\ta\tt\r\nx\ty\tz\r\n",
        "# my puzzle\n\"c\",\"a\",\"t\"\nx;y;z\n,,\n",
        "c\u{a0}a\u{3000}t\n# . z",
    ];
    for grid in grids {
        assert_eq!(
            found(&puzzle(grid, &["Cat"])),
            [("Cat".to_owned(), (0, 0), (0, 2))],
            "{grid:?}"
        );
    }
}

#[test]
fn a_cell_may_hold_any_letter() {
    let puzzle = puzzle("fußn\u{303}u\n一心一意.", &["Fuß", "fus", "ß", "ñu", "nu", "一心一意"]);
    let finds = puzzle.find();
    let words: Vec<&str> = finds.iter().map(|find| find.word()).collect();
    assert_eq!(words, ["Fuß", "ñu", "一心一意"]);
    assert_eq!(WordSearchSolver.verify(&puzzle, &finds), Ok(()));
}

#[test]
fn words_below_the_floor_are_neither_found_nor_missed() {
    let words = WordList::from_iter([("cat", 0), ("at", 20), ("dog", 20), ("ta", 30)]);
    let puzzle = WordSearch::parse("cat", &words).unwrap();
    assert_eq!((puzzle.find().len(), puzzle.find().missing()), (2, vec!["dog"]));
    let finds = puzzle.min_score(21).find();
    assert_eq!((finds.len(), finds.missing()), (1, vec![]));
}

#[test]
fn a_search_can_be_cancelled() {
    let cancel = Cancel::new();
    cancel.trigger();
    let stopped = puzzle("cat", &["cat"]).find_within(&Options::new().cancel(&cancel));
    assert_eq!(stopped.err(), Some(Stop::Cancelled));
}

#[test]
fn the_check_names_what_is_wrong() {
    let puzzle = puzzle("eyecat", &["eye", "cat"]);
    let check = |answer: &str| {
        let answer = WordSearchSolver.read(&puzzle, &Input::new("answer", answer)).unwrap();
        WordSearchSolver.verify(&puzzle, &answer).map_err(|violation| violation.to_string())
    };
    let cat = "Found 'cat' at [0, 3] to [0, 5]\n";
    assert_eq!(check(&format!("{cat}Found 'EYE' at [0, 2] to [0, 0]")), Ok(()));
    let wrong = [
        (cat, "'eye' at [0, 0] to [0, 2] is left out"),
        (&cat.repeat(2), "'cat' at [0, 3] to [0, 5] is given twice"),
        ("Found 'cat' at [0, 5] to [0, 3]", "the grid does not have 'cat' at [0, 5] to [0, 3]"),
        ("Found 'cat' at [0, 0] to [0, 2]", "the grid does not have 'cat' at [0, 0] to [0, 2]"),
        ("Found 'at' at [0, 4] to [0, 5]", "'at' is not one of the words to find"),
    ];
    for (answer, message) in wrong {
        assert_eq!(check(answer), Err(message.to_owned()));
    }
}
