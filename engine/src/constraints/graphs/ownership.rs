//! Regions as clauses. A variable says that a region *owns* a node, for each that it can reach. Owning
//! spreads to chosen neighbours, and a totalizer counts the nodes owned. Further variables say that an
//! owned node is within so many steps of the region's first members, which keeps the region in one piece.

use super::regions::{Reach, Regions};
use crate::constraints::encode::{Encode, Encoding};
use crate::sat::{Encoder, Lit, Unary};

impl Regions {
    /// Adds the clauses of a region that must gain `gain` nodes. Returns, for each node of its room,
    /// whether it owns it.
    fn encode_region(&self, encoder: &mut Encoder<'_>, reach: &Reach, gain: usize) -> Vec<Lit> {
        let Reach { members, room } = reach;
        let mut owns = vec![Lit::FALSE; self.chosen.len()];
        members.iter().for_each(|&node| owns[node] = Lit::TRUE);
        let mut within = owns.clone();
        room.iter().for_each(|&(node, _)| owns[node] = encoder.variable());
        for &node in members.iter().chain(room.iter().map(|(node, _)| node)) {
            encoder.clause([!owns[node], encoder.lit(self.chosen[node])]);
            for next in self.graph.neighbours(node) {
                encoder.clause([!owns[node], !encoder.lit(self.chosen[next]), owns[next]]);
            }
        }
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
        let owned = Vec::from_iter(room.iter().map(|&(node, _)| owns[node]));
        let bits = Vec::from_iter(owned.iter().copied().map(Unary::bit));
        let [enough, too_many] = encoder.sum_reaches(&bits, [gain as u64, gain as u64 + 1]);
        encoder.clause([enough]);
        encoder.clause([!too_many]);
        owned
    }
}

impl Encode for Regions {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let Ok(reaches) = self.reaches(encoder.store) else { return Encoding::Part };
        let regions = reaches.iter().zip(&self.seeds);
        let regions = regions.map(|(reach, &(_, size))| (reach, size - reach.members.len()));
        let size = |(reach, gain): (&Reach, usize)| reach.room.len().saturating_mul(20 * gain);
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
