//! A crossword as a constraint model, and a solution of the model as a fill.
//!
//! There is a variable (a *cell*) for each letter, and a table constraint for each slot, whose rows
//! are the words that the slot may take. Crossing slots share a cell. Some constraints may span the
//! grid: all the words differ, no two share a long run of letters, and none nearly repeat. A fully
//! typed entry is left out, so it need not be in the list.
//!
//! The order in which cells and constraints are posted, and their names, decide which fill a seed
//! gives and go into the fingerprint of a share.

use crossgrain_engine::{Cell, Constraint, Error, Model, Options, Solution, Stop, Watch};

use super::coverage::{Coverage, Need};
use super::placement::{self, Home};
use super::rules::ONLY_ONE_GRID;
use super::shared_runs::NoSharedRun;
use super::variety;
use super::vocabulary::{Template, Vocabulary, letter_limits};
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::{Fill, Filler, Slot};

/// With no floor given, words that score less are used only where they must be.
pub(crate) const GOOD_SCORE: u16 = 50;

/// Which cells of a model stand for which squares, and which constraints for which slots.
pub(crate) struct Encoding {
    filler: Filler,
    /// For each square, a cell for each of its letters, or none if it is no part of the model.
    cells: Vec<Vec<Cell>>,
    /// Each slot that is in the model, as an index into the slots, in order, with its constraint.
    constraints: Vec<(usize, Constraint)>,
}

impl Encoding {
    pub(crate) fn new(filler: &Filler) -> Result<(Model, Self), Error> {
        Self::of_slots(&Vocabulary::new(filler), 0..filler.crossword.slots.len())
    }

    /// The model of just these slots, given as indexes.
    pub(crate) fn of_slots(
        vocabulary: &Vocabulary,
        slots: impl Iterator<Item = usize>,
    ) -> Result<(Model, Self), Error> {
        let filler = vocabulary.filler;
        let (crossword, grid, rules) = (&filler.crossword, &filler.crossword.grid, &filler.rules);
        if rules.guesses.is_some() {
            return Err(Error::Usage(ONLY_ONE_GRID.to_owned()));
        }
        let coverage = Coverage::new(filler);
        let mut model = Model::new();
        let mut encoding = Self {
            filler: filler.clone(),
            cells: vec![Vec::new(); grid.cells().len()],
            constraints: Vec::new(),
        };
        let mut entries = Vec::new();
        let mut homes = Vec::new();
        for index in slots {
            let slot = &crossword.slots[index];
            let need = coverage.need(slot);
            if need == Need::Nothing {
                continue;
            }
            let letters = encoding.letters(slot, &coverage, &mut model);
            let mut words = vocabulary.for_slot(slot, need);
            // A square that stays unfilled has no cell, so its set of letters must filter the
            // words.
            let is_unfilled_set = |&square: &usize| {
                coverage.leaves_open(square) && matches!(grid.cells()[square], Square::OneOf(_))
            };
            if slot.squares.iter().any(is_unfilled_set) {
                words = Template::new(grid, slot, words.alphabet()).narrow(&words);
            }
            let constraint = model.partial_slot(&letters, &words);
            model.name_constraint(constraint, slot.name.to_string());
            encoding.constraints.push((index, constraint));
            // Only an entry with a cell for every letter is compared with others.
            if let Some(cells) = letters.into_iter().collect::<Option<Vec<Cell>>>() {
                homes.push(Home { cells: cells.clone(), words });
                entries.push((slot, cells));
            }
        }
        if !rules.allow_repeats {
            model.distinct_words();
        }
        if let Some(rule) = rules.banned_run().and_then(|run| NoSharedRun::new(&entries, run)) {
            model.post(rule);
        }
        variety::post(&mut model, vocabulary, &entries);
        placement::post(&mut model, filler, &homes);
        if rules.min_score.is_none() {
            model.aim_for_score(GOOD_SCORE);
        }
        Ok((model, encoding))
    }

    /// As [`new`](Self::new), with the model compiled, within the limits of `options`. Gives the
    /// options with the time that is left.
    pub(crate) fn within(
        filler: &Filler,
        options: &Options,
    ) -> Result<Result<(Model, Self, Options), Stop>, Error> {
        let (filler, watch, own) = (filler.clone(), Watch::start(options), options.clone());
        let build = move || Self::new(&filler).inspect(|(model, _)| drop(model.search(&own)));
        let (model, encoding) = match watch.wait_for(build) {
            Ok(built) => built?,
            Err(why) => return Ok(Err(why)),
        };
        let mut rest = options.clone();
        if let Some(time) = watch.time_left() {
            rest = rest.time_limit(time);
        }
        Ok(Ok((model, encoding, rest)))
    }

    /// The slots that are in the model, as indexes, each with its constraint.
    pub(crate) fn slots(&self) -> impl Iterator<Item = (usize, Constraint)> {
        self.constraints.iter().copied()
    }

    /// The cell of a square that a fill puts a letter in.
    pub(crate) fn blank_cell(&self, square: usize) -> Option<Cell> {
        let is_blank = self.filler.crossword.grid.cells()[square].is_blank();
        self.cells[square].first().copied().filter(|_| is_blank)
    }

    pub(crate) fn decode(&self, solution: &Solution) -> Fill {
        let mut grid = self.filler.crossword.grid.clone();
        let alphabet = self.filler.words.lexicon().alphabet();
        for (square, cells) in grid.cells_mut().iter_mut().zip(&self.cells) {
            // A value past the alphabet stands for a letter that no word has.
            if square.is_blank()
                && let &[cell] = &cells[..]
                && solution[cell] < alphabet.len()
            {
                *square = Square::Letters(alphabet.symbol(solution[cell]).into());
            }
        }
        Fill::new(&self.filler, grid)
    }

    /// A cell for each letter of the slot's word, or `None` for one that stays open.
    fn letters(
        &mut self,
        slot: &Slot,
        coverage: &Coverage,
        model: &mut Model,
    ) -> Vec<Option<Cell>> {
        let mut letters = Vec::with_capacity(slot.length());
        for &square in &slot.squares {
            if coverage.leaves_open(square) {
                letters.push(None);
            } else {
                letters.extend(self.cells_of(square, model).iter().copied().map(Some));
            }
        }
        letters
    }

    /// The square's cells, which are added to the model the first time that they are asked for.
    fn cells_of(&mut self, square: usize, model: &mut Model) -> &[Cell] {
        if self.cells[square].is_empty() {
            let (grid, alphabet) =
                (&self.filler.crossword.grid, self.filler.words.lexicon().alphabet());
            let (row, column) = grid.position(square);
            for limit in letter_limits(&grid.cells()[square], alphabet) {
                let cell = model.cell(&limit.unwrap_or_else(|| alphabet.all()));
                model.name_cell(cell, format!("{row},{column}"));
                self.cells[square].push(cell);
            }
        }
        &self.cells[square]
    }
}
