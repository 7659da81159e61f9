//! Typesetting lists and prose as blocks of lines, and filling columns with the blocks, first fit.

use std::rc::Rc;

use crossgrain_engine::Error;
use crossgrain_engine::drawing::{Flow, Item, List};

use super::font_stack::Weight;
use super::page::{Page, Text};
use super::paper::Area;
use super::typesetter::{Line, Typesetter};

/// The distance from one baseline to the next, in ems.
const LEADING: f32 = 1.22;
const DOUBLE_LEADING: f32 = 2.3;
/// The distance from the top of a line of prose to its baseline, in ems.
const ASCENT: f32 = 0.92;
/// The space between the items of a list, in ems.
const ITEM_GAP: f32 = 0.28;
/// How much larger a list's heading is than its items.
pub(super) const HEADING_SCALE: f32 = 1.15;
/// An item may be split only after this many lines, so that any block fits a column.
const MAX_BLOCK_LINES: usize = 6;

/// Lines that stay together.
#[derive(Default)]
pub(super) struct Block {
    /// Placed from the block's top left corner.
    texts: Vec<Text>,
    height: f32,
    /// The gap above the block, unless it is at the top of a column.
    space_before: f32,
}

/// An area to fill with blocks, and the index of its page.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) page: usize,
    pub(super) area: Area,
}

/// A block, with its column and the height of its top.
pub(super) struct PlacedBlock<'a> {
    block: &'a Block,
    pub(super) column: Column,
    top: f32,
}

/// The flow of a sheet's lists, their font size, and the width of a column.
#[derive(Clone, Copy)]
pub(super) struct ListFormat {
    pub(super) flow: Flow,
    pub(super) size: f32,
    pub(super) width: f32,
}

/// Prose as a block for each line, so that it may break anywhere.
pub(super) fn paragraph(lines: Vec<Rc<Line>>, size: f32, space_before: f32) -> Vec<Block> {
    let block = |(index, line)| Block {
        texts: vec![Text::new(line, (0.0, size * ASCENT), size)],
        height: size * LEADING,
        space_before: if index == 0 { space_before } else { 0.0 },
    };
    lines.into_iter().enumerate().map(block).collect()
}

/// A list's blocks. The heading is in the first, so that it never ends a column.
pub(super) fn blocks(
    list: &List,
    format: ListFormat,
    typesetter: &mut Typesetter,
) -> Result<Vec<Block>, Error> {
    let mut widest_label: f32 = 0.0;
    for item in &list.items {
        widest_label = widest_label.max(typesetter.line(&item.label, Weight::Bold)?.width);
    }
    let mut blocks = Vec::new();
    for item in &list.items {
        blocks.extend(item_blocks(item, widest_label, format, typesetter)?);
    }
    let size = format.size * HEADING_SCALE;
    let heading = typesetter.wrap(&list.heading, Weight::Bold, format.width / size)?;
    if let Some(first) = blocks.first_mut().filter(|_| !list.heading.is_empty()) {
        let mut joined = Block { space_before: size, ..Block::default() };
        // The heading is larger but spaced as an item is, so that lines stay level across columns.
        paragraph(heading, format.size, 0.0).iter().for_each(|line| joined.append(line));
        joined.texts.iter_mut().for_each(|text| text.size = size);
        joined.append(first);
        *first = joined;
    }
    Ok(blocks)
}

/// An item's label, text and answer side by side: one block, unless it is very long.
fn item_blocks(
    item: &Item,
    widest_label: f32,
    ListFormat { flow, size, width }: ListFormat,
    typesetter: &mut Typesetter,
) -> Result<Vec<Block>, Error> {
    /// The space after a label, in ems.
    const LABEL_GAP: f32 = 0.55;
    /// How much of the column's width the answer has.
    const ANSWER_FRACTION: f32 = 0.36;
    let (leading, gap) =
        if flow == Flow::DoubleSpaced { (DOUBLE_LEADING, 0.0) } else { (LEADING, ITEM_GAP) };
    let ems = width / size;
    let indent = if widest_label > 0.0 { widest_label + LABEL_GAP } else { 0.0 };
    let has_answer = flow == Flow::DoubleSpaced || !item.answer.is_empty();
    let answer_left = ems * (1.0 - ANSWER_FRACTION);
    let text_right = if has_answer { answer_left - 1.5 } else { ems };
    let label = typesetter.line(&item.label, Weight::Bold)?;
    let parts = [
        (widest_label - label.width, vec![label]),
        (indent, typesetter.wrap(&item.text, Weight::Regular, text_right - indent)?),
        (answer_left, typesetter.wrap(&item.answer, Weight::Regular, ems * ANSWER_FRACTION)?),
    ];
    let mut blocks = vec![Block { space_before: gap * size, ..Block::default() }];
    for row in 0..parts.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0) {
        if row > 0 && row % MAX_BLOCK_LINES == 0 {
            blocks.push(Block::default());
        }
        let texts = parts.iter().filter_map(|(left, lines)| {
            let line = lines.get(row).filter(|line| !line.text.is_empty())?;
            Some(Text::new(Rc::clone(line), (left * size, (leading - 0.3) * size), size))
        });
        let line = Block { texts: texts.collect(), height: leading * size, space_before: 0.0 };
        blocks[row / MAX_BLOCK_LINES].append(&line);
    }
    Ok(blocks)
}

/// Puts the blocks in the columns, filling each in turn. `None` if the columns run out.
pub(super) fn fill_columns<'a>(
    blocks: impl IntoIterator<Item = &'a Block>,
    columns: impl IntoIterator<Item = Column>,
) -> Option<Vec<PlacedBlock<'a>>> {
    let mut columns = columns.into_iter();
    let mut placed: Vec<PlacedBlock<'a>> = Vec::new();
    for block in blocks {
        let below_last = placed.last().map(|last| PlacedBlock {
            block,
            column: last.column,
            top: last.bottom() + block.space_before,
        });
        let at_tops =
            columns.by_ref().map(|column| PlacedBlock { block, column, top: column.area.top });
        // A block that is too tall for a fresh page goes there all the same, as no later page has
        // more room.
        let fits = |place: &PlacedBlock<'_>| place.bottom() <= place.column.area.bottom;
        let last_page = placed.last().map_or(0, |last| last.column.page);
        let mut places = below_last.into_iter().chain(at_tops);
        placed.push(places.find(|place| fits(place) || place.column.page > last_page)?);
    }
    Some(placed)
}

impl Block {
    fn append(&mut self, other: &Self) {
        let top = self.height + other.space_before;
        self.texts.extend(other.texts.iter().map(|text| text.moved((0.0, top))));
        self.height = top + other.height;
    }
}

impl PlacedBlock<'_> {
    pub(super) fn bottom(&self) -> f32 {
        self.top + self.block.height
    }

    /// Puts the block on its page, adding pages as needed.
    pub(super) fn print(&self, pages: &mut Vec<Page>) {
        pages.resize_with(pages.len().max(self.column.page + 1), Page::default);
        let page = &mut pages[self.column.page];
        let corner = (self.column.area.left, self.top);
        page.texts.extend(self.block.texts.iter().map(|text| text.moved(corner)));
        page.bottom = page.bottom.max(self.bottom());
    }
}
