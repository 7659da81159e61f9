//! The files that crosswords come in, recognised by their content.

pub(super) mod contest;
pub(super) mod text_grid;

use super::Crossword;
use crate::text::Text;
use crate::{Error, Input};

pub(super) fn read(input: &Input) -> Result<Crossword, Error> {
    let text = Text::decode(input)?;
    let mut crossword = if contest::recognise(&text) {
        contest::read(&text)?
    } else {
        Crossword::from_grid(text.name(), text_grid::read(&text)?)
    };
    crossword.warnings.extend_from_slice(text.warnings());
    Ok(crossword)
}
