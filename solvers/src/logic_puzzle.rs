//! What sudoku, kakuro, nonograms and codewords have in common besides a [`Grid`](crate::Grid).

use crate::credits::Credits;
use crate::crossword::Format;
use crate::drawing::{Board, Sheet};
use crate::{DrawOptions, Drawing, Error};

/// The puzzle and its solution, under the puzzle's own title or else `heading`.
pub(crate) fn draw(
    heading: &str,
    credits: &Credits,
    [unsolved, solved]: [Board; 2],
    options: &DrawOptions,
) -> Drawing {
    let title = if credits.title.is_empty() { heading } else { &credits.title };
    let sheet = Sheet::new(title).subtitle(&credits.author).footer(&credits.copyright);
    let puzzle = sheet.clone().notes(&credits.notes).board(unsolved);
    Drawing::of_puzzle(puzzle, sheet.notes("Solution").board(solved), options)
}

/// For `Solver::exports`: keeps plain text from being saved under a crossword format's name.
pub(crate) fn refuse_crossword_format(kind: &str, extension: &str) -> Result<bool, Error> {
    match Format::from_extension(extension) {
        Some(_) => Err(Error::Usage(format!("a {kind} cannot be written as .{extension}"))),
        None => Ok(false),
    }
}
