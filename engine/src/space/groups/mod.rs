//! All-different constraints that must each hold every value, pruned together.
//!
//! A sudoku's 27 would wake each other thousands of times. Here each value has a *board*: a bit
//! for each cell that may take it. Placing a value is then one mask, and the cells with one
//! value left, or the values with one cell left, are found for all groups in a few operations.

mod round;

use std::sync::Arc;

use round::Round;

use super::{Failure, Space, Store};
use crate::domain::{NARROW_VALUES, ones};
use crate::kernel::{Kernel, Routine};
use crate::{Cell, Domain};

/// The words that a board may have. Each size is compiled apart.
const WIDTHS: [usize; 3] = [2, 4, 10];

/// Groups are tested this many at a time, in a loop that the compiler turns into vectors.
const ABREAST: usize = 32;

/// One all-different constraint.
#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) propagator: usize,
    pub(crate) cells: Vec<Cell>,
}

pub(crate) struct Groups {
    pub(crate) members: Vec<Group>,
    /// Those that every group holds, in rising order: a board for each.
    values: Vec<usize>,
    /// By value.
    board_of: [u8; NARROW_VALUES],
    /// Words in a board.
    width: usize,
    /// The cells of all groups.
    covered: Vec<u64>,
    /// By cell: the board of the other cells in its groups.
    peers: Vec<u64>,
    /// The groups' boards, interleaved: for each word, that of [`ABREAST`] groups.
    interleaved: Vec<[u64; ABREAST]>,
    /// Where its state starts among the store's words: how much of the trail it has read, plus
    /// one; the board of the cells that are not yet placed; and the values' boards.
    state: usize,
}

impl Groups {
    /// Takes those of `candidates` that have as many cells as values, and the same values as the
    /// first such, if there are several. Their state goes on the end of `words`.
    pub(crate) fn gather(
        mut candidates: Vec<Group>,
        domains: &[Domain],
        words: &mut Vec<u64>,
    ) -> Option<Self> {
        let most_cells = WIDTHS[WIDTHS.len() - 1] * NARROW_VALUES;
        let values_if_full = |Group { cells, .. }: &Group| {
            let values = cells.iter().try_fold(0, |values, cell| {
                Some(
                    values
                        | domains[cell.index()].narrow().filter(|_| cell.index() < most_cells)?,
                )
            })?;
            let repeats = || (0..cells.len()).any(|at| cells[..at].contains(&cells[at]));
            (values.count_ones() as usize == cells.len() && !repeats()).then_some(values)
        };
        let values = candidates.iter().find_map(values_if_full)?;
        candidates.retain(|group| values_if_full(group) == Some(values));
        let cells = candidates.iter().flat_map(|group| &group.cells);
        let last = cells.map(|cell| cell.index()).max().filter(|_| candidates.len() > 1)?;
        let width = WIDTHS.into_iter().find(|width| last < width * NARROW_VALUES)?;
        let groups = Self::new(candidates, ones(values).collect(), width, words.len());
        words.push(0);
        words.extend(&groups.covered);
        for &value in &groups.values {
            let cells = groups.members.iter().flat_map(|group| &group.cells);
            words.extend(board(width, cells.filter(|cell| domains[cell.index()].contains(value))));
        }
        Some(groups)
    }

    /// The same groups on the same state, less that of a propagator if it has one.
    pub(super) fn without(self: Arc<Self>, propagator: usize) -> Arc<Self> {
        let is_kept = |group: &&Group| group.propagator != propagator;
        if self.members.iter().all(|group| is_kept(&group)) {
            return self;
        }
        let members = self.members.iter().filter(is_kept).cloned().collect();
        let groups = Self::new(members, self.values.clone(), self.width, self.state);
        Arc::new(Self { covered: self.covered.clone(), ..groups })
    }

    fn new(members: Vec<Group>, values: Vec<usize>, width: usize, state: usize) -> Self {
        let boards: Vec<_> = members.iter().map(|group| board(width, &group.cells)).collect();
        let mut peers = vec![0; width * NARROW_VALUES * width];
        for (group, board) in members.iter().zip(&boards) {
            for cell in group.cells.iter().map(|cell| cell.index()) {
                let peers = &mut peers[cell * width..][..width];
                peers.iter_mut().zip(board).for_each(|(peers, group)| *peers |= group);
                peers[cell / NARROW_VALUES] &= !(1 << (cell % NARROW_VALUES));
            }
        }
        let interleaved = boards.chunks(ABREAST).flat_map(|boards| {
            (0..width).map(|word| std::array::from_fn(|lane| boards[lane % boards.len()][word]))
        });
        let mut board_of = [0; NARROW_VALUES];
        values.iter().zip(0..).for_each(|(&value, board)| board_of[value] = board);
        Self {
            covered: board(width, members.iter().flat_map(|group| &group.cells)),
            interleaved: interleaved.collect(),
            members,
            values,
            board_of,
            width,
            peers,
            state,
        }
    }

    pub(crate) fn covers(&self, cell: usize) -> bool {
        self.covered
            .get(cell / NARROW_VALUES)
            .is_some_and(|word| word >> (cell % NARROW_VALUES) & 1 == 1)
    }

    /// Whether anything has changed since it last ran. The trail is its agenda.
    #[inline]
    pub(super) fn is_due(&self, store: &Store) -> bool {
        store.words[self.state] != store.words.mark() as u64 + 1
    }

    /// Of the cells with two values, the one whose values would rule out most others.
    #[inline(always)]
    pub(crate) fn best_pair(&self, store: &Store) -> Option<usize> {
        match self.width {
            2 => self.best_pair_among::<2>(store),
            4 => self.best_pair_among::<4>(store),
            _ => self.best_pair_among::<10>(store),
        }
    }

    #[inline(always)]
    fn best_pair_among<const WIDTH: usize>(&self, store: &Store) -> Option<usize> {
        let boards = store.words[self.state + 1 + WIDTH..][..self.values.len() * WIDTH]
            .as_chunks::<WIDTH>()
            .0;
        let (mut once, mut twice, mut thrice) = ([0; WIDTH], [0; WIDTH], [0; WIDTH]);
        for board in boards {
            for word in 0..WIDTH {
                thrice[word] |= twice[word] & board[word];
                twice[word] |= once[word] & board[word];
                once[word] |= board[word];
            }
        }
        let pairs: [u64; WIDTH] = std::array::from_fn(|word| twice[word] & !thrice[word]);
        let mut best = 0;
        for word in 0..WIDTH {
            for cell in ones(pairs[word]).map(|bit| word * NARROW_VALUES + bit) {
                let (values, peers) = (store.words[cell], &self.peers.as_chunks::<WIDTH>().0[cell]);
                let effect = |value: u32| {
                    let board = &boards[usize::from(self.board_of[value as usize % NARROW_VALUES])];
                    let hit = |word: usize| board[word] & peers[word];
                    let effect =
                        |word| hit(word).count_ones() + 2 * (hit(word) & pairs[word]).count_ones();
                    1 + (0..WIDTH).map(effect).sum::<u32>() as usize
                };
                let merit = effect(values.trailing_zeros()) * effect((values | 1).ilog2());
                best = best.max(merit << 16 | cell);
            }
        }
        (best > 0).then_some(best & 0xffff)
    }
}

fn board<'a>(width: usize, cells: impl IntoIterator<Item = &'a Cell>) -> Vec<u64> {
    let mut board = vec![0; width];
    for cell in cells.into_iter().map(|cell| cell.index()) {
        board[cell / NARROW_VALUES] |= 1 << (cell % NARROW_VALUES);
    }
    board
}

/// Prunes the groups of a space, compiled for the processor's vectors.
pub(super) struct PruneGroups<'a>(pub(super) &'a mut Space);

impl Routine for PruneGroups<'_> {
    type Output = Result<(), Failure>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let Space { groups: Some(groups), store, work, .. } = self.0 else { return Ok(()) };
        let mut scratch = std::mem::take(&mut store.scratch);
        let outcome = match groups.width {
            2 => Round::<2>::new(groups, store, &mut scratch).run(store),
            4 => Round::<4>::new(groups, store, &mut scratch).run(store),
            _ => Round::<10>::new(groups, store, &mut scratch).run(store),
        };
        store.scratch = scratch;
        *work += (groups.values.len() * (40 + 8 * groups.interleaved.len())) as u64;
        outcome
    }
}
