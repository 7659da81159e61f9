//! Hints at a Nurikabe. The model has a cell for each square, in reading order.

use crossgrain_engine::drawing::{Ground, Mark, Sheet};
use crossgrain_engine::{Error, Input, Plan, Tutor, Worksheet};

use super::islands::island_name;
use super::puzzle::Nurikabe;
use super::solver::NurikabeSolver;
use crate::grid::{Place, advice, clues};
use crate::text::wording::place_name;

impl Tutor for NurikabeSolver {
    /// Nearly every one has a few short trials, and an expert one most often a guess.
    fn levels(&self) -> [f64; 3] {
        [3.5, 4.5, 7.5]
    }

    fn plan_for_hints(&self, puzzle: &Nurikabe) -> Option<Plan<Self::Answer>> {
        Some(puzzle.plan_by_island())
    }

    fn describe(&self, puzzle: &Nurikabe, cell: usize, value: usize) -> Option<String> {
        let content = ["land", "sea"][value.min(1)];
        Some(format!("{} is {content}", place_name(puzzle.clues.position(cell))))
    }

    fn locate(&self, puzzle: &Nurikabe, cell: usize) -> Option<Place> {
        Some(puzzle.clues.position(cell))
    }

    /// A number is land, so that the progress can be typed over a copy of the puzzle.
    fn read_progress(&self, puzzle: &Nurikabe, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        advice::read_progress(input, &puzzle.clues, |cell| match clues::positive_number(cell) {
            Ok(size) => Ok(size.map(|_| 0)),
            Err(_) => advice::marking(cell)
                .map_err(|_| "expected x for sea, o or a clue for land, or . if you do not know"),
        })
    }

    fn draw_worksheet(&self, puzzle: &Nurikabe, worksheet: &Worksheet) -> Option<Sheet> {
        let is_used = |rule: String| worksheet.rules().any(|(name, _)| name == rule);
        let board = puzzle.clues.board(|place, &clue| {
            match (clue, worksheet.value(puzzle.clues.index_of(place))) {
                (None, Some(0)) => clues::tile(None).mark(Some(Mark::Dot)),
                (None, Some(_)) => clues::tile(None).ground(Ground::Block),
                (Some(size), _) if is_used(island_name(place, size)) => {
                    clues::tile(clue).ground(Ground::Shaded)
                }
                _ => clues::tile(clue),
            }
        });
        Some(advice::marked(board, worksheet, |cell| [puzzle.clues.position(cell)]))
    }
}
