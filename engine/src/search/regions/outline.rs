//! Choosing the regions.
//!
//! A set grows from one cell, always by the cell that adds fewest fills. Their number climbs to a *peak*,
//! which a listing must cross, and falls as the words are completed. The foot of each fall may end a region.

use fastrand::Rng;

use super::estimate::Estimate;
use super::root::Root;
use crate::search::limits::{Stop, Watch};

/// A region has at most its peak over this many fills. With more, the rest of the search finds one cheaply.
const MIN_FALL: f64 = 32.0;

/// Beyond these, a set is too loose or too large to list.
const MAX_PEAK: f64 = 1e15;
const MAX_FILLS: f64 = 1.3e8;
const MAX_CELLS: usize = 128;

/// A set with fewer fills than this most likely has none, and a larger one would be no better.
const NO_FILLS: f64 = 0.01;

/// Of two regions, the larger is preferred only if each further cell divides the fills by this.
const BULK: f64 = 1.4;

/// A cell is left out unless it divides the fills by this. It would only tie the region to others.
const MIN_USE: f64 = 1.1;

/// Sets that may be regions.
pub(super) struct Outlines {
    estimate: Estimate,
    /// The order in which each set grew.
    orders: Vec<Vec<u32>>,
    /// The best is last.
    feet: Vec<Foot>,
    trims: bool,
}

/// The first `size` cells of an order.
struct Foot {
    order: usize,
    size: usize,
    /// The lower, the better.
    cost: f64,
}

impl Outlines {
    pub(super) fn new(root: &Root, watch: &Watch) -> Result<Self, Stop> {
        let estimate = Estimate::new(root, watch)?;
        let (mut orders, mut feet) = (Vec::new(), Vec::new());
        for (seed, _) in (0..).zip(&estimate.slots).filter(|(_, slots)| slots.len() > 1) {
            watch.check()?;
            let mut set = Set::new(root, &estimate);
            let fills = set.grow_from(seed);
            let (mut peak, mut bulk) = (1.0, 1.0);
            for (at, &count) in fills.iter().enumerate() {
                (peak, bulk) = (count.max(peak), bulk * BULK);
                let is_least = fills[at.saturating_sub(2)..].iter().take(5).all(|&it| it >= count);
                if (is_least || count < NO_FILLS) && count < MAX_FILLS && count * MIN_FALL <= peak {
                    let cost = count.max(NO_FILLS) * bulk;
                    feet.push(Foot { order: orders.len(), size: at + 1, cost });
                }
            }
            orders.push(set.cells);
        }
        feet.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        Ok(Self { estimate, orders, feet, trims: true })
    }

    /// Makes a region of any set at all, in a random order, for tests.
    pub(super) fn take_any(&mut self, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let sizes =
            |(order, cells): (usize, &Vec<u32>)| (1..=cells.len()).map(move |size| (order, size));
        let sets = self.orders.iter().enumerate().flat_map(sizes);
        self.feet = sets.map(|(order, size)| Foot { order, size, cost: rng.f64() }).collect();
        self.feet.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.trims = false;
    }

    /// The best region that overlaps little with those `taken`, and is not mostly within one that turned
    /// out `loose`. Its cells are in the order that they joined, so its heart comes first.
    pub(super) fn next(
        &mut self,
        root: &Root,
        taken: &[&[u32]],
        loose: &[Vec<u32>],
    ) -> Option<Vec<u32>> {
        for at in (0..self.feet.len()).rev() {
            let Foot { order, size, .. } = self.feet[at];
            let cells = &self.orders[order][..size];
            if taken.iter().any(|other| 3 * in_common(cells, other) > other.len().min(size)) {
                continue;
            }
            let cells = cells.to_vec();
            self.feet.remove(at);
            let mut set = Set::new(root, &self.estimate);
            cells.iter().for_each(|&cell| set.add(cell));
            if self.trims {
                set.trim();
            }
            if !set.cells.is_empty()
                && !loose.iter().any(|other| 4 * in_common(&set.cells, other) > 3 * set.cells.len())
            {
                return Some(set.cells);
            }
        }
        None
    }
}

/// How many of `cells` are in `region`, which is in order.
fn in_common(cells: &[u32], region: &[u32]) -> usize {
    cells.iter().filter(|cell| region.binary_search(cell).is_ok()).count()
}

/// Some cells, with an estimate of their fills.
struct Set<'a> {
    root: &'a Root,
    estimate: &'a Estimate,
    cells: Vec<u32>,
    /// By slot: how many of its cells are in the set.
    covered: Vec<usize>,
    fills: f64,
}

impl<'a> Set<'a> {
    fn new(root: &'a Root, estimate: &'a Estimate) -> Self {
        let covered = vec![0; root.network.slots.len()];
        Self { root, estimate, cells: Vec::new(), covered, fills: 1.0 }
    }

    /// Returns the fills after each cell.
    fn grow_from(&mut self, seed: u32) -> Vec<f64> {
        // The border has the cells that share a slot with the set.
        let (mut border, mut fills) = (vec![seed], Vec::new());
        while self.fills < MAX_PEAK && self.cells.len() < MAX_CELLS {
            let factors = border.iter().map(|&cell| self.estimate.factor(cell, &self.covered));
            let Some((next, _)) =
                factors.enumerate().min_by(|one, other| one.1.total_cmp(&other.1))
            else {
                break;
            };
            let cell = border.swap_remove(next);
            for &slot in
                self.estimate.slots[cell as usize].iter().filter(|&&it| self.covered[it] == 0)
            {
                for &other in &self.root.network.slots[slot].cells {
                    if self.root.is_open(other) && other != cell && !border.contains(&other) {
                        border.push(other);
                    }
                }
            }
            self.add(cell);
            fills.push(self.fills);
        }
        fills
    }

    /// Takes out the cells that rule out next to nothing.
    fn trim(&mut self) {
        let mut at = self.cells.len();
        while at > 0 {
            at -= 1;
            let before = self.fills;
            let cell = self.remove(at);
            if self.fills > MIN_USE * before {
                self.add(cell);
                self.cells[at..].rotate_right(1);
            } else {
                at = self.cells.len();
            }
        }
    }

    fn add(&mut self, cell: u32) {
        self.fills *= self.estimate.factor(cell, &self.covered);
        self.estimate.slots[cell as usize].iter().for_each(|&slot| self.covered[slot] += 1);
        self.cells.push(cell);
    }

    fn remove(&mut self, at: usize) -> u32 {
        let cell = self.cells.remove(at);
        self.estimate.slots[cell as usize].iter().for_each(|&slot| self.covered[slot] -= 1);
        self.fills /= self.estimate.factor(cell, &self.covered);
        cell
    }
}
