//! What follows when the chosen nodes of a graph must be in one piece.
//!
//! One depth-first search from a chosen node, through those not ruled out, finds the nodes that it
//! cannot reach, which are ruled out, and the articulation points between chosen nodes, which are
//! chosen (Hopcroft and Tarjan, "Efficient algorithms for graph manipulation", 1973). That is
//! generalised arc consistency. A reason is a chosen node on each side, and a minimal cut between them.

use crate::problem::Graph;

const UNSEEN: usize = usize::MAX;

/// Which nodes are chosen, ruled out or open.
pub(super) struct Choice<'a> {
    pub(super) graph: &'a Graph,
    pub(super) truths: &'a [Option<bool>],
    /// The chosen node that the search starts from, and that each reason names.
    pub(super) root: usize,
}

/// Some nodes that cannot reach the root, or can only through one more.
pub(super) struct Cut {
    /// They are in one piece.
    pub(super) beyond: Vec<usize>,
    /// An open node that must be chosen. Without one, the nodes beyond must be ruled out.
    pub(super) gate: Option<usize>,
}

impl Choice<'_> {
    pub(super) fn cuts(&self) -> Vec<Cut> {
        let (mut cuts, mut places) = (Vec::new(), vec![UNSEEN; self.truths.len()]);
        self.explore(self.root, &mut places, &mut cuts);
        for start in 0..self.truths.len() {
            if places[start] == UNSEEN && self.truths[start] != Some(false) {
                let beyond = self.explore(start, &mut places, &mut Vec::new());
                cuts.push(Cut { beyond, gate: None });
            }
        }
        // What cannot be reached goes first, as it may be a dead end.
        cuts.reverse();
        cuts
    }

    /// Returns the nodes that `start` can reach, and notes the place of each in that list. Adds a cut
    /// for each open articulation point with a chosen node beyond it.
    fn explore(&self, start: usize, places: &mut [usize], cuts: &mut Vec<Cut>) -> Vec<usize> {
        let Self { graph, truths, .. } = *self;
        let mut order = vec![start];
        places[start] = 0;
        // The place of the last chosen node reached.
        let mut last_chosen = 0;
        // A node, the earliest place that its subtree touches, and its neighbours still to try.
        let mut stack = vec![(start, 0, graph.neighbours(start))];
        while let Some((node, earliest, neighbours)) = stack.last_mut() {
            match neighbours.find(|&next| truths[next] != Some(false)) {
                Some(next) if places[next] != UNSEEN => *earliest = places[next].min(*earliest),
                Some(next) => {
                    places[next] = order.len();
                    order.push(next);
                    if truths[next] == Some(true) {
                        last_chosen = places[next];
                    }
                    stack.push((next, places[next], graph.neighbours(next)));
                }
                None => {
                    let (place, touched) = (places[*node], *earliest);
                    stack.pop();
                    let Some((parent, earliest, _)) = stack.last_mut() else { break };
                    *earliest = touched.min(*earliest);
                    if touched >= places[*parent]
                        && last_chosen >= place
                        && truths[*parent].is_none()
                    {
                        cuts.push(Cut { beyond: order[place..].to_vec(), gate: Some(*parent) });
                    }
                }
            }
        }
        order
    }

    /// The nodes that are ruled out and stand between a cut's nodes and the root. None can be spared.
    pub(super) fn wall(&self, cut: &Cut) -> Vec<usize> {
        let Self { graph, truths, root } = *self;
        let (mut is_border, mut is_seen) = (vec![false; truths.len()], vec![false; truths.len()]);
        for &node in &cut.beyond {
            is_seen[node] = true;
            graph.neighbours(node).for_each(|next| is_border[next] = true);
        }
        let (mut wall, mut stack) = (Vec::new(), vec![root]);
        is_seen[root] = true;
        while let Some(node) = stack.pop() {
            for next in graph.neighbours(node) {
                match std::mem::replace(&mut is_seen[next], true) {
                    true => {}
                    false if !is_border[next] => stack.push(next),
                    false if truths[next] == Some(false) => wall.push(next),
                    false => {}
                }
            }
        }
        wall
    }
}
