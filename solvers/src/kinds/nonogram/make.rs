//! Making a nonogram. Its numbers follow from its picture, so what the engine takes for clues are the
//! pixels. None is ever removed, but they are changed.

use crossgrain_engine::{Brief, Budget, Error, Generator, Input, Options, Random};

use super::puzzle::{Nonogram, Pixel};
use super::solver::NonogramSolver;
use super::{picture, write};
use crate::grid::{Grid, Place};

/// The sides of a random picture.
const SIDES: std::ops::RangeInclusive<usize> = 4..=35;

/// By level: the filled cells in a hundred. The fewer there are, the less a line tells alone.
const DENSITIES: [usize; 4] = [60, 50, 44, 42];

impl Generator for NonogramSolver {
    type Clue = Pixel;

    fn usual(&self) -> Brief {
        Brief::new(15, 15)
    }

    fn puzzle(&self, brief: &Brief, pixels: &[Pixel]) -> Result<Nonogram, Error> {
        Ok(Nonogram::of_picture(&Grid::new(brief.width, pixels.to_vec())))
    }

    /// Blobs: the high ground of blurred noise.
    fn random_answer(
        &self,
        brief: &Brief,
        _: &Options,
        random: &mut Random,
    ) -> Result<Option<Grid<Pixel>>, Error> {
        if !SIDES.contains(&brief.width) || !SIDES.contains(&brief.height) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::Usage(format!(
                "a random nonogram has from {least} to {most} cells a side"
            )));
        }
        let mut heights =
            Grid::filled(brief.width, brief.height, ()).map(|()| random.below(1 << 20));
        // A larger picture needs larger blobs, or its lines would tell too little.
        for _ in 0..(brief.width.max(brief.height) / 7).pow(2).div_ceil(2).max(1) {
            heights = blurred(&heights);
        }
        if brief.is_symmetric {
            let cells = heights.cells().len();
            for at in 0..cells / 2 {
                heights.cells_mut()[cells - 1 - at] = heights.cells()[at];
            }
        }
        let mut sorted = heights.cells().to_vec();
        sorted.sort_unstable();
        let shore = sorted[sorted.len() * (100 - DENSITIES[brief.difficulty as usize]) / 100];
        let rough =
            heights.map(|&height| if height < shore { Pixel::Blank } else { Pixel::Filled });
        let is_speck = |place| unlike(&rough, place) == rough.neighbours(place).count();
        let pixels = rough.iter().map(|(place, &it)| if is_speck(place) { it.other() } else { it });
        Ok(Some(Grid::new(brief.width, pixels.collect())))
    }

    fn clues(&self, _: &Brief, picture: &Grid<Pixel>, _: &mut Random) -> Vec<Pixel> {
        picture.cells().to_vec()
    }

    fn can_remove(&self, _: &Pixel) -> bool {
        false
    }

    /// Changes a pixel at the edge of a blob: against a rival, one that is in doubt.
    fn change(
        &self,
        brief: &Brief,
        pixels: &mut Vec<Pixel>,
        answer: &Grid<Pixel>,
        rival: Option<&Grid<Pixel>>,
        random: &mut Random,
    ) -> bool {
        let mut picture = Grid::new(brief.width, pixels.clone());
        let mut places = match rival {
            Some(rival) => answer.differences(rival),
            None => picture.iter().map(|(place, _)| place).collect(),
        };
        random.shuffle(&mut places);
        // Filling settles more than clearing does.
        let roughness = |&place: &Place| {
            let is_cleared = rival.is_some() && picture[place] == Pixel::Filled;
            (2_usize.saturating_sub(unlike(&picture, place)), is_cleared)
        };
        let Some(place) = places.into_iter().min_by_key(roughness) else { return false };
        picture[place] = picture[place].other();
        if brief.is_symmetric {
            picture[brief.opposite(place)] = picture[place];
        }
        *pixels = picture.cells().to_vec();
        true
    }

    fn write_puzzle(&self, puzzle: &Nonogram) -> String {
        write::clues(puzzle)
    }

    fn design_example(&self) -> &'static str {
        "#.#\n###\n"
    }

    fn read_design(&self, input: &Input) -> Result<Option<Grid<Pixel>>, Error> {
        picture::read(input).map(Some)
    }

    fn realise(
        &self,
        picture: &Grid<Pixel>,
        budget: &mut Budget,
    ) -> Result<Result<Nonogram, String>, Error> {
        Ok(match picture::why_ambiguous(picture, budget)? {
            Some(advice) => Err(advice),
            None => Ok(Nonogram::of_picture(picture)),
        })
    }
}

/// Each height becomes the mean of itself and its neighbours.
fn blurred(heights: &Grid<usize>) -> Grid<usize> {
    let mean = |(place, &own): (Place, &usize)| {
        let around = heights.neighbours(place).map(|other| heights[other]);
        let (sum, count) = around.fold((own, 1), |(sum, count), it| (sum + it, count + 1));
        sum / count
    };
    Grid::new(heights.width(), heights.iter().map(mean).collect())
}

/// The number of a pixel's neighbours that differ from it.
fn unlike(picture: &Grid<Pixel>, place: Place) -> usize {
    picture.neighbours(place).filter(|&other| picture[other] != picture[place]).count()
}
