//! `make`: a new puzzle from a list of words, for a kind that has a maker.

use super::{Verb, solve};
use crate::{arguments, pictures};

pub(crate) const VERB: Verb = Verb {
    name: "make",
    about: "Make a puzzle from a list of words",
    arguments: || [arguments::effort_options(), pictures::arguments()].concat(),
    run: |session| solve::print(session, false, Clone::clone),
};
