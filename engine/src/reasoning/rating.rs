//! How hard a person finds a puzzle: the logarithm of the effort of solving it.
//!
//! Most of the effort is in looking for the next step, so a step costs in proportion to the part of
//! the puzzle that is still open. A trial costs more, by the square of its depth. The deepest one counts
//! again in full, as a solver who does not know the trick is stuck wherever it comes.

use super::reasoner::{Break, Reasoner, blame_dead_end};
use crate::problem::{Assumptions, Error, Solution};
use crate::propagation::Prepared;
use crate::search::{Stop, Watch};
use crate::words::kernel::Simd;

/// The depth that a guess is charged as, where no trial of one value gets anywhere.
const GUESS_DEPTH: usize = 16;

/// A larger puzzle takes more waves without being harder, so effort is scaled to this many cells.
const REFERENCE_CELLS: f64 = 81.0;

/// The rating of a model whose only solution under `given` is `solution`, to one decimal place. It
/// stops early, with a rating that is only rough, once that is sure to be at least `enough`.
pub(crate) fn rate(
    model: &Prepared,
    given: &Assumptions,
    solution: &Solution,
    enough: f64,
    (simd, watch): (Simd, &Watch),
) -> Result<Result<f64, Stop>, Error> {
    let mut reasoner = Reasoner::new(model, simd, watch)?;
    blame_dead_end(solve(&mut reasoner, given, solution, enough))
}

fn solve(
    reasoner: &mut Reasoner<'_>,
    given: &Assumptions,
    solution: &Solution,
    enough: f64,
) -> Result<f64, Break> {
    reasoner.start(given.clone())?;
    let cells =
        reasoner.cells().filter(|&cell| !reasoner.space.network.is_helper(cell)).count() as f64;
    let scale = (REFERENCE_CELLS / cells).sqrt().min(1.0);
    let (mut effort, mut deepest) = (0.0, 0);
    let rating = |effort: f64, deepest| (10.0 * (effort + cost(deepest)).log2()).round() / 10.0;
    while rating(effort, deepest) < enough {
        let open = reasoner.open_cells().count() as f64;
        if open == 0.0 {
            break;
        }
        let effort_after = |depth| effort + cost(depth) * scale * open / cells;
        let depth = if reasoner.wave()? {
            0
        } else {
            // Trials are dear, so none is made that could only show the rating to be enough.
            let rating_after = |depth| rating(effort_after(depth), depth);
            let depths = (1..GUESS_DEPTH).take_while(|&depth| rating_after(depth) < enough);
            let Some(max_depth) = depths.last() else { return Ok(rating_after(1)) };
            match reasoner.try_values(solution, max_depth)? {
                Some(trials) => trials.depth,
                None => {
                    let guess = reasoner.narrowest_cell().map(|cell| cell.is(solution[cell]));
                    guess.into_iter().try_for_each(|guess| reasoner.space.store.enforce(guess))?;
                    GUESS_DEPTH
                }
            }
        };
        effort = effort_after(depth);
        deepest = deepest.max(depth);
    }
    Ok(rating(effort, deepest))
}

/// A wave counts as a trial of no depth.
fn cost(depth: usize) -> f64 {
    ((depth + 1) * (depth + 1)) as f64
}
