//! What the engine's own tactics may do with a search, besides what anyone may.

use std::sync::Arc;

use super::walk::Event;
use super::{Assumptions, Options, Order, Search, Setup, Stage, Step};
use crate::network::Network;

impl Search {
    /// Like [`Self::assume`], but within the present allowance.
    pub(crate) fn restart(&mut self, assumptions: Assumptions) {
        self.setup.assumptions = assumptions.and(&self.setup.options.given);
        (self.stage, self.count, self.stopped) = (Stage::NotStarted, 0, None);
    }

    /// Like [`Self::step`], but gives `None` after about `work`, counted as for one thread.
    pub(crate) fn step_within(&mut self, work: u64) -> Option<Step> {
        Some(match self.advance(work)? {
            Ok(Event::Solution) => Step::Solution(self.take_solution(true)?),
            Ok(_) => Step::Exhausted,
            Err(why) => Step::Stopped(why),
        })
    }

    /// Starts again, to walk the whole tree once with no race.
    pub(crate) fn restart_to_list(&mut self, assumptions: Assumptions) {
        self.restart(assumptions);
        self.begin(false);
    }

    /// From here on, gives only solutions whose scores add up to `total`; but the very next
    /// may be one that was already reached.
    pub(crate) fn demand_total(&mut self, total: u64) {
        self.setup.assumptions.least_total = total;
        self.walkers.iter_mut().for_each(|walker| walker.space.least_total = total);
    }

    /// Another search of the same model, on one thread, with the same deadline and one of
    /// `shares` equal parts of the nodes that are left.
    pub(crate) fn fork(&self, seed: u64, shares: usize) -> Self {
        let Setup { network, options, simd, .. } = &self.setup;
        let options =
            Options { progress: None, ..options.clone() }.threads(1).order(Order::Auto).seed(seed);
        let allowance = self.allowance.share(self.effort().nodes, shares as u64);
        Self::with(
            Setup {
                network: Arc::clone(network),
                assumptions: options.given.clone(),
                options,
                simd: *simd,
            },
            allowance,
        )
    }

    /// The cell around which the search has failed most since [`Self::forget_failures`].
    pub(crate) fn trouble(&self) -> Option<usize> {
        let blame = |cell: usize| {
            self.walkers.iter().map(|walker| walker.chooser.weights.recent(cell)).sum::<f32>()
        };
        let cells = self.setup.network.cell_order.iter().rev().map(|&cell| cell as usize);
        cells.max_by(|&first, &second| blame(first).total_cmp(&blame(second)))
    }

    pub(crate) fn forget_failures(&mut self) {
        self.walkers.iter_mut().for_each(|walker| walker.chooser.weights.forget());
    }

    /// An estimate of the share of its tree that a listing has done, if it reports to no one.
    pub(crate) fn covered(&self) -> f64 {
        self.walkers.iter().map(|walker| walker.pace.covered).sum()
    }

    pub(crate) fn work(&self) -> u64 {
        self.effort().work
    }

    pub(crate) fn network(&self) -> &Arc<Network> {
        &self.setup.network
    }

    pub(crate) fn options(&self) -> &Options {
        &self.setup.options
    }
}
