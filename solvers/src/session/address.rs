//! A puzzle that is given in place of its file's name.

use crossgrain_engine::{Error, Input, Kind};

use crate::formats::puzz_link;

/// The puzzle itself, if `name` is a puzz.link address. An address holds its puzzle, so nothing is
/// fetched.
///
/// # Errors
/// If it is one, but the kind does not read them.
pub fn address_input(kind: &Kind, name: &str) -> Result<Option<Input>, Error> {
    let kind = kind.info().name;
    if !puzz_link::is_address(name) {
        Ok(None)
    } else if puzz_link::has_kind(kind) {
        Ok(Some(Input::new("address", name)))
    } else {
        Err(Error::Usage(puzz_link::not_read_by(kind)))
    }
}
