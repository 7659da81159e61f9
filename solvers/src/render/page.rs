//! Laid-out pages: what the file formats are given. Lengths are in points, and y runs down.

use std::rc::Rc;

use super::font::Font;
use super::paper::PageSize;
use super::typesetter::Line;

pub(super) struct Document {
    pub(super) title: String,
    pub(super) paper: PageSize,
    /// Whether every colour is a grey, to be printed in black ink alone.
    pub(super) is_grey: bool,
    pub(super) pages: Vec<Page>,
    /// The fonts that the lines' runs refer to by index.
    pub(super) fonts: Vec<Font>,
}

/// Shapes are painted in order, and text over them.
#[derive(Default)]
pub(super) struct Page {
    pub(super) shapes: Vec<Shape>,
    pub(super) texts: Vec<Text>,
    /// Small print for the bottom margin, with y counted from the top of that margin.
    pub(super) footer: Vec<Text>,
    /// Where the shapes and texts end.
    pub(super) bottom: f32,
}

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Colour(pub(super) u8, pub(super) u8, pub(super) u8);

pub(super) struct Shape {
    pub(super) path: Path,
    pub(super) paint: Paint,
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill(Colour),
    /// A line of this width, with square ends.
    Stroke(Colour, f32),
}

#[derive(Default)]
pub(super) struct Path(pub(super) Vec<Segment>);

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone)]
pub(super) struct Text {
    pub(super) line: Rc<Line>,
    /// The left end of the baseline.
    pub(super) at: Point,
    pub(super) size: f32,
    pub(super) colour: Colour,
}

impl Colour {
    pub(super) const BLACK: Self = Self(0, 0, 0);
    pub(super) const WHITE: Self = Self(255, 255, 255);

    /// The grey that is as bright, by the weights of Rec. 601.
    fn grey(self) -> Self {
        let [red, green, blue] = [self.0, self.1, self.2].map(u32::from);
        let luma = ((299 * red + 587 * green + 114 * blue) / 1000) as u8;
        Self(luma, luma, luma)
    }
}

impl Page {
    /// Moves everything to where a mirror upright at `axis` would show it. Text still reads as it
    /// did.
    pub(super) fn mirror(&mut self, axis: f32) {
        let flip = |(x, y): Point| (2.0 * axis - x, y);
        for segment in self.shapes.iter_mut().flat_map(|shape| &mut shape.path.0) {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(flip(to)),
                Segment::Line(to) => Segment::Line(flip(to)),
                Segment::Curve(one, two, to) => Segment::Curve(flip(one), flip(two), flip(to)),
                Segment::Close => Segment::Close,
            };
        }
        for text in self.texts.iter_mut().chain(&mut self.footer) {
            text.at = flip((text.at.0 + text.line.width * text.size, text.at.1));
        }
    }

    /// Paints `other` over this page.
    pub(super) fn append(&mut self, mut other: Self) {
        self.shapes.append(&mut other.shapes);
        self.texts.append(&mut other.texts);
        self.bottom = self.bottom.max(other.bottom);
    }

    /// Turns tints to greys, and coloured lines to black, since a thin grey line prints as dots.
    pub(super) fn remove_colour(&mut self) {
        for shape in &mut self.shapes {
            match &mut shape.paint {
                Paint::Fill(colour) => *colour = colour.grey(),
                Paint::Stroke(colour, _) if *colour != colour.grey() => *colour = Colour::BLACK,
                Paint::Stroke(..) => {}
            }
        }
    }

    pub(super) fn paint(&mut self, path: Path, paint: Paint) {
        if !path.0.is_empty() {
            self.shapes.push(Shape { path, paint });
        }
    }
}

impl Text {
    pub(super) fn new(line: Rc<Line>, at: Point, size: f32) -> Self {
        Self { line, at, size, colour: Colour::BLACK }
    }

    pub(super) fn moved(&self, (right, down): Point) -> Self {
        Self { at: (self.at.0 + right, self.at.1 + down), ..self.clone() }
    }
}

impl Path {
    pub(super) fn line(&mut self, from: Point, to: Point) {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
    }

    /// A level or upright line of dashes about `period` apart. Each end has half a dash, so that
    /// lines that meet make a whole one.
    pub(super) fn dashed_line(&mut self, from: Point, to: Point, period: f32) {
        /// Half of a dash, in periods.
        const REACH: f32 = 0.2;
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let gaps = ((dx.abs() + dy.abs()) / period).round().max(1.0);
        let at = |periods: f32| {
            let fraction = (periods / gaps).clamp(0.0, 1.0);
            (from.0 + dx * fraction, from.1 + dy * fraction)
        };
        for dash in 0..=gaps as usize {
            self.line(at(dash as f32 - REACH), at(dash as f32 + REACH));
        }
    }

    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        let mut corners = corners.into_iter();
        self.0.extend(corners.next().map(Segment::Move));
        self.0.extend(corners.map(Segment::Line).chain([Segment::Close]));
    }

    pub(super) fn square(&mut self, (x, y): Point, side: f32) {
        self.polygon([(x, y), (x + side, y), (x + side, y + side), (x, y + side)]);
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f32) {
        self.ring(centre, centre, radius);
    }

    /// Two half circles joined by straight sides: a circle, if the ends are one point.
    pub(super) fn ring(&mut self, start: Point, end: Point, radius: f32) {
        /// How far along its tangents the control points lie, for a cubic Bézier curve that
        /// approximates a quarter circle.
        const BULGE: f32 = 0.552_284_8;
        let (dx, dy) = (end.0 - start.0, end.1 - start.1);
        let length = (dx * dx + dy * dy).sqrt();
        let (dx, dy) = if length > 0.0 { (dx / length, dy / length) } else { (1.0, 0.0) };
        for (centre, reach) in [(end, radius), (start, -radius)] {
            let at = |along: f32, aside: f32| {
                let (x, y) = (along * dx - aside * dy, along * dy + aside * dx);
                (centre.0 + reach * x, centre.1 + reach * y)
            };
            let enter = if reach > 0.0 { Segment::Move } else { Segment::Line };
            self.0.extend([
                enter(at(0.0, -1.0)),
                Segment::Curve(at(BULGE, -1.0), at(1.0, -BULGE), at(1.0, 0.0)),
                Segment::Curve(at(1.0, BULGE), at(BULGE, 1.0), at(0.0, 1.0)),
            ]);
        }
        self.0.push(Segment::Close);
    }
}
