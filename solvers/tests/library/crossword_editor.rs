//! A crossword as the browser's editor holds it.

use crossgrain::crossword::Format;
use crossgrain::unstable::{EditorCell, EditorPuzzle};
use crossgrain::{Crossword, Input, WordList};
use serde_json::{Value, json};

fn puzzle(grid: &str) -> EditorPuzzle {
    EditorPuzzle::of(&Crossword::parse(grid).unwrap())
}

fn changed(puzzle: &EditorPuzzle, field: &str, value: Value) -> EditorPuzzle {
    let mut json = json!(puzzle);
    json[field] = value;
    serde_json::from_value(json).unwrap()
}

#[test]
fn every_example_comes_back_as_it_was() {
    let mut count = 0;
    for entry in std::fs::read_dir("../puzzles/crossword").unwrap() {
        let Ok(crossword) = Crossword::from_path(entry.unwrap().path()) else { continue };
        let json = json!(EditorPuzzle::of(&crossword));
        let back = serde_json::from_value::<EditorPuzzle>(json).unwrap().to_crossword().unwrap();
        assert_eq!(back.rows(), crossword.rows());
        if let Ok(file) = crossword.export(Format::Ipuz) {
            assert_eq!(back.export(Format::Ipuz).unwrap().bytes, file.bytes);
            count += 1;
        }
    }
    assert!(count >= 5, "only {count} examples were compared");
}

#[test]
fn a_contest_file_keeps_its_slots() {
    let contest = Input::new("contest", "words\n2\n0 0 A 3\n0 1 A 3\n");
    let puzzle = EditorPuzzle::of(&Crossword::from_input(&contest).unwrap());
    let slots = json!(puzzle.slots().unwrap());
    let cells = Vec::from_iter(slots.as_array().unwrap().iter().map(|slot| &slot["cells"]));
    assert_eq!(json!(cells), json!([[0, 1, 2], [3, 4, 5]]));
}

#[test]
fn a_clue_follows_its_answer_and_not_its_place() {
    let clues = json!([
        {"cell": 0, "down": false, "answer": "COW", "text": "Milker"},
        {"cell": 2, "down": true, "answer": "", "text": "Anything"},
    ]);
    let crossword = changed(&puzzle("CAT\nO#.\nW.."), "clues", clues).to_crossword().unwrap();
    let clues = ["1A", "1D", "2D"].map(|slot| crossword.clue(slot.parse().unwrap()));
    assert_eq!(clues, [None, Some("Milker"), Some("Anything")]);
}

#[test]
fn partners_follow_the_chosen_symmetry() {
    let mirrored = changed(&puzzle("....\n....\n...."), "symmetry", json!("left-right"));
    assert_eq!(mirrored.partners(&[4]).unwrap(), [4, 7]);
    assert_eq!(mirrored.bar_partners(0, false).unwrap(), [(0, false), (2, false)]);
    assert!(mirrored.partners(&[12]).is_err());
    assert_eq!(puzzle("..#..\n..#..").pieces().unwrap(), [0, 3]);
}

#[test]
fn a_fill_adds_only_its_new_letters() {
    let added = puzzle("{ST}.[AE]\n#*[IO]").letters_added(&["{ST}ÑA", "#*[IO]"]);
    assert_eq!(added, ["", "Ñ", "A", "", "", ""]);
}

#[test]
fn typed_text_becomes_letters_or_a_rule() {
    let cells = ["h e", "[ae]", "*", "$", ""].map(|text| json!(EditorCell::typed(text)));
    let expected =
        json!([{"letters": "HE"}, {"rule": "[AE]"}, {"rule": "*"}, {"letters": "$"}, {}]);
    assert_eq!(json!(cells), expected);
    assert_eq!(EditorCell::letters_of("T-Rex"), ["T", "R", "E", "X"]);
}

#[test]
fn crossings_narrow_the_letters_left() {
    let words = WordList::from_iter([("cat", 60), ("cot", 60), ("cup", 60), ("ten", 50)]);
    let left = |floor| puzzle("C..\n##E\n##.").letters_left(&words, floor).unwrap();
    let letters = Vec::from_iter(left(50).unwrap().iter().map(|cell| cell.concat()));
    assert_eq!(letters, ["", "AO", "T", "", "", "", "", "", "N"]);
    assert_eq!(left(60), None);
}

#[test]
fn cells_that_do_not_fit_the_size_are_refused() {
    let error = changed(&puzzle("..."), "width", json!(4)).slots().unwrap_err();
    assert_eq!(error.to_string(), "the puzzle: its cells do not make up its rows");
}
