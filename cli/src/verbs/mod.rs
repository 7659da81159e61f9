//! Running a verb. Each is an operation of the library, so none is written here.

mod album;
mod printer;
mod run;

pub(crate) use run::run;
