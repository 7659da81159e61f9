//! Checking an answer against the rules of Nurikabe, with none of the model; and the reasons for no
//! solution that need no search.

use crossgrain_engine::Violation;

use super::puzzle::Nurikabe;
use crate::grid::{Grid, Marking};
use crate::text::wording::{counted, place_name};

pub(super) fn verify(puzzle: &Nurikabe, sea: &Grid<Marking>) -> Result<(), Violation> {
    sea.expect_size(puzzle.clues.width(), puzzle.clues.height())?;
    let refuse = |place, why: &str| Err(Violation::new(format!("{} {why}", place_name(place))));
    if let Some((place, _)) = puzzle.islands().find(|&(place, _)| sea.has_mark(place)) {
        return refuse(place, "has a clue, so it cannot be sea");
    }
    let (seas, islands): (Vec<_>, Vec<_>) =
        sea.pieces().into_iter().partition(|piece| sea.has_mark(piece[0]));
    for island in islands {
        let fault = match Vec::from_iter(puzzle.clues.select(&island).into_iter().flatten())[..] {
            [size] if size == island.len() => continue,
            [size] => format!("of {}, not {size}", counted(island.len(), "cell")),
            [] => "with no clue".to_owned(),
            ref clues => format!("with {} clues", clues.len()),
        };
        return refuse(island[0], &format!("is on an island {fault}"));
    }
    if let Some(second) = seas.get(1) {
        return refuse(second[0], "is cut off from the rest of the sea");
    }
    match sea.two_by_twos().find(|square| square.iter().all(|&place| sea.has_mark(place))) {
        Some(pool) => refuse(pool[0], "is the top left of a 2x2 pool of sea"),
        None => Ok(()),
    }
}

/// Why there is no solution, if clues are side by side or ask for more land than there is.
pub(super) fn evident_contradiction(puzzle: &Nurikabe) -> Option<String> {
    let clues = &puzzle.clues;
    if let Some(pair) = clues.edges().find(|pair| pair.iter().all(|&it| clues[it].is_some())) {
        let [one, other] = pair.map(place_name);
        return Some(format!("the clues at {one} and {other} would be on one island"));
    }
    let (land, area) = (puzzle.islands().map(|(_, size)| size).sum::<usize>(), clues.cells().len());
    (land > area).then(|| format!("the islands come to {land} cells, but the grid has {area}"))
}
