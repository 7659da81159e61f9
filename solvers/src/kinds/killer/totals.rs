//! The "rule of 45": whole rows, columns and boxes have a known total. The cages within such an area
//! leave a known sum for its other cells, the *innies*. Those that cover it give one for the cells by
//! which they stick out, the *outies*. No solution is lost by it, but both search and hints need it.

use std::collections::HashSet;

use crossgrain_engine::{Cell, Model};

use super::puzzle::Killer;
use crate::grid::{Grid, Place};

/// More innies or outies than this say too little to be of use.
const MAX_CELLS: usize = 3;

/// The most rows or columns that are added up at once.
const MAX_LINES: usize = 4;

/// Adds a sum for each small set of innies or outies.
pub(super) fn add_sums(puzzle: &Killer, model: &mut Model, digits: &Grid<Cell>) {
    let (side, mut seen) = (puzzle.side(), HashSet::new());
    for (name, area) in areas(puzzle) {
        let total = area.len() * (side + 1) / 2;
        let mut is_within = digits.map(|_| false);
        area.iter().for_each(|&place| is_within[place] = true);
        let (mut is_innie, mut outies) = (is_within.clone(), Vec::new());
        let (mut within, mut touching, mut covered) = (0, 0, 0);
        for (places, sum) in puzzle.cages() {
            let count = places.iter().filter(|&&place| is_within[place]).count();
            let Some(sum) = sum.filter(|_| count > 0) else { continue };
            (touching, covered) = (touching + sum, covered + count);
            outies.extend(places.iter().filter(|&&place| !is_within[place]));
            if count == places.len() {
                within += sum;
                places.iter().for_each(|&place| is_innie[place] = false);
            }
        }
        let innies = Vec::from_iter(area.iter().copied().filter(|&place| is_innie[place]));
        let sums = [
            ("innie", innies, total.checked_sub(within)),
            ("outie", outies, touching.checked_sub(total).filter(|_| covered == area.len())),
        ];
        for (word, mut places, sum) in sums {
            places.sort_unstable();
            let (cells, count) = (digits.select(&places), places.len());
            let Some(sum) = sum.filter(|_| (1..=MAX_CELLS).contains(&count)) else { continue };
            if seen.insert(places) {
                let rule = match word {
                    "innie" if area.len() == side => model.distinct_sum(&cells, sum),
                    _ => model.sum(&cells).equals(sum),
                };
                let outcome = match count {
                    1 => format!("its {word} is {sum}"),
                    _ => format!("its {count} {word}s add up to {sum}"),
                };
                model.name_constraint(rule, format!("the total of {name} ({outcome})"));
            }
        }
    }
}

/// The name and places of each row, column and box, and then of each band of rows or columns.
fn areas(puzzle: &Killer) -> Vec<(String, Vec<Place>)> {
    let (side, mut areas) = (puzzle.side(), puzzle.boxes.houses());
    for count in 2..=MAX_LINES.min(side / 2) {
        for (word, offset) in [("rows", 0), ("columns", side)] {
            for first in 0..=side - count {
                let lines = &areas[offset + first..][..count];
                let places = lines.iter().flat_map(|(_, places)| places).copied().collect();
                areas.push((format!("{word} {} to {}", first + 1, first + count), places));
            }
        }
    }
    areas
}
