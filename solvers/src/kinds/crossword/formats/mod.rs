//! The file formats: a module for each, with its reader and any writer.
//!
//! `format` names them and `export` chooses a writer. The readers of files with clues build their
//! crossword through a `draft`, and `numbering` finds their clues' slots. `clue_file` reads clues
//! that come with no grid.

pub(super) mod across_lite;
mod clue_file;
pub(super) mod contest;
pub(super) mod draft;
mod export;
pub(super) mod format;
pub(super) mod ipuz;
pub(super) mod jpz;
mod numbering;
pub(super) mod puz;
mod rows;
pub(super) mod text_grid;
pub(super) mod xd;
