//! A kakuro: its squares, and the runs that they form.

use super::square::Square;
use crate::grid::Grid;
use crate::text::wording::{more_like_it, place_name};

/// A kakuro. Its answer is the same grid, with a digit in each empty square.
///
/// ```
/// use crossgrain::kakuro::Square;
/// use crossgrain::{Kakuro, Options};
///
/// let puzzle = Kakuro::parse(r"
///      \  4\ 3\
///     \3  .  .
///     \4  .  .")?;
/// let solution = puzzle.solve(&Options::new())?.solved().unwrap();
/// assert_eq!(solution[(2, 1)], Square::Digit(3));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Kakuro {
    pub(super) grid: Grid<Square>,
    pub(super) runs: Vec<Run>,
}

/// A line of white squares between blocks or clues, and the sum that its clue gives.
#[derive(Debug, Clone)]
pub(super) struct Run {
    pub(super) places: Vec<(usize, usize)>,
    pub(super) direction: &'static str,
    pub(super) sum: Option<usize>,
}

impl Kakuro {
    /// Finds the runs of the squares.
    pub(super) fn new(grid: Grid<Square>) -> Self {
        let [across, down] = grid.runs(Square::is_white);
        let across = across.into_iter().map(|places| {
            let (row, column) = places[0];
            let sum = column.checked_sub(1).and_then(|left| grid[(row, left)].sums().1);
            Run { places, direction: "across", sum }
        });
        let down = down.into_iter().map(|places| {
            let (row, column) = places[0];
            let sum = row.checked_sub(1).and_then(|above| grid[(above, column)].sums().0);
            Run { places, direction: "down", sum }
        });
        let runs = across.chain(down).collect();
        Self { grid, runs }
    }

    /// The squares, as they were read.
    pub fn grid(&self) -> &Grid<Square> {
        &self.grid
    }

    /// A warning if some run has no clue, which may be a slip.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut unclued = self.runs.iter().filter(|run| run.sum.is_none() && run.places.len() > 1);
        let Some(first) = unclued.next() else { return Vec::new() };
        let others = more_like_it(unclued.count());
        vec![format!("{} has no sum, so its digits need only differ{others}", first.name())]
    }
}

impl Run {
    pub(super) fn name(&self) -> String {
        format!("the run {} from {}", self.direction, place_name(self.places[0]))
    }
}
