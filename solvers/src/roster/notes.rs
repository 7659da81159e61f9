//! What the reader of a list has to tell its author.

#[derive(Default)]
pub(super) struct Notes(Vec<(usize, String)>);

impl Notes {
    pub(super) fn add(&mut self, line: usize, note: impl Into<String>) {
        self.0.push((line, note.into()));
    }

    pub(super) fn dropped(&mut self, line: usize, text: &str, reason: &str) {
        self.add(line, format!("'{}' is left out, as {reason}", text.trim().replace('\t', " ")));
    }

    /// The warnings, in the order of their lines.
    pub(super) fn told(mut self, file: &str) -> impl Iterator<Item = String> {
        self.0.sort_by_key(|&(line, _)| line);
        self.0.into_iter().map(move |(line, note)| format!("{file}:{line}: {note}"))
    }
}
