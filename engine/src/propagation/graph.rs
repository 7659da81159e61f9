//! The constraint graph, which is bipartite: cells on one side, constraints on the other.
//!
//! It gives the static order of the slots, the regions that large-neighbourhood search and restarts
//! free, and the picture of a model.

use std::collections::BinaryHeap;

use fastrand::Rng;
use petgraph::dot::{Config, Dot};
use petgraph::graph::{NodeIndex, UnGraph};

use super::border::Border;
use crate::constraints::{Definition, Rule};

#[derive(Debug, Clone, Copy)]
enum Node {
    Cell(usize),
    Constraint(usize),
}

/// The constraints are the first nodes, in the model's order; the cells follow.
pub(crate) struct ConstraintGraph {
    graph: UnGraph<Node, ()>,
    constraints: usize,
}

impl ConstraintGraph {
    pub(crate) fn new(model: &Definition) -> Self {
        let (constraints, cells) = (model.rules.len(), model.domains.len());
        let mut graph = UnGraph::with_capacity(constraints + cells, 2 * cells);
        for node in (0..constraints).map(Node::Constraint).chain((0..cells).map(Node::Cell)) {
            graph.add_node(node);
        }
        for (index, rule) in model.rules.iter().enumerate() {
            for cell in rule.scope() {
                let cell = NodeIndex::new(constraints + cell.index());
                graph.add_edge(NodeIndex::new(index), cell, ());
            }
        }
        Self { graph, constraints }
    }

    /// The constraints in overlap order: slots before the rest, and next always the one with
    /// most cells given or covered by those before it, the earliest among equals.
    pub(crate) fn overlap_order(&self, model: &Definition) -> Vec<usize> {
        let mut covered: Vec<bool> = model.domains.iter().map(|domain| domain.len() == 1).collect();
        let given = |index| self.cells_of(index).filter(|&cell| covered[cell]).count();
        let mut overlap: Vec<usize> = (0..self.constraints).map(given).collect();
        let rank = |index: usize, overlap: usize| {
            let is_slot = matches!(model.rules[index], Rule::Slot(..));
            // One number, as it is compared much faster than the three would be.
            u64::from(is_slot) << 63 | (overlap as u64) << 32 | u64::from(!(index as u32))
        };
        let mut waiting: BinaryHeap<_> =
            (0..self.constraints).map(|index| rank(index, overlap[index])).collect();
        let mut taken = vec![false; self.constraints];
        let mut order = Vec::with_capacity(self.constraints);
        // A constraint is pushed again whenever its overlap grows, so stale entries are skipped.
        while let Some(next) = waiting.pop().map(|rank| !(rank as u32) as usize) {
            if std::mem::replace(&mut taken[next], true) {
                continue;
            }
            order.push(next);
            for cell in self.cells_of(next) {
                if !std::mem::replace(&mut covered[cell], true) {
                    for other in self.constraints_on(cell).filter(|&other| !taken[other]) {
                        overlap[other] += 1;
                        waiting.push(rank(other, overlap[other]));
                    }
                }
            }
        }
        order
    }

    /// A compact region of about `size` cells around `centre`, in the order they joined. The
    /// region grows a constraint at a time, mostly by the one that it already covers most of.
    pub(crate) fn neighbourhood(&self, centre: &[usize], size: usize, rng: &mut Rng) -> Vec<usize> {
        let mut inside = vec![false; self.graph.node_count() - self.constraints];
        let mut border = Border::new(self.constraints);
        let (mut joining, mut region) = (centre.to_vec(), Vec::new());
        loop {
            for cell in joining.drain(..) {
                if !std::mem::replace(&mut inside[cell], true) {
                    region.push(cell);
                    for constraint in self.constraints_on(cell) {
                        let arity = || self.cells_of(constraint).count();
                        border.cover(constraint, || (1.0 + rng.f32()) / arity() as f32);
                    }
                }
            }
            match border.take_strongest() {
                Some(next) if region.len() < size => joining.extend(self.cells_of(next)),
                _ => return region,
            }
        }
    }

    pub(crate) fn cells_of(&self, constraint: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors(NodeIndex::new(constraint)).map(|node| node.index() - self.constraints)
    }

    fn constraints_on(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors(NodeIndex::new(self.constraints + cell)).map(NodeIndex::index)
    }

    pub(crate) fn to_dot(&self, model: &Definition) -> String {
        let label = |_, node: &Node| match *node {
            Node::Cell(cell) => {
                model.cell_names[cell].clone().unwrap_or_else(|| format!("cell {cell}"))
            }
            Node::Constraint(index) => model.rule_name(index),
        };
        let labelled = self.graph.map(label, |_, ()| "");
        let shape = |_, (node, _): (NodeIndex, _)| match self.graph[node] {
            Node::Cell(_) => String::new(),
            Node::Constraint(_) => "shape = box ".to_owned(),
        };
        Dot::with_attr_getters(&labelled, &[Config::EdgeNoLabel], &|_, _| String::new(), &shape)
            .to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    #[test]
    fn overlap_order_takes_the_most_covered_slot_next() {
        let lexicon = Lexicon::from_words(["AB"]);
        let mut model = Definition::new();
        let cells = [(); 9].map(|()| model.add_cell(&lexicon.alphabet().all()));
        for line in [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]] {
            model
                .add_rule(Rule::Slot(line.map(|cell| Some(cells[cell])).to_vec(), lexicon.clone()));
        }
        assert_eq!(ConstraintGraph::new(&model).overlap_order(&model), [0, 3, 1, 4, 2, 5]);
    }
}
