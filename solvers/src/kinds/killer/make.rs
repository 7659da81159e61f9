//! Making a killer sudoku: a clue is a cage, and none can be left out.

use crossgrain_engine::{Brief, Difficulty, Error, Generator, Random};

use super::puzzle::{Cage, Killer};
use super::solver::KillerSolver;
use crate::grid::boxes::Boxes;
use crate::grid::{Grid, Place, clues, reshape};

/// By level, the sizes that a cage is grown to, each as likely as the next.
const CAGE_SIZES: [&[usize]; 4] =
    [&[2, 2, 2, 2, 2, 3], &[2, 2, 2, 3], &[2, 2, 2, 3, 3, 4], &[2, 2, 3, 3, 3, 4]];

/// The most cells that a cage may come to by taking in others.
const MAX_CAGE: usize = 5;

/// On a full-size grid new cages are often of the right level, so it starts afresh after about this
/// many changes.
const USUAL_CHANGES: usize = 10;

/// Beyond this side, a search takes too long to prove that there is one solution.
const MAX_SIDE: usize = 9;

impl Generator for KillerSolver {
    /// The places of a cage, in reading order, and its sum.
    type Clue = (Vec<Place>, usize);

    fn usual(&self) -> Brief {
        Brief::new(9, 9)
    }

    fn puzzle(&self, brief: &Brief, clues: &[Self::Clue]) -> Result<Killer, Error> {
        reshape::refuse_symmetry(brief, "killer sudoku")?;
        let is_possible = brief.width == brief.height && brief.width <= MAX_SIDE;
        let Some(boxes) = Boxes::usual(brief.width).filter(|_| is_possible) else {
            return Err(Error::Usage("a new killer sudoku is 4x4, 6x6, 8x8 or 9x9".to_owned()));
        };
        if brief.width == 4 && brief.difficulty != Difficulty::Easy {
            let cause =
                "a new killer sudoku of 4x4 is always easy: try that level, or a larger size";
            return Err(Error::Usage(cause.to_owned()));
        }
        let cage = |(places, sum): &Self::Clue| Cage { places: places.clone(), sum: Some(*sum) };
        Ok(Killer { boxes, cages: clues.iter().map(cage).collect() })
    }

    fn clues(&self, brief: &Brief, digits: &Grid<u8>, random: &mut Random) -> Vec<Self::Clue> {
        let sizes = CAGE_SIZES[brief.difficulty as usize];
        let (mut labels, mut places) = (digits.map(|_| None), digits.shuffled_places(random));
        for label in 0.. {
            // The cell that is most hemmed in goes first, so that few are left on their own.
            places.retain(|&place| labels[place].is_none());
            let room =
                |&&at: &&Place| labels.neighbours(at).filter(|&it| labels[it].is_none()).count();
            let Some(&start) = places.iter().min_by_key(room) else { break };
            let mut cage = vec![start];
            labels[start] = Some(label);
            for _ in 1..sizes[random.below(sizes.len())] {
                let around = cage.iter().flat_map(|&place| digits.neighbours(place));
                let fits = |&it: &Place| {
                    labels[it].is_none() && !digits.select(&cage).contains(&digits[it])
                };
                let choices = Vec::from_iter(around.filter(fits));
                let Some(&next) = choices.get(random.below(choices.len())) else { break };
                labels[next] = Some(label);
                cage.push(next);
            }
            if cage.len() == 1 {
                join_neighbour(&mut labels, start, digits, random);
            }
        }
        cages(&labels, digits)
    }

    fn can_remove(&self, _: &Self::Clue) -> bool {
        false
    }

    /// Moves a cell to a neighbouring cage. If the rival has another digit there, its sums go wrong.
    fn change(
        &self,
        brief: &Brief,
        clues: &mut Vec<Self::Clue>,
        digits: &Grid<u8>,
        rival: Option<&Grid<u8>>,
        random: &mut Random,
    ) -> bool {
        if brief.width > 6 && random.below(USUAL_CHANGES) == 0 {
            return false;
        }
        let labels = clues::number_groups(brief.width, clues.iter().map(|(places, _)| places));
        for place in digits.shuffled_places(random) {
            if rival.is_some_and(|rival| rival[place] == digits[place]) {
                continue;
            }
            // The rest of its cage stays a cage if it can, and a lone cell joins another.
            let (mut moved, rest) = (labels.clone(), labels.pieces_without(place));
            let lone = rest.iter().filter(|piece| piece.len() == 1).map(|piece| piece[0]);
            if std::iter::once(place)
                .chain(lone)
                .all(|it| join_neighbour(&mut moved, it, digits, random))
            {
                *clues = cages(&moved, digits);
                return true;
            }
        }
        false
    }

    fn write_puzzle(&self, puzzle: &Killer) -> String {
        format!("{puzzle}\n")
    }
}

/// Puts a cell in the smallest other cage next to it that lacks its digit. Returns whether one does.
fn join_neighbour(
    labels: &mut Grid<Option<usize>>,
    place: Place,
    digits: &Grid<u8>,
    random: &mut Random,
) -> bool {
    let mut others = Vec::from_iter(digits.neighbours(place).map(|it| labels[it]));
    random.shuffle(&mut others);
    let with_size = others.into_iter().filter_map(|label| {
        let cage = Vec::from_iter(digits.iter().filter(|it| labels[it.0] == label).map(|it| *it.1));
        let fits = label.is_some() && cage.len() < MAX_CAGE && !cage.contains(&digits[place]);
        fits.then_some((label, cage.len()))
    });
    let smallest = with_size.min_by_key(|&(_, size)| size);
    smallest.map(|(label, _)| labels[place] = label).is_some()
}

fn cages(labels: &Grid<Option<usize>>, digits: &Grid<u8>) -> Vec<(Vec<Place>, usize)> {
    let with_sum = |places: Vec<Place>| {
        let sum = places.iter().map(|&place| usize::from(digits[place])).sum();
        (places, sum)
    };
    labels.pieces().into_iter().map(with_sum).collect()
}
