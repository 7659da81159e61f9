//! Finding the subtrees that belong to one share, with no communication between shares.
//!
//! This is static decomposition into many more subproblems than workers, as in Régin, Rezgui and
//! Malapert, "Embarrassingly parallel search", 2013, but applied recursively. The tree is split
//! until no subtree is estimated at more than a small fraction of the whole, and the subtrees are
//! dealt to a few groups of shares. Each group splits its own again and deals them to smaller
//! groups, until a group is one share.
//!
//! A share follows only its own groups, so its cost grows with the logarithm of the number of
//! shares. All the shares in a group have done exactly the same until then, so they agree on the
//! deal.

use std::collections::VecDeque;

use super::dfs::{Dfs, Probe};
use super::limits::{Limits, Stop};
use super::part::Part;
use super::setup::Setup;
use super::subtree::{Decision, Subtree};
use crate::problem::Cell;
use crate::propagation::Space;
use crate::store::Place;

/// How many groups one deal makes.
const GROUPS: u32 = 4;

/// A subtree is split if it is over this fraction of all that is to be dealt. Smaller ones even the
/// shares out, but every share then replays more of the costly nodes near the root.
const MAX_FRACTION: f64 = 1.0 / 40.0;

/// Passes over the subtrees before a deal. Only a deep tree with few live branches needs more.
const MAX_PASSES: u32 = 64;

/// The most words of a slot that an estimate looks at.
const SAMPLE: usize = 512;

pub(super) struct Partition {
    /// This share's place, from 0, in the group that holds the subtrees, and that group's size.
    place: u32,
    shares: u32,
    /// The subtrees that this pass has looked at, and those that it has yet to. Both are in the
    /// order of the tree, which keeps the way from each to the next short. One that is a solution
    /// has a fraction of 0.
    passed: Vec<Subtree>,
    ahead: VecDeque<Subtree>,
    /// What a subtree's fraction must exceed to be split in this pass.
    threshold: f64,
    passes: u32,
}

impl Partition {
    /// `worker` must be given to every [`Self::run`], and do nothing else meanwhile.
    pub(super) fn new(part: Part, worker: &mut Dfs) -> Self {
        worker.forget();
        Self {
            place: part.number() - 1,
            shares: part.parts(),
            passed: vec![Subtree::WHOLE_TREE],
            ahead: VecDeque::new(),
            threshold: 0.0,
            passes: 0,
        }
    }

    /// Gives the share's subtrees, in reverse order. After a stop it can go on.
    pub(super) fn run(
        &mut self,
        worker: &mut Dfs,
        setup: &Setup,
        limits: &mut Limits<'_>,
    ) -> Result<Vec<Subtree>, Stop> {
        while self.shares > 1 {
            match self.ahead.front() {
                Some(subtree) if subtree.fraction > self.threshold => {
                    limits.watch.check()?;
                    limits.nodes = limits.nodes.checked_sub(1).ok_or(Stop::WorkLimit)?;
                    let probe = worker.probe(setup, subtree, limits.watch)?;
                    self.divide_next(probe, worker);
                }
                Some(_) => self.passed.extend(self.ahead.pop_front()),
                None => self.end_pass(),
            }
        }
        let total = self.total().max(f64::MIN_POSITIVE);
        self.passed.iter_mut().for_each(|subtree| subtree.fraction /= total);
        Ok(self.passed.drain(..).rev().collect())
    }

    fn total(&self) -> f64 {
        self.passed.iter().map(|subtree| subtree.fraction).sum()
    }

    /// Replaces the next subtree by one for each value of the cell that a listing would branch on.
    fn divide_next(&mut self, probe: Probe, worker: &Dfs) {
        let Some(subtree) = self.ahead.pop_front() else { return };
        match probe {
            Probe::Dead => {}
            Probe::Solved => self.passed.push(Subtree { fraction: 0.0, ..subtree }),
            Probe::Open(cell) => {
                let has_twin = worker.twin_of(cell, &subtree.path).is_some();
                let (mut path, mut later, mut children) = (subtree.path, 1.0, Vec::new());
                for (value, mut portion) in portions(&worker.space, cell) {
                    let decision = Decision { cell, value, holds: true };
                    let own_path = [&path[..], &[decision]].concat();
                    // A twin has this value or a later one.
                    if has_twin {
                        path.push(decision.opposite());
                        later = f64::max(later - portion, 0.0);
                        portion *= portion + 2.0 * later;
                    }
                    children.push(Subtree { path: own_path, fraction: subtree.fraction * portion });
                }
                children.into_iter().rev().for_each(|child| self.ahead.push_front(child));
            }
        }
    }

    /// Starts another pass if some subtree is still too large, and otherwise deals. Dead ends lower
    /// the total, so a narrow tree is followed down to where it widens.
    fn end_pass(&mut self) {
        self.threshold = self.total() * MAX_FRACTION;
        // A pass replays much of the tree, so a few dead ends are not worth another.
        let tolerated = if self.passes == 0 { self.threshold } else { 2.0 * self.threshold };
        if self.passes < MAX_PASSES
            && self.passed.iter().any(|subtree| subtree.fraction > tolerated)
        {
            self.passes += 1;
            self.ahead.extend(self.passed.drain(..));
        } else {
            self.passes = 0;
            self.deal(self.shares.min(GROUPS));
        }
    }

    /// Gives each subtree in turn to the group with least load for its size, and keeps this share's
    /// group's. Neighbours thus go to different groups, and an error in their estimate is spread
    /// evenly.
    fn deal(&mut self, groups: u32) {
        let size = |group: u32| (self.shares - group).div_ceil(groups);
        let own = self.place % groups;
        // Each group's load and number of subtrees. The number breaks ties, as solutions weigh
        // nothing.
        let mut loads = vec![(0.0, 0); groups as usize];
        self.passed.retain(|subtree| {
            let is_lighter = |group: u32, other: u32| loads[group as usize] < loads[other as usize];
            let group =
                (1..groups).fold(0, |best, next| if is_lighter(next, best) { next } else { best });
            let (load, subtrees) = &mut loads[group as usize];
            *load += subtree.fraction / f64::from(size(group));
            *subtrees += 1;
            group == own
        });
        (self.place, self.shares) = (self.place / groups, size(own));
    }
}

/// Each value of `cell`, with an estimate of its part in the work below: in proportion to the
/// words that it leaves in each of two slots, to the power of 3/4.
fn portions(space: &Space, cell: Cell) -> Vec<(usize, f64)> {
    let mut weights = vec![1.0; space.store.max(cell) + 1];
    let places = space.store.layout.watchers[cell.index()].places.iter();
    for &Place { slot, position } in
        places.filter(|place| space.word_count(place.slot as usize) > 0).take(2)
    {
        // A letter that the sample misses is rare, not absent.
        let mut words = vec![0.5; weights.len()];
        let live = space.word_count(slot as usize);
        for rank in (0..live).step_by((live as usize).div_ceil(SAMPLE)) {
            let letter = space.letter_at(slot as usize, rank, position as usize);
            if let Some(count) = words.get_mut(letter) {
                *count += 1.0;
            }
        }
        // Unlike `powf`, a square root is the same on every machine.
        let damped = |words: f64| words.sqrt() * words.sqrt().sqrt();
        weights.iter_mut().zip(words).for_each(|(weight, words)| *weight *= damped(words));
    }
    let total: f64 = space.store.values(cell).map(|value| weights[value]).sum();
    space.store.values(cell).map(|value| (value, weights[value] / total)).collect()
}
