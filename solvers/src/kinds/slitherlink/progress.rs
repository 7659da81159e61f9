//! A partly drawn loop: the sides of the cells in the model's order, and reading what is known of them.

use crossgrain_engine::{Error, Input};

use super::puzzle::Slitherlink;
use crate::grid::{Place, advice, read_text};

/// The side of a cell that leaves a corner to the right, or down.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) corner: Place,
    pub(super) is_across: bool,
}

impl Side {
    pub(super) fn ends(self) -> [Place; 2] {
        let (row, column) = self.corner;
        [self.corner, if self.is_across { (row, column + 1) } else { (row + 1, column) }]
    }

    /// The cells that it parts, of which one may be outside the grid.
    pub(super) fn cells(self) -> [Place; 2] {
        let (row, column) = self.corner;
        [
            if self.is_across {
                (row.wrapping_sub(1), column)
            } else {
                (row, column.wrapping_sub(1))
            },
            self.corner,
        ]
    }
}

impl Slitherlink {
    /// The side with this index: those across come first, row by row, and then those down.
    pub(super) fn side(&self, index: usize) -> Side {
        let width = self.clues.width();
        match index.checked_sub((self.clues.height() + 1) * width) {
            None => Side { corner: (index / width, index % width), is_across: true },
            Some(at) => Side { corner: (at / (width + 1), at % (width + 1)), is_across: false },
        }
    }

    fn sides(&self) -> impl Iterator<Item = Side> {
        let (height, width) = (self.clues.height(), self.clues.width());
        (0..2 * height * width + height + width).map(|index| self.side(index))
    }

    /// Reads a drawing, which starts with a corner; or else cells marked as inside and outside.
    pub(super) fn read_progress(&self, input: &Input) -> Result<Vec<Option<usize>>, Error> {
        let drawn = read_text(input, |text| {
            let lines = text.lines().skip_while(|(_, line)| line.trim().is_empty());
            let lines = Vec::from_iter(lines.map(|(number, line)| (number, line.trim_end())));
            let is_drawn = lines
                .first()
                .is_some_and(|(_, line)| line.trim_start().starts_with(['+', '·', '┌']));
            is_drawn.then(|| self.read_drawing(text.name(), &lines)).transpose()
        })?;
        if let Some(sides) = drawn {
            return Ok(sides);
        }
        let cells = advice::read_progress(input, &self.clues, advice::marking)?;
        let inside =
            |place| self.clues.get(place).map_or(Some(0), |_| cells[self.clues.index_of(place)]);
        Ok(self
            .sides()
            .map(Side::cells)
            .map(|[one, other]| Some(inside(one)? ^ inside(other)?))
            .collect())
    }

    /// The corners are evenly spaced on every other line, and each side is read at its middle.
    fn read_drawing(
        &self,
        file: &str,
        lines: &[(usize, &str)],
    ) -> Result<Vec<Option<usize>>, Error> {
        let (height, width) = (self.clues.height(), self.clues.width());
        let rows = Vec::from_iter(lines.iter().map(|(_, line)| Vec::from_iter(line.chars())));
        let indent = rows[0].iter().take_while(|it| it.is_whitespace()).count();
        let (span, count) =
            (rows[0].len() - indent - 1, rows.iter().rposition(|it| !it.is_empty()));
        if span < 2 * width || !span.is_multiple_of(width) || count != Some(2 * height) {
            let (corners, lines) = (width + 1, 2 * height + 1);
            let cause = format!(
                "a drawing of this puzzle has {lines} lines, and {corners} evenly spaced corners in the first"
            );
            return Err(Error::in_file(file, cause));
        }
        let pitch = span / width;
        let read = |Side { corner: (row, column), is_across }| {
            let (line, start) = (2 * row + usize::from(!is_across), indent + column * pitch);
            let marks = if is_across { start + 1..start + pitch } else { start..start + 1 };
            match marks.filter_map(|at| rows[line].get(at)).find(|it| !it.is_whitespace()) {
                None => Ok(None),
                Some('x' | 'X' | '×') => Ok(Some(0)),
                Some('-' | '─' | '|' | '│') => Ok(Some(1)),
                Some(other) => {
                    let cause = format!("a side is a line, an x or a space, not {other:?}");
                    Err(Error::at_line(file, lines[line].0, cause))
                }
            }
        };
        self.sides().map(read).collect()
    }
}
