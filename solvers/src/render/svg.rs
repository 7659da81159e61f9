//! Writing pages as SVG. Glyphs are outlines, so that no font is needed, and unpainted text lies
//! over them for searching, copying and screen readers.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use html_escape::encode_text;
use skrifa::outline::pen::SvgPen;

use super::page::{Colour, Document, Page, Paint, Path, Segment, Shape, Text};
use super::paper::MARGIN;

const PAGES_ABREAST: usize = 2;
/// Glyphs are traced in whole numbers, at this many to the em.
const EM: f32 = 1000.0;

pub(super) fn write(document: &Document) -> String {
    Svg(document).to_string()
}

struct Svg<'a>(&'a Document);

/// A length, to a hundredth of a point.
struct Length(f32);

impl Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Document { title, paper, pages, .. } = self.0;
        let page_width = paper.size().0;
        // A row of pages is cropped to its content, as an image has no use for blank paper.
        let bottom = |row: &[Page]| row.iter().map(|page| page.bottom).fold(MARGIN, f32::max);
        let width = Length(page_width * pages.len().clamp(1, PAGES_ABREAST) as f32);
        let height = Length(pages.chunks(PAGES_ABREAST).map(|row| bottom(row) + MARGIN).sum());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="sans-serif" stroke-linecap="square">"#
        )?;
        if !title.is_empty() {
            writeln!(out, "<title>{}</title>", encode_text(title))?;
        }
        self.define_glyphs(out)?;
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        let mut top = 0.0;
        for row in pages.chunks(PAGES_ABREAST) {
            for (index, page) in row.iter().enumerate() {
                let left = Length(page_width * index as f32);
                writeln!(out, r#"<g transform="translate({left} {})">"#, Length(top))?;
                page.shapes.iter().try_for_each(|shape| write_shape(out, shape))?;
                page.texts.iter().try_for_each(|text| write_text(out, text))?;
                let mut footer = page.footer.iter().map(|text| text.moved((0.0, bottom(row))));
                footer.try_for_each(|text| write_text(out, &text))?;
                writeln!(out, "</g>")?;
            }
            top += bottom(row) + MARGIN;
        }
        writeln!(out, "</svg>")
    }
}

impl Svg<'_> {
    fn define_glyphs(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let texts = self.0.pages.iter().flat_map(|page| page.texts.iter().chain(&page.footer));
        let mut used = BTreeSet::new();
        for run in texts.flat_map(|text| &text.line.runs) {
            used.extend(run.glyphs.iter().map(|glyph| (run.font, glyph.id)));
        }
        writeln!(out, "<defs>")?;
        for (font, glyph) in used {
            let mut outline = SvgPen::with_precision(0);
            self.0.fonts[font].trace(glyph, EM, &mut outline);
            writeln!(out, r#"<path id="g{font}-{glyph}" d="{outline}"/>"#)?;
        }
        writeln!(out, "</defs>")
    }
}

fn write_shape(out: &mut Formatter<'_>, Shape { path, paint }: &Shape) -> fmt::Result {
    match *paint {
        Paint::Fill(colour) => writeln!(out, r#"<path fill="{colour}" d="{path}"/>"#),
        Paint::Stroke(colour, width) => writeln!(
            out,
            r#"<path fill="none" stroke="{colour}" stroke-width="{width:.3}" d="{path}"/>"#
        ),
    }
}

fn write_text(out: &mut Formatter<'_>, Text { line, at, size, colour }: &Text) -> fmt::Result {
    let (x, y, scale) = (Length(at.0), Length(at.1), size / EM);
    write!(out, r#"<g transform="matrix({scale:.6} 0 0 -{scale:.6} {x} {y})""#)?;
    if *colour != Colour::BLACK {
        write!(out, r#" fill="{colour}""#)?;
    }
    write!(out, ">")?;
    for run in &line.runs {
        let mut left = run.left;
        for glyph in &run.glyphs {
            write!(out, r##"<use xlink:href="#g{}-{}""##, run.font, glyph.id)?;
            for (axis, ems) in [('x', left + glyph.offset.0), ('y', glyph.offset.1)] {
                if ems != 0.0 {
                    write!(out, r#" {axis}="{:.0}""#, ems * EM)?;
                }
            }
            write!(out, "/>")?;
            left += glyph.advance;
        }
    }
    writeln!(
        out,
        r#"</g><text x="{x}" y="{y}" font-size="{}" textLength="{}" fill-opacity="0">{}</text>"#,
        Length(*size),
        Length(line.width * size),
        encode_text(&line.text)
    )
}

impl Display for Path {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| {
            let (command, points): (_, &[_]) = match *segment {
                Segment::Move(to) => ('M', &[to]),
                Segment::Line(to) => ('L', &[to]),
                Segment::Curve(first, second, to) => ('C', &[first, second, to]),
                Segment::Close => ('Z', &[]),
            };
            write!(out, "{command}")?;
            points.iter().try_for_each(|&(x, y)| write!(out, "{} {} ", Length(x), Length(y)))
        })
    }
}

impl Display for Colour {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl Display for Length {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}", (self.0 * 100.0).round() / 100.0)
    }
}
