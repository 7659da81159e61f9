//! Pictures. A [`Drawing`] is laid out once, as pages of shapes and glyphs; a file format only
//! writes those down.

mod board;
mod book;
mod font;
mod font_stack;
mod layout;
mod lists;
mod overlay;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod placed;
mod svg;
#[cfg(test)]
mod tests;
mod typesetter;

pub use book::Book;
use crossgrain_engine::{Drawing, Error};
pub use font::Font;
use page::{Document, Page};
pub use paper::{Length, PageSize, Paper};
use typesetter::Typesetter;

/// Turns a [`Drawing`] of any kind into SVG or, with the `pdf` feature, PDF.
///
/// ```
/// use crossgrain::{Crossword, DrawOptions, Paper, Renderer};
///
/// let drawing = Crossword::parse("CAT\nO#E\nWIN")?.draw(&DrawOptions::new());
/// let svg = Renderer::new().paper(Paper::Letter).svg(&drawing)?;
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Renderer {
    paper: PageSize,
    black_and_white: bool,
    fonts: Vec<Font>,
    system_fonts: bool,
}

impl Renderer {
    /// A4 paper and the built-in font, then the system's fonts for what that lacks.
    pub fn new() -> Self {
        Self {
            paper: Paper::default().into(),
            black_and_white: false,
            fonts: Vec::new(),
            system_fonts: true,
        }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        self.page_size(paper.into())
    }

    /// Sets the size of the pages to any other.
    #[must_use]
    pub fn page_size(self, size: PageSize) -> Self {
        Self { paper: size, ..self }
    }

    /// Uses black ink alone: rings are black, and tints grey.
    #[must_use]
    pub fn black_and_white(self, black_and_white: bool) -> Self {
        Self { black_and_white, ..self }
    }

    /// Adds a font, tried after those added before it and before the built-in one.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// Whether the system's fonts may be used. Without them every machine gives the same file.
    #[must_use]
    pub fn system_fonts(self, system_fonts: bool) -> Self {
        Self { system_fonts, ..self }
    }

    /// One image, with the pages two abreast. It needs no font to be shown.
    ///
    /// # Errors
    /// If no font has one of the characters, or a board is too large.
    pub fn svg(&self, drawing: &Drawing) -> Result<String, Error> {
        Ok(svg::write(&self.lay_out(drawing)?))
    }

    /// A document to print, with its fonts embedded.
    ///
    /// # Errors
    /// As for [`svg`](Self::svg), or if a font cannot be embedded.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, drawing: &Drawing) -> Result<Vec<u8>, Error> {
        pdf::write(&self.lay_out(drawing)?)
    }

    /// A book to print, with its fonts embedded.
    ///
    /// # Errors
    /// As for [`pdf`](Self::pdf), or if the book is empty or a puzzle does not fit its place.
    #[cfg(feature = "pdf")]
    pub fn book_pdf(&self, book: &Book) -> Result<Vec<u8>, Error> {
        pdf::write(&self.lay_out_book(book)?)
    }

    /// A book as one image, with the pages two abreast.
    ///
    /// # Errors
    /// As for [`svg`](Self::svg), or if the book is empty or a puzzle does not fit its place.
    pub fn book_svg(&self, book: &Book) -> Result<String, Error> {
        Ok(svg::write(&self.lay_out_book(book)?))
    }

    fn lay_out_book(&self, book: &Book) -> Result<Document, Error> {
        let mut typesetter = Typesetter::new(&self.fonts, self.system_fonts)?;
        let (title, pages) = book::pages(book, self.paper, &mut typesetter)?;
        Ok(self.document(&title, pages, typesetter))
    }

    fn lay_out(&self, drawing: &Drawing) -> Result<Document, Error> {
        let mut typesetter = Typesetter::new(&self.fonts, self.system_fonts)?;
        let (mut pages, mut sheet_of_page) = (Vec::new(), Vec::new());
        for sheet in &drawing.sheets {
            pages.extend(layout::pages(sheet, self.paper, &mut typesetter)?);
            sheet_of_page.resize(pages.len(), sheet);
        }
        let total = pages.len();
        for ((page, sheet), number) in pages.iter_mut().zip(sheet_of_page).zip(1..) {
            if sheet.page_numbers {
                page.footer.push(layout::page_number(
                    sheet,
                    (number, total),
                    self.paper,
                    &mut typesetter,
                )?);
            }
        }
        let title = drawing.sheets.first().map_or("", |sheet| &sheet.title);
        Ok(self.document(title, pages, typesetter))
    }

    fn document(&self, title: &str, mut pages: Vec<Page>, typesetter: Typesetter) -> Document {
        if self.black_and_white {
            pages.iter_mut().for_each(Page::remove_colour);
        }
        let (title, fonts) = (typesetter::printable(title), typesetter.into_fonts());
        Document { title, paper: self.paper, is_grey: self.black_and_white, pages, fonts }
    }
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}
