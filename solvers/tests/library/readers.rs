//! What the readers, and the makers, have in common.

use crossgrain::{
    Codeword, Kakuro, Killer, Nonogram, Nurikabe, Options, Roster, Slitherlink, StarBattle, Sudoku,
    WordList, WordSearch, crossword, wordsearch,
};

type Reader<'a> = &'a dyn Fn(&str) -> Option<crossgrain::Error>;

#[test]
fn every_reader_takes_a_path_and_names_a_missing_file() {
    let words = WordList::parse("cat;60\ndog").unwrap();
    assert_eq!(words.lexicon().find("CAT").unwrap().score(), 60);
    let readers: [(&str, Reader<'_>); 11] = [
        ("sudoku/classic.txt", &|path| Sudoku::from_path(path).err()),
        ("kakuro/small.txt", &|path| Kakuro::from_path(path).err()),
        ("killer/six.txt", &|path| Killer::from_path(path).err()),
        ("starbattle/ten.txt", &|path| StarBattle::from_path(path).err()),
        ("slitherlink/seven.txt", &|path| Slitherlink::from_path(path).err()),
        ("nurikabe/wide.txt", &|path| Nurikabe::from_path(path).err()),
        ("nonogram/cup.non", &|path| Nonogram::from_path(path).err()),
        ("codeword/lattice.txt", &|path| Codeword::from_path(path, &words).err()),
        ("wordsearch/corners.txt", &|path| WordSearch::from_path(path, &words).err()),
        ("wordsearch/lists/space.txt", &|path| Roster::from_path(path).err()),
        ("wordsearch/shapes/heart.shape", &|path| wordsearch::Shape::from_path(path).err()),
    ];
    for (file, error) in readers {
        assert_eq!(error(&format!("../puzzles/{file}")), None);
        assert!(error("missing.txt").unwrap().to_string().contains("missing.txt"), "{file}");
    }
}

#[test]
fn a_maker_gives_a_reason_only_if_there_is_no_puzzle() {
    let (roster, options) = (Roster::parse("cat, cow").unwrap(), Options::new());
    for (side, is_unsolvable) in [(2, true), (5, false)] {
        let reasons = [
            crossword::Maker::new(&roster).size(side, side).why_unsolvable(&options),
            wordsearch::Maker::new(&roster).size(side, side).why_unsolvable(&options),
        ];
        assert_eq!(reasons.map(|reason| reason.unwrap().is_some()), [is_unsolvable; 2]);
    }
}
