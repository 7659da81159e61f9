//! The chosen nodes of a graph fall into regions, each with one *seed* and of that seed's size.
//!
//! A breadth-first search from each region, as far as it has nodes still to gain, finds where it may
//! grow. A node that no region can reach is ruled out. A region with just enough room takes all of it,
//! and one with a single way out takes that. Full consistency would be NP-hard.

use std::collections::VecDeque;

use crate::problem::{Cell, Graph, Literal};
use crate::store::{Conflict, Priority, Propagator, Store};

pub(crate) struct Regions {
    pub(super) graph: Graph,
    /// By node.
    pub(super) chosen: Vec<Literal>,
    /// A node and a size.
    pub(super) seeds: Vec<(usize, usize)>,
    scope: Vec<Cell>,
}

/// Where a region is, and may yet be.
pub(super) struct Reach {
    /// The chosen nodes that are joined to its seed.
    pub(super) members: Vec<usize>,
    /// Each other node that it may gain, with the fewest that it must gain to do so, nearest first.
    pub(super) room: Vec<(usize, usize)>,
}

impl Regions {
    pub(crate) fn new(graph: Graph, chosen: Vec<Literal>, seeds: Vec<(usize, usize)>) -> Self {
        Self { graph, scope: chosen.iter().map(|literal| literal.cell).collect(), chosen, seeds }
    }

    /// The reach of each region. Fails if two have met, or one is too large.
    pub(super) fn reaches(&self, store: &Store) -> Result<Vec<Reach>, Conflict> {
        let truths = Vec::from_iter(self.chosen.iter().map(|&literal| store.truth(literal)));
        let mut owners = vec![None; truths.len()];
        let mut reaches = Vec::new();
        for (region, &(seed, size)) in self.seeds.iter().enumerate() {
            if owners[seed].replace(region).is_some() {
                return Err(Conflict);
            }
            let (mut members, mut done) = (vec![seed], 0);
            while let Some(&node) = members.get(done) {
                done += 1;
                let joined = self.graph.neighbours(node).filter(|&next| truths[next] == Some(true));
                members.extend(joined.filter(|&next| owners[next].replace(region).is_none()));
            }
            if members.len() > size {
                return Err(Conflict);
            }
            reaches.push(Reach { members, room: Vec::new() });
        }
        // By node: the last region that came to it.
        let mut visitors = owners.clone();
        for (region, (reach, &(_, size))) in reaches.iter_mut().zip(&self.seeds).enumerate() {
            let is_foreign = |node: usize| owners[node].is_some_and(|owner| owner != region);
            let mut queue = VecDeque::from_iter(reach.members.iter().map(|&node| (node, 0)));
            while let Some((node, gained)) = queue.pop_front()
                && reach.members.len() + gained < size
            {
                for next in self.graph.neighbours(node) {
                    if owners[next].is_none()
                        && visitors[next].replace(region) != Some(region)
                        && truths[next] != Some(false)
                        && !self.graph.neighbours(next).any(is_foreign)
                    {
                        queue.push_back((next, gained + 1));
                        reach.room.push((next, gained + 1));
                    }
                }
            }
        }
        Ok(reaches)
    }
}

impl Propagator for Regions {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        let is_chosen = |node: usize| self.chosen[node].holds(values[node]);
        let labels = self.graph.components_of_nodes(is_chosen);
        let mut sizes = vec![0; labels.len()];
        (0..labels.len()).filter(|&node| is_chosen(node)).for_each(|node| sizes[labels[node]] += 1);
        // Each seed uses its region up, so a second seed there finds none.
        let mut claim = |&(seed, size): &(usize, usize)| {
            is_chosen(seed) && std::mem::take(&mut sizes[labels[seed]]) == size && size > 0
        };
        self.seeds.iter().all(&mut claim) && sizes.iter().all(|&size| size == 0)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        self.seeds.iter().try_for_each(|&(seed, _)| store.enforce(self.chosen[seed]))?;
        let mut is_reached = vec![false; self.chosen.len()];
        for (Reach { members, room }, &(_, size)) in self.reaches(store)?.iter().zip(&self.seeds) {
            members.iter().for_each(|&node| is_reached[node] = true);
            room.iter().for_each(|&(node, _)| is_reached[node] = true);
            let spare = (members.len() + room.len()).checked_sub(size).ok_or(Conflict)?;
            let ways_out = room.iter().take_while(|&&(_, gained)| gained == 1).count();
            let needed = if spare == 0 { room.len() } else { usize::from(ways_out == 1) };
            room[..needed].iter().try_for_each(|&(node, _)| store.enforce(self.chosen[node]))?;
        }
        let mut unreached =
            self.chosen.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached);
        unreached.try_for_each(|(&chosen, _)| store.enforce(!chosen))
    }

    fn priority(&self) -> Priority {
        Priority::Late
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}
