//! What a book holds, and how it is to be printed.

use crossgrain_engine::Drawing;
use crossgrain_engine::drawing::Layout;

use crate::render::paper::Length;

/// Puzzles of any kinds, to be numbered and bound, with their rules at the front and their keys at
/// the back. A [`Renderer`](crate::Renderer) gives it its paper, ink and fonts.
///
/// ```
/// use crossgrain::{Book, Crossword, DrawOptions, Renderer};
///
/// let mut book = Book::new().title("Small crosswords").per_page(2);
/// for grid in ["CAT\nO#E\nWIN", "DOG\nI#A\nMAP"] {
///     book.add("Easy", Crossword::parse(grid)?.draw(&DrawOptions::new()));
/// }
/// let svg = Renderer::new().page_size("6x9".parse()?).book_svg(&book)?;
/// assert!(svg.contains(">Puzzle 2<"));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Book {
    pub(super) title: String,
    pub(super) per_page: usize,
    pub(super) keys_per_page: Option<usize>,
    pub(super) gutter: Length,
    pub(super) page_numbers: bool,
    pub(super) large_print: bool,
    pub(super) layout: Layout,
    /// Each has its whole heading as its `section`.
    pub(super) drawings: Vec<Drawing>,
}

impl Book {
    /// The most puzzles or keys on a page.
    pub const MAX_PER_PAGE: usize = 36;

    /// An empty book, with a puzzle to a page, page numbers, and a gutter of a quarter of an inch.
    pub fn new() -> Self {
        Self {
            title: String::new(),
            per_page: 1,
            keys_per_page: None,
            gutter: Length { points: 18.0 },
            page_numbers: true,
            large_print: false,
            layout: Layout::Both,
            drawings: Vec::new(),
        }
    }

    /// Sets the title. By default it is the one that the puzzles share.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Puts this many puzzles on a page.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// Puts this many keys on a page. By default it is as many as are easy to read.
    pub fn keys_per_page(self, keys_per_page: usize) -> Self {
        Self { keys_per_page: Some(keys_per_page), ..self }
    }

    /// Sets what is added to the margin at the spine: the left of odd pages, and the right of even.
    pub fn gutter(self, gutter: Length) -> Self {
        Self { gutter, ..self }
    }

    /// Whether pages are numbered, and so whether anything refers to them.
    pub fn page_numbers(self, page_numbers: bool) -> Self {
        Self { page_numbers, ..self }
    }

    /// Sets the puzzles' letters, words and clues at 16 points or more.
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Chooses the puzzles, the keys, or both.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Adds a puzzle, drawn with [`Layout::Both`]: its first sheet is the puzzle, and any others
    /// are its key. Its heading is `heading` and then the drawing's own
    /// [`section`](field@Drawing::section), either of which may be empty. A new section starts
    /// wherever that changes.
    pub fn add(&mut self, heading: &str, drawing: Drawing) {
        let mut parts = vec![heading.trim(), drawing.section.trim()];
        parts.retain(|part| !part.is_empty());
        let heading = parts.join(": ");
        if !drawing.sheets.is_empty() {
            self.drawings.push(drawing.section(heading));
        }
    }
}

impl Default for Book {
    fn default() -> Self {
        Self::new()
    }
}
