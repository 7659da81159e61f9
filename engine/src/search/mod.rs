//! Searching a network.
//!
//! A [`worker`] is one depth-first search ([`dfs`]), or one that learns clauses ([`learning`]). To
//! find a first solution, workers with different strategies run as a [`portfolio`]. If that takes
//! long, the [`schedule`] adds [`regions`] and [`beam`]s. To list the rest, workers divide one tree
//! by [`work_stealing`].
//! A search of one share first finds its subtrees by a [`partition`]. [`Search`] moves between
//! these [`stages`].

mod beam;
mod branching;
mod budget;
mod clock;
mod dfs;
mod learning;
mod limits;
mod logarithm;
mod mirror;
mod options;
mod overlap;
mod part;
mod partition;
mod portfolio;
mod progress;
mod regions;
mod results;
mod resumable;
mod schedule;
mod setup;
mod stages;
mod steering;
mod strategy;
mod subtree;
mod threads;
mod work_stealing;
mod worker;

pub(crate) use beam::BeamShape;
pub use budget::{Budget, Halt};
pub use clock::Instant;
pub use limits::{Stop, Watch};
pub use options::{Objective, Options, Order};
pub use part::Part;
pub use progress::{Cancel, Progress};
pub use results::{Outcome, Step, Summary};
pub use stages::Search;
pub(crate) use threads::{side_by_side, useful_threads};
