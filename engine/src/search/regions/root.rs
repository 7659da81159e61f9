//! What a search's assumptions leave of the model, before any choice.

use std::sync::Arc;

use crate::constraints::Slot;
use crate::problem::{Assumption, Assumptions, Constraint, Domain};
use crate::propagation::{Network, Space};
use crate::search::setup::Setup;
use crate::store::Propagator;

pub(super) struct Root {
    pub(super) network: Arc<Network>,
    /// By cell, after propagation.
    pub(super) domains: Vec<Domain>,
    /// By slot: how many of its table's first rows reach its floor. It is 0 if the slot is off.
    rows: Vec<u32>,
    switched_off: Vec<Constraint>,
}

impl Root {
    /// Gives `None` if propagation alone shows that there is no solution.
    pub(super) fn new(setup: &Setup) -> Option<Self> {
        let mut space = Space::new(&setup.network, setup.simd);
        space.set_up(&setup.assumptions, false).ok()?;
        let rows = (0..setup.network.slots.len()).map(|slot| space.word_count(slot)).collect();
        let switched_off = setup.assumptions.iter().filter_map(|assumption| match *assumption {
            Assumption::Off(constraint) => Some(constraint),
            Assumption::Holds(_) | Assumption::Floor(..) => None,
        });
        Some(Self {
            network: Arc::clone(&setup.network),
            domains: space.domains_under(&setup.assumptions)?.0,
            rows,
            switched_off: switched_off.collect(),
        })
    }

    pub(super) fn is_open(&self, cell: u32) -> bool {
        self.domains[cell as usize].len() > 1
    }

    /// The slots that are on and have this cell.
    pub(super) fn slots_on(&self, cell: u32) -> impl Iterator<Item = usize> {
        let places = self.network.layout.watchers[cell as usize].places.iter();
        places.map(|place| place.slot as usize).filter(|&slot| self.rows[slot] > 0)
    }

    /// The slots that are on and have any of `cells`, in order.
    fn slots_around(&self, cells: &[u32]) -> Vec<usize> {
        let mut slots = Vec::from_iter(cells.iter().flat_map(|&cell| self.slots_on(cell)));
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    /// The rows of its table that a slot may take.
    pub(super) fn live_rows(&self, slot: usize) -> Vec<usize> {
        let Slot { table, cells, .. } = &self.network.slots[slot];
        let mut rows = Vec::from_iter(0..self.rows[slot] as usize);
        for (position, &cell) in cells.iter().enumerate() {
            let domain = &self.domains[cell as usize];
            rows.retain(|&row| domain.contains(table.letter(row, position)));
        }
        rows
    }

    /// The relaxation that concerns only `cells`, which must be open and in order. A slot that leaves
    /// them is projected on them, and any other constraint that leaves them is switched off.
    pub(super) fn restricted_to(&self, cells: &[u32]) -> (Network, Assumptions) {
        let is_inside = |cell: u32| cells.binary_search(&cell).is_ok();
        let is_known = |cell: u32| is_inside(cell) || !self.is_open(cell);
        let restrict = |index: usize| {
            let slot = &self.network.slots[index];
            let live = slot.table.select(&self.live_rows(index));
            if slot.cells.iter().all(|&cell| is_known(cell)) {
                let whole = Slot::new(slot.constraint, slot.cells.clone(), Arc::new(live), 0);
                return Slot { distinct: slot.distinct, ..whole };
            }
            let inside = (0..slot.cells.len()).filter(|&at| is_inside(slot.cells[at]));
            let (positions, cells): (Vec<_>, _) = inside.map(|at| (at, slot.cells[at])).unzip();
            Slot::new(slot.constraint, cells, Arc::new(live.project(&positions, 0)), 0)
        };
        let network =
            self.network.part(self.slots_around(cells).into_iter().map(restrict).collect(), cells);
        let mut assumptions = Assumptions::new();
        for (constraint, propagator) in self.network.propagator_constraints() {
            let mut scope = propagator.scope().iter().map(|cell| cell.0.index);
            if self.switched_off.contains(&constraint) || !scope.all(is_known) {
                assumptions = assumptions.switch_off(constraint);
            }
        }
        for (cell, domain) in self.domains.iter().enumerate().filter(|(_, it)| it.len() == 1) {
            assumptions =
                domain.iter().fold(assumptions, |all, it| all.fix(network.cell(cell), it));
        }
        (network, assumptions)
    }

    /// Whether all that `later` allows in `cells` is among their fills here.
    pub(super) fn covers(&self, later: &Self, cells: &[u32]) -> bool {
        let is_within =
            |cell: usize| later.domains[cell].iter().all(|it| self.domains[cell].contains(it));
        let slot_is_within = |slot: usize| {
            (1..=self.rows[slot]).contains(&later.rows[slot])
                && self.network.slots[slot].cells.iter().all(|&cell| is_within(cell as usize))
        };
        let propagator_is_within = |(constraint, propagator): (Constraint, &dyn Propagator)| {
            self.switched_off.contains(&constraint)
                || !later.switched_off.contains(&constraint)
                    && propagator.scope().iter().all(|cell| is_within(cell.index()))
        };
        self.slots_around(cells).into_iter().all(slot_is_within)
            && self.network.propagator_constraints().all(propagator_is_within)
    }
}
