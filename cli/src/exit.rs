//! How a run ends.

use std::io;

use crate::console;

/// The exit statuses, which scripts rely on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Answered = 0,
    /// There is no solution, or the answer checked is wrong.
    Refuted = 1,
    Failed = 2,
    Stopped = 3,
}

/// What ends a run early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad usage, or a request for help.
    Arguments(clap::Error),
    Engine(crossgrain::Error),
    Write {
        name: String,
        error: io::Error,
    },
}

impl Failure {
    pub(crate) fn report(self) -> Exit {
        match self {
            Self::Arguments(error) => {
                let _ = error.print();
                return if error.use_stderr() { Exit::Failed } else { Exit::Answered };
            }
            // The reader has all that it wanted.
            Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe => {
                return Exit::Answered;
            }
            Self::Write { name, error } => {
                console::error(format_args!("{name}: cannot write it: {error}"))
            }
            Self::Engine(error) => console::error(error),
        }
        Exit::Failed
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Arguments(error)
    }
}

impl From<crossgrain::Error> for Failure {
    fn from(error: crossgrain::Error) -> Self {
        Self::Engine(error)
    }
}
