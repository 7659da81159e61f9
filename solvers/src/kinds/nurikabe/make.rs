//! Making a Nurikabe: a clue is an island's size in one of its cells, and none can be left out.

use std::ops::RangeInclusive;

use crossgrain_engine::{Brief, Error, Generator, Options, Random};

use super::puzzle::Nurikabe;
use super::sea;
use super::solver::NurikabeSolver;
use crate::grid::{Grid, Marking, Place, reshape};

const SIDES: RangeInclusive<usize> = 5..=24;

/// By level, the most cells that the first clues may leave open to someone who tries nothing out.
const LEFT_OPEN: [usize; 4] = [10, 25, 50, 80];

/// The most changes that are tried to get there, for each cell.
const EASINGS_PER_CELL: usize = 10;

/// A large grid's rival differs in many parts. Those this far apart are all dealt with at once.
const FAR: usize = 7;

impl Generator for NurikabeSolver {
    type Clue = (Place, usize);

    fn usual(&self) -> Brief {
        Brief::new(10, 10)
    }

    fn puzzle(&self, brief: &Brief, clues: &[Self::Clue]) -> Result<Nurikabe, Error> {
        reshape::refuse_symmetry(brief, "Nurikabe")?;
        if !SIDES.contains(&brief.width) || !SIDES.contains(&brief.height) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::Usage(format!(
                "a new Nurikabe has from {least} to {most} cells a side"
            )));
        }
        let mut sizes = Grid::filled(brief.width, brief.height, None);
        clues.iter().for_each(|&(place, size)| sizes[place] = Some(size));
        Nurikabe::new(sizes)
    }

    fn random_answer(
        &self,
        brief: &Brief,
        _: &Options,
        random: &mut Random,
    ) -> Result<Option<Self::Answer>, Error> {
        self.puzzle(brief, &[])?;
        Ok(sea::random_sea(brief, random))
    }

    /// Clues at random places would have many solutions, and be too hard. So it makes changes where
    /// the plain rules get stuck, and keeps those that leave no more cells open.
    fn clues(&self, brief: &Brief, sea: &Self::Answer, random: &mut Random) -> Vec<Self::Clue> {
        let open_cells = |clues: &[Self::Clue]| {
            self.puzzle(brief, clues).map(|puzzle| puzzle.left_open()).unwrap_or_default()
        };
        let (mut sea, mut clues) = (sea.clone(), clues_near(sea, &[], random));
        let mut open = open_cells(&clues);
        for _ in 0..EASINGS_PER_CELL * sea.cells().len() {
            if open.len() <= LEFT_OPEN[brief.difficulty as usize] {
                break;
            }
            let place = open[random.below(open.len())];
            let (new_sea, new_clues) = change_at(brief, &sea, &clues, &[place], random);
            let new_open = open_cells(&new_clues);
            if new_open.len() <= open.len() {
                (sea, clues, open) = (new_sea, new_clues, new_open);
            }
        }
        clues
    }

    fn can_remove(&self, _: &Self::Clue) -> bool {
        false
    }

    fn change(
        &self,
        brief: &Brief,
        clues: &mut Vec<Self::Clue>,
        sea: &Self::Answer,
        rival: Option<&Self::Answer>,
        random: &mut Random,
    ) -> bool {
        let (mut choices, mut places) = (sea.shuffled_places(random), Vec::new());
        match rival {
            Some(rival) => choices.retain(|&place| rival.has_mark(place) && !sea.has_mark(place)),
            None => choices.truncate(1),
        }
        while let Some(place) = choices.pop() {
            places.push(place);
            choices.retain(|it| it.0.abs_diff(place.0) + it.1.abs_diff(place.1) >= FAR);
        }
        *clues = change_at(brief, sea, clues, &places, random).1;
        // Now and then it gives up, as a fresh start is quicker than a repair that is stuck.
        rival.is_none() || random.below(sea.cells().len()) > 0
    }

    fn write_puzzle(&self, puzzle: &Nurikabe) -> String {
        format!("{puzzle}\n")
    }
}

/// Moves an island's clue to each of `places`, which rules out any rival with sea there. Some islands
/// are ambiguous wherever their clue is, so at times it flips a cell nearby instead.
fn change_at(
    brief: &Brief,
    sea: &Grid<Marking>,
    clues: &[(Place, usize)],
    places: &[Place],
    random: &mut Random,
) -> (Grid<Marking>, Vec<(Place, usize)>) {
    let (mut sea, mut wanted) = (sea.clone(), Vec::from_iter(clues.iter().map(|clue| clue.0)));
    for &place in places {
        if !sea.has_mark(place) && !wanted.contains(&place) && random.below(3) > 0 {
            wanted.insert(0, place);
        } else {
            let mut around = Vec::from_iter(sea.touching(place).chain([place]));
            random.shuffle(&mut around);
            around.into_iter().any(|it| sea::try_flip(brief, &mut sea, it, random));
        }
    }
    let clues = clues_near(&sea, &wanted, random);
    (sea, clues)
}

/// A clue for each island: at the first of the `wanted` places that it has, or else anywhere on it.
fn clues_near(sea: &Grid<Marking>, wanted: &[Place], random: &mut Random) -> Vec<(Place, usize)> {
    let clue = |island: Vec<Place>| {
        let place = wanted.iter().find(|place| island.contains(place));
        (*place.unwrap_or(&island[random.below(island.len())]), island.len())
    };
    sea.pieces().into_iter().filter(|piece| !sea.has_mark(piece[0])).map(clue).collect()
}
