//! An automaton unrolled into layers, one for each cell, of *nodes*: a state, and the value read on the
//! way into it.

use super::propagator::Regular;
use crate::problem::{BLOCK_BITS, has_bit, ones};
use crate::store::Store;

/// A step of the automaton at one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub(super) to: usize,
    pub(super) value: usize,
    pub(super) from: usize,
}

impl Regular {
    /// By cell, in order: the steps that are on a way to acceptance. Gives `None` if that takes more
    /// than `has_room` allows.
    pub(super) fn unroll(
        &self,
        store: &Store,
        has_room: impl Fn(usize) -> bool,
    ) -> Option<Vec<Vec<Step>>> {
        let (mut layers, mut count) = (Vec::new(), 0);
        let mut reached = vec![0; self.accepting.len()];
        reached[0] = 1;
        for &cell in &self.cells {
            let (mut steps, mut next) = (Vec::new(), vec![0; reached.len()]);
            for step in self.moves.iter().filter(|step| store.contains(cell, step.value)) {
                let sources = reached[step.from] & step.sources;
                next[step.to] |= sources.rotate_left(step.rotation);
                steps.extend(ones(sources).map(|bit| Step {
                    to: step.to * BLOCK_BITS + (bit + step.rotation as usize) % BLOCK_BITS,
                    value: step.value,
                    from: step.from * BLOCK_BITS + bit,
                }));
            }
            count += steps.len();
            if !has_room(count) {
                return None;
            }
            layers.push(steps);
            reached = next;
        }
        let mut live = self.accepting.clone();
        for steps in layers.iter_mut().rev() {
            steps.retain(|step| has_bit(&live, step.to));
            steps.sort_unstable();
            live.fill(0);
            steps
                .iter()
                .for_each(|step| live[step.from / BLOCK_BITS] |= 1 << (step.from % BLOCK_BITS));
        }
        Some(layers)
    }
}

/// The nodes of a layer, in order, each as the steps into it.
pub(super) fn nodes(steps: &[Step]) -> impl Iterator<Item = &[Step]> + Clone {
    steps.chunk_by(|one, other| (one.to, one.value) == (other.to, other.value))
}
