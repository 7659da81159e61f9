//! The methods of [`Search`] that only the engine's own tactics use.

use std::sync::Arc;

use super::options::{Options, Order};
use super::stages::Search;
use crate::problem::Assumptions;
use crate::propagation::Network;

impl Search {
    /// Starts again, to go through the whole tree once with no portfolio.
    pub(crate) fn restart_to_list(&mut self, assumptions: Assumptions) {
        self.restart(assumptions);
        self.begin_listing();
    }

    /// From here on, gives only solutions whose scores add up to `total`; but the very next
    /// may be one that was already reached.
    pub(crate) fn demand_total(&mut self, total: u64) {
        self.setup.assumptions.min_total = total;
        self.workers.iter_mut().for_each(|worker| worker.dfs.space.min_total = total);
    }

    /// Another search of the same model, on one thread, with the same deadline and one of `ways`
    /// equal parts of the nodes that are left.
    pub(crate) fn fork(&self, seed: u64, ways: usize) -> Self {
        let mut setup = self.setup.clone();
        (setup.options.progress, setup.mirror) = (None, None);
        setup.options = setup.options.threads(1).order(Order::Auto).seed(seed);
        setup.assumptions = setup.options.given.clone();
        let allowance = self.allowance.divide(self.effort().nodes, ways as u64);
        Self::with(setup, allowance)
    }

    /// The cell around which the search has failed most since [`Self::forget_failures`].
    pub(crate) fn hotspot(&self) -> Option<usize> {
        let weight = |cell: usize| {
            self.workers
                .iter()
                .map(|worker| worker.dfs.heuristics.weights.recent(cell))
                .sum::<f32>()
        };
        let cells = self.setup.network.cell_order.iter().rev().map(|&cell| cell as usize);
        cells.max_by(|&first, &second| weight(first).total_cmp(&weight(second)))
    }

    pub(crate) fn forget_failures(&mut self) {
        self.workers.iter_mut().for_each(|worker| worker.dfs.heuristics.weights.forget());
    }

    /// An estimate of the fraction of its tree that a listing has done. It holds only for a search
    /// with no `Progress`, since reporting resets the workers' figures.
    pub(crate) fn covered(&self) -> f64 {
        self.workers.iter().map(|worker| worker.dfs.polling.covered).sum()
    }

    /// Counts work that was done outside the search.
    pub(crate) fn charge(&mut self, work: u64) {
        self.tolls += work;
    }

    pub(crate) fn work(&self) -> u64 {
        self.effort().work + self.tolls
    }

    pub(crate) fn network(&self) -> &Arc<Network> {
        &self.setup.network
    }

    pub(crate) fn options(&self) -> &Options {
        &self.setup.options
    }
}
