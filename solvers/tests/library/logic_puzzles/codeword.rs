use crossgrain::unstable::CodewordSolver;
use crossgrain::{Codeword, Solver, WordList};
use serde_json::json;

use super::{assert_refused, assert_wrong, count, first};

const CODEWORD: &str = "1 2 1\n# # 3\n# # 4\n3=I";

fn codeword(text: &str) -> Codeword {
    let words = [("dad", 50), ("did", 50), ("dig", 50), ("dog", 50), ("pop", 20), ("pig", 60)];
    Codeword::parse(text, &WordList::from_iter(words)).unwrap()
}

#[test]
fn a_codewords_numbers_are_different_letters_and_may_repeat_in_a_word() {
    let counted = |text| count(&codeword(text).plan());
    assert_eq!(["1 2 1", "1 2 3", "1 2 1\nd = 1", "1 2 3\n9=O"].map(counted), [3, 3, 2, 2]);
    assert_eq!(counted(CODEWORD), 2);
    let puzzle = codeword(CODEWORD).min_score(50);
    let key = json!({"1": "D", "2": "A", "3": "I", "4": "G"});
    let expected = json!({"grid": ["DAD", "##I", "##G"], "key": key});
    assert_eq!((count(&puzzle.plan()), json!(first(&CodewordSolver, &puzzle))), (1, expected));
    let causes = [
        ("1 2 2", "no word of the list fits the entry across from row 1, column 1"),
        ("1 2 3\n1=Ж", "no word of the list fits the entry across from row 1, column 1"),
        ("1 2 3\n1=D, 3=D", "1 and 3 both stand for D"),
    ];
    for (text, cause) in causes {
        assert_eq!(counted(text), 0);
        assert_eq!(CodewordSolver.why_unsolvable(&codeword(text)).unwrap(), cause);
    }
}

#[test]
fn a_bad_codeword_or_answer_is_refused_with_its_place() {
    assert_refused(
        &CodewordSolver,
        &[
            ("1 2 A", "f:1: cell 3 is 'A': expected a number"),
            ("1 2\n1=AB", "f:2: '1=AB' gives no letter"),
            ("1 2\n1=A\n1=B", "f:3: 1 is given as both A and B"),
            ("1 #\n# 2", "f: it has no run of two numbers"),
        ],
    );
    assert_wrong(
        &CodewordSolver,
        &codeword(CODEWORD).min_score(50),
        &[
            ("DAD\n##O\n##G", "row 2, column 3 has O, but 3 stands for I"),
            ("DOG\n##I\n##G", "row 1, column 3 has G, but 1 stands for D"),
            ("DID\n##I\n##G", "2 and 3 both stand for I"),
            ("DUD\n##I\n##G", "DUD is not in the list"),
            ("POP\n##I\n##G", "POP scores 20, below 50"),
            ("DAD\n#AI\n##G", "row 2, column 2 is a block, but has A"),
            ("DAD\n##.\n##G", "row 2, column 3 has no letter"),
        ],
    );
}
