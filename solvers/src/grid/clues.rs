//! The text of cells that may hold a number or a label, or nothing.

use std::hash::Hash;

use crossgrain_engine::drawing::Tile;

use super::Grid;
use super::geometry::Place;
use super::read::is_rule;

/// Whether a cell's text is a mark for "nothing here".
pub(crate) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | ".." | "-" | "--" | "_" | "·" | "–" | "—")
}

/// Reads a cell that has a number, or nothing.
pub(crate) fn number(cell: &str) -> Result<Option<usize>, &'static str> {
    if is_blank(cell) {
        return Ok(None);
    }
    cell.parse().map(Some).map_err(|_| "expected a number, or . for none")
}

/// As [`number`], where 0 also stands for nothing.
pub(crate) fn positive_number(cell: &str) -> Result<Option<usize>, &'static str> {
    Ok(number(cell)?.filter(|&number| number > 0))
}

/// Reads the label of a cell's region or cage, which may be any text but a piece of a rule.
pub(crate) fn label(cell: &str) -> Result<Option<String>, &'static str> {
    match cell {
        _ if is_blank(cell) => Ok(None),
        _ if is_rule(cell) => Err("expected a label such as A or 12, or . for none"),
        _ => Ok(Some(cell.to_owned())),
    }
}

/// The places that have each label, in reading order.
pub(crate) fn groups<T: Eq + Hash>(labels: &Grid<Option<T>>) -> Vec<Vec<Place>> {
    labels.regions().into_iter().filter(|group| labels[group[0]].is_some()).collect()
}

/// As [`groups`], where cells with one label that are not joined by their sides are apart.
pub(crate) fn joined_groups<T: Eq>(labels: &Grid<Option<T>>) -> Vec<Vec<Place>> {
    labels.pieces().into_iter().filter(|group| labels[group[0]].is_some()).collect()
}

/// A square grid with the number of each cell's group, from 1.
pub(crate) fn number_groups<'a>(
    side: usize,
    groups: impl IntoIterator<Item = &'a Vec<Place>>,
) -> Grid<Option<usize>> {
    let mut numbers = Grid::filled(side, side, None);
    for (number, group) in (1..).zip(groups) {
        group.iter().for_each(|&place| numbers[place] = Some(number));
    }
    numbers
}

/// The first cell of the first group whose cells are not all joined by their sides.
pub(crate) fn first_scattered<T: Eq + Hash>(labels: &Grid<Option<T>>) -> Option<Place> {
    let mut pairs = groups(labels).into_iter().zip(joined_groups(labels));
    pairs.find(|(group, piece)| group != piece).map(|(group, _)| group[0])
}

/// The rows of a grid of numbers, as [`number`] reads them, with no final line end.
pub(crate) fn text(numbers: &Grid<Option<usize>>) -> String {
    numbers.map(|number| number.map_or(".".to_owned(), |it| it.to_string())).spaced()
}

/// A tile that shows the number, if there is one.
pub(crate) fn tile(number: Option<usize>) -> Tile {
    number.map_or_else(Tile::default, Tile::new)
}
