//! The state of all the regions: which to list next, and which fills the joins have.

use std::cmp::Reverse;
use std::sync::Arc;

use super::fills::{List, Lists};
use super::join::Join;
use super::lister::Lister;
use super::outline::Outlines;
use super::root::Root;
use crate::constraints::Slot;
use crate::problem::Solution;
use crate::search::limits::{Limits, Stop, Watch};
use crate::search::resumable::Effort;
use crate::search::setup::Setup;

/// The most regions that are listed, and that are given up as loose.
const MAX_REGIONS: usize = 8;
const MAX_LOOSE: usize = 16;

/// The hopeful join is renewed each time the rounds of listing have grown by this factor.
const RENEWAL: f64 = 1.4;

pub(in crate::search) struct RegionSearch {
    root: Arc<Root>,
    /// The work of a round, on each thread.
    round: u64,
    outlines: Option<Outlines>,
    /// Each with its rounds, divided by its share.
    listers: Vec<(Lister, f64)>,
    lists: Vec<Arc<List>>,
    /// The regions that were given up.
    loose: Vec<Vec<u32>>,
    /// The join of the complete lists, if there are any.
    pub(in crate::search) exact: Option<Join>,
    /// The join of those and of `samples`: incomplete lists, the dearest to find a fill of first.
    hopeful: Option<Join>,
    samples: Vec<Slot>,
    /// Whether the hopeful join has shown that the samples are not enough.
    is_disappointed: bool,
    /// The rounds of listing so far, and after how many the hopeful join is next renewed.
    rounds: u64,
    next_renewal: u64,
}

impl RegionSearch {
    /// It starts with those of the `known` lists that hold under the assumptions. Gives `None` if
    /// propagation alone refutes those.
    pub(in crate::search) fn new(setup: &Setup, known: &Lists, round: u64) -> Option<Self> {
        let root = Arc::new(Root::new(setup)?);
        let lists = known.valid_at(&root);
        Some(Self {
            root,
            round,
            outlines: None,
            listers: Vec::new(),
            exact: join(setup, &lists, &[]),
            lists,
            loose: Vec::new(),
            hopeful: None,
            samples: Vec::new(),
            is_disappointed: false,
            rounds: 0,
            next_renewal: 0,
        })
    }

    pub(in crate::search) fn find_regions(
        &mut self,
        setup: &Setup,
        watch: &Watch,
    ) -> Result<(), Stop> {
        let mut outlines = Outlines::new(&self.root, watch)?;
        if setup.options.forces_regions {
            outlines.take_any(setup.options.seed);
        }
        self.outlines = Some(outlines);
        self.add_listers(setup);
        Ok(())
    }

    fn add_listers(&mut self, setup: &Setup) {
        while self.lists.len() + self.listers.len() < MAX_REGIONS && self.loose.len() < MAX_LOOSE {
            let listing = self.listers.iter().map(|(lister, _)| &lister.fills.region[..]);
            let taken = Vec::from_iter(listing.chain(self.lists.iter().map(|it| &it.region[..])));
            let next = |all: &mut Outlines| all.next(&self.root, &taken, &self.loose);
            let Some(cells) = self.outlines.as_mut().and_then(next) else { break };
            let pass = self.listers.iter().map(|&(_, pass)| pass).reduce(f64::min).unwrap_or(0.0);
            self.listers.push((Lister::new(&self.root, cells, setup), pass));
        }
    }

    pub(in crate::search) fn is_listing(&self) -> bool {
        !self.listers.is_empty()
    }

    pub(in crate::search) fn is_hopeful(&self) -> bool {
        self.hopeful.is_some()
    }

    pub(in crate::search) fn effort(&self) -> Effort {
        let joins = self.exact.iter().chain(&self.hopeful).map(Join::effort);
        joins.chain(self.listers.iter().map(|(lister, _)| lister.effort())).sum()
    }

    /// Gives a round to one lister. Those that are near their end, or have few fills, get the most.
    pub(in crate::search) fn list(&mut self, limits: &mut Limits<'_>) -> Result<(), Stop> {
        let next = self.listers.iter_mut().min_by(|one, other| one.1.total_cmp(&other.1));
        let Some((lister, pass)) = next else { return Ok(()) };
        self.rounds += 1;
        lister.run_round(limits, self.round)?;
        let rounds_left = (lister.work_left() / self.round as f64).clamp(1.0, 500.0);
        *pass += rounds_left * ((1 + lister.fills.len()) as f64).sqrt().sqrt();
        Ok(())
    }

    /// Gives a round to the hopeful join.
    pub(in crate::search) fn hope(
        &mut self,
        limits: &mut Limits<'_>,
    ) -> Result<Option<Solution>, Stop> {
        let Some(join) = &mut self.hopeful else { return Ok(None) };
        let finished = join.run(limits, self.round)?;
        self.is_disappointed = finished == Some(None);
        Ok(finished.flatten())
    }

    /// Acts on what the last round showed. Complete lists are added to those `known`.
    pub(in crate::search) fn take_stock(&mut self, setup: &Setup, known: &mut Lists) {
        let is_done = |(lister, _): &(Lister, f64)| lister.is_complete() || lister.is_loose();
        if let Some(at) = self.listers.iter().position(is_done) {
            let (lister, _) = self.listers.remove(at);
            self.retire(lister, setup, known);
        }
        let mut listers = Vec::from_iter(self.listers.iter().map(|(lister, _)| lister));
        if listers.is_empty() {
            self.samples.clear();
        } else if self.rounds >= self.next_renewal && listers.iter().all(|it| it.fills.len() > 0) {
            listers.sort_by_key(|it| Reverse(it.effort().work / it.fills.len() as u64));
            self.samples = listers.iter().map(|it| it.fills.to_slot(&self.root)).collect();
            self.next_renewal = (self.rounds as f64 * RENEWAL) as u64 + 4;
        } else if self.is_disappointed {
            // The region whose fills are cheapest is left to the search.
            self.samples.pop();
        } else {
            return;
        }
        self.is_disappointed = false;
        self.hopeful = None;
        if !self.samples.is_empty() {
            self.hopeful = join(setup, &self.lists, &self.samples);
        }
    }

    fn retire(&mut self, lister: Lister, setup: &Setup, known: &mut Lists) {
        if lister.is_complete() {
            let (root, slot) = (Arc::clone(&self.root), lister.fills.to_slot(&self.root));
            let list = Arc::new(List { root, region: lister.fills.region, slot });
            known.keep(&list);
            self.lists.push(list);
            self.exact = join(setup, &self.lists, &[]);
        } else {
            self.loose.push(lister.fills.region);
            self.add_listers(setup);
        }
    }
}

/// Gives `None` if there is no table to join.
fn join(setup: &Setup, lists: &[Arc<List>], samples: &[Slot]) -> Option<Join> {
    let tables = lists.iter().map(|list| &list.slot).chain(samples).cloned();
    (lists.len() + samples.len() > 0).then(|| Join::new(setup, tables))
}
