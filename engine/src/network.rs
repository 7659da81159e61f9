//! A model flattened to the arrays that a search reads.

use std::ops::Range;
use std::sync::Arc;

use ahash::AHashMap;

use crate::graph::ConstraintGraph;
use crate::kernel::{LANES, MAX_COLUMNS, Rows};
use crate::lexicon::Table;
use crate::model::{Handle, Model, Rule};
use crate::space::{Group, Groups};
use crate::{Brancher, Cell, Constraint, Lexicon, Propagator};

/// Stands for a crossing when a cell has more watchers than one other slot.
pub(crate) const MANY_WATCHERS: u32 = u32::MAX;

/// The cells of a large crossword: a 25x25 has a few less.
pub(crate) const LARGE_GRID: usize = 640;

/// Among [`Groups`], matching one of this many cells costs more than the search that it saves.
const SMALL_GROUP: usize = 9;

/// The cells under one column of a slot's words, and the slots that cross it there.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Column {
    /// Lanes past the slot's end hold [`Network::padding_cell`].
    pub(crate) cells: [u32; LANES],
    /// A slot, [`Network::no_slot`] or [`MANY_WATCHERS`].
    pub(crate) crossings: [u32; LANES],
}

pub(crate) struct Slot {
    /// Empty if the slot is beyond the kernel: a large alphabet, or a very long word.
    pub(crate) columns: Vec<Column>,
    pub(crate) table: Arc<Table>,
    pub(crate) all_rows: Rows,
    /// Whether its row's score counts, as a partial slot's does not.
    pub(crate) scored: bool,
    /// Whether no other slot with this mark may spell the same word.
    pub(crate) distinct: bool,
    pub(crate) constraint: Constraint,
    pub(crate) cells: Vec<u32>,
}

/// A position in a slot.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub(crate) slot: u32,
    pub(crate) position: u32,
}

#[derive(Default, Clone)]
pub(crate) struct Watchers {
    /// One for each slot that the cell is in.
    pub(crate) places: Vec<Place>,
    pub(crate) propagators: Vec<u32>,
}

/// Where a constraint of the model went.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Target {
    Slot(usize),
    Propagator(usize),
}

pub(crate) struct Network {
    pub(crate) model: u32,
    pub(crate) graph: ConstraintGraph,
    /// In overlap order, so that the lower index wins a tie.
    pub(crate) slots: Vec<Slot>,
    pub(crate) propagators: Vec<Arc<dyn Propagator>>,
    pub(crate) groups: Option<Arc<Groups>>,
    pub(crate) brancher: Option<Arc<dyn Brancher>>,
    /// Whether any cell has a watcher.
    pub(crate) has_watchers: bool,
    /// By constraint.
    pub(crate) targets: Vec<Target>,
    /// By cell.
    pub(crate) watchers: Vec<Watchers>,
    /// Every cell, as the overlap order first covers it.
    pub(crate) cell_order: Vec<u32>,
    /// The store's first words: one for each cell, the padding cell, the registers, the bits of
    /// wide cells and the groups' state. A wide cell's own word is the number of its values.
    pub(crate) initial_words: Vec<u64>,
    /// By cell: where its bits are if it is wide, else empty.
    pub(crate) wide: Vec<Range<u32>>,
}

impl Network {
    pub(crate) fn new(model: &Model) -> Self {
        let cell_count = model.domains.len();
        let mut network = Self {
            model: model.id,
            graph: ConstraintGraph::new(model),
            slots: Vec::new(),
            propagators: Vec::new(),
            groups: None,
            brancher: model.brancher.clone(),
            has_watchers: false,
            targets: vec![Target::Slot(0); model.rules.len()],
            watchers: vec![Watchers::default(); cell_count],
            cell_order: Vec::new(),
            initial_words: Vec::new(),
            wide: vec![0..0; cell_count],
        };
        network.lay_out_words(model);
        let mut projections = Projections::default();
        let (mut cell_order, mut groups) = (Vec::new(), Vec::new());
        for index in network.graph.overlap_order(model) {
            let cells: Vec<u32> =
                model.rules[index].scope().iter().map(|cell| cell.0.index).collect();
            cell_order.extend(&cells);
            let constraint = Constraint(Handle { model: model.id, index: index as u32 });
            let slot = |table: Arc<Table>, floor, scored, distinct| Slot {
                columns: Vec::new(),
                all_rows: table.rows(floor),
                table,
                scored,
                distinct,
                constraint,
                cells,
            };
            network.targets[index] = match &model.rules[index] {
                Rule::Slot(letters, lexicon) if letters.contains(&None) => {
                    network.add_slot(slot(projections.get(letters, lexicon), 0, false, false))
                }
                Rule::Slot(letters, lexicon) => network.add_slot(slot(
                    Arc::clone(lexicon.table(letters.len())),
                    lexicon.floor(),
                    true,
                    model.distinct_words,
                )),
                Rule::Scores(_, table) => network.add_slot(slot(Arc::clone(table), 0, true, false)),
                Rule::Table(_, table) => network.add_slot(slot(Arc::clone(table), 0, false, false)),
                Rule::Different(different) => {
                    let propagator = network.propagators.len();
                    groups.push(Group { propagator, cells: different.0.clone() });
                    network.add_propagator(different.clone())
                }
                Rule::Other(propagator) => network.add_propagator(Arc::clone(propagator)),
            };
        }
        network.join_groups(groups, model);
        let mut seen = vec![false; cell_count];
        cell_order.extend(0..cell_count as u32);
        cell_order.retain(|&cell| !std::mem::replace(&mut seen[cell as usize], true));
        network.cell_order = cell_order;
        for slot in 0..network.slots.len() {
            network.slots[slot].columns = network.columns(slot);
        }
        network
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell(Handle { model: self.model, index: index as u32 })
    }

    /// The model's size in large crosswords, at least 1. Budgets that suit one are multiplied by it.
    pub(crate) fn scale(&self) -> u64 {
        self.watchers.len().div_ceil(LARGE_GRID).max(1) as u64
    }

    /// A cell that is always 0, like the unused letters of a row.
    pub(crate) fn padding_cell(&self) -> usize {
        self.watchers.len()
    }

    pub(crate) fn first_register(&self) -> usize {
        self.padding_cell() + 1
    }

    /// A slot that never wakes, so that an unchecked cell needs no special case.
    pub(crate) fn no_slot(&self) -> usize {
        self.slots.len()
    }

    fn lay_out_words(&mut self, model: &Model) {
        let words = &mut self.initial_words;
        words.extend(
            model.domains.iter().map(|domain| domain.narrow().unwrap_or(domain.len() as u64)),
        );
        words.push(1);
        words.extend(&model.registers);
        for (cell, domain) in
            model.domains.iter().enumerate().filter(|(_, domain)| domain.narrow().is_none())
        {
            let start = words.len() as u32;
            words.extend(domain.words());
            self.wide[cell] = start..words.len() as u32;
        }
    }

    fn add_slot(&mut self, mut slot: Slot) -> Target {
        let index = self.slots.len() as u32;
        let mut same_cell = Vec::new();
        for (position, &cell) in slot.cells.iter().enumerate() {
            let places = &mut self.watchers[cell as usize].places;
            match places.last() {
                Some(first) if first.slot == index => {
                    same_cell.push((first.position as usize, position))
                }
                _ => places.push(Place { slot: index, position: position as u32 }),
            }
        }
        if !same_cell.is_empty() {
            let table = &slot.table;
            let agrees = |&row: &usize| {
                same_cell
                    .iter()
                    .all(|&(first, again)| table.letter(row, first) == table.letter(row, again))
            };
            let rows: Vec<usize> = (0..slot.all_rows.count as usize).filter(agrees).collect();
            slot.table = Arc::new(table.select(&rows));
            slot.all_rows = slot.table.rows(0);
        }
        self.slots.push(slot);
        Target::Slot(index as usize)
    }

    fn add_propagator(&mut self, propagator: Arc<dyn Propagator>) -> Target {
        let index = self.propagators.len();
        for cell in propagator.scope() {
            self.watchers[cell.index()].propagators.push(index as u32);
        }
        self.propagators.push(propagator);
        Target::Propagator(index)
    }

    fn join_groups(&mut self, candidates: Vec<Group>, model: &Model) {
        self.groups =
            Groups::gather(candidates, &model.domains, &mut self.initial_words).map(Arc::new);
        let members = self.groups.iter().flat_map(|groups| &groups.members);
        for group in members.filter(|group| group.cells.len() <= SMALL_GROUP) {
            for cell in &group.cells {
                let watching = &mut self.watchers[cell.index()].propagators;
                watching.retain(|&propagator| propagator as usize != group.propagator);
            }
        }
        let is_watched = |cell: &Watchers| cell.places.len() + cell.propagators.len() > 0;
        self.has_watchers = self.watchers.iter().any(is_watched);
    }

    fn columns(&self, index: usize) -> Vec<Column> {
        let Slot { cells, table, .. } = &self.slots[index];
        let narrow = cells.iter().all(|&cell| self.wide[cell as usize].is_empty());
        if !(narrow
            && table.has_byte_letters()
            && table.length() == cells.len()
            && cells.len() <= LANES * MAX_COLUMNS)
        {
            return Vec::new();
        }
        let crossing = |cell: u32| {
            let Watchers { places, propagators } = &self.watchers[cell as usize];
            match places[..] {
                _ if !propagators.is_empty() => MANY_WATCHERS,
                [_] => self.no_slot() as u32,
                [first, second] => first.slot ^ second.slot ^ index as u32,
                _ => MANY_WATCHERS,
            }
        };
        let column = |cells: &[u32]| Column {
            cells: std::array::from_fn(|lane| {
                cells.get(lane).copied().unwrap_or(self.padding_cell() as u32)
            }),
            crossings: std::array::from_fn(|lane| {
                cells.get(lane).map_or(self.no_slot() as u32, |&cell| crossing(cell))
            }),
        };
        cells.chunks(LANES).map(column).collect()
    }
}

/// The tables of partial slots. Leaving out the open letters merges many words into one row.
#[derive(Default)]
struct Projections(AHashMap<(*const Table, u16, Vec<usize>), Arc<Table>>);

impl Projections {
    fn get(&mut self, letters: &[Option<Cell>], lexicon: &Lexicon) -> Arc<Table> {
        let table = lexicon.table(letters.len());
        let positions = (0..letters.len()).filter(|&at| letters[at].is_some()).collect();
        let entry = self.0.entry((Arc::as_ptr(table), lexicon.floor(), positions));
        Arc::clone(
            entry.or_insert_with_key(|(_, floor, positions)| {
                Arc::new(table.project(positions, *floor))
            }),
        )
    }
}
