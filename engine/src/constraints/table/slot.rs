//! A slot, which is one table constraint: its cells must spell a row of its table.

use std::sync::Arc;

use ahash::AHashMap;

use crate::problem::{Cell, Constraint};
use crate::store::{Layout, Place, Watchers};
use crate::words::kernel::{LANES, MAX_COLUMNS, Rows};
use crate::words::{Lexicon, Table};

/// Stands for the crossing of a cell that has a propagator, or more than one other slot.
pub(crate) const MANY_WATCHERS: u32 = u32::MAX;

/// The cells under one column of a slot's words, and the slots that cross it there.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Column {
    /// Lanes past the slot's end hold [`Layout::padding_cell`].
    pub(crate) cells: [u32; LANES],
    /// A slot, the dummy slot or [`MANY_WATCHERS`].
    pub(crate) crossings: [u32; LANES],
}

#[derive(Clone)]
pub(crate) struct Slot {
    /// Empty if the slot is beyond the kernel: a large alphabet, or a very long word.
    pub(crate) columns: Vec<Column>,
    pub(crate) table: Arc<Table>,
    /// The rows that it starts with: those of the table that reach the lexicon's minimum score.
    pub(crate) all_rows: Rows,
    /// Whether its row's score counts, as a partial slot's does not.
    pub(crate) scored: bool,
    /// Whether no other slot with this mark may spell the same word.
    pub(crate) distinct: bool,
    /// Whether it is a plain table of few rows: a rule among others, rather than a word to fill.
    pub(crate) is_small: bool,
    /// Whether it is no rule of the model, but lists the fills of a region.
    pub(crate) is_region: bool,
    pub(crate) constraint: Constraint,
    pub(crate) cells: Vec<u32>,
}

impl Slot {
    /// A slot over the rows of `table` that score `floor` or more. It is neither scored nor distinct.
    pub(crate) fn new(
        constraint: Constraint,
        cells: Vec<u32>,
        table: Arc<Table>,
        floor: u16,
    ) -> Self {
        let all_rows = table.rows(floor);
        Self {
            columns: Vec::new(),
            table,
            all_rows,
            scored: false,
            distinct: false,
            is_small: false,
            is_region: false,
            constraint,
            cells,
        }
    }

    /// Whether the two ask the same of their cells.
    pub(crate) fn has_words_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.table, &other.table)
            && (self.all_rows, self.distinct) == (other.all_rows, other.distinct)
            && self.cells.len() == other.cells.len()
    }

    /// Makes this slot, numbered `index`, a watcher of its cells. If it has a cell twice, it keeps
    /// only the rows that agree in those positions, so the search needs no special case.
    pub(crate) fn watch_cells(
        &mut self,
        index: u32,
        layout: &mut Layout,
        agreements: &mut Agreements,
    ) {
        let mut same_cell = Vec::new();
        for (position, &cell) in self.cells.iter().enumerate() {
            let places = &mut layout.watchers[cell as usize].places;
            match places.last() {
                Some(first) if first.slot == index => {
                    same_cell.push((first.position as usize, position))
                }
                _ => places.push(Place { slot: index, position: position as u32 }),
            }
        }
        if !same_cell.is_empty() {
            self.table = agreements.get(&self.table, self.all_rows.count, same_cell);
            self.all_rows = self.table.rows(0);
        }
    }

    /// Fills [`Self::columns`] if the kernel can serve the slot. All watchers must be known. The
    /// `dummy` slot, which never wakes, stands as the crossing of a cell that has none.
    pub(crate) fn lay_out_columns(&mut self, index: u32, dummy: u32, layout: &Layout) {
        let Self { cells, table, .. } = &*self;
        let fits_kernel = cells.iter().all(|&cell| layout.wide[cell as usize].is_empty())
            && table.has_byte_letters()
            && table.length() == cells.len()
            && cells.len() <= LANES * MAX_COLUMNS;
        if !fits_kernel {
            return;
        }
        let crossing = |&cell: &u32| {
            let Watchers { places, propagators } = &layout.watchers[cell as usize];
            match places[..] {
                _ if !propagators.is_empty() => MANY_WATCHERS,
                [_] => dummy,
                [own, other] | [other, own] if own.slot == index => other.slot,
                _ => MANY_WATCHERS,
            }
        };
        let padding = layout.padding_cell() as u32;
        let column = |cells: &[u32]| Column {
            cells: std::array::from_fn(|lane| cells.get(lane).copied().unwrap_or(padding)),
            crossings: std::array::from_fn(|lane| cells.get(lane).map_or(dummy, crossing)),
        };
        self.columns = cells.chunks(LANES).map(column).collect();
    }
}

/// The tables of partial slots. Leaving out the open letters merges many words into one row.
#[derive(Default)]
pub(crate) struct Projections(AHashMap<(*const Table, u16, Vec<usize>), Arc<Table>>);

impl Projections {
    /// The table of `lexicon`'s words at the positions of `letters` that have a cell.
    pub(crate) fn get(&mut self, letters: &[Option<Cell>], lexicon: &Lexicon) -> Arc<Table> {
        let table = lexicon.table(letters.len());
        let positions = (0..letters.len()).filter(|&at| letters[at].is_some()).collect();
        let entry = self.0.entry((Arc::as_ptr(table), lexicon.floor(), positions));
        Arc::clone(entry.or_insert_with_key(|(_, floor, at)| Arc::new(table.project(at, *floor))))
    }
}

/// Pairs of positions that have the same cell.
type Repeats = Vec<(usize, usize)>;

/// The tables of slots that have a cell twice. Many have the same pattern of repeats.
#[derive(Default)]
pub(crate) struct Agreements(AHashMap<(*const Table, u32, Repeats), [Arc<Table>; 2]>);

impl Agreements {
    /// Those of the first `count` rows of `table` that agree in each pair of positions.
    fn get(&mut self, table: &Arc<Table>, count: u32, repeats: Repeats) -> Arc<Table> {
        let entry = self.0.entry((Arc::as_ptr(table), count, repeats));
        let [_, agreeing] = entry.or_insert_with_key(|(.., repeats)| {
            let agrees = |&row: &usize| {
                let letter = |position| table.letter(row, position);
                repeats.iter().all(|&(first, again)| letter(first) == letter(again))
            };
            let rows: Vec<usize> = (0..count as usize).filter(agrees).collect();
            // The whole table is kept too, so that no other can come to have its address.
            [Arc::clone(table), Arc::new(table.select(&rows))]
        });
        Arc::clone(agreeing)
    }
}
