//! Phase saving, so that a restart undoes only the failing region (Pipatsrisawat and Darwiche, "A
//! lightweight component caching scheme for satisfiability solvers", 2007).
//!
//! A large model has several hard regions, and a plain restart throws away the ones that are done.
//! This keeps the fullest partial assignment seen, and after a restart first puts back its values,
//! but for those around the latest failures. They are ordinary choices, so the search stays
//! complete.

use fastrand::Rng;

use super::arg_min::ArgMin;
use super::weighted_degree::WeightedDegree;
use crate::problem::Cell;
use crate::propagation::Space;
use crate::search::strategy::Reach;

pub(super) struct PhaseSaving {
    /// The fixed cells of the fullest assignment, and its number of open crossings.
    kept: Vec<(Cell, usize)>,
    open: f32,
    /// The values still to put back in this run, the last first.
    replay: Vec<(Cell, usize)>,
}

/// A restart frees at least this many cells, and now and then all.
const MIN_FREED: f32 = 30.0;

/// How many more open crossings the kept assignment seems to have after each restart, so that a
/// hopeless one is let go.
const FADING: f32 = 0.5;

impl PhaseSaving {
    pub(super) fn new() -> Self {
        Self { kept: Vec::new(), open: f32::INFINITY, replay: Vec::new() }
    }

    /// Keeps the present assignment, which has `open` open crossings, if it is the fullest.
    #[inline]
    pub(super) fn offer(&mut self, space: &Space, open: usize) {
        // In a large model it must be fuller by a margin, as copying it after every choice would
        // cost more than the search.
        let margin = 2 * (space.network.scale() as usize - 1);
        if ((open + margin) as f32) < self.open {
            self.open = open as f32;
            let cells =
                space.network.cell_order.iter().rev().map(|&cell| space.cell(cell as usize));
            self.kept.clear();
            self.kept.extend(cells.filter_map(|cell| Some((cell, space.store.value(cell)?))));
        }
    }

    /// Plans the run that follows a restart: frees a region of random size around an unassigned
    /// cell that has failed often, and queues the other kept values.
    pub(super) fn plan(
        &mut self,
        space: &Space,
        weights: &WeightedDegree,
        reach: Reach,
        rng: &mut Rng,
    ) {
        let network = &space.network;
        let mut hotspot = ArgMin::new();
        let mut is_kept = vec![false; network.cell_count()];
        self.kept.iter().for_each(|(cell, _)| is_kept[cell.index()] = true);
        for cell in (0..network.cell_count()).filter(|&cell| !is_kept[cell]) {
            hotspot.offer(-weights.of(cell) * rng.f32(), cell);
        }
        let Some(hotspot) = hotspot.item else { return };
        // A hard place may need much room, but a large model cannot afford to lose much.
        let draw = rng.f32();
        let part = match if network.scale() > 1 { Reach::Near } else { reach } {
            Reach::Near => draw * draw,
            Reach::Even => draw,
            Reach::Far => draw.sqrt(),
        };
        let size = MIN_FREED + part * network.cell_count() as f32;
        for freed in network.graph.neighbourhood(&[hotspot], size as usize, rng) {
            is_kept[freed] = false;
        }
        self.replay.clear();
        self.replay.extend(self.kept.iter().filter(|(cell, _)| is_kept[cell.index()]));
        self.open += FADING;
    }

    /// The next saved value that is still possible, and not yet forced.
    #[inline]
    pub(super) fn next(&mut self, space: &Space) -> Option<(Cell, usize)> {
        while let Some((cell, value)) = self.replay.pop() {
            if !space.store.is_fixed(cell) && space.store.contains(cell, value) {
                return Some((cell, value));
            }
        }
        None
    }
}
