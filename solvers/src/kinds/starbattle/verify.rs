//! Checking an answer against the rules of Star Battle, with none of the model; and the reasons for
//! no solution that need no search.

use crossgrain_engine::Violation;

use super::puzzle::{StarBattle, region_name};
use crate::grid::{Grid, Marking, Place};
use crate::text::wording::{counted, place_name};

pub(super) fn verify(puzzle: &StarBattle, answer: &Grid<Marking>) -> Result<(), Violation> {
    let (side, wanted) = (puzzle.side(), puzzle.stars());
    answer.expect_size(side, side)?;
    let stars = Vec::from_iter(answer.iter().map(|(at, _)| at).filter(|&at| answer.has_mark(at)));
    for &star in &stars {
        if let Some(other) = answer.touching(star).find(|&other| answer.has_mark(other)) {
            let (one, other) = (place_name(star), place_name(other));
            return Err(Violation::new(format!("the stars at {one} and {other} touch")));
        }
    }
    let expect = |name: String, is_within: &dyn Fn(Place) -> bool| {
        let count = stars.iter().filter(|&&star| is_within(star)).count();
        if count == wanted {
            return Ok(());
        }
        Err(Violation::new(format!("{name} has {}, not {wanted}", counted(count, "star"))))
    };
    for line in 0..side {
        expect(format!("row {}", line + 1), &|(row, _)| row == line)?;
        expect(format!("column {}", line + 1), &|(_, column)| column == line)?;
    }
    for region in &puzzle.regions {
        expect(region_name(region[0]), &|star| region.binary_search(&star).is_ok())?;
    }
    Ok(())
}

/// Why there is no solution, if the grid or a region is too small for its stars.
pub(super) fn evident_contradiction(puzzle: &StarBattle) -> Option<String> {
    let (side, stars) = (puzzle.side(), puzzle.stars());
    // The stars of two neighbouring rows are all in different columns, with gaps between them.
    let least = 4 * stars - 1;
    if side > 1 && side < least {
        return Some(format!(
            "with {} to a row, a side needs at least {least} cells",
            counted(stars, "star")
        ));
    }
    let small = puzzle.regions.iter().find(|region| region.len() < stars)?;
    Some(format!("{} is too small for {stars} stars", region_name(small[0])))
}
