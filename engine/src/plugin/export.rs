//! A puzzle written in another program's format.

/// A whole file, and what its format could not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What was left out or changed, for a person.
    pub warnings: Vec<String>,
}

impl Export {
    /// A file with these warnings.
    pub fn new(content: impl Into<Vec<u8>>, warnings: Vec<String>) -> Self {
        Self { bytes: content.into(), warnings }
    }
}
