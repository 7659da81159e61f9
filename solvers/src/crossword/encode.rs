//! A crossword as a model, and a solution as a fill.

use ahash::AHashSet;

use super::grid::Square;
use super::{Fill, Filler};
use crate::{Alphabet, Cell, Domain, Error, Lexicon, Model, Solution};

/// Which cells of a model stand for which squares. A fully typed entry is no part of the model.
pub(super) struct Encoding {
    filler: Filler,
    /// By square: a cell for each of its letters, or `None` for a square left open.
    cells: Vec<Vec<Option<Cell>>>,
}

impl Encoding {
    pub(super) fn new(filler: &Filler) -> Result<(Model, Self), Error> {
        let (crossword, grid) = (&filler.crossword, &filler.crossword.grid);
        let mut model = Model::new();
        let mut encoding =
            Self { filler: filler.clone(), cells: vec![Vec::new(); grid.squares.len()] };
        let (all_words, unused_words) = (filler.lexicon(), unused_words(filler));
        for slot in crossword.slots.iter().filter(|slot| grid.word(&slot.squares).is_none()) {
            let mut letters = Vec::with_capacity(slot.length());
            for &square in &slot.squares {
                letters.extend(encoding.cells_of(square, &mut model));
            }
            if letters.iter().any(Option::is_some) {
                let lexicon = if letters.contains(&None) { &all_words } else { &unused_words };
                let constraint = model.partial_slot(&letters, lexicon);
                model.name_constraint(constraint, slot.name.to_string());
            }
        }
        if !filler.rules.allow_repeats {
            model.distinct_words();
        }
        Ok((model, encoding))
    }

    pub(super) fn decode(&self, solution: &Solution) -> Fill {
        let mut grid = self.filler.crossword.grid.clone();
        let alphabet = self.filler.words.lexicon().alphabet();
        for (square, cells) in grid.squares.iter_mut().zip(&self.cells) {
            if let (true, &[Some(cell)]) = (square.is_blank(), &cells[..]) {
                *square = Square::Letters(alphabet.symbol(solution[cell]).into());
            }
        }
        Fill::new(&self.filler, grid)
    }

    /// Makes the square's cells when first asked.
    fn cells_of(&mut self, square: usize, model: &mut Model) -> &[Option<Cell>] {
        if self.cells[square].is_empty() {
            let (grid, alphabet) =
                (&self.filler.crossword.grid, self.filler.words.lexicon().alphabet());
            let (row, column) = grid.position(square);
            let mut cell = |domain: Domain| {
                let cell = model.cell(&domain);
                model.name_cell(cell, format!("{row},{column}"));
                Some(cell)
            };
            // A letter that no word has leaves its cell no value, which is the truth.
            let any_of = |letters| {
                Alphabet::split(letters).filter_map(|letter| alphabet.value(letter)).collect()
            };
            self.cells[square] = match &grid.squares[square] {
                Square::Block | Square::Open => vec![None],
                Square::Empty => vec![cell(alphabet.all())],
                Square::OneOf(letters) => vec![cell(any_of(letters))],
                Square::Letters(letters) => {
                    Alphabet::split(letters).map(|letter| cell(any_of(letter))).collect()
                }
            };
        }
        &self.cells[square]
    }
}

/// The words that an unfinished slot may take: those that no typed entry has used up.
pub(super) fn unused_words(filler: &Filler) -> Lexicon {
    let (slots, grid) = (&filler.crossword.slots, &filler.crossword.grid);
    let all = filler.lexicon();
    if filler.rules.allow_repeats {
        return all;
    }
    let used: Vec<_> =
        slots.iter().filter_map(|slot| all.find(&grid.word(&slot.squares)?)).collect();
    let unfinished = slots.iter().filter(|slot| grid.word(&slot.squares).is_none());
    let wanted: AHashSet<usize> = unfinished.map(|slot| grid.word_length(&slot.squares)).collect();
    let mut lexicon = all.clone();
    for length in wanted {
        let mut tags: Vec<u32> =
            used.iter().filter(|word| word.length() == length).map(|word| word.tag()).collect();
        tags.sort_unstable();
        if !tags.is_empty() {
            lexicon = lexicon.filter(length, |word| tags.binary_search(&word.tag()).is_err());
        }
    }
    lexicon
}
