//! Constraints on the nodes or edges that are chosen in a [`Graph`](crate::Graph).

mod connected;
mod cuts;
mod ownership;
mod regions;
mod single_loop;

pub(crate) use connected::Connected;
pub(crate) use regions::Regions;
pub(crate) use single_loop::SingleLoop;
