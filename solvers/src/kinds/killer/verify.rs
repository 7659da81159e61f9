//! Checking an answer against the rules of killer sudoku, with none of the model; and the reasons
//! for no solution that need no search.

use crossgrain_engine::Violation;

use super::puzzle::Killer;
use crate::grid::Grid;
use crate::text::wording::place_name;

pub(super) fn verify(puzzle: &Killer, answer: &Grid<u8>) -> Result<(), Violation> {
    let (side, boxes) = (puzzle.side(), puzzle.boxes);
    answer.expect_size(side, side)?;
    let refuse = |place, why: &str| Err(Violation::new(format!("{} {why}", place_name(place))));
    let box_of = |(row, column): (usize, usize)| (row / boxes.height, column / boxes.width);
    for (place, &digit) in answer.iter() {
        if digit == 0 {
            return refuse(place, "is empty");
        } else if usize::from(digit) > side {
            return refuse(place, &format!("has {digit}, which is too large"));
        }
        for (other, _) in answer.iter().filter(|&(other, &it)| other > place && it == digit) {
            let group = match other {
                (row, _) if row == place.0 => "row",
                (_, column) if column == place.1 => "column",
                _ if box_of(other) == box_of(place) => "box",
                _ => continue,
            };
            return refuse(place, &format!("has {digit}, which is again in its {group}"));
        }
    }
    for cage in &puzzle.cages {
        let mut digits = answer.select(&cage.places);
        digits.sort_unstable();
        if let Some(pair) = digits.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Violation::new(format!("{} has {} twice", cage.name(), pair[0])));
        }
        let total: usize = digits.into_iter().map(usize::from).sum();
        if let Some(sum) = cage.sum.filter(|&sum| sum != total) {
            return Err(Violation::new(format!("{} adds up to {total}, not {sum}", cage.name())));
        }
    }
    Ok(())
}

/// Why there is no solution, if arithmetic alone shows it: a cage that is too large, a sum that is
/// out of reach, or sums that cover the grid and miss its total.
pub(super) fn evident_contradiction(puzzle: &Killer) -> Option<String> {
    let side = puzzle.side();
    let (mut covered, mut total) = (0, 0);
    for cage in &puzzle.cages {
        let size = cage.places.len();
        if size > side {
            return Some(format!("{} has {size} cells, but there are {side} digits", cage.name()));
        }
        let Some(sum) = cage.sum else { continue };
        let (least, most) = ((1..=size).sum(), (side + 1 - size..=side).sum());
        if !(least..=most).contains(&sum) {
            return Some(format!("{} can add up to {least} to {most}, not {sum}", cage.name()));
        }
        (covered, total) = (covered + size, total + sum);
    }
    let expected = side * (1..=side).sum::<usize>();
    (covered == side * side && total != expected)
        .then(|| format!("the sums come to {total}, but a full grid adds up to {expected}"))
}
