//! The chosen nodes of a graph are in one piece. It draws the same [`cuts`](super::cuts) on cells, as
//! a propagator, and on Boolean variables, as a theory.

use super::cuts::{Choice, Cut};
use crate::constraints::encode::{Encode, Encoding};
use crate::problem::{Cell, Graph, Literal};
use crate::sat::{Encoder, Lit, Sat, Theory};
use crate::store::{Conflict, Priority, Propagator, Store};

/// The work of looking at a node and its neighbours.
const NODE_WORK: u64 = 20;

pub(crate) struct Connected {
    graph: Graph,
    /// By node. The nodes past its end are always chosen.
    chosen: Vec<Literal>,
    scope: Vec<Cell>,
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
        let Some(root) = truths.iter().position(|&it| it == Some(true)) else { return Ok(()) };
        for Cut { beyond, gate } in (Choice { graph: &self.graph, truths: &truths, root }).cuts() {
            match gate {
                Some(gate) => store.enforce(self.chosen[gate])?,
                None => beyond
                    .into_iter()
                    .try_for_each(|node| store.enforce(!*self.chosen.get(node).ok_or(Conflict)?))?,
            }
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
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let mut chosen = encoder.lits(&self.chosen);
        chosen.resize(self.graph.node_count(), Lit::TRUE);
        encoder.theory(OnePiece { graph: self.graph.clone(), chosen });
        Encoding::Whole
    }
}

/// The rule on Boolean variables.
pub(super) struct OnePiece {
    pub(super) graph: Graph,
    /// By node.
    pub(super) chosen: Vec<Lit>,
}

impl OnePiece {
    /// Of these nodes, the one that was chosen first. A reason that names it holds for longest.
    fn first_chosen(&self, sat: &Sat, nodes: impl Iterator<Item = usize>) -> Option<usize> {
        let chosen = nodes.filter(|&node| sat.value(self.chosen[node]) == Some(true));
        chosen.min_by_key(|&node| sat.level_of(self.chosen[node]))
    }
}

impl Theory for OnePiece {
    fn lits(&self) -> &[Lit] {
        &self.chosen
    }

    fn propagate(&self, sat: &mut Sat) -> Result<(), Conflict> {
        let Some(root) = self.first_chosen(sat, 0..self.chosen.len()) else { return Ok(()) };
        let truths = Vec::from_iter(self.chosen.iter().map(|&lit| sat.value(lit)));
        let choice = Choice { graph: &self.graph, truths: &truths, root };
        sat.work += NODE_WORK * truths.len() as u64;
        for cut in choice.cuts() {
            if cut.gate.is_some_and(|gate| sat.value(self.chosen[gate]) == Some(true)) {
                continue;
            }
            sat.work += NODE_WORK * truths.len() as u64;
            let within = self.first_chosen(sat, cut.beyond.iter().copied());
            let ends = within.into_iter().chain([root]).map(|node| self.chosen[node]);
            let wall = choice.wall(&cut).into_iter().map(|node| !self.chosen[node]);
            let reason = sat.explain(wall.chain(ends)).expect("these literals are true");
            match (cut.gate, within) {
                (Some(gate), _) => sat.imply(self.chosen[gate], reason)?,
                (None, Some(_)) => sat.imply(Lit::FALSE, reason)?,
                (None, None) => {
                    cut.beyond
                        .iter()
                        .try_for_each(|&node| sat.imply(!self.chosen[node], reason))?;
                }
            }
            // What this implies may settle the other cuts more cheaply.
            sat.propagate()?;
        }
        Ok(())
    }
}
