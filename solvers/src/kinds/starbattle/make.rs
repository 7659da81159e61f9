//! Making a Star Battle: a clue is a region, and none can be left out.

use std::ops::RangeInclusive;

use crossgrain_engine::{Brief, Difficulty, Error, Generator, Random, Resolver};

use super::puzzle::{StarBattle, usual_stars};
use super::solver::{StarBattleSettings, StarBattleSolver};
use crate::grid::{Grid, Marking, Place, clues, reshape};
use crate::text::wording::counted;

/// Beyond these, a search takes too long to prove that there is one solution.
const SIDES: RangeInclusive<usize> = 5..=14;

/// The most tries at joining one answer's stars into regions.
const JOIN_TRIES: usize = 50;

/// Regions of one size allow too many solutions, so some grow slowly, and small ones are easy to start
/// from. By level: how many regions in ten are slow, and how many times slower.
const SLOW_REGIONS: [(usize, usize); 4] = [(7, 30), (6, 20), (4, 8), (4, 8)];

impl StarBattleSolver {
    fn stars_for(&self, brief: &Brief) -> usize {
        self.stars.unwrap_or(usual_stars(brief.width))
    }
}

impl Generator for StarBattleSolver {
    /// The places of a region, in reading order.
    type Clue = Vec<Place>;

    fn usual(&self) -> Brief {
        Brief::new(10, 10)
    }

    fn prepare(
        &self,
        settings: &StarBattleSettings,
        _: &dyn Resolver,
    ) -> Result<Option<Self>, Error> {
        Ok(Some(Self { stars: settings.stars }))
    }

    /// With no clues, the rows stand in for the regions, as they forbid nothing more.
    fn puzzle(&self, brief: &Brief, regions: &[Self::Clue]) -> Result<StarBattle, Error> {
        reshape::refuse_symmetry(brief, "Star Battle")?;
        let side = brief.width;
        let (stars, refuse) = (self.stars_for(brief), |cause| Err(Error::Usage(cause)));
        if brief.height != side || !SIDES.contains(&side) {
            let (least, most) = SIDES.into_inner();
            return refuse(format!(
                "a new Star Battle is a square of {least} to {most} cells a side"
            ));
        }
        // With any more, the stars have next to no room, whatever the regions.
        let most = usual_stars(side);
        if !(1..=most).contains(&stars) {
            let most = counted(most, "star");
            return refuse(format!(
                "a new Star Battle of {side}x{side} has at most {most} to a row, and at least 1"
            ));
        }
        let hardest = match (stars, side) {
            (1, ..7) => Difficulty::Medium,
            (1, _) => Difficulty::Hard,
            _ => Difficulty::Expert,
        };
        if brief.difficulty > hardest {
            return refuse(format!(
                "a new Star Battle of {side}x{side} with 1 star is {hardest} at most: try that, or 2 stars in 9x9 or more"
            ));
        }
        let labels = match regions {
            [] => Grid::new(side, (0..side * side).map(|cell| Some(cell / side)).collect()),
            _ => clues::number_groups(side, regions),
        };
        StarBattle::new(&labels, stars)
    }

    fn clues(&self, brief: &Brief, stars: &Grid<Marking>, random: &mut Random) -> Vec<Self::Clue> {
        // No clues allow many solutions, so the engine then starts afresh.
        let Some(mut labels) = (0..JOIN_TRIES).find_map(|_| join_stars(stars, random)) else {
            return Vec::new();
        };
        let (mut tenths, mut odds) = SLOW_REGIONS[brief.difficulty as usize];
        // Each star after the second makes a puzzle much harder.
        if self.stars_for(brief) > 2 {
            (tenths, odds) = (tenths + 2, odds * 4);
        }
        let slow = tenths * brief.width / 10;
        let mut order = Vec::from_iter(0..brief.width);
        random.shuffle(&mut order);
        while labels.cells().contains(&None) {
            let place = labels.position(random.below(labels.cells().len()));
            let other = labels.neighbours(place).nth(random.below(4));
            if let (None, Some(region)) = (labels[place], other.and_then(|it| labels[it]))
                && (order[region] >= slow || random.below(odds) == 0)
            {
                labels[place] = Some(region);
            }
        }
        labels.regions()
    }

    fn can_remove(&self, _: &Self::Clue) -> bool {
        false
    }

    /// Moves a cell with no star to a neighbouring region. If the rival has a star there, that
    /// region then has one too many.
    fn change(
        &self,
        brief: &Brief,
        regions: &mut Vec<Self::Clue>,
        stars: &Grid<Marking>,
        rival: Option<&Grid<Marking>>,
        random: &mut Random,
    ) -> bool {
        let mut labels = clues::number_groups(brief.width, &*regions);
        let size = |label: Option<usize>| label.map_or(0, |number| regions[number - 1].len());
        let mut moves = Vec::new();
        for place in stars.shuffled_places(random) {
            if !stars.has_mark(place) && rival.is_none_or(|rival| rival.has_mark(place)) {
                let others = labels.neighbours(place).map(|it| labels[it]);
                moves.extend(others.filter(|&it| it != labels[place]).map(|to| (place, to)));
            }
        }
        // Small regions are what pins the stars down, so it leans to taking from those.
        if rival.is_some() || brief.difficulty == Difficulty::Easy {
            moves.sort_by_cached_key(|&(place, to)| {
                size(labels[place])
                    + brief.width.saturating_sub(size(to))
                    + random.below(brief.width)
            });
        }
        for (place, to) in moves {
            // Any piece that is cut off from the stars goes with it.
            let (kept, loose): (Vec<_>, Vec<_>) = (labels.pieces_without(place).into_iter())
                .partition(|piece| piece.iter().any(|&it| stars.has_mark(it)));
            if matches!(&kept[..], [rest] if rest.len() > 1) {
                loose.concat().into_iter().chain([place]).for_each(|it| labels[it] = to);
                *regions = labels.regions();
                return true;
            }
        }
        false
    }

    fn write_puzzle(&self, puzzle: &StarBattle) -> String {
        format!("{puzzle}\n")
    }
}

/// The bare bones of the regions: each is a region's stars, and short paths between them. It fails
/// if the paths wall some stars off.
fn join_stars(stars: &Grid<Marking>, random: &mut Random) -> Option<Grid<Option<usize>>> {
    let mut places = stars.shuffled_places(random);
    places.retain(|&place| stars.has_mark(place));
    // Working across from one side leaves no star far from the others that are free.
    let is_by_rows = random.below(2) == 0;
    places.sort_by_cached_key(|&(row, column)| {
        random.below(4) + if is_by_rows { row } else { column }
    });
    let mut labels = stars.map(|_| None);
    for region in 0..stars.width() {
        let first = *places.iter().find(|&&place| labels[place].is_none())?;
        labels[first] = Some(region);
        for _ in 1..places.len() / stars.width() {
            for place in path_to_star(&labels, region, stars, random)? {
                labels[place] = Some(region);
            }
        }
    }
    Some(labels)
}

/// A shortest path over free cells between a region and a free star, by breadth-first search.
fn path_to_star(
    labels: &Grid<Option<usize>>,
    region: usize,
    stars: &Grid<Marking>,
    random: &mut Random,
) -> Option<Vec<Place>> {
    let mut came_from = labels.map(|_| None);
    let mut front = Vec::from_iter(labels.iter().filter(|it| *it.1 == Some(region)).map(|it| it.0));
    while !front.is_empty() {
        random.shuffle(&mut front);
        for place in std::mem::take(&mut front) {
            if labels[place].is_none() && stars.has_mark(place) {
                return Some(std::iter::successors(Some(place), |&it| came_from[it]).collect());
            }
            for next in labels.neighbours(place).filter(|&it| labels[it].is_none()) {
                if came_from[next].is_none() {
                    came_from[next] = Some(place);
                    front.push(next);
                }
            }
        }
    }
    None
}
