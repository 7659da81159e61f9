//! Listing the fills of one region, the likeliest first, on all threads.
//!
//! A list is of use before it is complete, if its fills come early and differ. So no worker stays long in
//! one corner of the tree. It *dives* by belief propagation, lists what is near for a while, and then puts
//! its larger untried branches on the *frontier*, from which the one that promises most is taken next.
//! That is as varied as restarting, but nothing is searched twice.

use std::sync::Arc;

use super::fills::Fills;
use super::root::Root;
use crate::search::dfs::Dfs;
use crate::search::limits::{Limits, Stop};
use crate::search::resumable::{Effort, Event, Resumable};
use crate::search::setup::Setup;
use crate::search::strategy::Strategy;
use crate::search::subtree::Subtree;

/// The nodes of a dive. Half a round is then spent near it.
const DIVE: u64 = 16;

/// A region is too loose to be worth listing if it has more fills than this, or if many come cheaply.
const MAX_FILLS: usize = 200_000;
const MANY_FILLS: usize = 1000;
const MIN_WORK_PER_FILL: u64 = 5000;

/// With so many subtrees waiting, workers finish their own, so that memory stays flat.
const MAX_FRONTIER: usize = 10_000;

pub(super) struct Lister {
    setup: Setup,
    pub(super) fills: Fills,
    divers: Vec<Diver>,
    frontier: Vec<Subtree>,
}

/// One worker, and its share of a round.
struct Diver {
    dfs: Dfs,
    /// The most promising is last.
    subtrees: Vec<Subtree>,
    /// The nodes at which its dive ends, and the work at which it moves on.
    dive_end: u64,
    stay_end: u64,
    /// The fraction of the tree that it had covered when its stay began.
    covered: f64,
    found: Vec<u16>,
}

impl Lister {
    pub(super) fn new(root: &Root, cells: Vec<u32>, whole: &Setup) -> Self {
        let fills = Fills::new(root, cells);
        let (network, assumptions) = root.restricted_to(&fills.region);
        let setup = Setup { network: Arc::new(network), assumptions, ..whole.without_progress() };
        let diver = |number| Diver {
            dfs: Dfs::new(&setup, number),
            subtrees: Vec::new(),
            dive_end: 0,
            stay_end: 0,
            covered: 0.0,
            found: Vec::new(),
        };
        let divers = (0..=setup.options.extra_threads).map(diver).collect();
        Self { setup, fills, divers, frontier: vec![Subtree::WHOLE_TREE] }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.frontier.is_empty() && self.divers.iter().all(|diver| diver.dfs.is_idle())
    }

    pub(super) fn effort(&self) -> Effort {
        self.divers.iter().map(|diver| diver.dfs.effort()).sum()
    }

    pub(super) fn is_loose(&self) -> bool {
        let fills = self.fills.len();
        fills > MAX_FILLS
            || fills > MANY_FILLS && self.effort().work < MIN_WORK_PER_FILL * fills as u64
    }

    /// An estimate, from the part of the tree that is done.
    pub(super) fn work_left(&self) -> f64 {
        let covered: f64 = self.divers.iter().map(|diver| diver.dfs.polling.covered).sum();
        self.effort().work as f64 * (1.0 - covered) / covered.max(1e-9)
    }

    /// Gives each thread `work`. They share the frontier out beforehand, so the clock has no say.
    pub(super) fn run_round(&mut self, limits: &mut Limits<'_>, work: u64) -> Result<(), Stop> {
        let (count, may_leave) = (self.divers.len(), self.frontier.len() < MAX_FRONTIER);
        while self.frontier.len() < 2 * count
            && let Some(subtree) = self.divers.iter_mut().find_map(|diver| diver.dfs.split())
        {
            self.frontier.push(subtree);
        }
        self.frontier.sort_by(|one, other| one.fraction.total_cmp(&other.fraction));
        for (rank, subtree) in (0..self.frontier.len()).rev().zip(self.frontier.drain(..)) {
            self.divers[rank % count].subtrees.push(subtree);
        }
        let (setup, columns) = (&self.setup, &self.fills.columns);
        let ends = limits.share_among(&mut self.divers, |diver, limits| {
            diver.take_turn(setup, columns, limits, work, may_leave)
        });
        for diver in &mut self.divers {
            self.frontier.append(&mut diver.subtrees);
            self.fills.values.append(&mut diver.found);
        }
        ends.map(drop)
    }
}

impl Diver {
    fn take_turn(
        &mut self,
        setup: &Setup,
        columns: &[u32],
        limits: &mut Limits<'_>,
        work: u64,
        may_leave: bool,
    ) -> Result<(), Stop> {
        let end = self.dfs.space.work + work;
        while self.dfs.space.work < end {
            if self.dfs.is_idle() {
                let Some(subtree) = self.subtrees.last() else { break };
                self.dfs.enter(setup, subtree, limits.watch)?;
                self.subtrees.pop();
                self.dive_end = self.dfs.nodes + DIVE;
                self.begin_stay(work);
            } else if self.dfs.space.work >= self.stay_end {
                if may_leave {
                    self.leave_large_branches();
                }
                self.begin_stay(work);
            }
            let dive_left = self.dive_end.saturating_sub(self.dfs.nodes);
            let (strategy, nodes) = if dive_left > 0 {
                (Strategy::DIVE, limits.nodes.min(dive_left))
            } else {
                (Strategy::LIST, limits.nodes)
            };
            self.dfs.follow(strategy);
            let mut slice = Limits { watch: limits.watch, nodes };
            let event = self.dfs.run_slice(setup, &mut slice, end.min(self.stay_end));
            limits.nodes -= nodes - slice.nodes;
            match event {
                Ok(Event::Solution) => {
                    let store = &self.dfs.space.store;
                    self.found.extend(columns.iter().map(|&cell| store.letter(cell) as u16));
                    self.dfs.take_solution(false);
                }
                Err(why) if why != Stop::WorkLimit || limits.nodes == 0 => return Err(why),
                _ => {}
            }
        }
        Ok(())
    }

    fn begin_stay(&mut self, round: u64) {
        (self.stay_end, self.covered) = (self.dfs.space.work + round / 2, self.dfs.polling.covered);
    }

    /// Gives up the branches that seem larger than what this stay has covered. A smaller one is not
    /// worth the cost of coming back to.
    fn leave_large_branches(&mut self) {
        let least = self.dfs.polling.covered - self.covered;
        while let Some(subtree) = self.dfs.split_above(least) {
            let place = self.subtrees.partition_point(|other| other.fraction < subtree.fraction);
            self.subtrees.insert(place, subtree);
        }
    }
}
