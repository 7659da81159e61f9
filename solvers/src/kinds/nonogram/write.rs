//! Writing a nonogram as a .non file, with its answer as the goal.

use crossgrain_engine::Export;

use super::puzzle::{Nonogram, Pixel, clue_text};
use crate::grid::Grid;

pub(super) fn to_non(puzzle: &Nonogram, answer: &Grid<Pixel>) -> Export {
    let mut lines = Vec::new();
    let catalogue = Some(("catalogue", &*puzzle.catalogue)).filter(|(_, words)| !words.is_empty());
    for (key, words) in catalogue.into_iter().chain(puzzle.credits.given()) {
        let key = if key == "author" { "by" } else { key };
        lines.push(format!("{key} \"{}\"", html_escape::encode_double_quoted_attribute(words)));
    }
    if !puzzle.license.is_empty() {
        lines.push(format!("license {}", puzzle.license));
    }
    lines.push(clues(puzzle));
    let goal = answer.cells().iter().map(|&pixel| if pixel == Pixel::Filled { '1' } else { '0' });
    lines.push(format!("goal \"{}\"\n", goal.collect::<String>()));
    Export::new(lines.join("\n"), Vec::new())
}

/// The size and the clues, which are all that a file needs.
pub(super) fn clues(puzzle: &Nonogram) -> String {
    let mut lines = vec![format!("width {}\nheight {}", puzzle.columns.len(), puzzle.rows.len())];
    for (key, clues) in [("rows", &puzzle.rows), ("columns", &puzzle.columns)] {
        lines.push(format!("\n{key}"));
        lines.extend(clues.iter().map(|runs| clue_text(runs)));
    }
    lines.join("\n") + "\n"
}
