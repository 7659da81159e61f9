//! A model as plain data: what its author has stated, in the order stated.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::all_different::AllDifferent;
use super::encode::Encode;
use super::objective::LinearObjective;
use crate::problem::{Cell, Constraint, Domain, Error, Handle, Handles, Register, Solution};
use crate::store::{Brancher, Propagator};
use crate::words::{Lexicon, Table};

/// A constraint as it was stated. The first three become slots, and the rest propagators.
#[derive(Clone)]
pub(crate) enum Rule {
    /// `None` is a letter that is left open.
    Slot(Vec<Option<Cell>>, Lexicon),
    /// The values of a cell, as a table of one-letter words.
    Scores(Cell, Arc<Table>),
    /// The rows that the cells may take.
    Table(Vec<Cell>, Arc<Table>),
    /// Kept apart from other propagators, so that permutations can be recognised.
    Different(Arc<AllDifferent>),
    Builtin(Arc<dyn Encode>),
    Other(Arc<dyn Propagator>),
}

impl Rule {
    pub(crate) fn scope(&self) -> Vec<Cell> {
        match self {
            Self::Slot(cells, _) => cells.iter().flatten().copied().collect(),
            Self::Scores(cell, _) => vec![*cell],
            Self::Table(cells, _) => cells.clone(),
            Self::Different(different) => different.0.clone(),
            Self::Builtin(builtin) => builtin.scope().to_vec(),
            Self::Other(propagator) => propagator.scope().to_vec(),
        }
    }
}

/// See [`Model::avoid`](crate::Model::avoid).
pub(crate) type FindFlaws = dyn Fn(&Solution) -> Vec<Vec<Cell>> + Send + Sync;

#[derive(Clone, Default)]
pub(crate) struct Definition {
    /// Every new handle carries it, so that one from another model can be refused.
    pub(crate) id: u32,
    pub(crate) cells: Handles,
    pub(crate) constraints: Handles,
    pub(crate) domains: Vec<Domain>,
    pub(crate) rules: Vec<Rule>,
    /// The initial value of each.
    pub(crate) registers: Vec<u64>,
    pub(crate) distinct_words: bool,
    /// The score that every slot should reach if it can.
    pub(crate) aim: u16,
    pub(crate) objective: Option<LinearObjective>,
    /// The cells that tell one solution from another. With `None`, all do.
    pub(crate) answer: Option<Vec<Cell>>,
    pub(crate) soft_constraints: Vec<Arc<FindFlaws>>,
    pub(crate) cell_names: Vec<Option<String>>,
    pub(crate) rule_names: Vec<Option<String>>,
    pub(crate) brancher: Option<Arc<dyn Brancher>>,
    /// The first mistake made in stating the model, which a search reports.
    fault: Option<String>,
}

impl Definition {
    /// An empty definition with an id of its own.
    pub(crate) fn new() -> Self {
        Self { id: Self::new_id(), ..Self::default() }
    }

    pub(crate) fn new_id() -> u32 {
        static MODELS_MADE: AtomicU32 = AtomicU32::new(0);
        MODELS_MADE.fetch_add(1, Ordering::Relaxed)
    }

    pub(crate) fn add_cell(&mut self, domain: &Domain) -> Cell {
        self.domains.push(domain.clone());
        self.cell_names.push(None);
        Cell(self.cells.give_out(self.id))
    }

    pub(crate) fn add_rule(&mut self, rule: Rule) -> Constraint {
        self.rules.push(rule);
        self.rule_names.push(None);
        Constraint(self.constraints.give_out(self.id))
    }

    pub(crate) fn add_register(&mut self, initial: u64) -> Register {
        self.registers.push(initial);
        Register(Handle { model: self.id, index: self.registers.len() as u32 - 1 })
    }

    pub(crate) fn has_cell(&self, cell: Cell) -> bool {
        self.cells.has(cell.0)
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(Cell)
    }

    pub(crate) fn all_constraints(&self) -> impl Iterator<Item = Constraint> {
        self.constraints.iter().map(Constraint)
    }

    /// What messages, graphs and fingerprints call a constraint.
    pub(crate) fn rule_name(&self, index: usize) -> String {
        self.rule_names[index].clone().unwrap_or_else(|| match &self.rules[index] {
            Rule::Slot(..) => format!("slot {index}"),
            Rule::Scores(..) => format!("scores {index}"),
            Rule::Table(..) => format!("table {index}"),
            Rule::Different(different) => format!("{} {index}", different.name()),
            Rule::Builtin(builtin) => format!("{} {index}", builtin.name()),
            Rule::Other(propagator) => format!("{} {index}", propagator.name()),
        })
    }

    pub(crate) fn note_fault(&mut self, fault: String) {
        self.fault.get_or_insert(fault);
    }

    /// Goes back to the first `count` rules, which have these handles and no mistake.
    pub(crate) fn take_back(&mut self, constraints: Handles, count: usize) {
        self.rules.truncate(count);
        self.rule_names.truncate(count);
        (self.constraints, self.fault) = (constraints, None);
    }

    /// Fails with a mistake that was noted, or with one in the rules from `first` on.
    pub(crate) fn validate_rules(&self, first: usize) -> Result<(), Error> {
        if let Some(fault) = &self.fault {
            return Err(Error::Plugin(fault.clone()));
        }
        for (index, rule) in self.rules.iter().enumerate().skip(first) {
            let scope = rule.scope();
            let fault = |what| Err(Error::Plugin(format!("'{}' {what}", self.rule_name(index))));
            let may_be_empty = matches!(rule, Rule::Builtin(builtin) if !builtin.needs_cells());
            if scope.is_empty() && !may_be_empty {
                return fault("has no cells");
            }
            if !scope.iter().all(|&cell| self.has_cell(cell)) {
                return fault("has a cell of another model");
            }
        }
        Ok(())
    }

    /// Fails with the first mistake in the model.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        self.validate_rules(0)?;
        let terms = self.objective.iter().flat_map(|objective| &objective.terms.0);
        let mut others = terms.map(|term| term.cell()).chain(self.answer.iter().flatten().copied());
        if !others.all(|cell| self.has_cell(cell)) {
            return Err(Error::Plugin(
                "the answer or the objective has a cell of another model".into(),
            ));
        }
        Ok(())
    }
}
