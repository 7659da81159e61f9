//! Arranging a sheet on pages. Layouts are tried from the roomiest down, and the first that needs
//! only one page wins.

use crossgrain_engine::Error;
use crossgrain_engine::drawing::{Board, Flow, List, Sheet};

use super::board;
use super::font_stack::Weight;
use super::lists::{self, Block, Column, ListFormat, PlacedBlock};
use super::page::{Page, Text};
use super::paper::{Area, PageSize};
use super::placed::PlacedBoard;
use super::typesetter::Typesetter;
use crate::text::is_right_to_left;

/// The space between the heading, the board and the columns. All lengths are in points.
pub(super) const GAP: f32 = 16.0;
/// The largest side of a tile.
const MAX_TILE: f32 = 40.0;
/// A tile is not made smaller than this, about 6 mm, to fit the lists on its page.
const MIN_TILE: f32 = 17.0;
const FOOTER_SIZE: f32 = 8.0;
/// The width that the footer leaves for a page number.
const PAGE_NUMBER_ROOM: f32 = 90.0;
const MIN_COLUMNS: usize = 3;
const MAX_COLUMNS: usize = 5;

/// Where the board goes on its page.
#[derive(Clone, Copy, PartialEq)]
enum BoardPosition {
    /// Centred over the lists, in at most this fraction of the height.
    Above(f32),
    /// At the top right, with the first column down its side, as in a newspaper.
    Beside,
}

/// The board's position and the lists' font size in each layout that is tried, roomiest first.
const ONE_PAGE_TRIALS: [(BoardPosition, f32); 8] = [
    (BoardPosition::Above(0.75), 12.0),
    (BoardPosition::Above(0.65), 11.0),
    (BoardPosition::Above(0.55), 10.5),
    (BoardPosition::Beside, 10.5),
    (BoardPosition::Beside, 10.0),
    (BoardPosition::Beside, 9.5),
    (BoardPosition::Beside, 9.0),
    (BoardPosition::Beside, 8.5),
];
/// The layout if none of those fits one page.
const MANY_PAGES: (BoardPosition, f32) = (BoardPosition::Above(1.0), 11.0);

/// What follows a sheet's heading, and the room for it.
struct Body<'a> {
    board: Option<&'a Board>,
    lists: Vec<&'a List>,
    flow: Flow,
    /// The room that the heading leaves on its last page.
    first: Column,
    paper: PageSize,
    /// Whether the sheet reads from the right. It is laid out from the left, and then mirrored.
    is_mirrored: bool,
}

/// One way to set a body.
struct Arrangement<'a> {
    board: Option<PlacedBoard<'a>>,
    /// The columns on the board's page.
    columns: Vec<Column>,
    /// The blocks of each list.
    blocks: Vec<Vec<Block>>,
}

pub(super) fn pages(
    sheet: &Sheet,
    paper: PageSize,
    typesetter: &mut Typesetter,
) -> Result<Vec<Page>, Error> {
    sheet.board.iter().try_for_each(board::check)?;
    let is_mirrored = reads_from_right(sheet);
    let mut pages = vec![Page::default()];
    let body = Body {
        board: sheet.board.as_ref(),
        lists: sheet.lists.iter().filter(|list| !list.items.is_empty()).collect(),
        flow: sheet.flow,
        first: print_heading(sheet, paper, &mut pages, typesetter)?,
        paper,
        is_mirrored,
    };
    body.print(&mut pages, typesetter)?;
    let footer = footer(sheet, paper, typesetter)?;
    pages.iter_mut().for_each(|page| page.footer.clone_from(&footer));
    if is_mirrored {
        pages.iter_mut().for_each(|page| page.mirror(paper.size().0 / 2.0));
    }
    Ok(pages)
}

/// "Page 2 of 3", for the end of the footer's line.
pub(super) fn page_number(
    sheet: &Sheet,
    (number, total): (usize, usize),
    paper: PageSize,
    typesetter: &mut Typesetter,
) -> Result<Text, Error> {
    let line = typesetter.line(&format!("Page {number} of {total}"), Weight::Regular)?;
    let area = paper.within_margins();
    let indent = if reads_from_right(sheet) { 0.0 } else { area.width - line.width * FOOTER_SIZE };
    Ok(Text::new(line, (area.left + indent, GAP), FOOTER_SIZE))
}

pub(super) fn reads_from_right(sheet: &Sheet) -> bool {
    let items = sheet.lists.iter().flat_map(|list| &list.items);
    sheet.board.as_ref().is_some_and(|board| board.right_to_left)
        || is_right_to_left(items.map(|item| item.text.as_str()))
}

/// Prints the title, the subtitle and the notes, and gives the room that is left below them.
fn print_heading(
    sheet: &Sheet,
    paper: PageSize,
    pages: &mut Vec<Page>,
    typesetter: &mut Typesetter,
) -> Result<Column, Error> {
    let area = paper.within_margins();
    let mut blocks = Vec::new();
    for (text, weight, size, space_before) in [
        (&sheet.title, Weight::Bold, 20.0, 0.0),
        (&sheet.subtitle, Weight::Regular, 12.0, 2.0),
        (&sheet.notes, Weight::Regular, 10.5, 7.0),
    ] {
        let lines = typesetter.wrap(text, weight, area.width / size)?;
        blocks.extend(lists::paragraph(lines, size, space_before));
    }
    let placed =
        lists::fill_columns(&blocks, (0..).map(|page| Column { page, area })).unwrap_or_default();
    placed.iter().for_each(|block| block.print(pages));
    let top = placed.last().map_or(area.top, |last| last.bottom() + GAP);
    if top > area.bottom / 2.0 {
        pages.push(Page::default());
        return Ok(Column { page: pages.len() - 1, area });
    }
    Ok(Column { page: pages.len() - 1, area: Area { top, ..area } })
}

/// The footer as one line, shrunk to fit if need be.
fn footer(sheet: &Sheet, paper: PageSize, typesetter: &mut Typesetter) -> Result<Vec<Text>, Error> {
    let (line, area) =
        (typesetter.line(sheet.footer.trim(), Weight::Regular)?, paper.within_margins());
    let room = area.width - if sheet.page_numbers { PAGE_NUMBER_ROOM } else { 0.0 };
    let size = (room / line.width).min(FOOTER_SIZE);
    Ok(Vec::from_iter((line.width > 0.0).then(|| Text::new(line, (area.left, GAP), size))))
}

/// Divides an area into `count` columns side by side.
pub(super) fn divide(Column { page, area }: Column, count: usize) -> impl Iterator<Item = Column> {
    let step = (area.width + GAP) / count as f32;
    (0..count).map(move |index| {
        let left = area.left + index as f32 * step;
        Column { page, area: Area { left, width: step - GAP, ..area } }
    })
}

impl<'a> Body<'a> {
    fn print(&self, pages: &mut Vec<Page>, typesetter: &mut Typesetter) -> Result<(), Error> {
        let mut print = |arrangement: &Arrangement<'_>,
                         placed: &[PlacedBlock<'_>],
                         setter: &mut _| {
            placed.iter().for_each(|block| block.print(pages));
            let page = &mut pages[self.first.page];
            arrangement.board.map_or(Ok(()), |board| board.paint(page, self.is_mirrored, setter))
        };
        let may_squeeze = self.board.is_some() && !self.lists.is_empty();
        for (place, size) in ONE_PAGE_TRIALS.into_iter().filter(|_| may_squeeze) {
            if place == BoardPosition::Beside && self.flow != Flow::Columns {
                break;
            }
            let arrangement = self.arrange(place, size, typesetter)?;
            if arrangement.board.is_some_and(|board| board.side >= MIN_TILE)
                && let Some(placed) = arrangement.on_one_page()
            {
                return print(&arrangement, &placed, typesetter);
            }
        }
        let arrangement = self.arrange(MANY_PAGES.0, MANY_PAGES.1, typesetter)?;
        print(&arrangement, &arrangement.on_many_pages(self.first.page, self.paper), typesetter)
    }

    fn arrange(
        &self,
        place: BoardPosition,
        size: f32,
        typesetter: &mut Typesetter,
    ) -> Result<Arrangement<'a>, Error> {
        let count = self.column_count(place, size, typesetter)?;
        let mut columns: Vec<Column> = divide(self.first, count).collect();
        // The index of the first column that lies under the board.
        let first_under_board = usize::from(place == BoardPosition::Beside);
        let board =
            self.board.map(|board| self.place(board, place, columns[first_under_board].area.left));
        if let Some(board) = board {
            columns[first_under_board..]
                .iter_mut()
                .for_each(|column| column.area.top = board.bottom() + GAP);
        }
        let format = ListFormat { flow: self.flow, size, width: columns[0].area.width };
        let blocks = self.lists.iter().map(|list| lists::blocks(list, format, typesetter));
        Ok(Arrangement { board, columns, blocks: blocks.collect::<Result<_, _>>()? })
    }

    /// Centres the board in what lies right of `left`.
    fn place(&self, board: &'a Board, place: BoardPosition, left: f32) -> PlacedBoard<'a> {
        let area = self.first.area;
        let width = area.left + area.width - left;
        let fraction = if let BoardPosition::Above(fraction) = place { fraction } else { 1.0 };
        let height = (area.bottom - area.top) * fraction;
        let side = (width / board.width as f32).min(height / board.height as f32).min(MAX_TILE);
        let margin = (width - side * board.width as f32) / 2.0;
        PlacedBoard { board, at: (left + margin, area.top), side, is_large_print: false }
    }

    fn column_count(
        &self,
        place: BoardPosition,
        size: f32,
        typesetter: &mut Typesetter,
    ) -> Result<usize, Error> {
        /// Up to this many items, two lists are best read with a column each.
        const SHORT_LIST: usize = 14;
        if self.flow != Flow::Columns {
            return Ok(1);
        }
        if place == BoardPosition::Beside {
            return Ok(MIN_COLUMNS);
        }
        let items = || self.lists.iter().flat_map(|list| &list.items);
        if items().any(|item| !item.label.is_empty()) {
            let are_short = self.lists.iter().all(|list| list.items.len() <= SHORT_LIST);
            return Ok(if self.lists.len() == 2 && are_short { 2 } else { MIN_COLUMNS });
        }
        let mut widest: f32 = 0.0;
        for item in items() {
            widest = widest.max(typesetter.line(&item.text, Weight::Regular)?.width * size);
        }
        let fitting = (self.first.area.width + GAP) / (widest + GAP);
        Ok((fitting as usize).clamp(MIN_COLUMNS, MAX_COLUMNS))
    }
}

impl Arrangement<'_> {
    /// Fits the lists on the board's page, if it can: a list to a column if there are as many of
    /// each, or else in the shortest columns that hold them, so that their ends are level.
    fn on_one_page(&self) -> Option<Vec<PlacedBlock<'_>>> {
        const STEP: f32 = 4.0;
        let Area { top, bottom, .. } = self.columns.first()?.area;
        if self.blocks.len() == self.columns.len() {
            let lists = self.blocks.iter().zip(&self.columns);
            let apart: Option<Vec<_>> =
                lists.map(|(blocks, &column)| lists::fill_columns(blocks, [column])).collect();
            if let Some(apart) = apart {
                return Some(apart.into_iter().flatten().collect());
            }
        }
        let ends = (1..).map(|steps| top + steps as f32 * STEP).take_while(|&end| end < bottom);
        ends.chain([bottom]).find_map(|bottom| {
            let cut = |column: &Column| Column { area: Area { bottom, ..column.area }, ..*column };
            lists::fill_columns(self.blocks.iter().flatten(), self.columns.iter().map(cut))
        })
    }

    /// Fits the lists on the board's page and as many more as they need.
    fn on_many_pages(&self, first_page: usize, paper: PageSize) -> Vec<PlacedBlock<'_>> {
        let overflow = || {
            let later = (first_page + 1..).flat_map(|page| {
                divide(Column { page, area: paper.within_margins() }, self.columns.len())
            });
            let columns = self.columns.iter().copied().chain(later);
            lists::fill_columns(self.blocks.iter().flatten(), columns)
        };
        self.on_one_page().or_else(overflow).unwrap_or_default()
    }
}
