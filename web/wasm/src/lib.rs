//! The library's third front end. A call comes in as JSON; records, and then one answer, go out as
//! JSON. `web/src/library/types.ts` has the same shapes, and `instance.ts` there is the host.

pub mod host;

mod editor;
mod inputs;
mod picture;
mod task;
mod wording;

pub use editor::EditorCall;
pub use inputs::{WordListRecipe, read_text};
pub use picture::Picture;
pub use task::Task;
