//! The fills of a region, as far as the rest of the model can see them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::root::Root;
use crate::constraints::Slot;
use crate::words::Table;
use crate::words::kernel::{LANES, MAX_COLUMNS};

/// The most complete lists that a search keeps.
const MAX_LISTS: usize = 16;

pub(super) struct Fills {
    /// The region's cells, in order.
    pub(super) region: Vec<u32>,
    /// The cells that the rows have values for.
    pub(super) columns: Vec<u32>,
    /// The rows, end to end.
    pub(super) values: Vec<u16>,
}

impl Fills {
    /// An empty list. Its columns are as many of the region's cells as the kernel takes, first those
    /// that share a slot with most open cells outside it. The slots soon give the others their values.
    pub(super) fn new(root: &Root, mut columns: Vec<u32>) -> Self {
        let mut region = columns.clone();
        region.sort_unstable();
        let is_outside = |cell: &&u32| root.is_open(**cell) && region.binary_search(cell).is_err();
        let seen_by = |&cell: &u32| {
            let slots = root.slots_on(cell);
            Reverse(
                slots.flat_map(|slot| &root.network.slots[slot].cells).filter(is_outside).count(),
            )
        };
        columns.sort_by_cached_key(seen_by);
        columns.truncate(LANES * MAX_COLUMNS);
        Self { region, columns, values: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.values.len() / self.columns.len()
    }

    /// The constraint that the region has one of these fills.
    pub(super) fn to_slot(&self, root: &Root) -> Slot {
        let table = Table::of_fills(self.columns.len(), &self.values);
        // A list is no constraint of the model, so it borrows the handle of one of its slots.
        let first = root.slots_on(self.columns[0]).next().expect("a region's cells are in slots");
        let constraint = root.network.slots[first].constraint;
        Slot { is_region: true, ..Slot::new(constraint, self.columns.clone(), Arc::new(table), 0) }
    }
}

/// All the fills of one region.
pub(super) struct List {
    pub(super) root: Arc<Root>,
    pub(super) region: Vec<u32>,
    pub(super) slot: Slot,
}

/// The complete lists of one search. Each serves again under any assumptions that allow its region no more.
#[derive(Default)]
pub(in crate::search) struct Lists(Vec<Arc<List>>);

impl Lists {
    pub(in crate::search) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn valid_at(&self, root: &Root) -> Vec<Arc<List>> {
        self.0.iter().filter(|list| list.root.covers(root, &list.region)).cloned().collect()
    }

    /// The earliest lists are kept, as tactics start with their weakest assumptions.
    pub(super) fn keep(&mut self, list: &Arc<List>) {
        self.0.truncate(MAX_LISTS - 1);
        self.0.push(Arc::clone(list));
    }
}
