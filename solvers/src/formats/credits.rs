//! The title, author, copyright and notes of a puzzle of any kind.

use crossgrain_engine::drawing::{Board, Sheet};
use crossgrain_engine::{DrawOptions, Drawing};
use unicode_normalization::UnicodeNormalization;

/// A puzzle's metadata. A field is empty if the puzzle has none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Credits {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) copyright: String,
    pub(crate) notes: String,
}

impl Credits {
    pub(crate) fn new([title, author, copyright, notes]: [&str; 4]) -> Self {
        let notes = notes.replace("\r\n", "\n");
        let notes: Vec<String> = notes.split(['\n', '\r']).map(one_line).collect();
        Self {
            title: one_line(title),
            author: one_line(author),
            copyright: one_line(copyright),
            notes: notes.join("\n").trim().to_owned(),
        }
    }

    /// The fields that are not empty, each after its name.
    pub(crate) fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { title, author, copyright, notes } = self;
        let texts = [title, author, copyright, notes].map(String::as_str);
        let fields = ["title", "author", "copyright", "notes"].into_iter().zip(texts);
        fields.filter(|(_, text)| !text.is_empty())
    }

    /// A sheet for the puzzle's board and one for its solution's, each headed by these credits.
    /// With no title, the heading is the name of the `kind`.
    pub(crate) fn drawing(&self, kind: &str, boards: [Board; 2], options: &DrawOptions) -> Drawing {
        let [unsolved, solved] = boards;
        self.sheets(kind, unsolved, Some(solved), options)
    }

    /// As [`drawing`](Self::drawing). With no solution, it is the puzzle's sheet in any layout.
    pub(crate) fn sheets(
        &self,
        kind: &str,
        unsolved: Board,
        solved: Option<Board>,
        options: &DrawOptions,
    ) -> Drawing {
        let title = if self.title.is_empty() { kind } else { &self.title };
        let sheet = Sheet::new(title).subtitle(&self.author).footer(&self.copyright);
        let puzzle = sheet.clone().notes(&self.notes).board(unsolved);
        let Some(solved) = solved else { return Drawing::new([puzzle]) };
        Drawing::of_puzzle(puzzle, sheet.notes("Solution").board(solved), options)
    }
}

/// `text` trimmed and composed (NFC), with a space for whatever could end a line or a field in some
/// format.
pub(crate) fn one_line(text: &str) -> String {
    let is_break =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    let pieces = text.split(is_break).map(str::trim).filter(|piece| !piece.is_empty());
    pieces.collect::<Vec<_>>().join(" ").nfc().collect()
}
