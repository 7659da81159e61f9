//! Simulated annealing of the blocks around a layout.
//!
//! Legal patterns lie far apart, as moving one block mostly leaves a run of one or two cells. So the
//! moves are those of a constructor, who slides a whole bar and fills in the stubs that it leaves,
//! and a pattern may break rules on the way, at a price.

use crossgrain_engine::{Budget, Random, Stop};
use libm::{logf, powf};

use super::cost::Costs;
use super::pattern::{Pattern, Place, Span};
use super::rating::{Grade, Rating, Weights};
use super::sketch::Sketch;
use crate::grid::Grid;
use crate::kinds::crossword::grid::rules::MIN_ENTRY_LENGTH;

/// The number of temperatures.
const STAGES: usize = 32;
const HOT: f32 = 1.5;
const COLD: f32 = 0.3;
/// The factor by which a weight rises or falls after a stage.
const GROWTH: f32 = 1.2;
/// How many times over a move fills in the stubs that its own blocks leave.
const STUB_DEPTH: usize = 2;
/// The steps that count as a node of search, as they take about as long.
const STEPS_PER_NODE: usize = 25;

/// Rows and columns to add. They wrap, so one past any edge is outside the grid.
type Step = (isize, isize);
const STEPS: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Add,
    Remove,
    /// Removes a bar, and adds a block elsewhere, which tends to keep the number of entries.
    Jump,
    Slide,
}

/// Each as often as it is made.
const MOVES: [Move; 6] =
    [Move::Add, Move::Remove, Move::Jump, Move::Slide, Move::Slide, Move::Slide];

/// The best pattern that was met, with its rating. The weights rise as far as `most`. `effort`
/// is the number of steps for each cell that can change.
pub(super) fn anneal(
    sketch: &Sketch,
    costs: &Costs,
    most: Weights,
    effort: usize,
    budget: &mut Budget,
) -> Result<(Pattern, Rating), Stop> {
    let moves = Moves::new(sketch);
    let start = sketch.pattern();
    let mut weights = Weights { blemishes: most.blemishes.min(1.0), ..Weights::PLAIN };
    let mut faults = Vec::from_iter(costs.faults(&start));
    let rating = costs.rate(&start, weights, f32::INFINITY).expect("no energy is over infinity");
    let (mut current, mut best) = ((start, rating), (start, rating));
    let steps = effort * moves.free.len() / STAGES;
    for stage in 0..STAGES {
        budget.spend((1 + steps / STEPS_PER_NODE) as u64)?;
        let temperature = HOT * powf(COLD / HOT, stage as f32 / (STAGES - 1) as f32);
        let random = budget.random();
        for _ in 0..steps {
            let next = moves.propose(&current.0, &faults, random);
            if next == current.0 {
                continue;
            }
            // The Metropolis rule, drawn first so that rating can stop early.
            let chance = (1 + random.below(1 << 16)) as f32 / (1 << 16) as f32;
            let ceiling = current.1.energy(weights) - temperature * logf(chance);
            let Some(rating) = costs.rate(&next, weights, ceiling) else { continue };
            current = (next, rating);
            faults.clear();
            faults.extend(costs.faults(&next));
            if rating.energy(most) < best.1.energy(most) {
                best = current;
            }
        }
        // Where a fault buys much, it must cost more; but the cheaper it is, the freer the search.
        let adjust = |weight: f32, is_needed, most: f32| {
            (weight * if is_needed { GROWTH } else { 1.0 / GROWTH }).max(1.0).min(most)
        };
        let grade = current.1.grade();
        weights.faults = adjust(weights.faults, grade == Grade::Illegal, most.faults);
        weights.blemishes = adjust(weights.blemishes, current.1.blemishes > 0.0, most.blemishes);
    }
    Ok(best)
}

struct Moves<'a> {
    sketch: &'a Sketch,
    free: Vec<Place>,
    /// For each free cell, itself and its partners.
    orbits: Grid<Vec<Place>>,
}

impl<'a> Moves<'a> {
    fn new(sketch: &'a Sketch) -> Self {
        let places = sketch.squares.iter().map(|(place, _)| place);
        let free = Vec::from_iter(places.filter(|&place| sketch.is_free(place)));
        let mut orbits = sketch.squares.map(|_| Vec::new());
        free.iter().for_each(|&place| orbits[place] = sketch.orbit(place));
        Self { sketch, free, orbits }
    }

    /// Half the moves are made near one of the `faults`, if there are any.
    fn propose(&self, pattern: &Pattern, faults: &[Span], random: &mut Random) -> Pattern {
        let mut next = *pattern;
        let focus = faults.get(random.below(2 * faults.len()));
        let place = |random: &mut Random| match focus {
            Some(span) => {
                let inside = span.place(span.start + random.below(span.length));
                step(step(inside, STEPS[random.below(4)]), STEPS[random.below(4)])
            }
            None => self.free[random.below(self.free.len())],
        };
        let Some(bar) = self.some_bar(pattern, place, random) else {
            self.add(&mut next, place(random));
            return next;
        };
        let kind = MOVES[random.below(MOVES.len())];
        if kind != Move::Add {
            bar.places().for_each(|place| self.set_white(&mut next, place, true));
        }
        match kind {
            Move::Add | Move::Jump => self.add(&mut next, place(random)),
            Move::Remove => {}
            Move::Slide => {
                let mut slid = bar;
                for _ in 0..1 + random.below(2) {
                    slid.start = step(slid.start, STEPS[random.below(4)]);
                }
                slid.places().for_each(|place| self.set_white(&mut next, place, false));
                slid.places().for_each(|place| self.block_stubs(&mut next, place, STUB_DEPTH));
            }
        }
        next
    }

    /// A random block that can move, with some or all of those in line with it.
    fn some_bar(
        &self,
        pattern: &Pattern,
        place: impl Fn(&mut Random) -> Place,
        random: &mut Random,
    ) -> Option<Bar> {
        const TRIES: usize = 30;
        let is_loose = |place: Place| self.sketch.is_free(place) && !pattern.is_white(place);
        let start = (0..TRIES).map(|_| place(random)).find(|&place| is_loose(place))?;
        let mut bar = Bar { start, direction: STEPS[random.below(4)], length: 1 };
        if random.below(3) > 0 {
            let back = (-bar.direction.0, -bar.direction.1);
            while random.below(4) > 0 && is_loose(step(bar.start, back)) {
                bar.start = step(bar.start, back);
            }
            bar.length =
                Bar { length: usize::MAX, ..bar }.places().take_while(|&it| is_loose(it)).count();
        }
        Some(bar)
    }

    fn add(&self, pattern: &mut Pattern, place: Place) {
        self.set_white(pattern, place, false);
        self.block_stubs(pattern, place, STUB_DEPTH);
    }

    /// Fills in the runs beside a new block that are too short, and theirs in turn to some depth.
    fn block_stubs(&self, pattern: &mut Pattern, block: Place, depth: usize) {
        if depth == 0 || !self.sketch.is_free(block) {
            return;
        }
        for direction in STEPS {
            let line = if direction.0 == 0 { block.0 } else { block.1 };
            let beside = Bar { start: step(block, direction), direction, length: MIN_ENTRY_LENGTH };
            let length = beside.places().take_while(|&place| pattern.is_white(place)).count();
            let stub = Bar { length, ..beside };
            if length < MIN_ENTRY_LENGTH && self.sketch.has_entries(line) {
                stub.places().for_each(|place| self.set_white(pattern, place, false));
                stub.places().for_each(|place| self.block_stubs(pattern, place, depth - 1));
            }
        }
    }

    /// Changes a cell and its partners, if it is free.
    fn set_white(&self, pattern: &mut Pattern, place: Place, is_white: bool) {
        for &partner in self.orbits.get(place).into_iter().flatten() {
            pattern.set_white(partner, is_white);
        }
    }
}

/// Some cells in a straight line, most often blocks. It is not the bar between two cells of a
/// barred grid, which no design has.
#[derive(Clone, Copy)]
struct Bar {
    start: Place,
    direction: Step,
    length: usize,
}

impl Bar {
    fn places(self) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(self.start), move |&it| Some(step(it, self.direction)))
            .take(self.length)
    }
}

fn step((row, column): Place, (down, across): Step) -> Place {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(across))
}
