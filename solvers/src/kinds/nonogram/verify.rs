//! Checking an answer against the rules of a nonogram, with none of the model; and the reasons for
//! no solution that need no search.

use crossgrain_engine::Violation;

use super::puzzle::{Nonogram, Pixel, clue_text, runs_of};
use crate::grid::Grid;

pub(super) fn verify(puzzle: &Nonogram, answer: &Grid<Pixel>) -> Result<(), Violation> {
    answer.expect_size(puzzle.columns.len(), puzzle.rows.len())?;
    for (line, (name, wanted)) in answer.lines().zip(puzzle.clues()) {
        let runs = runs_of(&line);
        if runs != wanted {
            let (runs, wanted) = (clue_text(&runs), clue_text(wanted));
            return Err(Violation::new(format!("{name} has runs of {runs}, not {wanted}")));
        }
    }
    Ok(())
}

/// Why there is no solution, if arithmetic alone shows it: a clue that is too long for its line, or
/// rows and columns that fill different numbers of cells.
pub(super) fn evident_contradiction(puzzle: &Nonogram) -> Option<String> {
    let (width, height) = (puzzle.columns.len(), puzzle.rows.len());
    for (index, (name, runs)) in puzzle.clues().enumerate() {
        let needed = (runs.iter().sum::<usize>() + runs.len()).saturating_sub(1);
        let room = if index < height { width } else { height };
        if needed > room {
            return Some(format!("the runs of {name} need {needed} cells, but it has {room}"));
        }
    }
    let [rows, columns] =
        [&puzzle.rows, &puzzle.columns].map(|lines| lines.iter().flatten().sum::<usize>());
    (rows != columns).then(|| format!("the rows fill {rows} cells, but the columns {columns}"))
}
