//! What every front end must do to text before it leaves the program.

use std::borrow::Cow;

use crossgrain_engine::operation::Record;
use crossgrain_engine::{Error, Export, Registry};

/// Extensions that promise something other than plain text, and that no kind writes.
const NOT_TEXT: &[&str] = &[
    "avif", "bmp", "doc", "docx", "eps", "epub", "gif", "gz", "heic", "htm", "html", "jpeg", "jpg",
    "odp", "ods", "odt", "pages", "png", "ppt", "pptx", "ps", "rtf", "tif", "tiff", "webp", "xls",
    "xlsx", "xml", "zip",
];

/// The text with `�` for each control character but line ends and tabs. A file's words end up in
/// results and messages, and a terminal would obey any escape sequence in them.
///
/// ```
/// assert_eq!(crossgrain::session::printable("cat\u{1b}[2J\n"), "cat\u{fffd}[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |symbol: char| symbol.is_control() && !matches!(symbol, '\n' | '\t');
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

/// A warning for text that is saved under this extension, given with no dot and in lower case, if
/// that promises another format.
pub fn text_under(extension: &str) -> Option<String> {
    NOT_TEXT.contains(&extension).then(|| {
        format!("the .{extension} file holds only plain text; for a picture, write .pdf or .svg")
    })
}

/// The record as a file with this extension. Its text serves for any that is no puzzle format's.
pub fn file_of(registry: &Registry, record: &Record, extension: &str) -> Result<Export, Error> {
    if let Some(file) = record.export(extension)? {
        return Ok(file);
    }
    if registry.has_extension(extension) {
        return Err(Error::Usage(format!("this kind cannot be written as .{extension}")));
    }
    let lost = record.answer().and_then(|answer| answer.job().lost_in_text());
    let warnings = Vec::from_iter(lost.into_iter().chain(text_under(extension)));
    Ok(Export::new(printable(&record.text().unwrap_or_default()).into_owned(), warnings))
}
