//! The graphs on which rules of connection are stated.

use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

/// An undirected graph whose nodes are numbered from 0, for [`Model::connected`](crate::Model::connected),
/// [`Model::regions`](crate::Model::regions) and [`Model::edges`](crate::Model::edges).
///
/// ```
/// # use crossgrain_engine::Graph;
/// let triangle = Graph::new(3, [(0, 1), (1, 2), (2, 0)]);
/// assert_eq!((triangle.node_count(), Graph::grid(2, 3).edges().len()), (3, 7));
/// ```
#[derive(Debug, Clone)]
pub struct Graph {
    graph: UnGraph<(), ()>,
    /// The height and width of a grid.
    pub(crate) grid: Option<(usize, usize)>,
    /// An edge that was left out, which a model reports.
    pub(crate) bad_edge: Option<(usize, usize)>,
}

impl Graph {
    /// A graph with these edges, in this order. Two nodes may have several edges between them. An
    /// edge must join two different nodes of the graph, or a model that uses it cannot be searched.
    pub fn new(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let (mut graph, mut bad_edge) = (UnGraph::with_capacity(nodes, 2 * nodes), None);
        (0..nodes).for_each(|_| _ = graph.add_node(()));
        for (from, to) in edges {
            if from == to || from.max(to) >= nodes {
                bad_edge = Some((from, to));
            } else {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
            }
        }
        Self { graph, grid: None, bad_edge }
    }

    /// A rectangle of nodes, numbered `row * width + column`, each joined to those beside it. The
    /// edges across come first, row by row, and then those down.
    pub fn grid(height: usize, width: usize) -> Self {
        let nodes = height * width;
        let across = (1..nodes).filter(|node| node % width > 0).map(|node| (node - 1, node));
        let down = (width..nodes).map(|node| (node - width, node));
        Self { grid: Some((height, width)), ..Self::new(nodes, across.chain(down)) }
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The ends of each edge.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        (0..self.graph.edge_count()).map(|edge| self.ends(edge))
    }

    #[inline]
    pub(crate) fn ends(&self, edge: usize) -> (usize, usize) {
        let edge = &self.graph.raw_edges()[edge];
        (edge.source().index(), edge.target().index())
    }

    /// Each edge at a node, and the node at its other end.
    #[inline]
    pub(crate) fn links(&self, node: usize) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        self.graph
            .edges(NodeIndex::new(node))
            .map(|edge| (edge.id().index(), edge.target().index()))
    }

    #[inline]
    pub(crate) fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.graph.neighbors(NodeIndex::new(node)).map(NodeIndex::index)
    }

    /// By node, a label of its connected component when only the edges that `keep` accepts count.
    pub(crate) fn components(&self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut sets = UnionFind::new(self.node_count());
        for (_, (from, to)) in self.edges().enumerate().filter(|&(edge, _)| keep(edge)) {
            sets.union(from, to);
        }
        sets.into_labeling()
    }

    /// The same, for the edges between nodes that `keep` accepts.
    pub(crate) fn components_of_nodes(&self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        self.components(|edge| keep(self.ends(edge).0) && keep(self.ends(edge).1))
    }
}
