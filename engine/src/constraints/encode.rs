//! What a built-in constraint does besides propagating: it writes itself as clauses.

use crate::sat::Encoder;
use crate::store::Propagator;

/// How much of a constraint its clauses say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// All of it, so its propagator need not run.
    Whole,
    /// Some or none. Its propagator runs beside the clauses.
    Part,
}

/// A constraint that a search that learns can use as clauses. It still needs a propagator: for the
/// root, for a model with word slots, and for when its clauses would be too many.
///
/// For such a constraint, [`Propagator::gives_reasons`] says that its clauses make a model worth a
/// search that learns. Its propagator itself need give no reason.
pub(crate) trait Encode: Propagator {
    /// Adds clauses that every solution of the constraint can be extended to satisfy.
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding;

    /// Whether an empty scope is taken for a mistake.
    fn needs_cells(&self) -> bool {
        false
    }
}
