//! The chosen nodes of a graph are in one piece.
//!
//! One depth-first search from a chosen node, through those not ruled out, finds the nodes that it
//! cannot reach, which are ruled out, and the articulation points between chosen nodes, which are
//! chosen (Hopcroft and Tarjan, "Efficient algorithms for graph manipulation", 1973). That is
//! generalised arc consistency. A reason is a chosen node on each side, and a minimal cut between them.

use crate::constraints::encode::{Encode, Encoding};
use crate::problem::{Cell, Graph, Literal};
use crate::sat::Encoder;
use crate::store::{Conflict, Priority, Propagator, Store};

const UNSEEN: usize = usize::MAX;

pub(crate) struct Connected {
    graph: Graph,
    /// By node. The nodes past its end are always chosen.
    chosen: Vec<Literal>,
    scope: Vec<Cell>,
}

/// What a depth-first search found.
struct Tree {
    /// The nodes in the order that it reached them.
    order: Vec<usize>,
    /// By node: its place in that order, or [`UNSEEN`].
    places: Vec<usize>,
    /// Each open articulation point, and the places of a subtree with a chosen node that it cuts off.
    cuts: Vec<(usize, std::ops::Range<usize>)>,
}

impl Connected {
    pub(crate) fn new(graph: Graph, chosen: Vec<Literal>) -> Self {
        Self { graph, scope: chosen.iter().map(|literal| literal.cell).collect(), chosen }
    }

    /// The rule that some edges connect all the nodes of their graph: each edge becomes a node that
    /// may be chosen, between its two ends.
    pub(crate) fn spanning(graph: &Graph, edges: &[Cell]) -> Self {
        let ends = graph.edges().enumerate();
        let halves =
            ends.flat_map(|(edge, (from, to))| [from, to].map(|end| (edge, edges.len() + end)));
        let divided = Graph::new(edges.len() + graph.node_count(), halves);
        Self::new(divided, edges.iter().map(Literal::from).collect())
    }

    fn explore(&self, root: usize, truths: &[Option<bool>]) -> Tree {
        let (mut order, mut places) = (vec![root], vec![UNSEEN; truths.len()]);
        let mut cuts = Vec::new();
        places[root] = 0;
        // The place of the last chosen node reached.
        let mut last_chosen = 0;
        // A node, the earliest place that its subtree touches, and its neighbours still to try.
        let mut stack = vec![(root, 0, self.graph.neighbours(root))];
        while let Some((node, earliest, neighbours)) = stack.last_mut() {
            match neighbours.find(|&next| truths[next] != Some(false)) {
                Some(next) if places[next] != UNSEEN => *earliest = places[next].min(*earliest),
                Some(next) => {
                    places[next] = order.len();
                    order.push(next);
                    if truths[next] == Some(true) {
                        last_chosen = places[next];
                    }
                    stack.push((next, places[next], self.graph.neighbours(next)));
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
                        cuts.push((*parent, place..order.len()));
                    }
                }
            }
        }
        Tree { order, places, cuts }
    }

    /// Why the nodes `inside`, which are in one piece, cannot reach the chosen node `outside`: that
    /// node, and those of their neighbours that are ruled out and on its side.
    fn cut(&self, inside: &[usize], outside: usize, truths: &[Option<bool>]) -> Vec<Literal> {
        let (mut is_border, mut is_seen) = (vec![false; truths.len()], vec![false; truths.len()]);
        for &node in inside {
            is_seen[node] = true;
            self.graph.neighbours(node).for_each(|next| is_border[next] = true);
        }
        let mut reason = Vec::from_iter(self.chosen.get(outside).copied());
        let mut stack = vec![outside];
        is_seen[outside] = true;
        while let Some(node) = stack.pop() {
            for next in self.graph.neighbours(node) {
                match std::mem::replace(&mut is_seen[next], true) {
                    true => {}
                    false if !is_border[next] => stack.push(next),
                    false if truths[next] == Some(false) => reason.push(!self.chosen[next]),
                    false => {}
                }
            }
        }
        reason
    }
}

impl Propagator for Connected {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        let is_chosen = |node: usize| self.chosen.get(node).is_none_or(|it| it.holds(values[node]));
        let labels = self.graph.components_of_nodes(is_chosen);
        let mut pieces = (0..labels.len()).filter(|&node| is_chosen(node)).map(|node| labels[node]);
        pieces.next().is_none_or(|first| pieces.all(|label| label == first))
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut truths = Vec::from_iter(self.chosen.iter().map(|&literal| store.truth(literal)));
        truths.resize(self.graph.node_count(), Some(true));
        let is_chosen = |node: &usize| truths[*node] == Some(true);
        let Some(root) = (0..truths.len()).rfind(is_chosen) else { return Ok(()) };
        let Tree { order, mut places, cuts } = self.explore(root, &truths);
        for start in 0..truths.len() {
            if places[start] == UNSEEN && truths[start] != Some(false) {
                let piece = self.explore(start, &truths).order;
                piece.iter().for_each(|&node| places[node] = 0);
                let reason = |_: &Store| self.cut(&piece, root, &truths);
                if let Some(stranded) = piece.iter().copied().filter(is_chosen).max() {
                    let stranded = Vec::from_iter(self.chosen.get(stranded).copied());
                    return Err(store.fail(|store| [reason(store), stranded].concat()));
                }
                store.deduce(piece.iter().map(|&node| !self.chosen[node]), reason)?;
            }
        }
        for (point, subtree) in cuts {
            store.deduce([self.chosen[point]], |_| {
                let subtree = &order[subtree];
                let within = subtree.iter().copied().filter(is_chosen).max();
                let mut reason = self.cut(subtree, root, &truths);
                reason.extend(within.and_then(|node| self.chosen.get(node)));
                reason
            })?;
        }
        Ok(())
    }

    fn priority(&self) -> Priority {
        Priority::Late
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}

impl Encode for Connected {
    fn encode(&self, _: &mut Encoder<'_>) -> Encoding {
        Encoding::Part
    }
}
