//! Writing pages as PDF.

use crossgrain_engine::Error;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::font::{self, Glyph};
use super::page::{Colour, Document, Paint, Segment, Shape, Text};

pub(super) fn write(document: &Document) -> Result<Vec<u8>, Error> {
    let unusable = |name: &str| Error::in_file(name, "this font cannot be put in a PDF");
    let embed = |font: &font::Font| {
        Font::new(font.bytes.clone().into(), font.index).ok_or_else(|| unusable(&font.name))
    };
    let fonts = document.fonts.iter().map(embed).collect::<Result<Vec<_>, _>>()?;
    let (width, height) = document.paper.size();
    let settings = PageSettings::from_wh(width, height).expect("paper has a size");
    let margin_top = document.paper.within_margins().bottom;
    let is_grey = document.is_grey;

    let mut pdf = krilla::Document::new();
    pdf.set_metadata(Metadata::new().title(document.title.clone()).creator("Crossgrain".into()));
    for page in &document.pages {
        let mut sheet = pdf.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        page.shapes.iter().for_each(|shape| draw_shape(&mut surface, shape, is_grey));
        page.texts.iter().for_each(|text| draw_text(&mut surface, text, &fonts, is_grey));
        for text in &page.footer {
            draw_text(&mut surface, &text.moved((0.0, margin_top)), &fonts, is_grey);
        }
    }
    pdf.finish().map_err(|error| match error {
        krilla::error::KrillaError::Font(failed, _) => {
            let at = fonts.iter().position(|font| *font == failed);
            unusable(at.map_or("a font", |at| &document.fonts[at].name))
        }
        other => Error::Usage(format!("the PDF cannot be made: {other:?}")),
    })
}

fn set_paint(surface: &mut Surface<'_>, paint: Paint, is_grey: bool) {
    // A press may mix an RGB grey from four inks, and charge for colour.
    let ink = |Colour(red, green, blue)| {
        if is_grey {
            luma::Color::new(red).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        }
    };
    let (fill, stroke) = match paint {
        Paint::Fill(colour) => (Some(Fill { paint: ink(colour), ..Fill::default() }), None),
        Paint::Stroke(colour, width) => {
            let line_cap = LineCap::Square;
            (None, Some(Stroke { paint: ink(colour), width, line_cap, ..Stroke::default() }))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}

fn draw_shape(surface: &mut Surface<'_>, shape: &Shape, is_grey: bool) {
    let mut path = PathBuilder::new();
    for segment in &shape.path.0 {
        match *segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve((x1, y1), (x2, y2), (x, y)) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    if let Some(path) = path.finish() {
        set_paint(surface, shape.paint, is_grey);
        surface.draw_path(&path);
    }
}

fn draw_text(surface: &mut Surface<'_>, text: &Text, fonts: &[Font], is_grey: bool) {
    let convert = |glyph: &Glyph| KrillaGlyph {
        glyph_id: GlyphId::new(glyph.id),
        text_range: glyph.cluster.clone(),
        x_advance: glyph.advance,
        x_offset: glyph.offset.0,
        y_offset: glyph.offset.1,
        y_advance: 0.0,
        location: None,
    };
    set_paint(surface, Paint::Fill(text.colour), is_grey);
    for run in text.line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
        let start = Point::from_xy(text.at.0 + run.left * text.size, text.at.1);
        let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(convert).collect();
        surface.draw_glyphs(start, &glyphs, fonts[run.font].clone(), &run.text, text.size, false);
    }
}
