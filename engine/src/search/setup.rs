//! What a search hands to each of its workers.

use std::sync::Arc;

use super::mirror::Mirror;
use super::options::Options;
use crate::problem::Assumptions;
use crate::propagation::Network;
use crate::words::kernel::Simd;

#[derive(Clone)]
pub(super) struct Setup {
    pub(super) network: Arc<Network>,
    pub(super) options: Options,
    pub(super) simd: Simd,
    pub(super) assumptions: Assumptions,
    /// A symmetry that every worker of this listing makes use of.
    pub(super) mirror: Option<Arc<Mirror>>,
}

impl Setup {
    /// The seed of the worker with this number.
    pub(super) fn seed(&self, number: usize) -> u64 {
        // The golden-ratio multiplier spreads small numbers over all the bits of the seed.
        self.options.seed ^ (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// A copy that reports no progress, for a search whose owner does that.
    pub(super) fn without_progress(&self) -> Self {
        Self { options: Options { progress: None, ..self.options.clone() }, ..self.clone() }
    }

    /// Whether the workers learn clauses.
    pub(super) fn learns(&self) -> bool {
        self.network.can_learn && self.options.learning.unwrap_or(self.network.should_learn)
    }
}
