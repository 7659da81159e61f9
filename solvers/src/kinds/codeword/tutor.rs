//! Hints at a codeword. The model has a cell for each number, and its values are the list's letters.

use std::collections::BTreeMap;

use crossgrain_engine::drawing::Sheet;
use crossgrain_engine::{Error, Input, Tutor, Worksheet};

use super::puzzle::Codeword;
use super::solver::CodewordSolver;
use super::{draw, read};
use crate::grid::{Place, advice};

impl Tutor for CodewordSolver {
    /// The engine knows every word, so it seldom needs a trial, and ratings lie close together.
    fn levels(&self) -> [f64; 3] {
        [1.5, 1.7, 2.0]
    }

    fn describe(&self, puzzle: &Codeword, cell: usize, value: usize) -> Option<String> {
        let alphabet = puzzle.words.lexicon().alphabet();
        let letter = (value < alphabet.len()).then(|| alphabet.symbol(value))?;
        Some(format!("{} is {letter}", puzzle.cell_numbers().get(cell)?))
    }

    fn describe_rule(&self, _: &Codeword, rule: usize) -> Option<String> {
        (rule == 0).then(|| "the letters that other numbers have taken".to_owned())
    }

    /// The first square with the number.
    fn locate(&self, puzzle: &Codeword, cell: usize) -> Option<Place> {
        places(puzzle, *puzzle.cell_numbers().get(cell)?).next()
    }

    fn read_progress(&self, puzzle: &Codeword, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        let (key, numbers) = (read::progress(puzzle, input)?, puzzle.cell_numbers());
        let mut values = vec![None; numbers.len()];
        for (number, letter) in key {
            let fault = |cause| Error::in_file(input.name(), cause);
            let cell = numbers.iter().position(|&it| it == number);
            let cell = cell.ok_or_else(|| fault(format!("the puzzle has no number {number}")))?;
            let value = puzzle.words.lexicon().alphabet().value(&letter);
            values[cell] =
                Some(value.ok_or_else(|| fault(format!("no word of the list has {letter}")))?);
        }
        Ok(values)
    }

    /// What is new or wrong is ringed in the key and, like what it follows from, in the entries to look at.
    fn draw_worksheet(&self, puzzle: &Codeword, worksheet: &Worksheet) -> Option<Sheet> {
        let (numbers, alphabet) = (puzzle.cell_numbers(), puzzle.words.lexicon().alphabet());
        let letter =
            |cell| Some((numbers[cell], alphabet.symbol(worksheet.value(cell)?).to_owned()));
        let known = BTreeMap::from_iter((0..numbers.len()).filter_map(letter));
        let mut in_key = numbers.clone();
        in_key.sort_unstable();
        let used = puzzle.entries().filter(|it| worksheet.rules().any(|rule| rule.0 == it.name));
        let used = Vec::from_iter(used.flat_map(|entry| entry.places));
        let (width, top) = (puzzle.numbers.width(), puzzle.numbers.height() + 1);
        let tiles = |cell: usize| {
            let at = in_key.partition_point(|&it| it < numbers[cell]);
            let squares = places(puzzle, numbers[cell]).filter(|place| used.contains(place));
            squares.chain([(top + at / width, at % width)])
        };
        let board = draw::board(puzzle, &in_key, &known);
        Some(advice::marked_over(board, worksheet, used.iter().copied(), tiles))
    }
}

fn places(puzzle: &Codeword, number: usize) -> impl Iterator<Item = Place> {
    puzzle.numbers.iter().filter(move |it| *it.1 == Some(number)).map(|it| it.0)
}
