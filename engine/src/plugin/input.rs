//! The bytes of a file, and where the files that it or the settings name come from.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;
use std::fs::File;
use std::io::{self, Read};
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::problem::Error;

/// Turns the names in a puzzle and its settings into inputs. The default is the [`FileSystem`];
/// a caller that has none can use [`InMemory`](crate::InMemory).
pub trait Resolver: Debug + Send + Sync {
    /// The file of that name.
    fn open(&self, name: &Path) -> Result<Input, Error>;

    /// The file that a puzzle in `folder` names.
    fn open_in(&self, _folder: &Path, name: &Path) -> Result<Input, Error> {
        self.open(name)
    }

    /// What the name stands for if that is loaded already, such as an indexed word list.
    fn loaded(&self, _name: &str) -> Option<&dyn Any> {
        None
    }

    /// The names of the lists that the user keeps in an environment variable. Only the command
    /// gives any, so a program's results never depend on its environment.
    fn lists_in(&self, _variable: &'static str) -> Vec<String> {
        Vec::new()
    }

    /// For a kind that must search while it reads a puzzle: says that its files are read, and gives
    /// what is left of any time limit that the caller has for the whole run.
    #[doc(hidden)]
    fn start_searching(&self) -> Option<Duration> {
        None
    }
}

/// The [`Resolver`] for which names are paths.
#[derive(Debug, Clone, Copy, Default)]
pub struct FileSystem;

impl Resolver for FileSystem {
    fn open(&self, name: &Path) -> Result<Input, Error> {
        Input::from_path(name)
    }

    fn open_in(&self, folder: &Path, name: &Path) -> Result<Input, Error> {
        let beside = folder.join(name);
        self.open(if beside.is_file() { &beside } else { name })
    }
}

/// A file's content, its name, and where to look for files that it names.
#[derive(Debug, Clone)]
pub struct Input {
    name: Arc<str>,
    bytes: Vec<u8>,
    folder: Option<Arc<Path>>,
    /// `None` stands for the file system. An input is only ever read, so a panic cannot break it.
    resolver: Option<Arc<AssertUnwindSafe<Arc<dyn Resolver>>>>,
    /// The lines of its file that come before it, if it is only a part of that file.
    lines_before: Option<usize>,
}

impl Input {
    /// The most that is read from a file or a stream.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Content that came from no folder, such as a string or standard input.
    pub fn new(name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        let (name, bytes) = (name.into().into(), content.into());
        Self { name, bytes, folder: None, resolver: None, lines_before: None }
    }

    /// Takes the files that the puzzle and its settings name from `resolver`.
    #[must_use]
    pub fn with_resolver(self, resolver: Arc<dyn Resolver>) -> Self {
        Self { resolver: Some(Arc::new(AssertUnwindSafe(resolver))), ..self }
    }

    /// Where the files that the settings name come from.
    pub fn resolver(&self) -> &dyn Resolver {
        match &self.resolver {
            Some(resolver) => &*resolver.0,
            None => &FileSystem,
        }
    }

    /// One puzzle of this file, which starts on line `number`, counted from 1. Errors in it give
    /// the file's line.
    #[must_use]
    pub fn line(&self, number: usize, content: impl Into<Vec<u8>>) -> Self {
        Self {
            name: Arc::clone(&self.name),
            bytes: content.into(),
            folder: self.folder.clone(),
            resolver: self.resolver.clone(),
            lines_before: Some(self.lines_before.unwrap_or(0) + number.saturating_sub(1)),
        }
    }

    /// Makes an error whose line is counted within this input give the line of the whole file.
    /// It changes nothing unless the input was made by [`line`](Self::line).
    ///
    /// A [`Kind`](crate::Kind) does this for its solver, so only a reader that is called directly
    /// needs it. It does no harm there, as a solver is handed each part as if it were a file.
    #[must_use]
    pub fn locate(&self, error: Error) -> Error {
        shift(error, &self.name, self.lines_before)
    }

    /// The line of its file on which it starts, counted from 1.
    pub(super) fn first_line(&self) -> usize {
        self.lines_before.unwrap_or(0) + 1
    }

    /// Has `read` take this input for a whole file, and then locates its error. So the error is
    /// moved once, whether or not `read` calls [`locate`](Self::locate) itself.
    pub(crate) fn read_as_file<T>(
        mut input: Cow<'_, Self>,
        read: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let lines_before = input.lines_before;
        if lines_before.is_some() {
            input.to_mut().lines_before = None;
        }
        read(&input).map_err(|error| shift(error, &input.name, lines_before))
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

    /// Reads a file that this one names. The file system looks beside it, and then in the
    /// current folder.
    pub fn open_beside(&self, name: impl AsRef<Path>) -> Result<Self, Error> {
        match &self.folder {
            Some(folder) => self.resolver().open_in(folder, name.as_ref()),
            None => self.resolver().open(name.as_ref()),
        }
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

/// Moves an error in the file `name` down by `lines_before`. One with no line gets the part's first.
fn shift(mut error: Error, name: &str, lines_before: Option<usize>) -> Error {
    if let (Error::Input { file, line, .. }, Some(before)) = (&mut error, lines_before)
        && file == name
    {
        *line = Some(before + line.unwrap_or(1));
    }
    error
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
