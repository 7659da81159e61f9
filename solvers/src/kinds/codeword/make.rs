//! Making a codeword: a filled lattice whose letters are numbered at random, and a few starter letters.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use crossgrain_engine::{Brief, Difficulty, Error, Generator, Options, Random, Resolver};

use super::lattice;
use super::puzzle::{BLOCK, Codeword, Decoded};
use super::solver::{CodewordSettings, CodewordSolver};
use super::stock::Stock;
use crate::grid::Grid;
use crate::word_list::WordList;

const SIDES: RangeInclusive<usize> = 5..=15;

/// By level: the starter letters, up to the usual size and above it. More words give more away.
const STARTERS: [[usize; 4]; 2] = [[4, 3, 2, 1], [4, 2, 1, 0]];

/// With fewer words than this, no lattice fills.
const TOO_FEW: usize = 100;

/// What a codeword shows.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Clue {
    /// The number in the next square, or a block.
    Square(Option<usize>),
    /// The letter that a number stands for.
    Starter(usize, String),
}

impl CodewordSolver {
    fn stock(&self) -> &Stock {
        static BUILTIN: LazyLock<Stock> = LazyLock::new(|| Stock::new(WordList::builtin(), 1));
        self.stock.as_deref().unwrap_or_else(|| &BUILTIN)
    }
}

impl Generator for CodewordSolver {
    type Clue = Clue;

    fn usual(&self) -> Brief {
        Brief::new(13, 13).symmetric(true)
    }

    fn prepare(
        &self,
        settings: &CodewordSettings,
        resolver: &dyn Resolver,
    ) -> Result<Option<Self>, Error> {
        let stock = Stock::new(settings.word_list(resolver)?, settings.min_score.unwrap_or(1));
        match stock.good.len() {
            count @ ..TOO_FEW => Err(Error::Usage(format!(
                "a codeword needs a list of thousands of words, not {count}"
            ))),
            _ => Ok(Some(Self { stock: Some(Arc::new(stock)) })),
        }
    }

    fn puzzle(&self, brief: &Brief, clues: &[Clue]) -> Result<Codeword, Error> {
        let (mut squares, mut givens) = (Vec::new(), BTreeMap::new());
        for clue in clues.iter().cloned() {
            match clue {
                Clue::Square(number) => squares.push(number),
                Clue::Starter(number, letter) => _ = givens.insert(number, letter),
            }
        }
        let (numbers, stock) = (Grid::new(brief.width, squares), self.stock());
        let (words, min_score) = (stock.words.clone(), stock.min_score);
        Ok(Codeword { numbers, givens, words, min_score, warnings: Vec::new() })
    }

    fn random_answer(
        &self,
        brief: &Brief,
        options: &Options,
        random: &mut Random,
    ) -> Result<Option<Decoded>, Error> {
        if ![brief.width, brief.height].iter().all(|side| SIDES.contains(side) && side % 2 == 1) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::Usage(format!(
                "a codeword's lattice has an odd width and height from {least} to {most}, such as 13x13"
            )));
        }
        let good = &self.stock().good;
        let Some(pattern) = lattice::design(brief, good, random) else { return Ok(None) };
        let Some(grid) = lattice::fill(&pattern, good, options)? else { return Ok(None) };
        let letters = BTreeSet::from_iter(grid.cells().iter().filter(|it| *it != BLOCK).cloned());
        let mut letters = Vec::from_iter(letters);
        random.shuffle(&mut letters);
        Ok(Some(Decoded { grid, key: (1..).zip(letters).collect() }))
    }

    fn clues(&self, brief: &Brief, answer: &Decoded, random: &mut Random) -> Vec<Clue> {
        let number = |letter| answer.key.iter().find(|it| it.1 == letter).map(|it| *it.0);
        let squares = answer.grid.cells().iter().map(|letter| Clue::Square(number(letter)));
        squares.chain(starters(answer, brief, random)).collect()
    }

    /// A solver expects the level's starters, even where fewer would leave one solution.
    fn can_remove(&self, _: &Clue) -> bool {
        false
    }

    /// Chooses other starters. Against a rival it gives away one more letter, on which the two differ.
    fn change(
        &self,
        brief: &Brief,
        clues: &mut Vec<Clue>,
        answer: &Decoded,
        rival: Option<&Decoded>,
        random: &mut Random,
    ) -> bool {
        let Some(rival) = rival else {
            *clues = self.clues(brief, answer, random);
            // A new fill costs little more, and some fills are easy whatever the starters.
            return starter_count(brief) > 0 && random.below(4) > 0;
        };
        let given = clues.len() - answer.grid.cells().len();
        let differing = answer.key.iter().find(|&(number, letter)| rival.key[number] != *letter);
        clues.extend(differing.map(|(&number, letter)| Clue::Starter(number, letter.clone())));
        given <= starter_count(brief)
    }

    fn write_puzzle(&self, puzzle: &Codeword) -> String {
        let squares = puzzle.numbers.map(|it| it.map_or(BLOCK.to_owned(), |it| it.to_string()));
        let givens = puzzle.givens.iter().map(|(number, letter)| format!("{number}={letter}"));
        let text = format!("{}\n\n{}", squares.spaced(), Vec::from_iter(givens).join(" "));
        format!("{}\n", text.trim_end())
    }
}

fn starter_count(brief: &Brief) -> usize {
    STARTERS[usize::from(brief.width * brief.height > 13 * 13)][brief.difficulty as usize]
}

/// Some letters of the answer. Frequent ones help most, so the lower levels favour them.
fn starters(answer: &Decoded, brief: &Brief, random: &mut Random) -> Vec<Clue> {
    let mut squares = Vec::from_iter(answer.grid.cells());
    random.shuffle(&mut squares);
    let mut key = Vec::from_iter(&answer.key);
    key.sort_by_cached_key(|&(_, letter)| squares.iter().position(|&it| it == letter));
    match brief.difficulty {
        Difficulty::Easy | Difficulty::Medium => {}
        Difficulty::Hard => random.shuffle(&mut key),
        Difficulty::Expert => key.reverse(),
    }
    let starter = |(&number, letter): (&usize, &String)| Clue::Starter(number, letter.clone());
    key.into_iter().take(starter_count(brief)).map(starter).collect()
}
