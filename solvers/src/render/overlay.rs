//! Painting what logic puzzles add to a board: regions, cages, lattice dots, lines and marks.

use std::collections::BTreeSet;

use crossgrain_engine::Error;
use crossgrain_engine::drawing::{Cage, Ground, Mark};

use super::font_stack::Weight;
use super::page::{Colour, Page, Paint, Path, Point, Text};
use super::placed::PlacedBoard;
use super::typesetter::{CAP_HEIGHT, Typesetter};

const RING: Colour = Colour(200, 40, 40);

// These lengths are fractions of a tile's side.
const CAGE_INSET: f32 = 0.1;
/// A dash and the gap after it.
const DASH_PERIOD: f32 = 0.125;
const LABEL_SIZE: f32 = 0.25;
/// How far a cage's label is from the top and the left of its tile.
const LABEL_INSET: f32 = 0.07;
const LINE_WIDTH: f32 = 0.09;

/// The corners of a five-pointed star of radius 1. They are listed because sines may differ
/// between machines.
const STAR: [Point; 10] = [
    (0.0, -1.0),
    (0.225, -0.309),
    (0.951, -0.309),
    (0.363, 0.118),
    (0.588, 0.809),
    (0.0, 0.382),
    (-0.588, 0.809),
    (-0.363, 0.118),
    (-0.951, -0.309),
    (-0.225, -0.309),
];

/// A side of a tile that is on the outline of its group.
struct Side {
    tile: (usize, usize),
    /// The step out of the group, across and down.
    outward: (isize, isize),
    ends: [Point; 2],
}

pub(super) fn paint(
    placed: &PlacedBoard<'_>,
    page: &mut Page,
    typesetter: &mut Typesetter,
) -> Result<(), Error> {
    for cage in &placed.board.cages {
        paint_cage(placed, cage, page, typesetter)?;
    }
    let mut borders = Path::default();
    for side in placed.board.regions.iter().flat_map(|region| outline(placed, region, 0.0)) {
        let [from, to] = side.ends.map(|end| placed.point(side.tile.0, side.tile.1, end));
        borders.line(from, to);
    }
    page.paint(borders, Paint::Stroke(Colour::BLACK, placed.hairline() * 4.0));
    paint_lines(placed, page);
    paint_side_marks(placed, page);
    paint_marks(placed, page);
    Ok(())
}

/// The outline of a group of tiles, `inset` inside it. Tiles that are off the board are ignored.
fn outline(placed: &PlacedBoard<'_>, tiles: &[(usize, usize)], inset: f32) -> Vec<Side> {
    let is_on_board = |&(row, col): &_| row < placed.board.height && col < placed.board.width;
    let group: BTreeSet<(usize, usize)> = tiles.iter().copied().filter(is_on_board).collect();
    let mut sides = Vec::new();
    for &tile @ (row, col) in &group {
        let has = |(across, down): (isize, isize)| {
            group.contains(&(row.wrapping_add_signed(down), col.wrapping_add_signed(across)))
        };
        for outward @ (x, y) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&it| !has(it))
        {
            // An end stops short at a convex corner, and runs on into the next tile at a concave one.
            let ends = [(-y.abs(), -x.abs()), (y.abs(), x.abs())].map(|along| {
                let reach = match (has(along), has((along.0 + x, along.1 + y))) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                let at =
                    |out: isize, on: isize| 0.5 + out as f32 * (0.5 - inset) + on as f32 * reach;
                (at(x, along.0), at(y, along.1))
            });
            sides.push(Side { tile, outward, ends });
        }
    }
    sides
}

fn paint_cage(
    placed: &PlacedBoard<'_>,
    cage: &Cage,
    page: &mut Page,
    typesetter: &mut Typesetter,
) -> Result<(), Error> {
    let mut sides = outline(placed, &cage.tiles, CAGE_INSET);
    let Some(first) = sides.first().map(|side| side.tile) else { return Ok(()) };
    if !cage.label.is_empty() {
        let line = typesetter.line(&cage.label, Weight::Regular)?;
        let size = LABEL_SIZE.min(0.7 / line.width.max(f32::EPSILON));
        let (right, baseline) = (LABEL_INSET + line.width * size, LABEL_INSET + size * CAP_HEIGHT);
        let at = placed.point(first.0, first.1, (LABEL_INSET, baseline));
        page.texts.push(Text::new(line, at, size * placed.side));
        // The outline leaves its corner to the label.
        for side in sides.iter_mut().filter(|side| side.tile == first) {
            match side.outward {
                (0, -1) => side.ends[0].0 = right + 0.04,
                (-1, 0) => side.ends[0].1 = baseline + 0.06,
                _ => {}
            }
        }
    }
    let mut dashes = Path::default();
    for Side { tile: (row, col), ends, .. } in sides {
        let [from, to] = ends.map(|end| placed.point(row, col, end));
        dashes.dashed_line(from, to, placed.side * DASH_PERIOD);
    }
    page.paint(dashes, Paint::Stroke(Colour::BLACK, placed.hairline()));
    Ok(())
}

/// Paints the lattice's dots, and the lines along the sides of tiles and through their centres.
fn paint_lines(placed: &PlacedBoard<'_>, page: &mut Page) {
    let (board, [mut dots, mut lines]) = (placed.board, <[Path; 2]>::default());
    if board.dotted {
        for (row, col) in
            (0..=board.height).flat_map(|row| (0..=board.width).map(move |col| (row, col)))
        {
            dots.circle(placed.point(row, col, (0.0, 0.0)), placed.side * 0.065);
        }
    }
    for (ends, offset) in [(&board.lines_along, 0.0), (&board.lines_through, 0.5)] {
        for ends in ends {
            let [from, to] = ends.map(|(row, col)| placed.point(row, col, (offset, offset)));
            lines.line(from, to);
        }
    }
    page.paint(dots, Paint::Fill(Colour::BLACK));
    page.paint(lines, Paint::Stroke(Colour::BLACK, placed.side * LINE_WIDTH));
}

/// Paints the crosses and the rings on the sides of tiles.
fn paint_side_marks(placed: &PlacedBoard<'_>, page: &mut Page) {
    let corners =
        |ends: &[(usize, usize); 2]| ends.map(|(row, col)| placed.point(row, col, (0.0, 0.0)));
    let [mut crosses, mut rings] = <[Path; 2]>::default();
    for [from, to] in placed.board.crosses_along.iter().map(corners) {
        let (x, y, arm) = (from.0.midpoint(to.0), from.1.midpoint(to.1), placed.side * 0.08);
        crosses.line((x - arm, y - arm), (x + arm, y + arm));
        crosses.line((x - arm, y + arm), (x + arm, y - arm));
    }
    for [from, to] in placed.board.rings_along.iter().map(corners) {
        rings.ring(from, to, placed.side * 0.17);
    }
    page.paint(crosses, Paint::Stroke(Colour::BLACK, placed.hairline()));
    page.paint(rings, Paint::Stroke(RING, placed.hairline() * 2.0));
}

fn paint_marks(placed: &PlacedBoard<'_>, page: &mut Page) {
    let inks = [(Colour::BLACK, Colour::WHITE), (Colour::WHITE, Colour::BLACK)];
    for (is_on_black, (ink, paper)) in [false, true].into_iter().zip(inks) {
        let [mut solid, mut hollow, mut strokes] = <[Path; 3]>::default();
        let tiles =
            placed.tiles().filter(|(.., tile)| (tile.ground == Ground::Block) == is_on_black);
        for (row, col, tile) in tiles {
            let at = |(x, y): Point| placed.point(row, col, (0.5 + x, 0.5 + y));
            let centre = at((0.0, 0.0));
            match tile.mark {
                Some(Mark::Star) => {
                    solid.polygon(STAR.map(|(x, y)| at((x * 0.36, y * 0.36 + 0.03))))
                }
                Some(Mark::Dot) => solid.circle(centre, placed.side * 0.09),
                Some(Mark::Disc) => solid.circle(centre, placed.side * 0.34),
                Some(Mark::Circle) => {
                    hollow.circle(centre, placed.side * 0.32);
                    strokes.circle(centre, placed.side * 0.32);
                }
                Some(Mark::Cross) => {
                    strokes.line(at((-0.2, -0.2)), at((0.2, 0.2)));
                    strokes.line(at((-0.2, 0.2)), at((0.2, -0.2)));
                }
                _ => {}
            }
        }
        page.paint(solid, Paint::Fill(ink));
        page.paint(hollow, Paint::Fill(paper));
        page.paint(strokes, Paint::Stroke(ink, placed.side * 0.04));
    }
}
