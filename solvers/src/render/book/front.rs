//! A book's first page: its title, its rules and its contents.

use crossgrain_engine::Error;

use super::entries::Entries;
use crate::render::font_stack::Weight::{Bold, Regular};
use crate::render::lists::{self, Column};
use crate::render::page::{Page, Text};
use crate::render::paper::Area;
use crate::render::typesetter::Typesetter;

/// The room for a page number in the contents, in ems.
const NUMBER_ROOM: f32 = 4.0;

/// One page, or more if the contents are long. Those are headings with their pages' numbers, and
/// `area` gives the room on a page by its index.
pub(super) fn pages(
    entries: &Entries<'_>,
    contents: &[(&str, usize)],
    size: f32,
    area: impl Fn(usize) -> Area,
    setter: &mut Typesetter,
) -> Result<Vec<Page>, Error> {
    let [author, copyright] = entries.credits;
    // Each has its weight, and then its size and the space above it, in ems.
    let mut paragraphs = vec![
        (entries.title, Bold, 2.4, 0.0),
        (author, Regular, 1.2, 0.5),
        (copyright, Regular, 0.8, 0.5),
    ];
    if !entries.rules.is_empty() {
        paragraphs.push(("How to solve", Bold, 1.3, 2.5));
    }
    for &(name, rules) in &entries.rules {
        if entries.rules.len() > 1 {
            paragraphs.push((if name.is_empty() { "Other puzzles" } else { name }, Bold, 1.0, 0.9));
        }
        paragraphs.push((rules, Regular, 1.0, 0.4));
    }
    if !contents.is_empty() {
        paragraphs.push(("Contents", Bold, 1.3, 2.0));
    }
    let (ems, mut blocks) = (area(0).width / size, Vec::new());
    for (text, weight, scale, space) in paragraphs {
        let lines = setter.wrap(text, weight, ems / scale)?;
        blocks.extend(lists::paragraph(lines, size * scale, size * space));
    }
    let mut numbered = Vec::new();
    for &(heading, page) in contents {
        numbered.push((blocks.len(), page));
        let lines = setter.wrap(heading, Regular, ems - NUMBER_ROOM)?;
        blocks.extend(lists::paragraph(lines, size, size * 0.4));
    }

    let columns = (0..).map(|page| Column { page, area: area(page) });
    let mut pages = Vec::new();
    let mut numbered = numbered.into_iter().peekable();
    for (index, block) in lists::fill_columns(&blocks, columns).iter().flatten().enumerate() {
        block.print(&mut pages);
        if let Some((_, number)) = numbered.next_if(|&(first_line, _)| first_line == index) {
            let Column { page, area } = block.column;
            let line = setter.line(&number.to_string(), Regular)?;
            let texts = &mut pages[page].texts;
            let baseline = texts.last().map_or(area.top, |heading| heading.at.1);
            let left = area.left + area.width - line.width * size;
            texts.push(Text::new(line, (left, baseline), size));
        }
    }
    Ok(pages)
}
