//! The bytes of a file, with the name that errors give it.

use std::path::{Path, PathBuf};

use crate::Error;

/// A file's content, its name, and where to look for files that it names.
#[derive(Debug, Clone)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
    folder: Option<PathBuf>,
}

impl Input {
    /// Content that came from no folder, such as a string or standard input.
    pub fn new(name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: content.into(), folder: None }
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = std::fs::read(path)
            .map_err(|error| Error::in_file(path.display(), format!("cannot read it: {error}")))?;
        Ok(Self {
            name: path.display().to_string(),
            bytes,
            folder: path.parent().map(Path::to_owned),
        })
    }

    /// Reads a file that this one names, looking beside it and then in the current folder.
    pub fn open_beside(&self, name: impl AsRef<Path>) -> Result<Self, Error> {
        let beside = self.folder.as_ref().map(|folder| folder.join(&name));
        Self::from_path(beside.as_deref().filter(|path| path.is_file()).unwrap_or(name.as_ref()))
    }

    /// The name that errors and warnings give.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes the content.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}
