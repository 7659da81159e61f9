//! The word-search maker, against the finder and against brute force.

mod brute_force;

use std::collections::{BTreeMap, BTreeSet};

use crossgrain::text::fold;
use crossgrain::unstable::{WordSearchMakerSettings, WordSearchMakerSolver};
use crossgrain::wordsearch::{Directions, Made, Maker, Shape};
use crossgrain::{
    Cancel, Input, Options, Outcome, Random, Roster, Solver, Stop, WordList, WordSearch,
};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Position = (usize, usize);

const ANIMALS: &str = include_str!("../../../../puzzles/wordsearch/lists/animals.txt");
const SPACE: &str = include_str!("../../../../puzzles/wordsearch/lists/space.txt");

fn maker(words: &[impl AsRef<str>], (width, height): (usize, usize), ways: &str) -> Maker {
    Maker::new(&Roster::from_iter(words))
        .size(width, height)
        .directions(ways.parse().unwrap())
        .no_default_bans(true)
}

fn lines(list: &str) -> Vec<&str> {
    list.lines().collect()
}

fn make(maker: &Maker, seed: u64) -> Made {
    let options = Options::new().seed(seed).work_limit(1_000_000);
    maker.make(&options).unwrap().solved().expect("there is a puzzle")
}

fn reason(maker: &Maker) -> String {
    maker.why_unsolvable(&Options::new()).unwrap().expect("there is no puzzle")
}

/// The grids, of which the maker must find `count` and prove that there are no more.
fn all_grids(maker: &Maker, count: usize) -> BTreeSet<String> {
    let book = |copies| maker.make_all(copies, &Options::new()).unwrap();
    assert!(matches!(book(count + 1), Outcome::Unsolvable), "there are more than {count}");
    let book = book(count).solved().expect("there are fewer");
    let grids = BTreeSet::from_iter(book.iter().map(|puzzle| puzzle.rows().join("/")));
    assert_eq!(grids.len(), count);
    grids
}

fn step(start: Position, end: Position) -> (isize, isize) {
    (end.0.cmp(&start.0) as isize, end.1.cmp(&start.1) as isize)
}

fn walk(start: Position, (down, across): (isize, isize)) -> impl Iterator<Item = Position> {
    (0..).map(move |steps| {
        (start.0.wrapping_add_signed(down * steps), start.1.wrapping_add_signed(across * steps))
    })
}

fn cells(start: Position, end: Position) -> BTreeSet<Position> {
    let length = 1 + start.0.abs_diff(end.0).max(start.1.abs_diff(end.1));
    walk(start, step(start, end)).take(length).collect()
}

/// Solves the puzzle with the finder: each word is at its own place, and nothing strays.
fn check(puzzle: &Made, words: &[impl AsRef<str>], bans: &[impl AsRef<str>]) {
    let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
    let places = Vec::from_iter(puzzle.key().map(|find| cells(find.start(), find.end())));
    let holders = |cells: &BTreeSet<_>| places.iter().filter(|it| cells.is_subset(it)).count();
    let list = WordList::from_iter(words.iter().copied().chain(bans.iter().map(AsRef::as_ref)));
    let finds = WordSearch::parse(&puzzle.rows().join("\n"), &list).unwrap().find();
    let finds =
        Vec::from_iter(finds.iter().map(|it| (fold(it.word()), cells(it.start(), it.end()))));
    assert!(finds.iter().all(|(_, cells)| holders(cells) > 0), "a stray in\n{puzzle}");
    assert_eq!(BTreeSet::from_iter(puzzle.key().map(|it| it.word())), BTreeSet::from_iter(words));
    for (find, place) in puzzle.key().zip(&places) {
        assert!(finds.contains(&(fold(find.word()), place.clone())), "{find} in\n{puzzle}");
        assert_eq!(holders(place), 1, "{find} is within another word");
    }
}

fn leftover(puzzle: &Made) -> String {
    let used = BTreeSet::from_iter(puzzle.key().flat_map(|find| cells(find.start(), find.end())));
    let mut letters = String::new();
    for (row, text) in puzzle.rows().iter().enumerate() {
        let free = text.chars().enumerate().filter(|&(col, _)| !used.contains(&(row, col)));
        letters.extend(free.map(|(_, letter)| letter).filter(|&letter| letter != '#'));
    }
    letters
}

const NO_BANS: &[&str] = &[];

#[test]
fn phrases_hyphens_and_palindromes_keep_their_spelling() {
    let maker = maker(&["polar bear", "T-REX", "LEVEL"], (9, 2), "e");
    let grids = [
        "LEVELTREX/POLARBEAR",
        "POLARBEAR/LEVELTREX",
        "POLARBEAR/TREXLEVEL",
        "TREXLEVEL/POLARBEAR",
    ];
    assert!(all_grids(&maker, 4).iter().eq(grids));
    assert!(make(&maker, 0).to_string().ends_with("\n\nWords:\nLEVEL\npolar bear\nT-REX\n"));
}

#[test]
fn a_word_within_another_has_a_place_of_its_own() {
    let words = ["CAT", "CATFISH", "WAS", "SAW"];
    (0..20).for_each(|seed| check(&make(&maker(&words, (9, 9), "hard"), seed), &words, NO_BANS));
    (0..20).for_each(|seed| {
        check(&make(&maker(&words[..2], (9, 9), "medium"), seed), &words[..2], NO_BANS)
    });
    assert!(reason(&maker(&words[..2], (8, 1), "hard")).contains("cannot all fit"));
}

#[test]
fn a_full_grid_is_made_on_every_seed_or_proved_impossible() {
    let three = maker(&["CAT", "DOG", "HEN"], (3, 3), "e,s");
    let grids = all_grids(&three, 12);
    let made = Vec::from_iter((0..200).map(|seed| make(&three, seed).rows().join("/")));
    assert_eq!(BTreeSet::from_iter(made.clone()), grids);
    assert_eq!(make(&three, 5).rows().join("/"), made[5]);
    assert_eq!(
        reason(&maker(&["CAT", "DOG", "HEN", "PIG"], (3, 3), "hard")),
        "the words cannot all fit: they need at least 11 cells, and the 3x3 grid has 9. \
         A size that works is 4x4"
    );
    let long = reason(&maker(&["CAT", "DOG", "HEN", "HORSE"], (3, 3), "e,s"));
    assert!(long.starts_with("HORSE (5 letters) is too long") && long.ends_with("5x5"), "{long}");
}

#[test]
fn no_banned_word_appears_where_words_meet() {
    let maker = maker(&["CAT", "ABS"], (6, 1), "e");
    assert!(all_grids(&maker, 2).iter().eq(["ABSCAT", "CATABS"]));
    assert!(all_grids(&maker.clone().ban(["tab"]), 1).iter().eq(["ABSCAT"]));
    assert!(all_grids(&maker.ban(["bat"]), 1).iter().eq(["ABSCAT"]));
}

#[test]
fn the_filler_never_repeats_a_word() {
    let grids = all_grids(&maker(&["CAT"], (5, 1), "e").filler("CAT"), 25);
    assert!(!grids.contains("CATAC") && !grids.contains("TACAT"));
    assert!(reason(&maker(&["AA"], (3, 3), "hard").filler("A")).contains("the filler would"));
    // Letters drawn at random would all but never fill these.
    check(&make(&maker(&["AB"], (8, 1), "e"), 0), &["AB"], NO_BANS);
    check(&make(&maker(&["ABA", "BBBBB"], (9, 9), "hard"), 0), &["ABA", "BBBBB"], NO_BANS);
}

#[test]
fn the_built_in_bans_are_tolerated_only_within_a_word() {
    let words = ["class", "stitch"];
    let open = maker(&words, (12, 12), "hard").filler("asstti");
    let has_rude = |puzzle: Made| {
        let list = WordList::from_iter(["ass", "tit"]);
        WordSearch::parse(&puzzle.rows().join("\n"), &list).unwrap().find().len() > 2
    };
    assert!(has_rude(make(&open, 0)));
    let guarded = open.no_default_bans(false);
    (0..10).for_each(|seed| check(&make(&guarded, seed), &words, &["ass", "tit"]));
}

#[test]
fn the_leftover_cells_spell_the_message() {
    let (words, message) = (lines(ANIMALS), "Well done, class: a tiger!");
    for seed in 0..10 {
        let puzzle =
            make(&maker(&words, (15, 15), "medium").no_default_bans(false).message(message), seed);
        check(&puzzle, &words, &["ass"]);
        assert!(leftover(&puzzle).starts_with("WELLDONECLASSATIGER"));
    }
    let crossed = maker(&["CAT", "COW"], (3, 3), "e,s");
    assert_eq!(leftover(&make(&crossed.clone().message("hi me"), 0)), "HIME");
    assert!(reason(&crossed.message("hello")).starts_with("the words and the message cannot"));
}

#[test]
fn seeds_spread_the_words_use_directions_evenly_and_cross_some() {
    let (words, seeds) = (lines(ANIMALS), 30);
    for (ways, count) in [("easy", 2), ("medium", 4), ("hard", 8)] {
        let (mut by_step, mut quarters, mut shared) = (BTreeMap::new(), [0; 4], 0);
        for seed in 0..seeds {
            let puzzle = make(&maker(&words, (18, 18), ways), seed);
            let all = Vec::from_iter(puzzle.key().flat_map(|find| cells(find.start(), find.end())));
            all.iter().for_each(|(row, col)| quarters[row / 9 * 2 + col / 9] += 1);
            shared += all.len() - BTreeSet::from_iter(&all).len();
            puzzle
                .key()
                .for_each(|it| *by_step.entry(step(it.start(), it.end())).or_insert(0) += 1);
        }
        let is_even = |counts: Vec<usize>| {
            counts.iter().min().unwrap() * 4 > counts.iter().max().unwrap() * 3
        };
        assert_eq!(by_step.len(), count);
        assert!(is_even(by_step.values().copied().collect()), "{by_step:?}");
        assert!(is_even(quarters.into()), "{quarters:?}");
        assert!((2..12).contains(&(shared / seeds as usize)), "{shared}");
    }
}

#[test]
fn words_that_cover_85_percent_are_all_placed() {
    for seed in 0..10 {
        let mut pool = [lines(ANIMALS), lines(SPACE)].concat();
        Random::new(seed).shuffle(&mut pool);
        let count = (1..).find(|&count| fold(&pool[..count].concat()).len() >= 192).unwrap();
        let words = &pool[..count];
        check(
            &make(&maker(words, (15, 15), "medium").no_default_bans(false), seed),
            words,
            NO_BANS,
        );
    }
}

#[test]
fn sizes_shapes_and_picks() {
    let free = |words: &[&str]| Maker::new(&Roster::from_iter(words));
    let smallest = make(&free(&["CAT", "DOG", "HEN", "PIG"]).smallest_size(), 0);
    assert_eq!((smallest.width(), smallest.height()), (4, 4));

    let heart = include_str!("../../../../puzzles/wordsearch/shapes/heart.shape");
    let shaped = free(&lines(ANIMALS)).shape(Shape::parse(heart).unwrap());
    let puzzle = make(&shaped, 0);
    check(&puzzle, &lines(ANIMALS), NO_BANS);
    let outline = puzzle.rows().join("\n").replace(char::is_alphabetic, "X").replace('#', ".");
    assert_eq!(outline, heart.replace('\r', "").trim_end());
    let scaled = make(&shaped.size(30, 24), 0).rows();
    assert!(scaled.len() == 24 && scaled[23].starts_with("##########"), "{scaled:?}");

    let picking = maker(&lines(ANIMALS), (7, 7), "medium").pick(4);
    assert!(picking.warnings()[0].contains("never picked: alligator, elephant"));
    let book = picking.make_all(5, &Options::new()).unwrap().solved().unwrap();
    let picks =
        BTreeSet::from_iter(book.iter().map(|it| Vec::from_iter(it.key().map(|it| it.word()))));
    assert!(picks.len() > 1 && picks.iter().all(|words| words.len() == 4), "{picks:?}");
}

#[test]
fn a_mask_may_be_drawn_in_many_ways() {
    let plus = Shape::parse(".X.\nXXX\n.X.").unwrap();
    let masks = [
        " #\n###\n #",
        "#*#\r\n***\r\n#*#\r\n",
        "# a plus\n\n    o\n  o o o\n    o\n\n",
        ",x,\nx,x,x\n,x,",
        "\tx\t\nx\tx\tx\n\tx\t",
    ];
    masks.iter().for_each(|mask| assert_eq!(Shape::parse(mask).as_ref(), Ok(&plus), "{mask:?}"));
    assert_eq!(Shape::parse(" \n").unwrap_err().to_string(), "shape: the shape has no cells");
    assert!(Shape::parse(&"X".repeat(201)).is_err());
}

#[test]
fn any_alphabet_is_written_as_text_that_solves() {
    let lists: [&[&str]; 5] = [
        &["ёжик", "кошка", "белый медведь"],
        &["一心一意", "三心二意", "人山人海"],
        &["हिन्दी", "भारत", "सत्", "कमल"],
        &["Straße", "Größe", "año"],
        &["οδός", "ήλιος", "R2-D2"],
    ];
    for (words, lower_case) in lists.into_iter().flat_map(|words| [(words, false), (words, true)]) {
        let maker = Maker::new(&Roster::from_iter(words)).lower_case(lower_case);
        let puzzle = make(&maker.title("Mine"), 1);
        for saved in [puzzle.to_string().into_bytes(), puzzle.to_ipuz().bytes] {
            let read = WordSearch::from_input_alone(&Input::new("saved", saved)).unwrap();
            let finds = read.find();
            assert_eq!((read.title(), finds.len()), ("Mine", words.len()), "{puzzle}");
            assert!(puzzle.key().all(|own| finds.iter().any(|find| find == own)), "{puzzle}");
        }
    }
}

#[test]
fn a_word_of_one_letter_is_in_one_cell_outside_other_words() {
    let maker = maker(&["a", "at"], (4, 1), "e").filler("ax");
    assert!(all_grids(&maker, 4).iter().eq(["AATX", "ATXA", "AXAT", "XAAT"]));
}

#[test]
fn a_limit_is_never_a_proof_and_threads_change_nothing() {
    let tight = maker(&lines(SPACE), (11, 11), "hard");
    let outcome = |options: Options| tight.make(&options).unwrap().map(|puzzle| puzzle.rows());
    assert_eq!(outcome(Options::new().work_limit(500)), Outcome::Stopped(Stop::WorkLimit));
    let cancel = Cancel::new();
    cancel.trigger();
    assert_eq!(outcome(Options::new().cancel(&cancel)), Outcome::Stopped(Stop::Cancelled));
    let snug = maker(&lines(SPACE), (14, 14), "hard");
    let threaded = snug.make(&Options::new().threads(4)).unwrap().solved().unwrap();
    assert_eq!(threaded.rows(), make(&snug, 0).rows());
}

#[test]
fn the_plugin_refuses_each_kind_of_wrong_puzzle() {
    let mut settings = WordSearchMakerSettings::default();
    (settings.size, settings.message) = (Some("7x2".into()), Some("Hi".into()));
    (settings.directions, settings.filler) =
        (Some(Directions::EASY.to_string()), Some("CATS".into()));
    let order = WordSearchMakerSolver.parse(&Input::new("list", "cat\ncats"), &settings).unwrap();
    let verdict = |grid: &str| {
        let text = Input::new("made", grid.replace('/', "\n") + "\nWords: cat, cats");
        let answer = WordSearchMakerSolver.read(&order, &text).unwrap();
        WordSearchMakerSolver.verify(&order, &answer).map_err(|fault| fault.to_string())
    };
    assert_eq!(verdict("CATSHIC/CATCCCC"), Ok(()));
    let letterless = Input::new("made", "CATSHIC\nCATCCCC\nWords: cat, ?, cats");
    assert_eq!(WordSearchMakerSolver.read(&order, &letterless).unwrap().key().len(), 2);
    for (grid, fault) in [
        ("CATSHIC/CCCCCCC", "'cat' has no place of its own"),
        ("CATSHIC/TACCCCC", "'cat' has no place of its own"),
        ("CATSHIC/CATCTAC", "the grid has a stray 'CAT' at [1, 6] to [1, 4]"),
        ("CATSHIC/CATCASS", "the grid has a stray 'ASS' at [1, 4] to [1, 6]"),
        ("CATSIHC/CATCCCC", "the leftover letters do not spell the message"),
        ("CATSHIC/CATCCCZ", "Z is not a letter of the filler"),
        ("CATSHI/CATCCC", "the grid is not the 7x2 grid"),
    ] {
        assert_eq!(verdict(grid), Err(fault.to_owned()));
    }
}

fn config(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_finder_finds_each_word_and_nothing_else(
        words in btree_set("[A-F]{3,7}", 1..12),
        bans in vec("[A-F]{3,4}", 0..4),
        size in (10..20usize, 10..20usize),
        ways in "easy|medium|hard|w,n|se,sw",
        seed: u64,
    ) {
        let words = Vec::from_iter(words);
        let puzzle = make(&maker(&words, size, &ways).ban(&bans).filler("ABCDEFG"), seed);
        check(&puzzle, &words, &bans);
    }
}
