//! A puzzle that is given in place of its file's name.

use crossgrain_engine::{Input, Kind};

use crate::formats::puzz_link;

/// The puzzle itself, if `name` is a puzz.link address and the kind reads those. An address holds
/// its puzzle, so nothing is fetched.
pub fn address_input(kind: &Kind, name: &str) -> Option<Input> {
    let is_puzzle = puzz_link::has_kind(kind.info().name) && puzz_link::is_address(name);
    is_puzzle.then(|| Input::new("address", name))
}
