//! Regions as clauses. A variable says that a region *owns* a node, for each that it can reach. Owning
//! spreads to chosen neighbours, and a totalizer counts the nodes owned. To keep a small region in one
//! piece, further variables say that an owned node is within so many steps of its first members. In a large
//! one, distances say little and cost much, and the theory of [`connected`](super::connected) serves.

use super::connected::OnePiece;
use super::regions::{Reach, Regions};
use crate::constraints::encode::{Encode, Encoding};
use crate::problem::Graph;
use crate::sat::{Encoder, Lit, Unary};

impl Regions {
    /// Adds the clauses of a region that must gain `gain` nodes. Returns, for each node of its room,
    /// whether it owns it.
    fn encode_region(&self, encoder: &mut Encoder<'_>, reach: &Reach, gain: usize) -> Vec<Lit> {
        let Reach { members, room } = reach;
        let mut owns = vec![Lit::FALSE; self.chosen.len()];
        members.iter().for_each(|&node| owns[node] = Lit::TRUE);
        room.iter().for_each(|&(node, _)| owns[node] = encoder.variable());
        for &node in members.iter().chain(room.iter().map(|(node, _)| node)) {
            encoder.clause([!owns[node], encoder.lit(self.chosen[node])]);
            for next in self.graph.neighbours(node) {
                encoder.clause([!owns[node], !encoder.lit(self.chosen[next]), owns[next]]);
            }
        }
        if gain <= encoder.room.steps {
            self.encode_distances(encoder, reach, &owns, gain);
        } else {
            encoder.theory(self.in_one_piece(reach, &owns));
        }
        // Nodes with near numbers tend to be near, which makes the partial counts worth learning about.
        let mut nodes = Vec::from_iter(room.iter().map(|&(node, _)| node));
        nodes.sort_unstable();
        let bits = Vec::from_iter(nodes.into_iter().map(|node| Unary::bit(owns[node])));
        let [enough, too_many] = encoder.sum_reaches(&bits, [gain as u64, gain as u64 + 1]);
        encoder.clause([enough]);
        encoder.clause([!too_many]);
        room.iter().map(|&(node, _)| owns[node]).collect()
    }

    /// Requires that each node owned is at most `gain` steps, through others, from a first member.
    fn encode_distances(
        &self,
        encoder: &mut Encoder<'_>,
        reach: &Reach,
        owns: &[Lit],
        gain: usize,
    ) {
        let Reach { members, room } = reach;
        let mut within = vec![Lit::FALSE; owns.len()];
        members.iter().for_each(|&node| within[node] = Lit::TRUE);
        for steps in 1..=gain {
            let nearer = within.clone();
            for &(node, distance) in room.iter().take_while(|&&(_, distance)| distance <= steps) {
                if distance == 1 || steps == gain {
                    within[node] = owns[node];
                } else {
                    within[node] = encoder.variable();
                    encoder.clause([!within[node], owns[node]]);
                }
                let ways_in = self.graph.neighbours(node).map(|next| nearer[next]);
                encoder.clause(ways_in.clone().chain([!within[node]]));
                ways_in.for_each(|way| encoder.clause([!way, !owns[node], within[node]]));
            }
        }
    }

    /// The rule that the nodes owned are in one piece, on a graph whose node 0 is all the first members.
    fn in_one_piece(&self, Reach { members, room }: &Reach, owns: &[Lit]) -> OnePiece {
        let (mut places, mut chosen) = (vec![None; owns.len()], vec![Lit::TRUE]);
        members.iter().for_each(|&node| places[node] = Some(0));
        for &(node, _) in room {
            places[node] = Some(chosen.len());
            chosen.push(owns[node]);
        }
        let edges = self.graph.edges().filter_map(|(from, to)| places[from].zip(places[to]));
        OnePiece { graph: Graph::new(chosen.len(), edges.filter(|(from, to)| from != to)), chosen }
    }
}

impl Encode for Regions {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let Ok(reaches) = self.reaches(encoder.store) else { return Encoding::Part };
        let regions = reaches.iter().zip(&self.seeds);
        let regions = regions.map(|(reach, &(_, size))| (reach, size - reach.members.len()));
        let size = |(reach, gain): (&Reach, usize)| {
            let per_step = if gain <= encoder.room.steps { 20 } else { 4 };
            reach.room.len().saturating_mul(per_step * gain)
        };
        if !encoder.has_room(regions.clone().map(size).fold(0, usize::saturating_add)) {
            return Encoding::Part;
        }
        let mut owners = vec![Vec::new(); self.chosen.len()];
        for (reach, gain) in regions {
            reach.members.iter().for_each(|&node| owners[node].push(Lit::TRUE));
            let owned = self.encode_region(encoder, reach, gain);
            reach.room.iter().zip(owned).for_each(|(&(node, _), owns)| owners[node].push(owns));
        }
        for (owners, &chosen) in owners.into_iter().zip(&self.chosen) {
            encoder.clause(owners.iter().copied().chain([!encoder.lit(chosen)]));
            encoder.at_most_one(owners);
        }
        Encoding::Whole
    }
}
