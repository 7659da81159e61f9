//! The constraints that the engine has for every plugin, besides slots.

mod all_different;
mod distinct_sum;
mod matching;
mod regular;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use all_different::AllDifferent;
use distinct_sum::DistinctSum;
pub use regular::Automaton;
use regular::Regular;

use crate::lexicon::Table;
use crate::model::Rule;
use crate::{Cell, Constraint, Model};

impl Model {
    /// Requires that no two of `cells` have the same value.
    ///
    /// With values below 64, it removes every value that no solution of this constraint has.
    /// Overlapping groups of up to nine cells that must each hold every value, as a sudoku's do,
    /// are pruned together by a quicker rule that misses a few. With larger values, it takes
    /// a fixed cell's value from the others and counts those that are left.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let cells = model.cells(3, &(1..=3).collect());
    /// model.all_different(&cells);
    /// assert_eq!(model.search(&Options::new())?.count().count, 6);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn all_different(&mut self, cells: &[Cell]) -> Constraint {
        self.add(Rule::Different(Arc::new(AllDifferent(cells.to_vec()))))
    }

    /// Requires that `cells` have different values, which add up to `total`.
    ///
    /// It removes every value that no solution of this constraint has, unless there are hundreds
    /// of ways to make the total or a value is above 63. Until then it prunes by bounds.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let cells = model.cells(2, &(1..=9).collect());
    /// model.distinct_sum(&cells, 16); // 7 and 9, either way round
    /// assert_eq!(model.search(&Options::new())?.count().count, 2);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn distinct_sum(&mut self, cells: &[Cell], total: usize) -> Constraint {
        self.post(DistinctSum { different: AllDifferent(cells.to_vec()), total })
    }

    /// Requires that the values of `cells` are one of `rows`. The word kernel prunes it, as if
    /// the rows were words. Each row needs a value below 65,536 for each cell.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let cells = model.cells(2, &(0..3).collect());
    /// model.table(&cells, [[0, 1], [1, 2], [2, 3]]);
    /// assert_eq!(model.search(&Options::new())?.count().count, 2);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn table(
        &mut self,
        cells: &[Cell],
        rows: impl IntoIterator<Item = impl AsRef<[usize]>>,
    ) -> Constraint {
        let mut rows: Vec<_> = rows.into_iter().collect();
        let fits = |row: &[usize]| {
            row.len() == cells.len() && row.iter().all(|&value| u16::try_from(value).is_ok())
        };
        if let Some(row) = rows.iter().map(AsRef::as_ref).find(|row| !fits(row)) {
            let count = cells.len();
            self.note_fault(format!("a table's row {row:?} is not {count} values below 65,536"));
            rows.clear();
        }
        self.add(Rule::Table(cells.to_vec(), Arc::new(Table::of_rows(cells.len(), &rows))))
    }

    /// Requires that `automaton` accepts the values of `cells`, read in order. It removes every
    /// value that no accepted sequence has.
    pub fn regular(&mut self, cells: &[Cell], automaton: &Automaton) -> Constraint {
        self.post(Regular::new(cells, automaton))
    }
}
