//! A partly solved puzzle with one piece of advice marked on it, for a kind to draw.

use super::advice::Advice;
use crate::model::Model;
use crate::problem::{Assumptions, Cell, Error};

/// What a cell has to do with a piece of advice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Its value is wrong.
    Mistake,
    /// The hint fills it.
    Conclusion,
    /// One of its values is tried, and ruled out.
    Tried,
    /// The hint needs its value.
    Known,
}

/// The cells that are given or filled, and those that the latest advice is about. Each goes by its
/// [index](Cell::index).
#[derive(Debug, Clone)]
pub struct Worksheet {
    values: Vec<Option<usize>>,
    roles: Vec<Option<Role>>,
    names: Vec<Option<String>>,
    rules: Vec<(String, Vec<usize>)>,
}

impl Worksheet {
    pub(super) fn new(
        model: &Model,
        given: &Assumptions,
        progress: &[Option<usize>],
    ) -> Result<Self, Error> {
        let domains = &model.definition().domains;
        let answer = model.definition().answer.iter().flatten().map(|cell| cell.index() + 1).max();
        let cells = answer.unwrap_or(domains.len());
        if !progress.is_empty() && !(cells..=domains.len()).contains(&progress.len()) {
            let filled = progress.len();
            return Err(Error::Usage(format!(
                "the progress has {filled} cells, but the puzzle has {cells}"
            )));
        }
        let mut values =
            Vec::from_iter(domains.iter().map(|it| it.iter().next().filter(|_| it.len() == 1)));
        for literal in given.clone().take_literals() {
            let (cell, value) = (literal.cell, literal.value as usize);
            if literal == cell.is(value) {
                values[cell.index()] = Some(value);
            }
        }
        values.iter_mut().zip(progress).for_each(|(value, filled)| *value = filled.or(*value));
        let names = model.definition().cell_names.clone();
        Ok(Self { roles: vec![None; values.len()], values, names, rules: Vec::new() })
    }

    /// Marks `advice` in place of any before it, and fills in what it concludes.
    pub(super) fn show(&mut self, advice: &Advice, model: &Model) {
        self.roles.fill(None);
        let mut mark = |cells: &[(Cell, usize)], role| {
            cells.iter().for_each(|(cell, _)| self.roles[cell.index()] = Some(role));
        };
        match advice {
            Advice::Mistakes(mistakes) => mark(mistakes, Role::Mistake),
            Advice::Next(hint) => {
                mark(&hint.known, Role::Known);
                mark(&hint.trials, Role::Tried);
                mark(&hint.conclusions, Role::Conclusion);
                hint.conclusions
                    .iter()
                    .for_each(|&(cell, value)| self.values[cell.index()] = Some(value));
                let definition = model.definition();
                let rule = |index: usize| {
                    let cells = definition.rules[index].scope().into_iter().map(Cell::index);
                    (definition.rule_name(index), cells.collect())
                };
                self.rules = hint.rules.iter().map(|it| rule(it.index())).collect();
            }
        }
    }

    pub(super) fn name(&self, cell: usize) -> String {
        self.names[cell].clone().unwrap_or_else(|| format!("cell {}", cell + 1))
    }

    /// The number of cells in the model.
    pub fn cell_count(&self) -> usize {
        self.values.len()
    }

    /// The cell's value, if it is given, filled in, or concluded.
    pub fn value(&self, cell: usize) -> Option<usize> {
        *self.values.get(cell)?
    }

    /// What the cell has to do with the advice.
    pub fn role(&self, cell: usize) -> Option<Role> {
        *self.roles.get(cell)?
    }

    /// The [name](Model::name_constraint) and the cells of each rule that the hint needs.
    pub fn rules(&self) -> impl Iterator<Item = (&str, &[usize])> {
        self.rules.iter().map(|(name, cells)| (name.as_str(), cells.as_slice()))
    }
}
