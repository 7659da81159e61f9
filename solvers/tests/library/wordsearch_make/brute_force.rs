//! Requests small enough to try every grid of the letters A, B and C.

use std::collections::BTreeSet;

use crossgrain::{Options, Outcome};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{all_grids, config, maker, walk};

type Way = (&'static str, (isize, isize));
/// A bit for each cell.
type Cells = u16;

const COMPASS: [Way; 8] = [
    ("e", (0, 1)),
    ("s", (1, 0)),
    ("se", (1, 1)),
    ("ne", (-1, 1)),
    ("w", (0, -1)),
    ("n", (-1, 0)),
    ("nw", (-1, -1)),
    ("sw", (1, -1)),
];

#[derive(Debug)]
struct Tiny {
    size: (usize, usize),
    words: Vec<String>,
    bans: Vec<String>,
    ways: Vec<Way>,
    filler: String,
    message: String,
}

/// A word, and the cells of each place that it could have in an empty grid.
struct Runs<'a>(&'a str, Vec<Vec<usize>>);

impl Runs<'_> {
    fn spelt(&self, grid: &[u8]) -> impl Iterator<Item = Cells> {
        let is_spelt = |run: &&Vec<usize>| run.iter().map(|&at| grid[at]).eq(self.0.bytes());
        self.1.iter().filter(is_spelt).map(|run| run.iter().map(|at| 1 << at).sum())
    }
}

impl Tiny {
    fn grids(&self) -> BTreeSet<String> {
        let (width, area) = (self.size.0, self.size.0 * self.size.1);
        let words = Vec::from_iter(self.words.iter().map(|word| self.runs(word, &self.ways)));
        let watched = self.words.iter().chain(&self.bans).map(|word| self.runs(word, &COMPASS));
        let watched = Vec::from_iter(watched);
        let mut grids = BTreeSet::new();
        for number in 0..3usize.pow(area as u32) {
            let grid =
                Vec::from_iter((0..area).map(|at| b"ABC"[number / 3usize.pow(at as u32) % 3]));
            if self.has_key(&grid, &words, &watched, &mut Vec::new()) {
                grids.insert(
                    Vec::from_iter(grid.chunks(width).map(String::from_utf8_lossy)).join("/"),
                );
            }
        }
        grids
    }

    fn runs<'a>(&self, word: &'a str, ways: &[Way]) -> Runs<'a> {
        let (width, height) = self.size;
        let run = |at: usize, way: &Way| {
            let cells = walk((at / width, at % width), way.1).take(word.len());
            cells
                .map(|(row, col)| (row < height && col < width).then(|| row * width + col))
                .collect()
        };
        let runs =
            (0..width * height).flat_map(|at| ways.iter().filter_map(move |way| run(at, way)));
        Runs(word, runs.collect())
    }

    fn has_key(&self, grid: &[u8], words: &[Runs], watched: &[Runs], key: &mut Vec<Cells>) -> bool {
        let is_within = |inner: Cells, outer: Cells| inner & !outer == 0;
        if let Some(word) = words.get(key.len()) {
            return word.spelt(grid).any(|place| {
                let is_own = key.iter().all(|&it| !is_within(it, place) && !is_within(place, it));
                key.push(place);
                let works = is_own && self.has_key(grid, words, watched, key);
                key.pop();
                works
            });
        }
        let mut spelt = watched.iter().flat_map(|word| word.spelt(grid));
        let free = (0..grid.len()).filter(|at| key.iter().all(|place| place >> at & 1 == 0));
        let mut leftover = free.map(|at| grid[at]);
        self.message.bytes().all(|letter| leftover.next() == Some(letter))
            && leftover.all(|letter| self.filler.as_bytes().contains(&letter))
            && spelt.all(|cells| key.iter().any(|&place| is_within(cells, place)))
    }
}

fn tiny() -> impl Strategy<Value = Tiny> {
    let size = select(vec![(6, 1), (1, 5), (2, 2), (3, 2), (2, 3), (4, 2), (7, 1), (3, 3)]);
    let words = btree_set("[ABC]{2,3}|[ABC]{1,4}", 1..=3);
    let ways = subsequence(COMPASS.to_vec(), 1..=8);
    (size, words, vec("[ABC]{2,3}", 0..=1), ways, "[ABC]{1,3}", "|[ABC]{0,2}").prop_map(
        |(size, words, bans, ways, filler, message)| Tiny {
            size,
            words: Vec::from_iter(words),
            bans,
            ways,
            filler,
            message,
        },
    )
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn tiny_puzzles_are_exactly_those_of_brute_force(tiny in tiny()) {
        let ways = Vec::from_iter(tiny.ways.iter().map(|way| way.0)).join(",");
        let maker = maker(&tiny.words, tiny.size, &ways).ban(&tiny.bans).filler(&tiny.filler);
        let (maker, expected) = (maker.message(&tiny.message), tiny.grids());
        let made = maker.make(&Options::new()).unwrap().map(|puzzle| puzzle.rows().join("/"));
        prop_assert_eq!(made == Outcome::Unsolvable, expected.is_empty());
        prop_assert!(made.solved().is_none_or(|grid| expected.contains(&grid)));
        if (1..=300).contains(&expected.len()) {
            prop_assert_eq!(all_grids(&maker, expected.len()), expected);
        }
    }
}
