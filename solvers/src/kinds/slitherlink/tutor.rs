//! Hints at a Slitherlink, whose model has a cell for each side of a square.

use crossgrain_engine::drawing::{Ground, Sheet};
use crossgrain_engine::{Error, Input, Role, Tutor, Worksheet};

use super::progress::Side;
use super::puzzle::Slitherlink;
use super::solver::SlitherlinkSolver;
use crate::grid::{Place, clues};
use crate::text::wording::place_name;

impl Tutor for SlitherlinkSolver {
    /// Even the patterns that a beginner learns first are short trials.
    fn levels(&self) -> [f64; 3] {
        [5.0, 6.2, 7.5]
    }

    fn describe(&self, puzzle: &Slitherlink, cell: usize, value: usize) -> Option<String> {
        let ((place, name), state) =
            (named(puzzle, puzzle.side(cell)), ["off", "on"][value.min(1)]);
        Some(format!("the {name} of {} is {state} the loop", place_name(place)))
    }

    fn locate(&self, puzzle: &Slitherlink, cell: usize) -> Option<Place> {
        Some(named(puzzle, puzzle.side(cell)).0)
    }

    fn read_progress(
        &self,
        puzzle: &Slitherlink,
        input: &Input,
    ) -> Result<Vec<Option<usize>>, Error> {
        puzzle.read_progress(input)
    }

    fn draw_worksheet(&self, puzzle: &Slitherlink, worksheet: &Worksheet) -> Option<Sheet> {
        let sides = |keep: &dyn Fn(usize) -> bool| {
            let cells = (0..worksheet.cell_count()).filter(|&cell| keep(cell));
            Vec::from_iter(cells.map(|cell| puzzle.side(cell).ends()))
        };
        // A clue's rule is on four sides, and the top of its cell has the lowest number. In a grid of
        // one cell, the loop's rule is on four sides too.
        let used =
            worksheet.rules().filter(|(_, scope)| scope.len() == 4 && worksheet.cell_count() > 4);
        let used = Vec::from_iter(
            used.filter_map(|(_, scope)| Some(puzzle.side(*scope.iter().min()?).corner)),
        );
        let board = puzzle.clues.board(|place, &clue| {
            clues::tile(clue).ground(if used.contains(&place) {
                Ground::Shaded
            } else {
                Ground::Plain
            })
        });
        let has =
            |cell, roles: &[Role]| worksheet.role(cell).is_some_and(|role| roles.contains(&role));
        let mut board = board.dotted().lines_along(sides(&|cell| worksheet.value(cell) == Some(1)));
        board.crosses_along = sides(&|cell| worksheet.value(cell) == Some(0));
        board.rings_along = sides(&|cell| has(cell, &[Role::Conclusion, Role::Mistake]));
        let key =
            "A coloured ring marks each side that this is about. Any clues to look at are shaded.";
        Some(Sheet::default().notes(key).board(board))
    }
}

/// A cell that has this side, and which of its sides that is.
fn named(puzzle: &Slitherlink, side: Side) -> (Place, &'static str) {
    let [before, after] = side.cells();
    match (puzzle.clues.get(after), side.is_across) {
        (Some(_), true) => (after, "top"),
        (Some(_), false) => (after, "left"),
        (None, true) => (before, "bottom"),
        (None, false) => (before, "right"),
    }
}
