//! The members of a beam, and moving one space from each to the next.
//!
//! A member is only its values for the cells decided so far. In sorted order, neighbours share long
//! prefixes, as in a trie. So the space keeps a level at each fork, and propagates once for each branch.

use crate::problem::Cell;
use crate::propagation::Space;
use crate::search::limits::{Stop, Watch};
use crate::search::resumable::settle;
use crate::store::{Conflict, Failure};

pub(super) struct Trie {
    cells: Vec<Cell>,
    members: Vec<Vec<usize>>,
    /// By member: the length of the prefix that it shares with the one before.
    shared: Vec<usize>,
    /// The values that the space stands under, and how many of them each of its levels ends with.
    standing: Vec<usize>,
    levels: Vec<usize>,
}

fn shared_prefix(one: &[usize], other: &[usize]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl Trie {
    /// One member, which is the root.
    pub(super) fn new() -> Self {
        let (cells, standing, levels) = Default::default();
        Self { cells, members: vec![Vec::new()], shared: vec![0], standing, levels }
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    /// Replaces the members by `children`, in order: each is a member, and its value for `cell`.
    pub(super) fn grow(&mut self, cell: Cell, children: impl Iterator<Item = (usize, usize)>) {
        self.cells.push(cell);
        let child =
            |(parent, value): (usize, usize)| [&self.members[parent][..], &[value]].concat();
        self.members = children.map(child).collect();
        let shared = self.members.windows(2).map(|pair| shared_prefix(&pair[0], &pair[1]));
        self.shared = [0].into_iter().chain(shared).collect();
    }

    /// Moves the space to a member. Returns whether that survives: propagation is lazy, so it may find
    /// more than it did before.
    pub(super) fn go_to(
        &mut self,
        space: &mut Space,
        member: usize,
        watch: &Watch,
    ) -> Result<bool, Stop> {
        let values = &self.members[member];
        let kept = shared_prefix(&self.standing, values);
        self.levels.retain(|&end| end <= kept);
        self.standing.truncate(self.levels.last().copied().unwrap_or(0));
        space.backtrack_to(1 + self.levels.len());
        space.work += 50 + values.len() as u64;

        // Where later members leave this one's path, the deepest first.
        let mut forks = vec![values.len()];
        for &fork in self.shared[member + 1..].iter().take_while(|&&it| it > self.standing.len()) {
            if forks.last().is_some_and(|&last| fork < last) {
                forks.push(fork);
            }
        }
        for end in forks.into_iter().rev() {
            let branch = self.standing.len()..end;
            space.push();
            let fixed =
                branch.clone().try_for_each(|at| space.store.fix(self.cells[at], values[at]));
            let outcome =
                fixed.map_err(|Conflict| Failure::Assumed).and_then(|()| space.propagate());
            if settle(space, outcome, watch)?.is_err() {
                return Ok(false);
            }
            if !branch.is_empty() {
                self.standing.extend(&values[branch]);
                self.levels.push(end);
            }
        }
        Ok(true)
    }
}
