//! [`Model`] itself: cells, slots, names, and a plugin's own constraints.

use std::borrow::Borrow;
use std::sync::Arc;

use crate::constraints::{Clause, Definition, Encode, Rule};
use crate::problem::{Cell, Constraint, Domain, Register, Solution};
use crate::propagation::Prepared;
use crate::store::{Brancher, Propagator};
use crate::words::{Lexicon, Table};

/// Cells and the constraints on them. A built model is `Send + Sync`, and cheap to search again.
pub struct Model {
    pub(super) prepared: Prepared,
}

/// A clone has the cells and constraints so far. Those added to either later are foreign to the
/// other.
impl Clone for Model {
    fn clone(&self) -> Self {
        let mut prepared = self.prepared.clone();
        prepared.definition.id = Definition::new_id();
        Self { prepared }
    }
}

impl Default for Model {
    fn default() -> Self {
        Self { prepared: Prepared::new() }
    }
}

impl Model {
    /// A model with no cells.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a cell that takes one of the values of `domain`.
    pub fn cell(&mut self, domain: &Domain) -> Cell {
        self.prepared.edit().add_cell(domain)
    }

    /// Adds `count` cells with one domain.
    pub fn cells(&mut self, count: usize, domain: &Domain) -> Vec<Cell> {
        (0..count).map(|_| self.cell(domain)).collect()
    }

    /// Adds a Boolean: a cell that is 0 or 1, and can stand for a [`Literal`](crate::Literal).
    pub fn boolean(&mut self) -> Cell {
        self.cell(&Domain::from_iter(0..=1))
    }

    /// Adds `count` Booleans.
    pub fn booleans(&mut self, count: usize) -> Vec<Cell> {
        self.cells(count, &Domain::from_iter(0..=1))
    }

    /// Adds `cells` to the answer. Solutions that agree on the answer are counted and listed as one,
    /// whatever the other cells hold. If this is never called, every cell is in the answer.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let [digit, helper] = [(); 2].map(|()| model.cell(&(1..=3).collect()));
    /// model.require(digit.less_than(helper));
    /// model.answer([digit]);
    /// assert_eq!(model.search(&Options::new())?.count().count, 2);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    #[doc(alias = "projection")]
    pub fn answer(&mut self, cells: impl IntoIterator<Item = impl Borrow<Cell>>) {
        let answer = self.prepared.edit().answer.get_or_insert_default();
        answer.extend(cells.into_iter().map(|cell| *cell.borrow()));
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
        self.prepared.edit().distinct_words = true;
    }

    /// Gives each value of `cell` a score, which counts as a word's does: value `n` scores
    /// `scores[n]`. Values past the end, or past 65,535, are ruled out.
    pub fn score_values(&mut self, cell: Cell, scores: &[u16]) -> Constraint {
        let table = Table::of_values(&scores[..scores.len().min(1 << 16)]);
        self.add(Rule::Scores(cell, Arc::new(table)))
    }

    /// Asks [`solve`](Self::solve) for no score below `aim` if about a second's work finds such a
    /// solution, and otherwise to accept lower ones only where the search fails. It rules no
    /// solution out.
    pub fn aim_for_score(&mut self, aim: u16) {
        self.prepared.definition.aim = aim;
    }

    /// Adds a soft constraint, which rules no solution out. `flaws` lists what is undesirable in a
    /// solution, each flaw as the cells of which one would have to change.
    ///
    /// [`solve`](Self::solve) and [`candidates`](Self::candidates) remove the flaws that a little
    /// work can, short of missing [`aim_for_score`](Self::aim_for_score). [`Options::best`](crate::Options::best) puts
    /// fewer flaws before any score.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options, Outcome};
    /// let mut model = Model::new();
    /// let cell = model.cell(&(0..10).collect());
    /// model.avoid(move |found| Vec::from_iter((found[cell] != 7).then(|| vec![cell])));
    /// let (Outcome::Solved(found), _) = model.solve(&Options::new())? else { panic!() };
    /// assert_eq!((found[cell], model.search(&Options::new())?.count().count), (7, 10));
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    #[doc(alias = "soft constraint")]
    pub fn avoid(&mut self, flaws: impl Fn(&Solution) -> Vec<Vec<Cell>> + Send + Sync + 'static) {
        self.prepared.edit().soft_constraints.push(Arc::new(flaws));
    }

    /// Adds any other constraint.
    pub fn post(&mut self, propagator: impl Propagator) -> Constraint {
        self.add(Rule::Other(Arc::new(propagator)))
    }

    /// Lets `brancher` choose what [`Order::Auto`](crate::Order::Auto) tries next.
    pub fn branch_by(&mut self, brancher: impl Brancher) {
        self.prepared.edit().brancher = Some(Arc::new(brancher));
    }

    /// Adds a register for a propagator's state.
    pub fn register(&mut self, initial: u64) -> Register {
        self.prepared.edit().add_register(initial)
    }

    /// Labels a cell in [`to_dot`](Self::to_dot) and in hints.
    pub fn name_cell(&mut self, cell: Cell, name: impl Into<String>) {
        if self.definition().has_cell(cell) {
            self.prepared.definition.cell_names[cell.index()] = Some(name.into());
        } else {
            self.note_fault(format!("'{}' names a cell of another model", name.into()));
        }
    }

    /// Labels a constraint in [`to_dot`](Self::to_dot), in hints and in error messages.
    pub fn name_constraint(&mut self, constraint: Constraint, name: impl Into<String>) {
        let definition = &mut self.prepared.definition;
        if definition.constraints.has(constraint.0) {
            definition.rule_names[constraint.index()] = Some(name.into());
        } else {
            self.note_fault(format!("'{}' names a constraint of another model", name.into()));
        }
    }

    /// Builds the network ahead of the first search, which reports any fault in it.
    pub(crate) fn compile(&self) {
        let _ = self.prepared.network();
    }

    pub(crate) fn prepared(&self) -> &Prepared {
        &self.prepared
    }

    pub(crate) fn definition(&self) -> &Definition {
        &self.prepared.definition
    }

    pub(super) fn add(&mut self, rule: Rule) -> Constraint {
        self.prepared.edit().add_rule(rule)
    }

    pub(super) fn add_builtin(&mut self, builtin: impl Encode) -> Constraint {
        self.add(Rule::Builtin(Arc::new(builtin)))
    }

    /// Notes a mistake for a search to report, and gives a stand-in for the constraint.
    pub(super) fn refuse(&mut self, fault: String) -> Constraint {
        self.note_fault(fault);
        self.add_builtin(Clause::new(Vec::new()))
    }

    pub(super) fn note_fault(&mut self, fault: String) {
        self.prepared.edit().note_fault(fault);
    }
}
