//! The flags that bind a verb's pictures into a book, and the files that make its sections.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches};
use crossgrain::{Book, Length};

use super::flags::{self, flag, option, whole_number};
use super::{inputs, pictures};
use crate::output::exit::Failure;

// An id differs from its flag's name, which a kind may have taken for a setting of its own.
const BOOK: &str = "book:book";
const TITLE: &str = "book:title";
const HEADING: &str = "book:heading";
const PER_PAGE: &str = "book:per-page";
const KEYS_PER_PAGE: &str = "book:keys-per-page";
const GUTTER: &str = "book:gutter";
const LARGE_PRINT: &str = "book:large-print";
const NO_PAGE_NUMBERS: &str = "book:no-page-numbers";
const MORE_FILES: &str = "book:more";

/// One input of a run, and its heading in a book.
pub(crate) struct Section<'a> {
    pub(crate) file: Option<&'a Path>,
    pub(crate) heading: String,
}

pub(crate) fn arguments() -> [Arg; 8] {
    let count = |name, help| {
        option(name, "N", help).value_parser(whole_number(1, Book::MAX_PER_PAGE as u64))
    };
    let book =
        "Number the puzzles, with the rules first and the keys last. Each flag here implies it";
    let heading = "The heading of each file's section, in order [default: the files' names]";
    let gutter = "More margin at the spine, such as 0.375in or 10mm [default: 0.25in]";
    [
        flag("book", book).id(BOOK),
        option("book-title", "TEXT", "The title on the first page").id(TITLE),
        option("heading", "TEXT", heading).id(HEADING).action(ArgAction::Append),
        count("per-page", "Puzzles on a page [default: 1]").id(PER_PAGE),
        count("keys-per-page", "Keys on a page [default: as many as are easy to read]")
            .id(KEYS_PER_PAGE),
        option("gutter", "LENGTH", gutter).id(GUTTER).value_parser(str::parse::<Length>),
        flag("large-print", "Set letters, words and clues at 16 points or more").id(LARGE_PRINT),
        flag("no-page-numbers", "Leave out page numbers and the contents").id(NO_PAGE_NUMBERS),
    ]
    .map(|argument| argument.help_heading("Books (-o x.pdf)"))
}

/// The files after the first.
pub(crate) fn more_files() -> Arg {
    flags::path(MORE_FILES, "MORE", "More such files, each a section of a book").num_args(1..)
}

/// Whether the user has asked for a book.
pub(crate) fn is_wanted(matches: &ArgMatches) -> bool {
    flags::is_given(matches, MORE_FILES)
        || arguments().iter().any(|flag| flags::is_given(matches, flag.get_id().as_str()))
}

/// A book with no puzzles yet.
pub(crate) fn empty(matches: &ArgMatches) -> Book {
    let count = |id| values::<u64>(matches, id).next().map(|&count| count as usize);
    let mut book = Book::new()
        .title(values::<String>(matches, TITLE).next().cloned().unwrap_or_default())
        .layout(pictures::options(matches).layout)
        .large_print(flags::is_given(matches, LARGE_PRINT))
        .page_numbers(!flags::is_given(matches, NO_PAGE_NUMBERS));
    book = count(PER_PAGE).into_iter().fold(book, Book::per_page);
    book = count(KEYS_PER_PAGE).into_iter().fold(book, Book::keys_per_page);
    values(matches, GUTTER).copied().fold(book, Book::gutter)
}

/// The inputs of any run: one, unless it makes a book from several.
pub(crate) fn sections(matches: &ArgMatches) -> Result<Vec<Section<'_>>, Failure> {
    let mut files = vec![flags::file(matches, inputs::PUZZLE)];
    files.extend(values::<PathBuf>(matches, MORE_FILES).map(|path| Some(path.as_path())));
    let mut headings: Vec<String> = values(matches, HEADING).cloned().collect();
    if headings.is_empty() {
        let name = |file: &Option<&Path>| file.filter(|_| files.len() > 1).map(heading_of);
        headings = files.iter().map(|file| name(file).unwrap_or_default()).collect();
    } else if headings.len() != files.len() {
        let (headings, files) = (headings.len(), files.len());
        let counts = format!("headings: {headings}, files: {files}");
        return Err(Failure::usage(format!(
            "give one --heading for each file, or none ({counts})"
        )));
    }
    Ok(files.into_iter().zip(headings).map(|(file, heading)| Section { file, heading }).collect())
}

/// `farm_animals.txt` gives "Farm animals".
fn heading_of(file: &Path) -> String {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The values of an argument, which this verb need not have.
fn values<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> impl Iterator<Item = &'a T> + use<'a, T> {
    matches.try_get_many(id).ok().flatten().into_iter().flatten()
}
