//! The model of a codeword: a cell for each number, whose values are letters; one `all_different`
//! over them all; and for each entry a slot, the table constraint that its cells spell a word of
//! the list.

use std::collections::{BTreeMap, BTreeSet};

use crossgrain_engine::{Error, Model, Options, Outcome, Plan};

use super::puzzle::{BLOCK, Codeword, Decoded, Entry};

/// The search prefers words that score at least this. Of several solutions, the one with familiar
/// words is likeliest to be meant.
const GOOD_SCORE: u16 = 50;

impl Codeword {
    /// Finds a solution, preferring words that score well.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Decoded>, Error> {
        Ok(self.plan().first(options)?.0)
    }

    /// The number that each cell of the model stands for: the grid's as they come, then other givens.
    pub(super) fn cell_numbers(&self) -> Vec<usize> {
        let alphabet = self.words.lexicon().alphabet();
        let given = self.givens.iter().filter(|it| alphabet.value(it.1).is_some()).map(|it| it.0);
        let (all, mut seen) = (self.numbers.cells().iter().flatten().chain(given), BTreeSet::new());
        all.copied().filter(|&number| seen.insert(number)).collect()
    }

    /// The way to count or list the solutions.
    pub fn plan(&self) -> Plan<Decoded> {
        let (lexicon, mut model) = (self.lexicon(), Model::new());
        let alphabet = lexicon.alphabet();
        // A number has one cell wherever it appears, so a slot may have the same cell twice.
        let mut cells = BTreeMap::new();
        for &number in self.numbers.cells().iter().flatten() {
            cells.entry(number).or_insert_with(|| {
                let cell = match self.givens.get(&number) {
                    Some(letter) => model.cell(&alphabet.value(letter).into_iter().collect()),
                    None => model.cell(&alphabet.all()),
                };
                model.name_cell(cell, number.to_string());
                cell
            });
        }
        // A letter that is given for a number outside the grid is still taken.
        for (&number, letter) in &self.givens {
            if let Some(value) = alphabet.value(letter) {
                cells.entry(number).or_insert_with(|| model.cell(&[value].into_iter().collect()));
            }
        }
        model.all_different(&cells.values().copied().collect::<Vec<_>>());
        for Entry { name, numbers, .. } in self.entries() {
            let letters: Vec<_> = numbers.iter().map(|number| cells[number]).collect();
            let slot = model.slot(&letters, &lexicon);
            model.name_constraint(slot, name);
        }
        model.aim_for_score(GOOD_SCORE);
        let numbers = self.numbers.clone();
        Plan::search(model, move |found| {
            let letter = |number| lexicon.alphabet().symbol(found[cells[&number]]);
            Decoded::new(&numbers, numbers.map(|number| number.map_or(BLOCK, letter).to_owned()))
        })
    }
}
