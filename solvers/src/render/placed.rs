//! Where a board and its tiles are on a page.

use crossgrain_engine::drawing::{Board, Tile};

use super::page::Point;

/// A board in its place.
#[derive(Clone, Copy)]
pub(super) struct PlacedBoard<'a> {
    pub(super) board: &'a Board,
    /// The top left corner.
    pub(super) at: Point,
    /// The side of a tile.
    pub(super) side: f32,
    /// Whether letters and numbers take as much of their tiles as they can.
    pub(super) is_large_print: bool,
}

impl PlacedBoard<'_> {
    pub(super) fn bottom(&self) -> f32 {
        self.point(self.board.height, 0, (0.0, 0.0)).1
    }

    /// The width of the thinnest lines.
    pub(super) fn hairline(&self) -> f32 {
        (self.side * 0.025).min(0.6)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, usize, &Tile)> {
        let width = self.board.width;
        self.board.tiles.iter().enumerate().map(move |(at, tile)| (at / width, at % width, tile))
    }

    /// The point that is these fractions of the way across and down a tile.
    pub(super) fn point(&self, row: usize, col: usize, (across, down): Point) -> Point {
        (self.at.0 + (col as f32 + across) * self.side, self.at.1 + (row as f32 + down) * self.side)
    }
}
