//! Making a kakuro. Its sums follow from its digits, so what the engine takes for clues are the digits
//! of the answer, with 0 for a block. None is ever shown or removed, but they are changed.

use crossgrain_engine::{Assumptions, Brief, Error, Generator, Options, Random};

use super::puzzle::Kakuro;
use super::solver::KakuroSolver;
use super::square::Square;
use crate::grid::blocks::Pattern;
use crate::grid::{Grid, Place};

/// The sides that can be made, with the row and the column of sums.
const SIDES: std::ops::RangeInclusive<usize> = 5..=22;

/// By level: the longest run, and the most white cells in a hundred.
const SHAPES: [(usize, usize); 4] = [(5, 66), (6, 69), (7, 72), (8, 73)];

/// By level: the times that each digit is chosen afresh, to suit those around it.
const SWEEPS: [usize; 4] = [6, 4, 3, 3];

/// The changes that are compared, to rule out one rival.
const CHOICES: usize = 8;

const BLOCK: u8 = 0;

impl Generator for KakuroSolver {
    type Clue = u8;

    fn usual(&self) -> Brief {
        Brief::new(10, 10).symmetric(true)
    }

    fn puzzle(&self, brief: &Brief, digits: &[u8]) -> Result<Kakuro, Error> {
        Ok(with_sums(&Grid::new(brief.width, digits.to_vec())))
    }

    fn random_answer(
        &self,
        brief: &Brief,
        _: &Options,
        random: &mut Random,
    ) -> Result<Option<Grid<Square>>, Error> {
        if !SIDES.contains(&brief.width) || !SIDES.contains(&brief.height) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::Usage(format!(
                "a new kakuro has from {least} to {most} cells a side, counting its edge of sums"
            )));
        }
        let digits = pattern(brief, random).and_then(|pattern| fill(&pattern, brief, random));
        Ok(digits.map(|digits| {
            let mut answer = with_sums(&digits).grid;
            for (place, &digit) in digits.iter().filter(|it| *it.1 != BLOCK) {
                answer[place] = Square::Digit(digit);
            }
            answer
        }))
    }

    fn clues(&self, _: &Brief, answer: &Grid<Square>, _: &mut Random) -> Vec<u8> {
        answer.cells().iter().map(|square| square.digit().unwrap_or(BLOCK)).collect()
    }

    fn can_remove(&self, _: &u8) -> bool {
        false
    }

    /// Changes one digit. Against a rival, it is one in doubt, and the change leaves as little doubt as it can.
    fn change(
        &self,
        brief: &Brief,
        clues: &mut Vec<u8>,
        answer: &Grid<Square>,
        rival: Option<&Grid<Square>>,
        random: &mut Random,
    ) -> bool {
        let digits = Grid::new(brief.width, clues.clone());
        let places = match rival {
            Some(rival) => answer.differences(rival),
            None => digits.iter().filter(|it| *it.1 != BLOCK).map(|it| it.0).collect(),
        };
        let mut changes = Vec::new();
        for place in places {
            changes.extend(free_digits(&digits, place).map(|digit| (place, digit)));
        }
        changes.retain(|&(place, digit)| digits[place] != digit);
        random.shuffle(&mut changes);
        let mut changed = changes.into_iter().map(|(place, digit)| {
            let mut digits = digits.clone();
            digits[place] = digit;
            digits
        });
        let best = match rival {
            Some(_) => changed.take(CHOICES).min_by_key(doubt),
            None => changed.next(),
        };
        best.map(|best| *clues = best.cells().to_vec()).is_some()
    }

    fn write_puzzle(&self, puzzle: &Kakuro) -> String {
        format!("{}\n", puzzle.grid)
    }
}

/// The level whose shape and digits to start from. A large, loose grid takes very long to make unique,
/// so it starts tighter, and is made harder by changes.
fn looseness(brief: &Brief) -> usize {
    let most = match brief.width * brief.height {
        ..=100 => 3,
        101..=150 => 2,
        _ => 1,
    };
    most.min(brief.difficulty as usize)
}

/// The white cells within the edge of sums. Each is in a run of two or more both ways.
fn pattern(brief: &Brief, random: &mut Random) -> Option<Pattern> {
    let (longest, percent) = SHAPES[looseness(brief)];
    let (width, height) = (brief.width - 1, brief.height - 1);
    // A small grid has little room for blocks.
    let most_white = width * height * percent / 100 + 2;
    let block_lone_cells = |pattern: &mut Pattern| {
        while let Some(run) = pattern.white_runs().iter().find(|run| run.len() == 1) {
            pattern[run[0]] = false;
        }
        true
    };
    let open = Pattern::filled(width, height, true);
    open.with_blocks((longest, most_white), brief.is_symmetric, random, block_lone_cells)
}

/// Digits whose sums across and down have few digits in common, as a setter would choose them.
fn fill(pattern: &Pattern, brief: &Brief, random: &mut Random) -> Option<Grid<u8>> {
    let white = pattern.iter().filter(|it| *it.1).map(|((row, column), _)| (row + 1, column + 1));
    let (mut white, mut digits) =
        (Vec::from_iter(white), Grid::filled(brief.width, brief.height, BLOCK));
    // Until its turn, a cell has what is no digit.
    white.iter().for_each(|&place| digits[place] = u8::MAX);
    for &place in &white {
        let free = Vec::from_iter(free_digits(&digits, place));
        digits[place] = *free.get(random.below(free.len().max(1)))?;
    }
    let usable = usable_digits();
    let candidates = |digits: &Grid<u8>, place| {
        let [across, down] = runs_through(digits, place).map(|run| {
            let (length, sum) =
                run.fold((0, 0), |(length, sum), it| (length + 1, sum + digits[it]));
            usable[length][usize::from(sum)]
        });
        (across & down).count_ones()
    };
    for _ in 0..SWEEPS[looseness(brief)] {
        random.shuffle(&mut white);
        for &place in &white {
            let near = Vec::from_iter(runs_through(&digits, place).into_iter().flatten());
            let mut free = Vec::from_iter(free_digits(&digits, place));
            random.shuffle(&mut free);
            digits[place] = free.into_iter().min_by_key(|&digit| {
                digits[place] = digit;
                near.iter().map(|&other| candidates(&digits, other)).sum::<u32>()
            })?;
        }
    }
    Some(digits)
}

/// By a run's length and sum, the digits that it may have, each as a bit.
fn usable_digits() -> [[u16; 46]; 10] {
    let mut usable = [[0; 46]; 10];
    for set in 0..1_u16 << 9 {
        let sum: usize = (1..=9).filter(|digit| set >> (digit - 1) & 1 == 1).sum();
        usable[set.count_ones() as usize][sum] |= set;
    }
    usable
}

/// The places of the runs across and down through a white cell.
fn runs_through(digits: &Grid<u8>, place: Place) -> [impl Iterator<Item = Place>; 2] {
    [(0, 1), (1, 0)].map(|(down, right)| {
        let mut edge = place;
        while digits[edge] != BLOCK {
            edge = (edge.0 - down, edge.1 - right);
        }
        let line = (1..).map(move |steps| (edge.0 + steps * down, edge.1 + steps * right));
        line.take_while(|&place| digits.get(place).is_some_and(|&digit| digit != BLOCK))
    })
}

/// The digits that no other cell of a cell's runs has.
fn free_digits(digits: &Grid<u8>, place: Place) -> impl Iterator<Item = u8> + use<> {
    let others = runs_through(digits, place).into_iter().flatten().filter(|&it| it != place);
    let taken = Vec::from_iter(others.map(|other| digits[other]));
    (1..=9).filter(move |digit| !taken.contains(digit))
}

/// The puzzle that has the sums of these digits, and none of the digits.
fn with_sums(digits: &Grid<u8>) -> Kakuro {
    let sum = |first: Place, direction: usize| {
        digits.get(first).filter(|&&digit| digit != BLOCK)?;
        Some(runs_through(digits, first).into_iter().nth(direction)?.map(|it| digits[it]).sum())
    };
    let squares = digits.iter().map(|((row, column), &digit)| {
        if digit != BLOCK {
            return Square::Empty;
        }
        match (sum((row + 1, column), 1), sum((row, column + 1), 0)) {
            (None, None) => Square::Block,
            (down, across) => Square::Clue { down, across },
        }
    });
    Kakuro::new(Grid::new(digits.width(), squares.collect()))
}

/// The candidates that the sums of these digits leave, when each run is looked at alone.
fn doubt(digits: &Grid<u8>) -> usize {
    let (model, squares) = with_sums(digits).model();
    let cells = squares.cells().iter().filter_map(|&(_, cell)| cell);
    let domains = model.propagate(&Assumptions::new()).ok().flatten();
    domains.map_or(usize::MAX, |domains| cells.map(|cell| domains[cell].len()).sum())
}
