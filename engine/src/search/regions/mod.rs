//! Listing the fills of a hard model's tight regions, each alone.
//!
//! A *region* is a set of cells with few fills that are dear to find, such as a stack of long words. A
//! plain search finds them again under every fill of another region, so the costs multiply. If each is
//! listed once and posted as a table, the costs add. This is tree clustering (Dechter and Pearl, "Tree
//! clustering for constraint networks", 1989), with the clusters chosen by their estimated fills.
//!
//! An [`estimate`] of any set's fills gives the regions' [`outline`]s. Each has a [`lister`], and a
//! [`join`] searches the whole model with their [`fills`]. One [`search`] holds them all.

mod estimate;
mod fills;
mod join;
mod lister;
mod outline;
mod root;
mod search;

pub(super) use fills::Lists;
pub(super) use search::RegionSearch;
