//! The domains during a search, the trail that restores them, the propagation queue, and the two
//! traits by which a plugin reads and narrows them.

mod brancher;
mod conflict;
mod deduce;
mod domains;
mod layout;
mod propagator;
mod queue;
mod reasons;
mod trail;
mod waking;

pub use brancher::Brancher;
pub use conflict::Conflict;
pub(crate) use conflict::Failure;
pub use domains::Store;
pub(crate) use layout::{Layout, Place, Subscription, Watchers};
pub use propagator::Propagator;
pub(crate) use queue::Queue;
pub(crate) use reasons::{Deduction, Reasons};
pub use waking::{Event, Priority};
