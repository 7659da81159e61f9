//! Stating a problem: cells, slots and other constraints.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use crate::constraints::AllDifferent;
use crate::graph::ConstraintGraph;
use crate::lexicon::Table;
use crate::network::Network;
use crate::{Brancher, Domain, Error, Lexicon, Options, Propagator, Search};

/// A variable of a [`Model`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) Handle);

/// A slot or a posted [`Propagator`] of a [`Model`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint(pub(crate) Handle);

/// A number that a [`Propagator`] keeps in the [`Store`](crate::Store), and that backtracking
/// restores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Register(pub(crate) Handle);

/// An index that knows which model it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Handle {
    pub(crate) model: u32,
    pub(crate) index: u32,
}

impl Cell {
    /// The number of cells that the model had before this one.
    #[inline]
    pub fn index(self) -> usize {
        self.0.index as usize
    }
}

impl Constraint {
    /// The number of constraints that the model had before this one.
    pub fn index(self) -> usize {
        self.0.index as usize
    }
}

#[derive(Clone)]
pub(crate) enum Rule {
    /// `None` is a letter that is left open.
    Slot(Vec<Option<Cell>>, Lexicon),
    /// The values of a cell, as a table of one-letter words.
    Scores(Cell, Arc<Table>),
    Table(Vec<Cell>, Arc<Table>),
    Different(Arc<AllDifferent>),
    Other(Arc<dyn Propagator>),
}

impl Rule {
    pub(crate) fn scope(&self) -> Vec<Cell> {
        match self {
            Self::Slot(cells, _) => cells.iter().flatten().copied().collect(),
            Self::Scores(cell, _) => vec![*cell],
            Self::Table(cells, _) => cells.clone(),
            Self::Different(different) => different.0.clone(),
            Self::Other(propagator) => propagator.scope().to_vec(),
        }
    }
}

/// Cells and the constraints on them. A built model is `Send + Sync`, and cheap to search again.
#[derive(Clone)]
pub struct Model {
    pub(crate) id: u32,
    pub(crate) domains: Vec<Domain>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) registers: Vec<u64>,
    pub(crate) distinct_words: bool,
    pub(crate) aim: u16,
    pub(crate) cell_names: Vec<Option<String>>,
    pub(crate) rule_names: Vec<Option<String>>,
    pub(crate) brancher: Option<Arc<dyn Brancher>>,
    /// The first mistake made in stating it, which a search reports.
    fault: Option<String>,
    network: OnceLock<Result<Arc<Network>, Error>>,
}

impl Default for Model {
    fn default() -> Self {
        static MODELS_MADE: AtomicU32 = AtomicU32::new(0);
        Self {
            id: MODELS_MADE.fetch_add(1, Ordering::Relaxed),
            domains: Vec::new(),
            rules: Vec::new(),
            registers: Vec::new(),
            distinct_words: false,
            aim: 0,
            cell_names: Vec::new(),
            rule_names: Vec::new(),
            brancher: None,
            fault: None,
            network: OnceLock::new(),
        }
    }
}

impl Model {
    /// A model with no cells.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a cell that takes one of the values of `domain`.
    pub fn cell(&mut self, domain: &Domain) -> Cell {
        let cell = Cell(self.next_handle(self.domains.len()));
        self.domains.push(domain.clone());
        self.cell_names.push(None);
        cell
    }

    /// Adds `count` cells with one domain.
    pub fn cells(&mut self, count: usize, domain: &Domain) -> Vec<Cell> {
        (0..count).map(|_| self.cell(domain)).collect()
    }

    /// Requires that `cells` spell a word of `lexicon`. A cell may be in any number of slots,
    /// and more than once in one.
    pub fn slot(&mut self, cells: &[Cell], lexicon: &Lexicon) -> Constraint {
        self.add(Rule::Slot(cells.iter().copied().map(Some).collect(), lexicon.clone()))
    }

    /// Requires that some word of `lexicon` matches `cells`, where `None` matches any letter.
    /// With a `None` the slot has no word of its own, so it has no score and repeats nothing.
    pub fn partial_slot(&mut self, cells: &[Option<Cell>], lexicon: &Lexicon) -> Constraint {
        self.add(Rule::Slot(cells.to_vec(), lexicon.clone()))
    }

    /// Requires that no two slots spell the same word.
    pub fn distinct_words(&mut self) {
        self.network.take();
        self.distinct_words = true;
    }

    /// Gives each value of `cell` a score, which counts as a word's does: value `n` scores
    /// `scores[n]`. Values past the end, or past 65,535, are ruled out.
    pub fn score_values(&mut self, cell: Cell, scores: &[u16]) -> Constraint {
        self.add(Rule::Scores(
            cell,
            Arc::new(Table::of_values(&scores[..scores.len().min(1 << 16)])),
        ))
    }

    /// Asks [`solve`](Self::solve) for no score below `aim` if about a second's work finds such a
    /// solution, and otherwise to give way only near the trouble. It rules no solution out.
    pub fn aim_for_score(&mut self, aim: u16) {
        self.aim = aim;
    }

    /// Adds any other constraint.
    pub fn post(&mut self, propagator: impl Propagator) -> Constraint {
        self.add(Rule::Other(Arc::new(propagator)))
    }

    /// Lets `brancher` choose what [`Order::Auto`](crate::Order::Auto) tries next.
    pub fn branch_by(&mut self, brancher: impl Brancher) {
        self.network.take();
        self.brancher = Some(Arc::new(brancher));
    }

    /// Adds a register for a propagator's state.
    pub fn register(&mut self, initial: u64) -> Register {
        let register = Register(self.next_handle(self.registers.len()));
        self.registers.push(initial);
        register
    }

    /// Labels a cell in [`to_dot`](Self::to_dot).
    pub fn name_cell(&mut self, cell: Cell, name: impl Into<String>) {
        match self.cell_names.get_mut(cell.index()).filter(|_| cell.0.model == self.id) {
            Some(label) => *label = Some(name.into()),
            None => self.note_fault(format!("'{}' names a cell of another model", name.into())),
        }
    }

    /// Labels a constraint in [`to_dot`](Self::to_dot) and in error messages.
    pub fn name_constraint(&mut self, constraint: Constraint, name: impl Into<String>) {
        let is_own = constraint.0.model == self.id;
        match self.rule_names.get_mut(constraint.index()).filter(|_| is_own) {
            Some(label) => *label = Some(name.into()),
            None => {
                self.note_fault(format!("'{}' names a constraint of another model", name.into()))
            }
        }
    }

    /// Starts a search. The model is prepared once, however often it is searched.
    ///
    /// # Errors
    /// If a constraint has no cell or a cell of another model, or `CROSSGRAIN_SIMD` names a
    /// back end that is not available.
    pub fn search(&self, options: &Options) -> Result<Search, Error> {
        Search::new(self.network()?, options)
    }

    /// The constraint graph in Graphviz's DOT language.
    ///
    /// # Errors
    /// If a constraint has no cell or a cell of another model.
    pub fn to_dot(&self) -> Result<String, Error> {
        self.validate()?;
        Ok(ConstraintGraph::new(self).to_dot(self))
    }

    pub(crate) fn network(&self) -> Result<Arc<Network>, Error> {
        self.network.get_or_init(|| self.validate().map(|()| Arc::new(Network::new(self)))).clone()
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.domains.len() as u32).map(|index| Cell(Handle { model: self.id, index }))
    }

    pub(crate) fn all_constraints(&self) -> impl Iterator<Item = Constraint> {
        (0..self.rules.len() as u32).map(|index| Constraint(Handle { model: self.id, index }))
    }

    pub(crate) fn rule_name(&self, index: usize) -> String {
        self.rule_names[index].clone().unwrap_or_else(|| match &self.rules[index] {
            Rule::Slot(..) => format!("slot {index}"),
            Rule::Scores(..) => format!("scores {index}"),
            Rule::Table(..) => format!("table {index}"),
            Rule::Different(different) => format!("{} {index}", different.name()),
            Rule::Other(propagator) => format!("{} {index}", propagator.name()),
        })
    }

    pub(crate) fn note_fault(&mut self, fault: String) {
        self.network.take();
        self.fault.get_or_insert(fault);
    }

    fn validate(&self) -> Result<(), Error> {
        if let Some(fault) = &self.fault {
            return Err(Error::Plugin(fault.clone()));
        }
        for (index, rule) in self.rules.iter().enumerate() {
            let scope = rule.scope();
            if scope.is_empty() {
                return Err(Error::Plugin(format!("'{}' has no cells", self.rule_name(index))));
            }
            if scope
                .iter()
                .any(|cell| cell.0.model != self.id || cell.index() >= self.domains.len())
            {
                return Err(Error::Plugin(format!(
                    "'{}' has a cell of another model",
                    self.rule_name(index)
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn add(&mut self, rule: Rule) -> Constraint {
        let constraint = Constraint(self.next_handle(self.rules.len()));
        self.rules.push(rule);
        self.rule_names.push(None);
        constraint
    }

    fn next_handle(&mut self, index: usize) -> Handle {
        self.network.take();
        Handle { model: self.id, index: index as u32 }
    }
}
