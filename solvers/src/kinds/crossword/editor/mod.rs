//! What an editor needs besides the operations: a crossword as plain data, and quick answers about
//! it. It is no part of the API, but the browser app stores drafts in this form, for good.

mod cell;
mod outline;
mod puzzle;

pub use cell::EditorCell;
pub use outline::EditorSlot;
pub use puzzle::{EditorClue, EditorPuzzle};
