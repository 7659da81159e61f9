//! The bytes of a file, with the name that errors give it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::Error;

/// A file's content, its name, and where to look for files that it names.
#[derive(Debug, Clone)]
pub struct Input {
    name: Arc<str>,
    bytes: Vec<u8>,
    folder: Option<Arc<Path>>,
    /// The lines of its file that come before it.
    pub(super) lines_before: usize,
}

impl Input {
    /// The most that is read from a file or a stream.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Content that came from no folder, such as a string or standard input.
    pub fn new(name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into().into(), bytes: content.into(), folder: None, lines_before: 0 }
    }

    /// One puzzle of this file, which starts on line `number`, counted from 1. Errors in it give
    /// the file's line.
    #[must_use]
    pub fn line(&self, number: usize, content: impl Into<Vec<u8>>) -> Self {
        Self {
            name: Arc::clone(&self.name),
            bytes: content.into(),
            folder: self.folder.clone(),
            lines_before: number.saturating_sub(1),
        }
    }

    /// Makes an error in this part of a file give the file's line.
    pub(super) fn locate(&self, mut error: Error) -> Error {
        if let Error::Input { file, line, .. } = &mut error
            && **file == *self.name
        {
            *line = Some(self.lines_before + line.unwrap_or(1));
        }
        error
    }

    /// Reads a file.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self { folder: path.parent().map(Arc::from), ..Self::read(name, file, size)? })
    }

    /// Reads a stream, such as standard input, to its end.
    pub fn from_reader(name: impl Into<String>, reader: impl Read) -> Result<Self, Error> {
        Self::read(name.into(), reader, 0)
    }

    /// Stops one byte past the limit, so that an endless stream is refused too.
    fn read(name: String, reader: impl Read, expected_size: u64) -> Result<Self, Error> {
        let (limit, mut bytes) = (Self::MAX_BYTES as u64, Vec::new());
        if expected_size <= limit {
            bytes.reserve_exact(expected_size as usize + 1);
            reader
                .take(limit + 1)
                .read_to_end(&mut bytes)
                .map_err(|error| unreadable(&name, &error))?;
        }
        if expected_size.max(bytes.len() as u64) > limit {
            return Err(Error::in_file(name, format!("it holds more than {} MiB", limit >> 20)));
        }
        Ok(Self::new(name, bytes))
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

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::in_file(name, format!("cannot read it: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_stream_is_refused() {
        let error = Input::from_reader("pipe", io::repeat(b'.')).unwrap_err();
        assert_eq!(error.to_string(), "pipe: it holds more than 256 MiB");
    }
}
