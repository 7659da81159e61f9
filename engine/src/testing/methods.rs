//! Forcing a method of search that the engine would not choose for a small model.

use crate::search::Options;

/// Has searches under `options` learn clauses, or not, whatever the engine would choose. A model with
/// slots, scores or a brancher never learns. So that small tests meet every case, the search restarts
/// and forgets every few conflicts, and with an odd seed it uses propagators where it could use clauses.
#[doc(hidden)]
pub fn with_learning(options: Options, learns: bool) -> Options {
    Options { learning: Some(learns), ..options }
}

/// Has searches under `options` list some regions, chosen by the seed, and run beams before they search
/// as usual. It is for the engine's own tests, and no part of the API.
#[doc(hidden)]
pub fn with_regions(options: Options) -> Options {
    Options { forces_regions: true, ..options }
}
