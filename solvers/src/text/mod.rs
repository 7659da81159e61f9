//! Text as people save it: decoding a file, and folding a spelling to the letters that go in a
//! grid.

mod accents;
pub(crate) mod columns;
pub(crate) mod comments;
mod decode;
pub(crate) mod delimited;
mod direction;
mod encoding;
mod fold;
mod folding;
mod hunspell;
pub(crate) mod list;
pub(crate) mod markdown;
mod markup;
pub(crate) mod omissions;
mod paragraphs;
mod regex_letters;
mod respelling;
mod spreadsheet;
pub(crate) mod turkish;
pub(crate) mod wording;

pub(crate) use accents::strip_accents;
pub use decode::Text;
pub(crate) use direction::is_right_to_left;
pub use fold::fold;
pub(crate) use fold::{fold_into, stay_apart};
pub(crate) use folding::Folding;
#[doc(hidden)]
pub use list::editable;
pub(crate) use paragraphs::{paragraphs, parts_from};
pub use respelling::Respelling;
