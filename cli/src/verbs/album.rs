//! Gathering a run's pictures, to be written as one file at its end.

use clap::ArgMatches;
use crossgrain::drawing::Layout;
use crossgrain::{Book, DrawOptions, Drawing};

use crate::args::{book, file_type, pictures};
use crate::output::exit::Failure;

/// The most cells in all the pictures, which are held in memory until they are written.
const MAX_CELLS: usize = 5_000_000;

pub(super) struct Album<'a> {
    matches: &'a ArgMatches,
    pages: Pages,
    heading: String,
    /// How many pictures the latest section has.
    in_section: usize,
    cells: usize,
    /// What the pictures leave out.
    pub(super) warnings: Vec<String>,
}

enum Pages {
    /// Each sheet in turn.
    Loose(Drawing),
    Bound(Book),
}

impl<'a> Album<'a> {
    pub(super) fn new(matches: &'a ArgMatches) -> Self {
        let pages = if book::is_wanted(matches) {
            Pages::Bound(book::empty(matches))
        } else {
            Pages::Loose(Drawing::default())
        };
        let (heading, warnings) = Default::default();
        Self { matches, pages, heading, in_section: 0, cells: 0, warnings }
    }

    /// Makes it a book, though no flag has asked for one. It must have no picture yet.
    pub(super) fn bind(&mut self) {
        if matches!(self.pages, Pages::Loose(_)) {
            self.pages = Pages::Bound(book::empty(self.matches));
        }
    }

    /// How to draw what is added.
    pub(super) fn options(&self) -> DrawOptions {
        let options = pictures::options(self.matches);
        match self.pages {
            Pages::Loose(_) => options,
            Pages::Bound(_) => options.layout(Layout::Both),
        }
    }

    pub(super) fn start_section(&mut self, heading: &str) {
        (self.heading, self.in_section) = (heading.to_owned(), 0);
    }

    /// Whether the latest section has no picture.
    pub(super) fn is_empty(&self) -> bool {
        self.in_section == 0
    }

    pub(super) fn add(&mut self, mut drawing: Drawing) -> Result<(), Failure> {
        let boards = drawing.sheets.iter().filter_map(|sheet| sheet.board.as_ref());
        self.cells += boards.map(|board| board.tiles.len()).sum::<usize>();
        if self.cells > MAX_CELLS {
            let limit = format!("pictures may have {MAX_CELLS} cells in all");
            return Err(Failure::usage(format!("{limit}; make several smaller books")));
        }
        self.warnings.append(&mut drawing.warnings);
        match &mut self.pages {
            Pages::Loose(all) => all.sheets.extend(drawing.sheets),
            Pages::Bound(book) => {
                // A page that is too small is refused before the other puzzles are made.
                if self.in_section == 0 {
                    let mut trial = book::empty(self.matches);
                    trial.add(&self.heading, drawing.clone());
                    pictures::renderer(self.matches).book_svg(&trial)?;
                }
                book.add(&self.heading, drawing);
            }
        }
        self.in_section += 1;
        Ok(())
    }

    /// The whole file, in the output's format.
    pub(super) fn render(&self) -> Result<Vec<u8>, Failure> {
        let renderer = pictures::renderer(self.matches);
        Ok(match (&self.pages, file_type::extension(self.matches) == "pdf") {
            (Pages::Loose(drawing), true) => renderer.pdf(drawing)?,
            (Pages::Loose(drawing), false) => renderer.svg(drawing)?.into_bytes(),
            (Pages::Bound(book), true) => renderer.book_pdf(book)?,
            (Pages::Bound(book), false) => renderer.book_svg(book)?.into_bytes(),
        })
    }
}
