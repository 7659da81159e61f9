//! Stating constraints on a list of cells.

use std::sync::Arc;

use super::cells::Model;
use crate::constraints::{AllDifferent, Automaton, DistinctSum, Element, Regular, Rule};
use crate::problem::{Cell, Constraint, Domain};
use crate::words::Table;

/// The most combinations that [`Model::allowed`] asks about.
const MAX_COMBINATIONS: usize = 1 << 22;

/// Constraints on a list of cells.
impl Model {
    /// Requires that no two of `cells` have the same value.
    ///
    /// With values below 64, it removes every value that no solution of this constraint has.
    /// Overlapping permutations (as many values as cells) of up to nine cells are pruned together
    /// by a quicker rule that misses a few. With larger values, it takes a fixed cell's value
    /// from the others and counts those that are left.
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
    /// of ways to make the total or a value is above 63. In those cases it prunes as
    /// [`all_different`](Self::all_different) does, and by the bounds of the sum.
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
        self.add_builtin(DistinctSum { different: AllDifferent(cells.to_vec()), total })
    }

    /// Requires that the values of `cells` are one of `rows`. It removes every value that no
    /// row left has, by simple tabular reduction. Each row needs a value below 65,536 for each cell.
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

    /// Requires that `predicate` accepts the values of `cells`. It is asked at once about every
    /// combination, of which there may be 4,194,304, and those that it accepts become a
    /// [`table`](Self::table).
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let cage = model.cells(2, &(1..=9).collect());
    /// model.allowed(&cage, |values| values.iter().product::<usize>() == 24);
    /// assert_eq!(model.search(&Options::new())?.count().count, 4);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn allowed(
        &mut self,
        cells: &[Cell],
        mut predicate: impl FnMut(&[usize]) -> bool,
    ) -> Constraint {
        let domains = &self.definition().domains;
        let values_of = |cell: &Cell| {
            Vec::from_iter(domains.get(cell.index()).into_iter().flat_map(Domain::iter))
        };
        let choices = Vec::from_iter(cells.iter().map(values_of));
        let count =
            choices.iter().fold(1_usize, |count, values| count.saturating_mul(values.len()));
        if count > MAX_COMBINATIONS {
            let cells = cells.len();
            return self.refuse(format!(
                "`allowed` has {cells} cells with more than 4,194,304 combinations of values"
            ));
        }
        let (mut rows, mut row) = (Vec::new(), vec![0; cells.len()]);
        for mut number in 0..count {
            for (value, values) in row.iter_mut().zip(&choices).rev() {
                (*value, number) = (values[number % values.len()], number / values.len());
            }
            if predicate(&row) {
                rows.extend(&row);
            }
        }
        self.table(cells, rows.chunks(cells.len().max(1)))
    }

    /// Requires that `result` equals `options[index]`. If no cell is named twice, it removes every
    /// value that no solution of this constraint has.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let options = model.booleans(2);
    /// let (index, result) = (model.cell(&(0..5).collect()), model.cell(&[1].into_iter().collect()));
    /// model.element(index, &options, result);
    /// assert_eq!(model.search(&Options::new())?.count().count, 4);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn element(&mut self, index: Cell, options: &[Cell], result: Cell) -> Constraint {
        self.add_builtin(Element::new(index, options, result))
    }

    /// Requires that `result` equals `values[index]`: [`element`](Self::element) on constants.
    pub fn look_up(&mut self, index: Cell, values: &[usize], result: Cell) -> Constraint {
        let domain = self.definition().domains.get(result.index());
        // A value that the result cannot have may be too large for a domain, so one past its last stands in.
        let beyond = domain.and_then(|domain| domain.iter().last()).map_or(0, |last| last + 1);
        let constant = |&value: &usize| self.cell(&Domain::from_iter([value.min(beyond)]));
        let options = Vec::from_iter(values.iter().map(constant));
        self.element(index, &options, result)
    }

    /// Requires that `automaton` accepts the values of `cells`, read in order. It removes every
    /// value that no accepted sequence has. Its states and values must be below 16,777,216.
    pub fn regular(&mut self, cells: &[Cell], automaton: &Automaton) -> Constraint {
        if automaton.greatest() >= 1 << 24 {
            self.note_fault("an automaton's states and values must be below 16,777,216".into());
            return self.add_builtin(Regular::new(cells, &Automaton::new()));
        }
        self.add_builtin(Regular::new(cells, automaton))
    }
}
