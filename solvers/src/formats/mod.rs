//! The parts of puzzle files that do not depend on the kind.

pub(crate) mod credits;
pub(crate) mod ipuz;
pub(crate) mod markup;
pub(crate) mod puzz_link;
pub(crate) mod unkept;
pub(crate) mod xml;
