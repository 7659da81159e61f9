//! Asking a model for its solutions.

use std::ops::ControlFlow;

use super::cells::Model;
use crate::problem::{Assumptions, Constraint, Domains, Error, Solution};
use crate::propagation::{ConstraintGraph, Space};
use crate::search::{Options, Outcome, Search, Summary};
use crate::tactics::{Candidate, Diagnosis, find_core, find_one, list_all, list_candidates};
use crate::words::kernel::Simd;

/// Searching.
impl Model {
    /// Starts a search. The model is prepared once, however often it is searched.
    ///
    /// # Errors
    /// If the model has a mistake, such as a constraint with a cell of another model, or
    /// `CROSSGRAIN_SIMD` names a back end that is not available.
    pub fn search(&self, options: &Options) -> Result<Search, Error> {
        Search::new(self.prepared.network()?, options)
    }

    /// The constraint graph in Graphviz's DOT language.
    ///
    /// # Errors
    /// If the model has a mistake, such as a constraint with a cell of another model.
    pub fn to_dot(&self) -> Result<String, Error> {
        let definition = self.definition();
        definition.validate()?;
        Ok(ConstraintGraph::new(definition).to_dot(definition))
    }

    /// Finds one good solution: it heeds [`aim_for_score`](Self::aim_for_score) and
    /// [`avoid`](Self::avoid), and spends a moment on raising the scores. With [`Options::best`] it goes on to the best one.
    /// [`Order::Overlap`](crate::Order::Overlap) or [`Options::part`] gives just the first solution
    /// in its order.
    pub fn solve(&self, options: &Options) -> Result<(Outcome<Solution>, Summary), Error> {
        find_one(&self.prepared, options)
    }

    /// Hands every solution to `visit`, as [`Search::for_each`] does, and heeds
    /// [`Options::min_difference`]. Under a limit, the solutions that meet
    /// [`aim_for_score`](Self::aim_for_score) come first.
    pub fn for_each(
        &self,
        options: &Options,
        visit: impl FnMut(&Solution) -> ControlFlow<()> + Send,
    ) -> Result<Summary, Error> {
        list_all(&self.prepared, options, visit)
    }

    /// Hands `visit` each word that fits the domains of the slot's cells, best first, with its
    /// verdict. [`Options::limit`] and the summary count the words that fill. The solutions heed
    /// [`aim_for_score`](Self::aim_for_score). After a time or work limit the remaining words
    /// are unknown, and are given only if there is no limit on their number.
    ///
    /// # Errors
    /// As [`search`](Self::search), or if `slot` is not a slot of this model.
    pub fn candidates(
        &self,
        slot: Constraint,
        options: &Options,
        visit: impl FnMut(Candidate) -> ControlFlow<()>,
    ) -> Result<Summary, Error> {
        list_candidates(&self.prepared, slot, options, visit)
    }

    /// Finds a solution, or else a small set of constraints that rules one out. Without a limit,
    /// that set is minimal, though a smaller one may lie elsewhere.
    #[doc(alias = "unsat_core")]
    pub fn diagnose(&self, options: &Options) -> Result<(Diagnosis, Summary), Error> {
        self.diagnose_under(&Assumptions::new(), options)
    }

    /// As [`diagnose`](Self::diagnose), under `assumptions`. A conflict also names the assumed
    /// literals that it needs.
    ///
    /// ```
    /// # use crossgrain_engine::{Assumptions, Diagnosis, Model, Options};
    /// let mut model = Model::new();
    /// let [rain, wet, cold] = [(); 3].map(|()| model.boolean());
    /// let rule = model.implies([rain], wet);
    /// let guess = Assumptions::new().assume(cold).assume(rain).assume(!wet);
    /// let (diagnosis, _) = model.diagnose_under(&guess, &Options::new())?;
    /// let Diagnosis::Conflict { constraints, assumed, .. } = diagnosis else { panic!() };
    /// assert_eq!((constraints, assumed), (vec![rule], vec![rain.into(), !wet]));
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`search`](Self::search), or if an assumption is about another model.
    pub fn diagnose_under(
        &self,
        assumptions: &Assumptions,
        options: &Options,
    ) -> Result<(Diagnosis, Summary), Error> {
        find_core(&self.prepared, assumptions, options)
    }

    /// Propagates the constraints under `assumptions`, with no search, and gives the values that are
    /// left. `None` is a contradiction.
    ///
    /// ```
    /// # use crossgrain_engine::{Assumptions, Model};
    /// let mut model = Model::new();
    /// let [low, high] = [(); 2].map(|()| model.cell(&(1..=9).collect()));
    /// model.require(low.less_than(high));
    /// let domains = model.propagate(&Assumptions::new().assume(high.at_most(3)))?.unwrap();
    /// assert!(domains[low].iter().eq([1, 2]));
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`diagnose_under`](Self::diagnose_under).
    pub fn propagate(&self, assumptions: &Assumptions) -> Result<Option<Domains>, Error> {
        let network = self.prepared.network()?;
        network.check(assumptions)?;
        Ok(Space::new(&network, Simd::from_env()?).domains_under(assumptions))
    }
}
