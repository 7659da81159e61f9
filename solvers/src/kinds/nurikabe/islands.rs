//! The rules on islands as a person uses them, one at a time, so that a hint can name the one it needs.
//! Together they say what [`Model::regions`](crossgrain_engine::Model::regions) does, which searches faster.

use std::collections::VecDeque;
use std::sync::Arc;

use crossgrain_engine::{Cell, Conflict, Propagator, Store};

use crate::grid::{Grid, Place};
use crate::text::wording::place_name;

/// A puzzle's clues, and a Boolean for each cell, which is 1 for sea.
pub(super) struct Chart {
    clues: Grid<Option<usize>>,
    sea: Grid<Cell>,
    /// Worked out once, as the rules do little else than walk the grid.
    neighbours: Grid<Vec<Place>>,
}

/// The clue at this place is alone on an island of its size.
pub(super) struct Island(pub(super) Arc<Chart>, pub(super) Place);

/// All land is on the island of some clue.
pub(super) struct Reach(pub(super) Arc<Chart>);

pub(super) fn island_name(clue: Place, size: usize) -> String {
    format!("the island of {size} at {}", place_name(clue))
}

/// Gives a cell's value, if that is known.
type Values<'a> = &'a dyn Fn(Cell) -> Option<usize>;

impl Chart {
    pub(super) fn new(clues: &Grid<Option<usize>>, sea: &Grid<Cell>) -> Self {
        let around = sea.iter().map(|(place, _)| sea.neighbours(place).collect());
        let neighbours = Grid::new(sea.width(), around.collect());
        Self { clues: clues.clone(), sea: sea.clone(), neighbours }
    }

    /// The cell at `start`, and the clues and land that are joined to it.
    fn land_at(&self, start: Place, values: Values<'_>) -> Vec<Place> {
        let (mut land, mut done) = (vec![start], 0);
        while let Some(&place) = land.get(done) {
            done += 1;
            for &next in &self.neighbours[place] {
                let is_land = self.clues[next].is_some() || values(self.sea[next]) == Some(0);
                if is_land && !land.contains(&next) {
                    land.push(next);
                }
            }
        }
        land
    }

    /// Whether the island of `clue` can take in this piece of land.
    fn can_join(&self, clue: Place, land: &[Place]) -> bool {
        land.iter().all(|&place| place == clue || self.clues[place].is_none())
    }

    /// The cells that the island of `clue` may yet gain, each with the fewest that it must gain to
    /// do so, nearest first; and the number that it lacks.
    fn room(&self, clue: Place, values: Values<'_>) -> (Vec<(Place, usize)>, usize) {
        let island = self.land_at(clue, values);
        let lacking = self.clues[clue].unwrap_or(0).saturating_sub(island.len());
        let (mut is_seen, mut room) = (self.sea.map(|_| false), Vec::new());
        island.iter().for_each(|&place| is_seen[place] = true);
        let mut queue = VecDeque::from_iter(island.into_iter().map(|place| (place, 0)));
        while let Some((place, gained)) = queue.pop_front().filter(|it| it.1 < lacking) {
            for &next in &self.neighbours[place] {
                if !std::mem::replace(&mut is_seen[next], true)
                    && values(self.sea[next]) != Some(1)
                    && self.can_join(clue, &self.land_at(next, values))
                {
                    queue.push_back((next, gained + 1));
                    room.push((next, gained + 1));
                }
            }
        }
        (room, lacking)
    }

    /// The cells that no island has or can gain.
    fn out_of_reach(&self, values: Values<'_>) -> Vec<Cell> {
        let mut unreached = self.sea.map(|&cell| Some(cell));
        for (clue, _) in self.clues.iter().filter(|(_, size)| size.is_some()) {
            let room = self.room(clue, values).0.into_iter().map(|(place, _)| place);
            room.chain(self.land_at(clue, values)).for_each(|place| unreached[place] = None);
        }
        unreached.cells().iter().flatten().copied().collect()
    }
}

impl Propagator for Island {
    fn scope(&self) -> &[Cell] {
        self.0.sea.cells()
    }

    fn holds(&self, values: &[usize]) -> bool {
        let &Self(ref chart, clue) = self;
        let island = chart.land_at(clue, &|cell| Some(values[cell.index()]));
        Some(island.len()) == chart.clues[clue] && chart.can_join(clue, &island)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let &Self(ref chart, clue) = self;
        let values = |cell| store.value(cell);
        let (island, (room, lacking)) = (chart.land_at(clue, &values), chart.room(clue, &values));
        if Some(island.len()) > chart.clues[clue]
            || !chart.can_join(clue, &island)
            || room.len() < lacking
        {
            return Err(Conflict);
        }
        let ways_out = &room[..room.partition_point(|&(_, gained)| gained == 1)];
        // Any other cell on the shore would make it too large, or join it to another island.
        let mut shore = island.iter().flat_map(|&place| chart.neighbours[place].iter().copied());
        shore.try_for_each(|place| {
            match island.contains(&place) || ways_out.contains(&(place, 1)) {
                true => Ok(()),
                false => store.fix(chart.sea[place], 1),
            }
        })?;
        let needed = if room.len() == lacking { lacking } else { usize::from(ways_out.len() == 1) };
        room[..needed].iter().try_for_each(|&(place, _)| store.fix(chart.sea[place], 0))
    }
}

impl Propagator for Reach {
    fn scope(&self) -> &[Cell] {
        self.0.sea.cells()
    }

    fn holds(&self, values: &[usize]) -> bool {
        let unreached = self.0.out_of_reach(&|cell| Some(values[cell.index()]));
        unreached.iter().all(|cell| values[cell.index()] == 1)
    }

    /// The shores are left to each island's own rule, which explains them better.
    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let (chart, values) = (&self.0, |cell| store.value(cell));
        let mut unreached = chart.out_of_reach(&values);
        unreached.retain(|&cell| {
            let place = chart.sea.position(cell.index());
            let has_clue = |&it: &Place| chart.clues[it].is_some();
            values(cell) != Some(1) && !chart.land_at(place, &values).iter().any(has_clue)
        });
        unreached.into_iter().try_for_each(|cell| store.fix(cell, 1))
    }
}
