//! The search: from each cell in each direction, narrow the sorted list a letter at a time,
//! and leave as soon as no word can follow.

use super::finds::Place;
use super::sorted_words::{Code, Prefix, SortedWords};
use super::{Finds, Grid, MIN_LENGTH, WordSearch};
use crate::{Alphabet, Stop, Watch, Word};

/// Row and column steps, in the order that finds are reported.
const DIRECTIONS: [[isize; 2]; 8] =
    [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
/// Beyond the edge, or a cell that is in no word.
const WALL: Code = 0;

pub(super) fn scan(puzzle: &WordSearch, watch: &Watch) -> Result<Finds, Stop> {
    let grid = &puzzle.grid;
    let board = Board::new(grid, puzzle.lexicon().alphabet());
    let sorted = SortedWords::new(
        puzzle.wanted(),
        &board.letter_codes,
        board.cells.len() * DIRECTIONS.len(),
    );
    let mut found = FoundWords { met: vec![None; sorted.words().len()], spellings: Vec::new() };
    let mut places = Vec::new();
    for row in 0..grid.height() {
        watch.check()?;
        for column in 0..grid.width() {
            for [down, right] in DIRECTIONS {
                let step = down * board.stride as isize + right;
                board.walk(&sorted, board.index(row, column), step, |index, steps| {
                    let Met { number, is_palindrome } = found.meet(puzzle, index, &sorted);
                    // A palindrome read backwards was already found from its other end.
                    if !(is_palindrome & (step < 0)) {
                        let end = |start: usize, step: isize| {
                            start.wrapping_add_signed(step * steps) as u16
                        };
                        let (start, end) =
                            ([row as u16, column as u16], [end(row, down), end(column, right)]);
                        places.push(Place { word: number, start, end });
                    }
                });
            }
        }
    }
    Ok(Finds::new(puzzle, found.spellings, places))
}

/// The grid in codes, walled all round so that a walk needs no test for the edge.
struct Board {
    cells: Vec<Code>,
    stride: usize,
    /// By a letter's number in the lexicon's alphabet; 0 if the grid lacks it. Coding only the
    /// grid's letters keeps keys short, and rules out words that need any other.
    letter_codes: Vec<Code>,
    /// The letters of cells that hold several, as ß does. Their codes count down from the top.
    compounds: Vec<Vec<Code>>,
}

impl Board {
    fn new(grid: &Grid, alphabet: &Alphabet) -> Self {
        let spelt: Vec<Vec<usize>> = grid
            .symbols()
            .iter()
            .map(|symbol| alphabet.encode(symbol).unwrap_or_default())
            .collect();
        let mut used = spelt.concat();
        used.sort_unstable();
        used.dedup();
        let mut letter_codes = vec![0; alphabet.len()];
        used.into_iter().zip(1..).for_each(|(letter, code)| letter_codes[letter] = code);

        let mut compounds = Vec::new();
        let code = |letters: &Vec<usize>| match letters[..] {
            [] => WALL,
            [letter] => letter_codes[letter],
            _ => {
                compounds.push(letters.iter().map(|&letter| letter_codes[letter]).collect());
                Code::MAX - (compounds.len() as Code - 1)
            }
        };
        let symbol_codes: Vec<Code> = spelt.iter().map(code).collect();

        let stride = grid.width() + 2;
        let mut cells = vec![WALL; stride * (grid.height() + 2)];
        for (walled, row) in cells.chunks_mut(stride).skip(1).zip(grid.rows()) {
            walled[1..]
                .iter_mut()
                .zip(row)
                .for_each(|(cell, &symbol)| *cell = symbol_codes[symbol as usize]);
        }
        Self { cells, stride, letter_codes, compounds }
    }

    fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * self.stride + column + 1
    }

    /// Reports each word that starts at `at`, with the number of steps to its last cell.
    #[inline]
    fn walk(
        &self,
        sorted: &SortedWords<'_>,
        mut at: usize,
        step: isize,
        mut report: impl FnMut(usize, isize),
    ) {
        let (mut prefix, mut steps) = (sorted.everything(), 0);
        while let Some(longer) = self.read(sorted, prefix, self.cells[at]) {
            prefix = longer;
            if steps + 1 >= MIN_LENGTH as isize
                && let Some(index) = sorted.exact(prefix)
            {
                report(index, steps);
            }
            (at, steps) = (at.wrapping_add_signed(step), steps + 1);
        }
    }

    #[inline(always)]
    fn read(&self, sorted: &SortedWords<'_>, prefix: Prefix, cell: Code) -> Option<Prefix> {
        match self.compounds.get((Code::MAX - cell) as usize) {
            Some(letters) => {
                letters.iter().try_fold(prefix, |prefix, &code| sorted.narrow(prefix, code))
            }
            None if cell == WALL => None,
            None => sorted.narrow(prefix, cell),
        }
    }
}

/// The different words found so far, numbered as they were met.
struct FoundWords {
    /// By index in the sorted list.
    met: Vec<Option<Met>>,
    spellings: Vec<String>,
}

#[derive(Clone, Copy)]
struct Met {
    number: u32,
    is_palindrome: bool,
}

impl FoundWords {
    #[inline]
    fn meet(&mut self, puzzle: &WordSearch, index: usize, sorted: &SortedWords<'_>) -> Met {
        *self.met[index].get_or_insert_with(|| {
            let word = sorted.words()[index];
            self.spellings.push(puzzle.list.spelling(word).to_owned());
            Met { number: self.spellings.len() as u32 - 1, is_palindrome: is_palindrome(word) }
        })
    }
}

fn is_palindrome(word: Word<'_>) -> bool {
    word.letters().eq((0..word.length()).rev().map(|at| word.letter(at)))
}
