//! Stating constraints on the nodes and edges of a graph.

use super::cells::Model;
use crate::constraints::{Connected, Regions, SingleLoop};
use crate::problem::{Cell, Constraint, Graph, Literal};

/// A Boolean for each edge of a graph, which is 1 if the edge is chosen. See [`Model::edges`].
#[derive(Debug, Clone)]
pub struct Edges {
    graph: Graph,
    cells: Vec<Cell>,
}

impl Edges {
    /// The Booleans, in the order of [`Graph::edges`].
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The graph whose edges they are.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The Booleans of the edges at `node`, in order.
    pub fn at(&self, node: usize) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.links(node).map(|(edge, _)| self.cells[edge]));
        cells.sort_unstable();
        cells
    }

    /// The Boolean of the first edge between two nodes, if there is one.
    pub fn between(&self, from: usize, to: usize) -> Option<Cell> {
        self.links(from).filter(|&(_, end)| end == to).map(|(edge, _)| self.cells[edge]).min()
    }

    /// The sides of a square of an [`edge_grid`](Model::edge_grid): top, right, bottom and left.
    ///
    /// # Panics
    /// If the graph is not a grid with such a square.
    #[track_caller]
    pub fn around(&self, (row, column): (usize, usize)) -> [Cell; 4] {
        let (height, width) = self.graph.grid.expect("only a grid has squares");
        assert!(
            row < height.saturating_sub(1) && column < width.saturating_sub(1),
            "the grid has no square ({row}, {column})"
        );
        let (top, left) = (row * (width - 1) + column, height * (width - 1) + row * width + column);
        [top, left + 1, top + width - 1, left].map(|edge| self.cells[edge])
    }

    fn links(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        (node < self.graph.node_count()).then(|| self.graph.links(node)).into_iter().flatten()
    }
}

/// Graphs.
impl Model {
    /// Requires that the nodes whose literals are true are in one piece, or that there are none.
    /// `chosen` has a literal for each node.
    ///
    /// It rules out the nodes that a chosen one cannot reach, and chooses the articulation points
    /// between chosen ones. That leaves only values that some solution of this constraint has.
    ///
    /// ```
    /// # use crossgrain_engine::{Graph, Model, Options};
    /// let mut model = Model::new();
    /// let shaded = model.booleans(4);
    /// model.connected(&Graph::grid(2, 2), &shaded);
    /// assert_eq!(model.search(&Options::new())?.count().count, 16 - 2); // no diagonal pair
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn connected(
        &mut self,
        graph: &Graph,
        chosen: impl IntoIterator<Item = impl Into<Literal>>,
    ) -> Constraint {
        match self.one_for_each_node(graph, chosen) {
            Ok(chosen) => self.add_builtin(Connected::new(graph.clone(), chosen)),
            Err(fault) => self.refuse(format!("`connected` {fault}")),
        }
    }

    /// Requires that each piece of chosen nodes has exactly one of `seeds`, which are each a node and a
    /// size, and is of that size. `chosen` has a literal for each node, and a seed's must be true.
    ///
    /// It rules out the nodes that no region can reach or that would join two, and grows a region
    /// that has just enough room or one way out.
    ///
    /// ```
    /// # use crossgrain_engine::{Graph, Model, Options};
    /// let mut model = Model::new();
    /// let land = model.booleans(6);
    /// model.regions(&Graph::grid(2, 3), &land, [(0, 2), (5, 1)]);
    /// assert_eq!(model.search(&Options::new())?.count().count, 2);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    pub fn regions(
        &mut self,
        graph: &Graph,
        chosen: impl IntoIterator<Item = impl Into<Literal>>,
        seeds: impl IntoIterator<Item = (usize, usize)>,
    ) -> Constraint {
        let seeds = Vec::from_iter(seeds);
        let chosen = has_nodes(graph, seeds.iter().map(|&(node, _)| node))
            .and(self.one_for_each_node(graph, chosen));
        match chosen {
            Ok(chosen) => self.add_builtin(Regions::new(graph.clone(), chosen, seeds)),
            Err(fault) => self.refuse(format!("`regions` {fault}")),
        }
    }

    /// Adds a Boolean for each edge of `graph`.
    pub fn edges(&mut self, graph: &Graph) -> Edges {
        self.check_edges(graph);
        Edges { cells: self.booleans(graph.edges().len()), graph: graph.clone() }
    }

    /// Adds a Boolean for each side of a rectangle of squares. The nodes are their corners, as in
    /// `Graph::grid(height + 1, width + 1)`.
    pub fn edge_grid(&mut self, height: usize, width: usize) -> Edges {
        self.edges(&Graph::grid(height + 1, width + 1))
    }

    /// Requires that the chosen edges make exactly one loop, which does not touch itself.
    ///
    /// It leaves each node no edge or two, and rules out an edge that would close a loop too soon.
    ///
    /// ```
    /// # use crossgrain_engine::{Model, Options};
    /// let mut model = Model::new();
    /// let edges = model.edge_grid(2, 2);
    /// model.single_loop(&edges);
    /// assert_eq!(model.search(&Options::new())?.count().count, 13);
    /// model.count(edges.around((0, 0))).equals(4);
    /// assert_eq!(model.search(&Options::new())?.count().count, 1);
    /// # Ok::<(), crossgrain_engine::Error>(())
    /// ```
    #[doc(alias = "circuit")]
    pub fn single_loop(&mut self, edges: &Edges) -> Constraint {
        self.add_loop(edges, None)
    }

    /// Requires that the chosen edges make exactly one path between two different nodes, which does
    /// not touch itself. It prunes as [`single_loop`](Self::single_loop) does.
    pub fn single_path(&mut self, edges: &Edges, from: usize, to: usize) -> Constraint {
        match has_nodes(&edges.graph, [from, to]) {
            Err(fault) => self.refuse(format!("`single_path` {fault}")),
            Ok(()) if from == to => {
                self.refuse(format!("`single_path` has node {from} at both ends"))
            }
            Ok(()) => self.add_loop(edges, Some([from, to])),
        }
    }

    /// Requires that the chosen edges connect all the nodes. It chooses each edge that is a bridge
    /// among those not ruled out, which is all that this constraint alone can tell.
    pub fn spanning(&mut self, edges: &Edges) -> Constraint {
        self.add_builtin(Connected::spanning(&edges.graph, &edges.cells))
    }

    fn add_loop(&mut self, Edges { graph, cells }: &Edges, ends: Option<[usize; 2]>) -> Constraint {
        let rule =
            SingleLoop::new(graph.clone(), cells.clone(), ends, |value| self.register(value));
        self.add_builtin(rule)
    }

    fn check_edges(&mut self, graph: &Graph) {
        if let Some((from, to)) = graph.bad_edge {
            let nodes = graph.node_count();
            self.note_fault(format!(
                "the edge ({from}, {to}) does not join two of the graph's {nodes} nodes"
            ));
        }
    }

    fn one_for_each_node(
        &mut self,
        graph: &Graph,
        literals: impl IntoIterator<Item = impl Into<Literal>>,
    ) -> Result<Vec<Literal>, String> {
        self.check_edges(graph);
        let literals = Vec::from_iter(literals.into_iter().map(Into::into));
        let (count, nodes) = (literals.len(), graph.node_count());
        if count == nodes {
            Ok(literals)
        } else {
            Err(format!("has {count} literals for {nodes} nodes"))
        }
    }
}

fn has_nodes(graph: &Graph, nodes: impl IntoIterator<Item = usize>) -> Result<(), String> {
    let count = graph.node_count();
    match nodes.into_iter().find(|&node| node >= count) {
        Some(node) => Err(format!("names node {node} of a graph of {count}")),
        None => Ok(()),
    }
}
