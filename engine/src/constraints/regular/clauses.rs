//! An automaton as clauses. It is unrolled into layers, one for each cell, of *nodes*: a state, and the
//! value read on the way into it. A true node needs its value, a true node before it and one after it,
//! and a value needs a true node. Unit propagation then reaches generalised arc consistency (Bacchus,
//! "GAC via unit propagation", 2007).

use super::propagator::Regular;
use crate::constraints::encode::{Encode, Encoding};
use crate::problem::{BLOCK_BITS, has_bit, ones};
use crate::sat::{Encoder, Lit};
use crate::store::Store;

/// A step of the automaton at one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    to: usize,
    value: usize,
    from: usize,
}

impl Regular {
    /// By cell, in order: the steps that are on a way to acceptance. Gives `None` if that takes more
    /// than `has_room` allows.
    fn unroll(&self, store: &Store, has_room: impl Fn(usize) -> bool) -> Option<Vec<Vec<Step>>> {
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

impl Encode for Regular {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let Some(layers) = self.unroll(encoder.store, |steps| encoder.has_room(4 * steps)) else {
            return Encoding::Part;
        };
        // The nodes of the last layer, each as its state and its variable, in order of state.
        let mut before = vec![(0, Lit::TRUE)];
        for (&cell, steps) in self.cells.iter().zip(&layers) {
            let nodes = steps.chunk_by(|one, other| (one.to, one.value) == (other.to, other.value));
            let is_forced = nodes.clone().count() == 1;
            let mut variable = || if is_forced { Lit::TRUE } else { encoder.variable() };
            let nodes = Vec::from_iter(nodes.map(|steps| (steps, variable())));
            // Each step as its first state, and the node that it leads to.
            let mut exits = Vec::new();
            for &(steps, node) in &nodes {
                encoder.clause([!node, encoder.lit(cell.is(steps[0].value))]);
                let sources = steps.iter().flat_map(|step| of_state(&before, step.from));
                encoder.clause(sources.chain([!node]));
                exits.extend(steps.iter().map(|step| (step.from, node)));
            }
            exits.sort_unstable();
            for &(state, node) in &before {
                encoder.clause(of_state(&exits, state).chain([!node]));
            }
            for value in encoder.store.values(cell) {
                let readers = nodes.iter().filter(|(steps, _)| steps[0].value == value);
                encoder.clause(
                    readers.map(|&(_, node)| node).chain([encoder.lit(cell.is_not(value))]),
                );
            }
            before = nodes.iter().map(|&(steps, node)| (steps[0].to, node)).collect();
        }
        Encoding::Whole
    }

    fn needs_cells(&self) -> bool {
        true
    }
}

/// The variables that a list in order of state has for `state`.
fn of_state(list: &[(usize, Lit)], state: usize) -> impl Iterator<Item = Lit> {
    let from = &list[list.partition_point(|&(own, _)| own < state)..];
    from.iter().take_while(move |&&(own, _)| own == state).map(|&(_, lit)| lit)
}
