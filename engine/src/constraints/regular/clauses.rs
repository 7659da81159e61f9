//! An automaton as clauses on its [`layers`](super::layers), in one of two ways.
//!
//! In general each node has a variable. A true node needs its value, a true node before it and one after
//! it, and a value needs a true node. Unit propagation then reaches generalised arc consistency (Bacchus,
//! "GAC via unit propagation", 2007).
//!
//! An automaton that counts, or reads runs in order, is *monotone*: a later node never leads to an earlier
//! one. Then a variable says "this node or a later one", as in the order encoding (Tamura and others,
//! "Compiling finite linear CSP into SAT", 2009). That prunes less, but a learnt clause on such bounds
//! stands for many on single nodes.

use std::ops::Range;

use super::layers::{Step, nodes};
use super::propagator::Regular;
use crate::constraints::encode::{Encode, Encoding};
use crate::sat::{Encoder, Lit};

impl Encode for Regular {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let Some(layers) = self.unroll(encoder.store, |steps| encoder.has_room(4 * steps)) else {
            return Encoding::Part;
        };
        match monotone_successors(&layers) {
            Some(successors) => self.encode_bounds(encoder, &layers, &successors),
            None => self.encode_nodes(encoder, &layers),
        }
        Encoding::Whole
    }

    fn needs_cells(&self) -> bool {
        true
    }
}

impl Regular {
    fn encode_nodes(&self, encoder: &mut Encoder<'_>, layers: &[Vec<Step>]) {
        // The nodes of the last layer, each as its state and its variable, in order of state.
        let mut before = vec![(0, Lit::TRUE)];
        for (&cell, steps) in self.cells.iter().zip(layers) {
            let nodes = nodes(steps);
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
    }

    fn encode_bounds(
        &self,
        encoder: &mut Encoder<'_>,
        layers: &[Vec<Step>],
        mut successors: &[Range<usize>],
    ) {
        // By node, and one more: that the way is through that node or a later one.
        let (mut before, mut at_least) = (vec![Lit::TRUE, Lit::FALSE], Vec::new());
        let mut values = Vec::new();
        for (&cell, steps) in self.cells.iter().zip(layers) {
            values.clear();
            values.extend(nodes(steps).map(|steps| steps[0].value));
            at_least.clear();
            at_least.push(Lit::TRUE);
            at_least.extend((1..values.len()).map(|_| encoder.variable()));
            at_least.push(Lit::FALSE);
            at_least.windows(2).for_each(|pair| encoder.clause([pair[0], !pair[1]]));
            let own;
            (own, successors) = successors.split_at(before.len() - 1);
            for (node, next) in own.iter().enumerate() {
                // Where a neighbour has the same bound, its clause says as much.
                if node == 0 || own[node - 1].start < next.start {
                    encoder.clause([!before[node], at_least[next.start]]);
                }
                if own.get(node + 1).is_none_or(|later| later.end > next.end) {
                    encoder.clause([before[node + 1], !at_least[next.end]]);
                }
            }
            let mut first = 0;
            for run in values.chunk_by(|one, other| one == other) {
                let (end, reads) = (first + run.len(), encoder.lit(cell.is(run[0])));
                encoder.clause([!at_least[first], at_least[end], reads]);
                first = end;
            }
            std::mem::swap(&mut before, &mut at_least);
        }
    }
}

/// For the start and then each node but those of the last layer: the nodes that it leads to, if those
/// have no gap, and neither end of them ever goes back within a layer.
fn monotone_successors(layers: &[Vec<Step>]) -> Option<Vec<Range<usize>>> {
    let (mut successors, mut states) = (Vec::new(), vec![0]);
    for steps in layers {
        let first = successors.len();
        successors.resize(first + states.len(), 0..0);
        let own = &mut successors[first..];
        for (node, steps) in nodes(steps).enumerate() {
            for step in steps {
                let start = states.partition_point(|&state| state < step.from);
                let count = states[start..].iter().take_while(|&&state| state == step.from).count();
                for next in &mut own[start..][..count] {
                    *next = match next.end {
                        0 => node..node + 1,
                        end if end == node => next.start..node + 1,
                        _ => return None,
                    };
                }
            }
        }
        let is_in_order =
            own.is_sorted_by(|one, next| one.start <= next.start && one.end <= next.end);
        if !is_in_order || own.first().is_none_or(|next| next.end == 0) {
            return None;
        }
        states.clear();
        states.extend(nodes(steps).map(|steps| steps[0].to));
    }
    Some(successors)
}

/// The variables that a list in order of state has for `state`.
fn of_state(list: &[(usize, Lit)], state: usize) -> impl Iterator<Item = Lit> {
    let from = &list[list.partition_point(|&(own, _)| own < state)..];
    from.iter().take_while(move |&&(own, _)| own == state).map(|&(_, lit)| lit)
}
