//! The chosen edges of a graph make one loop, or one path between two given nodes. A path is treated
//! as a loop, by one more edge between its ends.
//!
//! Each node has no edge or two. Each end of a stretch of chosen edges knows the other end, its *mate*,
//! so an edge that would close a loop too soon is ruled out at once (Caseau and Laburthe, "Solving
//! small TSPs with constraints", 1997). The cost is in proportion to the edges that change.
//!
//! As clauses, a loop in a grid also colours each square as inside or outside. That says that the loop
//! crosses any closed curve an even number of times, which is hard to learn from edges alone.

use crate::constraints::encode::{Encode, Encoding};
use crate::problem::{Cell, Graph, Literal, Register};
use crate::sat::{Encoder, Lit, Unary};
use crate::store::{Conflict, Propagator, Store};

/// The mate of a node that is within a stretch.
const NO_MATE: u64 = u64::MAX;

pub(crate) struct SingleLoop {
    graph: Graph,
    /// A Boolean for each edge.
    edges: Vec<Cell>,
    path_ends: Option<[usize; 2]>,
    /// By node. One with no edge is its own mate.
    mates: Vec<Register>,
    /// The number of stretches.
    stretches: Register,
}

impl SingleLoop {
    /// `register` makes a register with an initial value.
    pub(crate) fn new(
        graph: Graph,
        edges: Vec<Cell>,
        path_ends: Option<[usize; 2]>,
        mut register: impl FnMut(u64) -> Register,
    ) -> Self {
        let mate = |node| match path_ends {
            Some([end, other] | [other, end]) if end == node => other,
            _ => node,
        };
        let mates = (0..graph.node_count()).map(|node| register(mate(node) as u64)).collect();
        Self { graph, edges, path_ends, mates, stretches: register(path_ends.is_some().into()) }
    }

    fn is_path_end(&self, node: usize) -> bool {
        self.path_ends.is_some_and(|ends| ends.contains(&node))
    }

    /// Leaves a node no edge or two.
    fn prune_degree(&self, store: &mut Store, node: usize) -> Result<(), Conflict> {
        let edges = self.graph.links(node).map(|(edge, _)| self.edges[edge]);
        let (mut chosen, mut open) = (usize::from(self.is_path_end(node)), 0);
        for value in edges.clone().map(|edge| store.value(edge)) {
            chosen += usize::from(value == Some(1));
            open += usize::from(value.is_none());
        }
        let value = match (chosen, open) {
            (3.., _) | (1, 0) => return Err(Conflict),
            (2, 1..) | (0, 1) => 0,
            (1, 1) => 1,
            _ => return Ok(()),
        };
        edges
            .into_iter()
            .try_for_each(|edge| if store.is_fixed(edge) { Ok(()) } else { store.fix(edge, value) })
    }

    /// Joins the stretches at the ends of a newly chosen edge. Returns an end of the result, or `None`
    /// if that is a loop.
    fn join(&self, store: &mut Store, edge: usize) -> Result<Option<usize>, Conflict> {
        let (from, to) = self.graph.ends(edge);
        let mates = [from, to].map(|node| store.get(self.mates[node]));
        if mates.contains(&NO_MATE) {
            return Err(Conflict);
        }
        let [first, last] = mates.map(|mate| mate as usize);
        store.set(self.mates[from], NO_MATE);
        store.set(self.mates[to], NO_MATE);
        if first == to {
            return Ok(None);
        }
        store.set(self.mates[first], last as u64);
        store.set(self.mates[last], first as u64);
        let joined = u64::from(first != from) + u64::from(last != to);
        store.set(self.stretches, store.get(self.stretches) + 1 - joined);
        Ok(Some(first))
    }

    /// The chosen edges that are in one piece with `start`, in order of their numbers, and whether the
    /// path's ends are in it.
    fn stretch(&self, store: &Store, start: usize) -> (Vec<usize>, bool) {
        let (mut edges, mut node, mut has_ends) = (Vec::new(), start, false);
        let mut came_by = None;
        // The bound ends a walk that has met a node of three edges.
        for _ in 0..self.graph.node_count() {
            let leads_on = |&(edge, _): &(usize, usize)| {
                Some(edge) != came_by && store.value(self.edges[edge]) == Some(1)
            };
            (came_by, node) = match (self.graph.links(node).find(leads_on), self.path_ends) {
                (Some((edge, next)), _) => (Some(edge), next),
                (None, Some([end, other] | [other, end])) if end == node && !has_ends => {
                    has_ends = true;
                    (None, other)
                }
                _ => break,
            };
            edges.extend(came_by);
            if node == start {
                break;
            }
        }
        edges.sort_unstable();
        (edges, has_ends)
    }

    fn chosen(&self, edges: &[usize]) -> Vec<Literal> {
        edges.iter().map(|&edge| self.edges[edge].into()).collect()
    }

    /// Rules out every edge but those of the loop through `node`.
    fn close(&self, store: &mut Store, node: usize) -> Result<(), Conflict> {
        let (own, has_ends) = self.stretch(store, node);
        if self.path_ends.is_some() && !has_ends {
            return Err(store.fail(|_| self.chosen(&own)));
        }
        let others = (0..self.edges.len()).filter(|edge| own.binary_search(edge).is_err());
        if let Some(stray) = others.clone().find(|&edge| store.value(self.edges[edge]) == Some(1)) {
            return Err(store.fail(|_| self.chosen(&[&own[..], &[stray]].concat())));
        }
        store.deduce(others.map(|edge| !self.edges[edge]), |_| self.chosen(&own))
    }

    /// Rules out an edge between the ends of a stretch, if that is not the only stretch.
    fn keep_open(&self, store: &mut Store, end: usize) -> Result<(), Conflict> {
        let mate = store.get(self.mates[end]);
        for (edge, _) in self.graph.links(end).filter(|&(_, next)| next as u64 == mate) {
            if store.get(self.stretches) > 1 && !store.is_fixed(self.edges[edge]) {
                store.deduce([!self.edges[edge]], |store| {
                    let (mut own, has_ends) = self.stretch(store, end);
                    if self.path_ends.is_none() || has_ends {
                        let is_stray = |edge: &usize| {
                            store.value(self.edges[*edge]) == Some(1)
                                && own.binary_search(edge).is_err()
                        };
                        own.extend((0..self.edges.len()).find(is_stray));
                    }
                    self.chosen(&own)
                })?;
            }
        }
        Ok(())
    }

    /// Each edge of a grid is chosen exactly if the squares on its two sides differ in colour.
    fn colour_squares(&self, encoder: &mut Encoder<'_>, (height, width): (usize, usize)) {
        // By the node at its top left. Those of the last row and column are outside the grid.
        let is_square = |node: usize| node / width + 1 < height && node % width + 1 < width;
        let colour = |node| if is_square(node) { encoder.variable() } else { Lit::FALSE };
        let colours = Vec::from_iter((0..height * width).map(colour));
        for ((from, to), &edge) in self.graph.edges().zip(&self.edges) {
            let before = from.checked_sub(if to - from == width { 1 } else { width });
            let (one, other) = (colours[from], before.map_or(Lit::FALSE, |node| colours[node]));
            let edge = encoder.lit(edge.into());
            encoder.clause([!edge, one, other]);
            encoder.clause([!edge, !one, !other]);
            encoder.clause([edge, !one, other]);
            encoder.clause([edge, one, !other]);
        }
    }
}

impl Propagator for SingleLoop {
    fn scope(&self) -> &[Cell] {
        &self.edges
    }

    fn holds(&self, values: &[usize]) -> bool {
        let degree = |node| {
            let edges = self.graph.links(node).filter(|&(edge, _)| values[edge] == 1);
            edges.count() + usize::from(self.is_path_end(node))
        };
        let labels = self.graph.components(|edge| values[edge] == 1);
        let mut visited = (0..labels.len()).filter(|&node| degree(node) > 0).peekable();
        let Some(&first) = visited.peek() else { return false };
        visited.all(|node| degree(node) == 2 && labels[node] == labels[first])
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let changed = store.changed();
        let is_chosen = |edge: &usize| store.value(self.edges[*edge]) == Some(1);
        let chosen = Vec::from_iter(changed.iter().copied().filter(is_chosen));
        let mut ends = Vec::new();
        for edge in chosen {
            match self.join(store, edge)? {
                Some(end) => ends.push(end),
                None => self.close(store, self.graph.ends(edge).0)?,
            }
        }
        ends.into_iter().try_for_each(|end| self.keep_open(store, end))?;
        // In a search that learns, clauses have seen to the degrees.
        if !store.reasons.are_wanted {
            for (from, to) in changed.into_iter().map(|edge| self.graph.ends(edge)) {
                self.prune_degree(store, from)?;
                self.prune_degree(store, to)?;
            }
        }
        Ok(())
    }

    fn gives_reasons(&self) -> bool {
        true
    }

    fn name(&self) -> &str {
        if self.path_ends.is_some() { "SinglePath" } else { "SingleLoop" }
    }
}

impl Encode for SingleLoop {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let edges = Vec::from_iter(self.edges.iter().map(|edge| encoder.lit(edge.into())));
        for node in 0..self.graph.node_count() {
            let own = self.graph.links(node).map(|(edge, _)| edges[edge]);
            let mut own = Vec::from_iter(own.filter(|&edge| edge != Lit::FALSE));
            own.extend(self.is_path_end(node).then_some(Lit::TRUE));
            let unused = Vec::from_iter(own.iter().map(|&edge| !edge));
            if encoder.try_at_least(&unused, own.len().saturating_sub(2), &[]) {
                for alone in 0..own.len() {
                    encoder.clause(
                        (0..own.len()).map(|at| if at == alone { unused[at] } else { own[at] }),
                    );
                }
            } else {
                let bits = Vec::from_iter(own.iter().copied().map(Unary::bit));
                let [two, three] = encoder.sum_reaches(&bits, [2, 3]);
                encoder.clause([!three]);
                unused.into_iter().for_each(|unused| encoder.clause([unused, two]));
            }
        }
        encoder.clause(edges);
        if let (Some(size), None) = (self.graph.grid, self.path_ends) {
            self.colour_squares(encoder, size);
        }
        Encoding::Part
    }
}
