//! A small table as clauses: a variable for each row, which implies the row's values, and one of
//! which each value needs. Unit propagation then reaches generalised arc consistency (Bacchus, "GAC
//! via unit propagation", 2007).

use super::slot::Slot;
use crate::constraints::encode::Encoding;
use crate::sat::{Encoder, Lit};

impl Slot {
    /// The most rows of a table that counts as small. The kernel is faster on a larger one.
    pub(crate) const MAX_SMALL: usize = 1024;

    pub(crate) fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let rows = self.all_rows.count as usize;
        if !self.is_small || !encoder.has_room(3 * rows * self.cells.len()) {
            return Encoding::Part;
        }
        let store = encoder.store;
        let cells = Vec::from_iter(self.cells.iter().map(|&cell| store.layout.cell(cell as usize)));
        let fits = |&row: &usize| {
            self.table.letters(row).zip(&cells).all(|(value, &cell)| store.contains(cell, value))
        };
        let live: Vec<(usize, Lit)> =
            (0..rows).filter(fits).map(|row| (row, encoder.variable())).collect();
        for (position, &cell) in cells.iter().enumerate() {
            for entry in encoder.dictionary.entries(cell).to_vec() {
                let has_value =
                    |(row, _): &&(usize, Lit)| self.table.letter(*row, position) == entry.value;
                let supports = live.iter().filter(has_value).map(|&(_, chosen)| chosen);
                supports.clone().for_each(|chosen| encoder.clause([!chosen, entry.is]));
                encoder.clause(supports.chain([!entry.is]));
            }
        }
        Encoding::Whole
    }
}
