//! What several kinds of puzzle use, and users never see.

pub(crate) mod credits;
pub(crate) mod ipuz;
pub(crate) mod logic_puzzle;
pub(crate) mod making;
pub(crate) mod wording;
