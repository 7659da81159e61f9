//! The library's grids, against the independent rules.

use crossgrain::crossword::{Made, Maker};
use crossgrain::{Cancel, Crossword, Options, Outcome, Random, Roster, Stop, WordList};

use super::rules::{has_crossword, is_crossword};

/// Familiar words of 3 to 10 letters, drawn afresh for each seed.
fn ordinary_words(count: usize, seeds: u64) -> impl Iterator<Item = (u64, Vec<String>)> {
    let list = WordList::builtin();
    let known = list.lexicon().at_least(60);
    let sample = |length| known.words(length).step_by(known.words(length).len() / 400);
    let familiar = (3..=10).flat_map(sample);
    let mut words: Vec<String> =
        familiar.map(|word| list.lexicon().alphabet().spell(word.letters())).collect();
    (0..seeds).map(move |seed| {
        Random::new(seed).shuffle(&mut words);
        (seed, words[..count].to_vec())
    })
}

fn make(words: &[String], options: &Options) -> Made {
    let maker = Maker::new(&Roster::from_iter(words));
    let made = maker.make(options).unwrap().solved().unwrap_or_else(|| panic!("{words:?}"));
    assert!(is_crossword(&made.to_string(), words), "{words:?}\n{made}");
    assert_eq!(maker.check(made.crossword()), Ok(()));
    made
}

/// Over all the seeds: the share of squares with a letter, and the crossings for each word.
fn quality(count: usize, seeds: u64) -> (f64, f64) {
    let (mut letters, mut squares, mut crossings) = (0, 0, 0);
    for (seed, words) in ordinary_words(count, seeds) {
        let made = make(&words, &Options::new().seed(seed));
        letters += made.to_string().matches(char::is_alphanumeric).count();
        squares += made.crossword().width() * made.crossword().height();
        crossings += made.crossings();
    }
    (letters as f64 / squares as f64, crossings as f64 / (count as u64 * seeds) as f64)
}

fn assert_compact(seeds: u64) {
    for count in [20, 50] {
        let (filled, crossings) = quality(count, seeds);
        println!(
            "{count} words: {filled:.3} of the squares filled, {crossings:.3} crossings a word"
        );
        assert!(filled > 0.44 && crossings >= 1.0);
    }
}

#[test]
fn ordinary_words_all_join_on_every_seed() {
    for count in [20, 50] {
        for (seed, words) in ordinary_words(count, 100) {
            make(&words, &Options::new().seed(seed).work_limit(200));
        }
    }
}

#[test]
fn grids_are_compact_and_well_crossed() {
    assert_compact(1);
}

#[test]
#[ignore = "slow unless optimised"]
fn grids_are_compact_and_well_crossed_on_a_hundred_seeds() {
    assert_compact(100);
}

#[test]
fn impossible_means_what_brute_force_says() {
    let mut random = Random::new(1);
    let mut tally = [0; 2];
    for seed in 0..600 {
        let symbols = 2 + random.below(3);
        let count = 2 + random.below(3);
        let mut word = || -> String {
            (0..2 + random.below(2)).map(|_| ['A', 'B', 'C', 'D'][random.below(symbols)]).collect()
        };
        let roster: Roster = (0..count).map(|_| word()).collect();
        let words: Vec<_> =
            roster.entries().iter().map(|entry| entry.letters().to_owned()).collect();
        let (width, height) = (2 + random.below(3), 2 + random.below(2));
        let maker = Maker::new(&roster).size(width, height);
        let exists = has_crossword(&words, width as i32, height as i32);
        match maker.make(&Options::new().seed(seed)).unwrap() {
            Outcome::Solved(made) => {
                assert!(exists && is_crossword(&made.to_string(), &words), "{words:?}\n{made}");
                assert!(made.crossword().width() <= width && made.crossword().height() <= height);
            }
            Outcome::Unsolvable => assert!(!exists, "{words:?} in {width}x{height}"),
            Outcome::Stopped(why) => panic!("{words:?}: {why}"),
        }
        tally[usize::from(exists)] += 1;
    }
    assert!(tally.iter().all(|&cases| cases > 150), "{tally:?}");
}

#[test]
fn words_lie_side_by_side_where_nothing_else_fits() {
    let words = ["BAT", "ORE", "WED", "BOW", "ARE", "TED"].map(String::from);
    let maker = Maker::new(&Roster::from_iter(&words)).size(3, 3);
    let made = maker.make(&Options::new()).unwrap().solved().unwrap();
    assert!(is_crossword(&made.to_string(), &words), "{made}");
}

#[test]
fn a_seed_gives_one_grid_on_any_number_of_threads() {
    // With few words, two seeds may both find the most compact grid.
    let (_, words) = ordinary_words(20, 1).next().unwrap();
    let grid =
        |seed, threads| make(&words, &Options::new().seed(seed).threads(threads)).to_string();
    let alone = grid(1, 1);
    assert_eq!(alone, grid(1, 4));
    assert_ne!(alone, grid(2, 1));
}

#[test]
fn a_stop_is_no_proof() {
    let (_, words) = ordinary_words(20, 1).next().unwrap();
    let maker = Maker::new(&Roster::from_iter(words)).size(11, 11);
    let cancel = Cancel::new();
    cancel.trigger();
    let stops = [
        (Options::new().work_limit(0), Stop::WorkLimit),
        (Options::new().work_limit(15_000), Stop::WorkLimit),
        (Options::new().cancel(&cancel), Stop::Cancelled),
    ];
    for (options, why) in stops {
        assert_eq!(maker.make(&options).unwrap().map(drop), Outcome::Stopped(why));
    }
}

#[test]
fn the_check_names_each_fault() {
    let maker = Maker::new(&Roster::from_iter(["cat", "cow"])).size(4, 3);
    let faults = [
        ("CAT\n###", "COW is missing"),
        ("CAT\nOH#\nW##", "is not in the list"),
        ("CAT\n###\nCOW", "row 3, column 1 is not joined"),
        ("CAT\nO##\nW#X", "row 3, column 3 is not joined"),
        ("CAT\nO##\nW##\n###", "not within 4x3"),
    ];
    for (rows, fault) in faults {
        let violation = maker.check(&rows.parse::<Crossword>().unwrap()).unwrap_err();
        assert!(violation.to_string().contains(fault), "{violation}");
    }
}
