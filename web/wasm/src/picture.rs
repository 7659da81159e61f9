//! Drawings as one SVG or PDF file.

use crossgrain::drawing::Layout;
use crossgrain::{Book, Drawing, Error, Font, Renderer};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host;
use crate::wording::spell_all;

/// Drawings, and how to print them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// The JSON of each, as a record gave it.
    drawings: Vec<String>,
    paper: Option<String>,
    black_and_white: bool,
    /// The names of their files.
    fonts: Vec<String>,
    /// Without one, the sheets follow each other.
    book: Option<Binding>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    title: String,
    per_page: Option<usize>,
    keys_per_page: Option<usize>,
    gutter: Option<String>,
    no_page_numbers: bool,
    large_print: bool,
    layout: Layout,
}

enum Pages {
    Loose(Drawing),
    Bound(Book),
}

impl Picture {
    /// Attaches the image, and says what it leaves out.
    pub fn svg(&self) -> Result<Value, Error> {
        self.render(|renderer, pages| match pages {
            Pages::Loose(drawing) => renderer.svg(drawing).map(String::into_bytes),
            Pages::Bound(book) => renderer.book_svg(book).map(String::into_bytes),
        })
    }

    /// Attaches the document, and says what it leaves out.
    pub fn pdf(&self) -> Result<Value, Error> {
        self.render(|renderer, pages| match pages {
            Pages::Loose(drawing) => renderer.pdf(drawing),
            Pages::Bound(book) => renderer.book_pdf(book),
        })
    }

    fn render(
        &self,
        write: fn(&Renderer, &Pages) -> Result<Vec<u8>, Error>,
    ) -> Result<Value, Error> {
        let mut pages = match &self.book {
            Some(binding) => Pages::Bound(binding.empty_book()?),
            None => Pages::Loose(Drawing::default()),
        };
        let mut warnings = Vec::new();
        for json in &self.drawings {
            let mut drawing: Drawing = serde_json::from_str(json)
                .map_err(|error| Error::Usage(format!("bad drawing: {error}")))?;
            warnings.append(&mut drawing.warnings);
            match &mut pages {
                Pages::Loose(all) => all.sheets.extend(drawing.sheets),
                Pages::Bound(book) => book.add("", drawing),
            }
        }
        warnings.dedup();
        host::attach(&write(&self.renderer()?, &pages)?);
        Ok(json!({"warnings": spell_all(&warnings)}))
    }

    fn renderer(&self) -> Result<Renderer, Error> {
        let mut renderer =
            Renderer::new().system_fonts(false).black_and_white(self.black_and_white);
        if let Some(paper) = &self.paper {
            renderer = renderer.page_size(paper.parse()?);
        }
        for name in &self.fonts {
            renderer = renderer.font(Font::from_input(&host::open(name)?)?);
        }
        Ok(renderer)
    }
}

impl Binding {
    fn empty_book(&self) -> Result<Book, Error> {
        let mut book = Book::new()
            .title(&self.title)
            .per_page(self.per_page.unwrap_or(1))
            .large_print(self.large_print)
            .page_numbers(!self.no_page_numbers)
            .layout(self.layout);
        if let Some(keys) = self.keys_per_page {
            book = book.keys_per_page(keys);
        }
        if let Some(gutter) = &self.gutter {
            book = book.gutter(gutter.parse()?);
        }
        Ok(book)
    }
}
