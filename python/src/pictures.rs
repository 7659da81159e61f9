//! Drawings, and the files that they make.

use std::path::PathBuf;

use crossgrain::drawing::Layout;
use crossgrain::{Book, DrawOptions, Error, Font};
use pyo3::prelude::*;

use crate::boundary::{detached, spell_all};

#[pyclass(frozen)]
pub(crate) struct Drawing(pub(crate) crossgrain::Drawing);

#[pymethods]
impl Drawing {
    fn warnings(&self) -> Vec<String> {
        spell_all(&self.0.warnings)
    }
}

pub(crate) fn draw_options(layout: &str, letter_counts: bool) -> Result<DrawOptions, Error> {
    let layouts = [
        ("both", Layout::Both),
        ("puzzle", Layout::Puzzle),
        ("solution", Layout::Solution),
        ("submission", Layout::Submission),
    ];
    Ok(DrawOptions::new().layout(one_of("layout", layout, &layouts)?).letter_counts(letter_counts))
}

fn one_of<T: Copy>(what: &str, given: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        Error::Usage(format!("'{given}' is no {what}; the choices are {}", names.join(", ")))
    })
}

/// A book with no puzzles yet.
#[pyclass(frozen)]
pub(crate) struct Binding(Book);

#[pymethods]
impl Binding {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "Python names each")]
    fn new(
        py: Python<'_>,
        title: &str,
        per_page: usize,
        keys_per_page: Option<usize>,
        gutter: Option<&str>,
        page_numbers: bool,
        large_print: bool,
        layout: &str,
    ) -> PyResult<Self> {
        detached(py, || {
            let book = Book::new().title(title).per_page(per_page).page_numbers(page_numbers);
            let book = book.large_print(large_print).layout(draw_options(layout, false)?.layout);
            let book = keys_per_page.into_iter().fold(book, Book::keys_per_page);
            Ok(Self(gutter.map(str::parse).transpose()?.into_iter().fold(book, Book::gutter)))
        })
    }
}

#[pyclass(frozen)]
pub(crate) struct Renderer(crossgrain::Renderer);

#[pymethods]
impl Renderer {
    #[new]
    fn new(
        py: Python<'_>,
        paper: &str,
        black_and_white: bool,
        fonts: Vec<PathBuf>,
    ) -> PyResult<Self> {
        detached(py, || {
            let mut renderer = crossgrain::Renderer::new()
                .page_size(paper.parse()?)
                .black_and_white(black_and_white);
            for font in fonts {
                renderer = renderer.font(Font::from_path(font)?);
            }
            Ok(Self(renderer))
        })
    }

    /// One PDF or SVG file of all the drawings' sheets.
    fn sheets(
        &self,
        py: Python<'_>,
        drawings: Vec<Py<Drawing>>,
        is_pdf: bool,
    ) -> PyResult<Vec<u8>> {
        let all =
            crossgrain::Drawing::new(drawings.iter().flat_map(|it| it.get().0.sheets.clone()));
        detached(py, || {
            if is_pdf { self.0.pdf(&all) } else { self.0.svg(&all).map(String::into_bytes) }
        })
    }

    /// One PDF or SVG file of the drawings as a book, each under its heading.
    fn book(
        &self,
        py: Python<'_>,
        binding: &Binding,
        headings: Vec<String>,
        drawings: Vec<Py<Drawing>>,
        is_pdf: bool,
    ) -> PyResult<Vec<u8>> {
        let mut book = binding.0.clone();
        for (heading, drawing) in headings.iter().zip(&drawings) {
            book.add(heading, drawing.get().0.clone());
        }
        detached(py, || {
            if is_pdf {
                self.0.book_pdf(&book)
            } else {
                self.0.book_svg(&book).map(String::into_bytes)
            }
        })
    }
}
