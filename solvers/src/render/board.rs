//! Painting a board on a page.

use crossgrain_engine::Error;
use crossgrain_engine::drawing::{Board, Ground, Mark, Tile};

use super::font_stack::Weight;
use super::overlay;
use super::page::{Colour, Page, Paint, Path, Point, Text};
use super::placed::PlacedBoard;
use super::typesetter::{CAP_HEIGHT, Typesetter};

/// The colour of a shaded tile: pale enough to read through, also when printed in grey.
const TINT: Colour = Colour(255, 214, 170);
const FAINT: Colour = Colour(150, 150, 150);
const CIRCLE: Colour = Colour(90, 90, 90);
/// The colours of rings, taken in turn so that rings that cross can be told apart.
const RINGS: [Colour; 5] = [
    Colour(200, 40, 40),
    Colour(20, 100, 190),
    Colour(20, 130, 70),
    Colour(130, 60, 170),
    Colour(200, 110, 0),
];

/// How far down its tile a text is centred, if no number is in its way.
const CENTRED: f32 = 0.5;

/// Where a text goes in a tile, in fractions of the tile's side.
struct Spot {
    /// The middle of its capitals.
    centre: Point,
    size: f32,
    width: f32,
}

/// Refuses a board that is too large to draw, or whose tiles do not match its size.
pub(super) fn check(board: &Board) -> Result<(), Error> {
    let Board { width, height, .. } = *board;
    match width.checked_mul(height).filter(|&count| count <= Board::MAX_TILES) {
        Some(count) if count > 0 && count == board.tiles.len() => Ok(()),
        Some(_) => Err(Error::Plugin("its drawing has a board with tiles missing".into())),
        None => Err(Error::Usage(format!(
            "a grid of {width}x{height} is too large to draw; the limit is {} cells",
            Board::MAX_TILES
        ))),
    }
}

impl PlacedBoard<'_> {
    /// Paints the board. On a page that `will_be_mirrored`, for clues that read from the right, one that
    /// reads from the left is mirrored now, so that it ends the right way round.
    pub(super) fn paint(
        &self,
        page: &mut Page,
        will_be_mirrored: bool,
        typesetter: &mut Typesetter,
    ) -> Result<(), Error> {
        if !will_be_mirrored || self.board.right_to_left {
            return self.paint_as_it_is(page, typesetter);
        }
        let mut own = Page::default();
        self.paint_as_it_is(&mut own, typesetter)?;
        own.mirror(self.at.0 + self.side * self.board.width as f32 / 2.0);
        page.append(own);
        Ok(())
    }

    fn paint_as_it_is(&self, page: &mut Page, typesetter: &mut Typesetter) -> Result<(), Error> {
        let hairline = self.hairline();
        page.paint(self.ground(Ground::Shaded), Paint::Fill(TINT));
        page.paint(self.ground(Ground::Block), Paint::Fill(Colour::BLACK));
        self.paint_circles_and_halves(page, hairline);
        if !self.board.dotted {
            self.paint_edges(page, hairline);
        }
        overlay::paint(self, page, typesetter)?;
        for (index, ends) in self.board.rings.iter().enumerate() {
            let [start, end] = ends.map(|(row, col)| self.point(row, col, (0.5, 0.5)));
            let mut ring = Path::default();
            ring.ring(start, end, self.side * 0.35);
            page.paint(ring, Paint::Stroke(RINGS[index % RINGS.len()], hairline * 2.0));
        }
        // Letters sit low on a numbered board, clear of the numbers.
        let is_numbered = !self.board.cages.is_empty()
            || self.board.tiles.iter().any(|tile| tile.number.is_some());
        let middle = if is_numbered { 0.59 } else { CENTRED };
        for (row, col, tile) in self.tiles() {
            let corner = self.point(row, col, (0.0, 0.0));
            let texts = self.texts(tile, middle, typesetter)?;
            page.texts.extend(texts.iter().map(|text| text.moved(corner)));
        }
        page.bottom = page.bottom.max(self.bottom());
        Ok(())
    }

    /// A square for each tile with this background.
    fn ground(&self, ground: Ground) -> Path {
        let mut path = Path::default();
        for (row, col, _) in self.tiles().filter(|(_, _, tile)| tile.ground == ground) {
            path.square(self.point(row, col, (0.0, 0.0)), self.side);
        }
        path
    }

    /// Paints circles, and the diagonals of tiles that are split in halves.
    fn paint_circles_and_halves(&self, page: &mut Page, hairline: f32) {
        let [mut circles, mut on_light, mut on_black] = <[Path; 3]>::default();
        for (row, col, tile) in self.tiles() {
            let point = |fraction| self.point(row, col, (fraction, fraction));
            if tile.circled {
                circles.circle(point(0.5), self.side * 0.48);
            }
            if tile.halves.is_some() {
                let path = if tile.ground == Ground::Block { &mut on_black } else { &mut on_light };
                path.line(point(0.0), point(1.0));
            }
        }
        page.paint(circles, Paint::Stroke(CIRCLE, hairline));
        page.paint(on_light, Paint::Stroke(Colour::BLACK, hairline));
        page.paint(on_black, Paint::Stroke(Colour::WHITE, hairline));
        // Paint the background over the circle where the tile's number goes, so that it is not
        // struck through.
        let mut gaps = [Path::default(), Path::default()];
        for (row, col, tile) in self.tiles().filter(|(_, _, tile)| tile.circled) {
            for digit in 0..tile.number.map_or(0, |number| number.to_string().len().min(4)) {
                let corner = self.point(row, col, (digit as f32 * 0.16, 0.0));
                gaps[usize::from(tile.ground == Ground::Shaded)].square(corner, self.side * 0.3);
            }
        }
        for (path, colour) in gaps.into_iter().zip([Colour::WHITE, TINT]) {
            page.paint(path, Paint::Fill(colour));
        }
    }

    /// Paints the thin rules between tiles, the outline of the board, and the thick bars.
    fn paint_edges(&self, page: &mut Page, hairline: f32) {
        let Board { width, height, ruled, .. } = *self.board;
        let inside = |row: Option<usize>, col: Option<usize>| {
            let (row, col) = (row.filter(|&row| row < height)?, col.filter(|&col| col < width)?);
            Some(&self.board.tiles[row * width + col]).filter(|tile| tile.ground != Ground::Outside)
        };
        let [mut rules, mut outline, mut bars] = <[Path; 3]>::default();
        // Each tile draws its left and top edges, so go one row and one column past the board.
        for (row, col) in (0..=height).flat_map(|row| (0..=width).map(move |col| (row, col))) {
            let here = inside(Some(row), Some(col));
            let left = inside(Some(row), col.checked_sub(1)).map(|tile| tile.bar_right);
            let above = inside(row.checked_sub(1), Some(col)).map(|tile| tile.bar_below);
            for (barred, end) in [(left, (0.0, 1.0)), (above, (1.0, 0.0))] {
                let path = match (barred, here) {
                    (Some(true), Some(_)) => &mut bars,
                    (Some(false), Some(_)) if ruled => &mut rules,
                    (Some(_), None) | (None, Some(_)) => &mut outline,
                    _ => continue,
                };
                path.line(self.point(row, col, (0.0, 0.0)), self.point(row, col, end));
            }
        }
        // Dashes are hard to tell from black rules beside them.
        let ink = if self.board.cages.is_empty() { Colour::BLACK } else { FAINT };
        page.paint(rules, Paint::Stroke(ink, hairline));
        for (path, weight) in [(outline, 2.5), (bars, 5.5)] {
            page.paint(path, Paint::Stroke(Colour::BLACK, hairline * weight));
        }
    }

    /// A tile's number and texts, placed from its top left corner. `middle` is how far down the
    /// main text is centred.
    fn texts(&self, tile: &Tile, middle: f32, setter: &mut Typesetter) -> Result<Vec<Text>, Error> {
        let colour = if tile.ground == Ground::Block { Colour::WHITE } else { Colour::BLACK };
        let weight = if tile.bold { Weight::Bold } else { Weight::Regular };
        let mut texts = Vec::new();
        if let Some(number) = tile.number {
            let size =
                if self.is_large_print { self.side * 0.34 } else { (self.side * 0.28).min(8.5) };
            let inset = (self.side * 0.07).min(2.2);
            let line = setter.line(&number.to_string(), Weight::Regular)?;
            texts.push(Text { line, at: (inset, inset + size * CAP_HEIGHT), size, colour });
        }
        let has_tile_to_itself = self.board.rings.is_empty() && middle == CENTRED;
        let size = match self.board.ruled {
            _ if self.is_large_print && has_tile_to_itself => 0.72,
            true => 0.58,
            // Unruled boards leave room for rings.
            false => 0.52,
        };
        let spot = match tile.mark {
            Some(Mark::Circle | Mark::Disc) => Spot { centre: (0.5, 0.5), size: 0.42, width: 0.5 },
            _ => Spot { centre: (0.5, middle), size, width: 0.8 },
        };
        let is_on_black = (tile.ground == Ground::Block) != (tile.mark == Some(Mark::Disc));
        let colour = if is_on_black { Colour::WHITE } else { Colour::BLACK };
        let mut spots = vec![(&tile.text, spot)];
        for (text, centre) in tile.halves.iter().flatten().zip([(0.72, 0.3), (0.3, 0.73)]) {
            spots.push((text, Spot { centre, size: 0.33, width: 0.42 }));
        }
        for (text, spot) in spots.into_iter().filter(|(text, _)| !text.is_empty()) {
            let line = setter.line(text, weight)?;
            let size = self.side * spot.size.min(spot.width / line.width.max(f32::EPSILON));
            let (x, y) = (spot.centre.0 * self.side, spot.centre.1 * self.side);
            let at = (x - line.width * size / 2.0, y + size * CAP_HEIGHT / 2.0);
            texts.push(Text { line, at, size, colour });
        }
        Ok(texts)
    }
}
