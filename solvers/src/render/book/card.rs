//! Setting one puzzle or key in its slot: a label, notes, the board, and lists below or beside it.

use crossgrain_engine::Error;
use crossgrain_engine::drawing::{Board, Flow};

use super::entries::Entry;
use crate::render::font_stack::Weight;
use crate::render::layout::{GAP, divide, reads_from_right};
use crate::render::lists::{self, Block, Column, ListFormat};
use crate::render::page::{Page, Text};
use crate::render::paper::Area;
use crate::render::placed::PlacedBoard;
use crate::render::typesetter::Typesetter;

/// The room that a label leaves for a reference to a page, in ems of the notes.
const REFERENCE_ROOM: f32 = 6.5;

/// The sizes of type and tiles, in points.
#[derive(Clone, Copy)]
pub(super) struct Style {
    label: f32,
    pub(super) notes: f32,
    /// The sizes to try for lists, largest first.
    lists: &'static [f32],
    /// A board whose tiles would be smaller than this does not fit.
    min_tile: f32,
    /// The same for a board with small numbers in the corners of its tiles.
    min_numbered_tile: f32,
    /// Tiles of this size are easy to use.
    pub(super) good_tile: f32,
    max_tile: f32,
    is_large_print: bool,
}

impl Style {
    const PUZZLES: Self = Self {
        label: 13.0,
        notes: 9.5,
        lists: &[12.0, 11.0, 10.0, 9.0],
        min_tile: 10.0,
        min_numbered_tile: 14.0,
        good_tile: 20.0,
        max_tile: 54.0,
        is_large_print: false,
    };
    /// Its least tiles hold letters of 16 points.
    const LARGE_PUZZLES: Self = Self {
        label: 20.0,
        notes: 16.0,
        lists: &[18.0, 16.0],
        min_tile: 22.5,
        min_numbered_tile: 28.0,
        good_tile: 30.0,
        max_tile: 54.0,
        is_large_print: true,
    };
    const KEYS: Self = Self {
        label: 10.0,
        notes: 8.0,
        lists: &[8.0],
        min_tile: 7.0,
        min_numbered_tile: 7.0,
        good_tile: 10.5,
        max_tile: 32.0,
        is_large_print: false,
    };
    const LARGE_KEYS: Self = Self {
        label: 16.0,
        notes: 12.0,
        lists: &[12.0],
        min_tile: 14.0,
        min_numbered_tile: 14.0,
        good_tile: 17.0,
        max_tile: 32.0,
        is_large_print: true,
    };

    pub(super) fn of_puzzles(is_large_print: bool) -> Self {
        if is_large_print { Self::LARGE_PUZZLES } else { Self::PUZZLES }
    }

    pub(super) fn of_keys(is_large_print: bool) -> Self {
        if is_large_print { Self::LARGE_KEYS } else { Self::KEYS }
    }
}

/// An entry, arranged for a slot.
pub(super) struct Card<'a> {
    entry: &'a Entry<'a>,
    style: Style,
    slot: Area,
    notes: Vec<Block>,
    body: Body<'a>,
}

/// One way to set the board and the lists.
struct Body<'a> {
    board: Option<PlacedBoard<'a>>,
    blocks: Vec<Block>,
    columns: Vec<Column>,
    /// Whether the lists go on to more pages.
    runs_on: bool,
}

/// What the arrangements of a card are made from.
struct Fitter<'a> {
    entry: &'a Entry<'a>,
    style: Style,
    /// What the label and the notes leave of the slot.
    room: Area,
    min_tile: f32,
}

impl<'a> Card<'a> {
    /// `None` if it does not fit. If it `may_run_on`, its lists may take more pages.
    pub(super) fn fit(
        entry: &'a Entry<'a>,
        slot: Area,
        style: Style,
        may_run_on: bool,
        setter: &mut Typesetter,
    ) -> Result<Option<Self>, Error> {
        if slot.width < 1.5 * REFERENCE_ROOM * style.notes {
            return Ok(None);
        }
        let lines = setter.wrap(&entry.notes, Weight::Regular, slot.width / style.notes)?;
        let notes = lists::paragraph(lines, style.notes, 0.0);
        let area = below_label(slot, style);
        let Some(placed) = lists::fill_columns(&notes, [Column { page: 0, area }]) else {
            return Ok(None);
        };
        let top = placed.last().map_or(area.top, |last| last.bottom() + style.notes * 0.6);
        let is_numbered = entry.sheet.board.as_ref().is_some_and(has_small_numbers);
        let min_tile = if is_numbered { style.min_numbered_tile } else { style.min_tile };
        let fitter = Fitter { entry, style, room: Area { top, ..slot }, min_tile };
        let mut body = fitter.on_one_page(setter)?;
        // Squares too small to write in are worse than clues on the facing page.
        let cramped = fitter.side(fitter.room).min(style.good_tile) * 0.8;
        if may_run_on && body.as_ref().is_none_or(|body| body.side() < cramped) {
            body = fitter.running_on(setter)?;
        }
        Ok(body.map(|body| Self { entry, style, slot, notes, body }))
    }

    /// The side of its tiles.
    pub(super) fn side(&self) -> f32 {
        self.body.side()
    }

    /// Whether it takes more than one page.
    pub(super) fn runs_on(&self) -> bool {
        self.body.runs_on
    }

    /// Its part of its page, and any further pages. `later` gives their areas, from index 1.
    pub(super) fn print(
        &self,
        later: impl Fn(usize) -> Area,
        setter: &mut Typesetter,
    ) -> Result<Vec<Page>, Error> {
        let Self { entry, style, slot, body, .. } = self;
        let mut pages = vec![Page::default()];
        let label = setter.line(&entry.label, Weight::Bold)?;
        let size = style.label.min((slot.width - REFERENCE_ROOM * style.notes) / label.width);
        pages[0].texts.push(Text::new(label, (slot.left, slot.top + style.label), size));

        let notes = [Column { page: 0, area: below_label(*slot, *style) }];
        let more =
            (1..).flat_map(|page| divide(Column { page, area: later(page) }, body.columns.len()));
        let placed = [
            lists::fill_columns(&self.notes, notes),
            lists::fill_columns(&body.blocks, body.columns.iter().copied().chain(more)),
        ];
        placed.iter().flatten().flatten().for_each(|block| block.print(&mut pages));

        let is_mirrored = reads_from_right(entry.sheet);
        if let Some(board) = body.board {
            board.paint(&mut pages[0], is_mirrored, setter)?;
        }
        for (index, page) in pages.iter_mut().enumerate().filter(|_| is_mirrored) {
            let area = if index == 0 { *slot } else { later(index) };
            page.mirror(area.left + area.width / 2.0);
        }
        Ok(pages)
    }

    /// Where it is printed, for a reference to another page to be added later.
    pub(super) fn corner(&self) -> Corner {
        let (slot, style) = (self.slot, self.style);
        Corner { slot, style, is_mirrored: reads_from_right(self.entry.sheet) }
    }
}

/// The far end of the line of a card's label.
pub(super) struct Corner {
    slot: Area,
    style: Style,
    is_mirrored: bool,
}

impl Corner {
    pub(super) fn text(&self, text: &str, setter: &mut Typesetter) -> Result<Text, Error> {
        let (line, Self { slot, style, .. }) = (setter.line(text, Weight::Regular)?, self);
        let indent = if self.is_mirrored { 0.0 } else { slot.width - line.width * style.notes };
        Ok(Text::new(line, (slot.left + indent, slot.top + style.label), style.notes))
    }
}

fn has_small_numbers(board: &Board) -> bool {
    !board.cages.is_empty()
        || board.tiles.iter().any(|tile| tile.number.is_some() || tile.halves.is_some())
}

fn below_label(slot: Area, style: Style) -> Area {
    Area { top: slot.top + style.label * 1.6, ..slot }
}

impl Body<'_> {
    fn side(&self) -> f32 {
        self.board.map_or(f32::INFINITY, |board| board.side)
    }
}

impl<'a> Fitter<'a> {
    /// The largest type that leaves good tiles, or failing that the largest tiles.
    fn on_one_page(&self, setter: &mut Typesetter) -> Result<Option<Body<'a>>, Error> {
        if self.entry.lists.is_empty() {
            return Ok(self.body(self.room, Vec::new(), Vec::new()));
        }
        let good = self.side(self.room).min(self.style.good_tile);
        let mut best: Option<Body<'a>> = None;
        for &size in self.style.lists {
            for body in
                [self.below(size, setter)?, self.beside(size, setter)?].into_iter().flatten()
            {
                if best.as_ref().is_none_or(|best| body.side() > best.side()) {
                    best = Some(body);
                }
            }
            if best.as_ref().is_some_and(|best| best.side() >= good) {
                break;
            }
        }
        Ok(best)
    }

    /// The lists under the board, in the shortest columns that hold them.
    fn below(&self, size: f32, setter: &mut Typesetter) -> Result<Option<Body<'a>>, Error> {
        const STEP: f32 = 4.0;
        let room = self.room;
        let (count, blocks) = self.blocks(room, size, setter)?;
        let columns = |top: f32, height: f32| {
            divide(Column { page: 0, area: Area { top, bottom: top + height, ..room } }, count)
        };
        let heights = (1..).map(|steps| steps as f32 * STEP);
        let mut heights = heights.take_while(|height| room.top + height + GAP < room.bottom);
        let holds = |&height: &f32| lists::fill_columns(&blocks, columns(0.0, height)).is_some();
        let Some(height) = heights.find(holds) else { return Ok(None) };
        let above = Area { bottom: room.bottom - height - GAP, ..room };
        // The extra half point keeps rounding from pushing out a last line.
        let columns = columns(self.under_board(above), height + 0.5).collect();
        Ok(self.body(above, blocks, columns))
    }

    /// The lists to the right of the board.
    fn beside(&self, size: f32, setter: &mut Typesetter) -> Result<Option<Body<'a>>, Error> {
        let (room, Some(board)) = (self.room, &self.entry.sheet.board) else { return Ok(None) };
        let widest = Area { width: room.width - self.column_width(size, setter)? - GAP, ..room };
        for fraction in [1.0, 0.9, 0.8, 0.7, 0.6] {
            let width = self.side(widest) * board.width as f32 * fraction;
            let area =
                Area { left: room.left + width + GAP, width: room.width - width - GAP, ..room };
            let (count, blocks) = self.blocks(area, size, setter)?;
            let columns: Vec<_> = divide(Column { page: 0, area }, count).collect();
            if lists::fill_columns(&blocks, columns.iter().copied()).is_some() {
                return Ok(self.body(Area { width, ..room }, blocks, columns));
            }
        }
        Ok(None)
    }

    /// The board as large as it can be, and the lists from there on.
    fn running_on(&self, setter: &mut Typesetter) -> Result<Option<Body<'a>>, Error> {
        let size = self.style.lists[self.style.lists.len() / 2];
        let (count, blocks) = self.blocks(self.room, size, setter)?;
        let area = Area { top: self.under_board(self.room), ..self.room };
        let body = self.body(self.room, blocks, divide(Column { page: 0, area }, count).collect());
        Ok(body.map(|body| Body { runs_on: true, ..body }))
    }

    /// With the board centred at the top of `area`, unless its tiles would be too small.
    fn body(&self, area: Area, blocks: Vec<Block>, columns: Vec<Column>) -> Option<Body<'a>> {
        let (side, is_large_print) = (self.side(area), self.style.is_large_print);
        let board = self.entry.sheet.board.as_ref().map(|board| {
            let left = area.left + (area.width - side * board.width as f32) / 2.0;
            PlacedBoard { board, at: (left, area.top), side, is_large_print }
        });
        (side >= self.min_tile).then_some(Body { board, blocks, columns, runs_on: false })
    }

    /// The side of the largest tiles that the board can have in `area`.
    fn side(&self, area: Area) -> f32 {
        self.entry.sheet.board.iter().fold(self.style.max_tile, |most, board| {
            let height = area.bottom - area.top;
            most.min(area.width / board.width as f32).min(height / board.height as f32)
        })
    }

    fn under_board(&self, area: Area) -> f32 {
        let board = self.entry.sheet.board.as_ref();
        area.top + board.map_or(0.0, |board| self.side(area) * board.height as f32 + GAP)
    }

    /// The number of columns that `area` has room for, and the lists set to their width.
    fn blocks(
        &self,
        area: Area,
        size: f32,
        setter: &mut Typesetter,
    ) -> Result<(usize, Vec<Block>), Error> {
        const MAX_COLUMNS: usize = 5;
        let flow = self.entry.sheet.flow;
        let fitting = ((area.width + GAP) / (self.column_width(size, setter)? + GAP)) as usize;
        let count = if flow == Flow::Columns { fitting.clamp(1, MAX_COLUMNS) } else { 1 };
        let format = ListFormat { flow, size, width: (area.width + GAP) / count as f32 - GAP };
        let mut blocks = Vec::new();
        for list in &self.entry.lists {
            blocks.extend(lists::blocks(list, format, setter)?);
        }
        Ok((count, blocks))
    }

    /// The least width of a column: enough for any word or heading, or for a line of a clue.
    fn column_width(&self, size: f32, setter: &mut Typesetter) -> Result<f32, Error> {
        const CLUE_EMS: f32 = 11.0;
        let mut widest: f32 = 0.0;
        for list in &self.entry.lists {
            widest =
                widest.max(setter.line(&list.heading, Weight::Bold)?.width * lists::HEADING_SCALE);
            for item in &list.items {
                if !item.label.is_empty() {
                    return Ok(CLUE_EMS * size);
                }
                widest = widest.max(setter.line(&item.text, Weight::Regular)?.width);
            }
        }
        // The extra point keeps rounding from breaking the widest word.
        Ok(widest * size + 1.0)
    }
}
