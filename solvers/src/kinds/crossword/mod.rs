//! Crosswords: reading a grid, filling it from a word list, and making one from words.

// Each module uses only those above it in this list.
//
// grid/                   squares, slots, and the rules of a pattern of blocks and bars
// puzzle                  `Crossword`; details, clues, enumerations and edit add methods to it
// fill/                   `Filler` and `Fill`: the constraint model, its search and its verifier
// analysis/               candidates, faults of style, and why a grid has no fill
// formats/                a reader for each file format, and a writer for some
// read, draw              recognising a file's format; pictures
// editor/                 a crossword as plain data, for the browser app
// make/                   a criss-cross crossword from a list of words
// lists                   the word lists and bans that settings or the environment name
// operations/             the verbs that only crosswords have
// places                  slots, cells and bars as a setting names them
// settings, solver        the plugin; edit_settings applies those that change the grid
// design/                 a grid and its fill from theme entries

mod analysis;
mod clues;
pub(crate) mod design;
mod details;
mod draw;
mod edit;
mod edit_settings;
pub(crate) mod editor;
mod enumerations;
mod fill;
mod formats;
mod grid;
mod lists;
pub(crate) mod make;
mod operations;
mod places;
mod puzzle;
mod read;
mod settings;
pub(crate) mod solver;

pub use analysis::candidates::SlotCandidate;
pub use analysis::overview::{Overview, SlotOverview};
pub use analysis::repairs::{Change, Remedy};
pub use analysis::style_checks::{Objection, ObjectionKind};
pub use analysis::unsat_core::{Explanation, Impasse};
pub use design::{Counts, Design, Designer};
pub use fill::answer::{Entry, Fill};
pub use fill::filler::Filler;
pub use fill::near_repeats::NearRepeat;
pub use fill::rules::NearRepeatPolicy;
pub use formats::format::{Dot, Format};
pub use grid::slot::{Bar, Direction, Slot, SlotName};
pub use grid::symmetry::Symmetry;
pub use make::{Made, Maker};
pub use puzzle::Crossword;
