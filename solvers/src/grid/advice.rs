//! What the hints of all kinds on a grid share: reading progress, and marking advice on a board.

use crossgrain_engine::drawing::{Board, Ground, Sheet};
use crossgrain_engine::{Error, Input, Role, Worksheet};

use super::clues::is_blank;
use super::{Grid, Place};

/// Reads a partly solved grid of the puzzle's size, under any size line.
pub(crate) fn read_progress<T>(
    input: &Input,
    puzzle: &Grid<T>,
    cell: impl FnMut(&str) -> Result<Option<usize>, &'static str>,
) -> Result<Vec<Option<usize>>, Error> {
    let (grid, _) = Grid::read_sized(input, cell)?;
    check_size(input, &grid, puzzle)?;
    Ok(grid.cells().to_vec())
}

/// Refuses progress that is not of the puzzle's size.
pub(crate) fn check_size<T, U>(
    input: &Input,
    progress: &Grid<T>,
    puzzle: &Grid<U>,
) -> Result<(), Error> {
    let fits = progress.expect_size(puzzle.width(), puzzle.height());
    fits.map_err(|violation| Error::in_file(input.name(), violation))
}

/// A cell of a kind that only marks cells: 1 if it is marked, and 0 if it is known not to be.
pub(crate) fn marking(cell: &str) -> Result<Option<usize>, &'static str> {
    match cell {
        "x" | "X" | "#" | "*" => Ok(Some(1)),
        "o" | "O" => Ok(Some(0)),
        _ if is_blank(cell) => Ok(None),
        _ => Err("expected x for a marked cell, o for one that is not, or . if you do not know"),
    }
}

/// A sheet with `board`, on which the advice is marked. `tiles` gives where each cell of the model is.
pub(crate) fn marked<P: IntoIterator<Item = Place>>(
    board: Board,
    worksheet: &Worksheet,
    tiles: impl Fn(usize) -> P,
) -> Sheet {
    // Shading a rule that covers the whole grid would point at nothing.
    let local = worksheet.rules().filter(|(_, scope)| 2 * scope.len() <= worksheet.cell_count());
    let shaded = local.flat_map(|(_, scope)| scope).flat_map(|&cell| tiles(cell));
    marked_over(board, worksheet, shaded, &tiles)
}

/// As [`marked`], for a kind that knows better which tiles its rules cover.
pub(crate) fn marked_over<P: IntoIterator<Item = Place>>(
    mut board: Board,
    worksheet: &Worksheet,
    shaded: impl Iterator<Item = Place>,
    tiles: impl Fn(usize) -> P,
) -> Sheet {
    let (width, cells, mut is_shaded) = (board.width, worksheet.cell_count(), false);
    for (row, column) in shaded {
        if let Some(tile) =
            board.tiles.get_mut(row * width + column).filter(|it| it.ground == Ground::Plain)
        {
            (tile.ground, is_shaded) = (Ground::Shaded, true);
        }
    }
    let mut roles = Vec::new();
    for (cell, role) in (0..cells).filter_map(|cell| Some((cell, worksheet.role(cell)?))) {
        roles.push(role);
        for place @ (row, column) in tiles(cell) {
            match (role, board.tiles.get_mut(row * width + column)) {
                (Role::Conclusion | Role::Mistake, _) => board.rings.push([place, place]),
                (Role::Known, Some(tile)) => tile.circled = true,
                (Role::Tried, Some(tile)) => tile.text = "?".to_owned(),
                _ => {}
            }
        }
    }
    let key = [
        (roles.contains(&Role::Mistake), "A coloured ring marks each mistake."),
        (roles.contains(&Role::Conclusion), "A coloured ring marks what is new."),
        (roles.contains(&Role::Known), "Thin circles mark what it follows from."),
        (roles.contains(&Role::Tried), "A ? marks where to try a value."),
        (is_shaded, "The rules to look at are shaded."),
    ];
    let key = Vec::from_iter(key.into_iter().filter(|it| it.0).map(|it| it.1));
    Sheet::default().notes(key.join(" ")).board(board)
}
