//! One run of the groups' rules, on a copy of the boards, so that a dead end writes nothing.

use super::{ABREAST, Groups};
use crate::domain::{NARROW_VALUES, ones};
use crate::space::{Failure, Store};

type Board<const WIDTH: usize> = [u64; WIDTH];

enum DeadEnd {
    EmptyCell,
    NoPlaceFor(usize),
}

pub(super) struct Round<'a, const WIDTH: usize> {
    groups: &'a Groups,
    /// The cells whose value has not been taken from their peers.
    open: Board<WIDTH>,
    boards: &'a mut [Board<WIDTH>],
    /// Each board as it was when its groups were last looked at.
    checked: &'a mut [Board<WIDTH>],
    /// Each board as the cells' domains have it.
    stored: &'a mut [Board<WIDTH>],
}

impl<'a, const WIDTH: usize> Round<'a, WIDTH> {
    /// Copies the boards, and takes from them what the trail shows that the cells have lost.
    #[inline(always)]
    pub(super) fn new(groups: &'a Groups, store: &Store, scratch: &'a mut Vec<u64>) -> Self {
        let count = groups.values.len();
        scratch.resize(3 * count * WIDTH, 0);
        let (boards, rest) = scratch.as_chunks_mut::<WIDTH>().0.split_at_mut(count);
        let (checked, stored) = rest.split_at_mut(count);
        let state = store.words[groups.state + 1..].as_chunks::<WIDTH>().0;
        boards.copy_from_slice(&state[1..=count]);
        let read = (store.words[groups.state] as usize).checked_sub(1);
        match read {
            Some(_) => checked.copy_from_slice(boards),
            None => checked.fill([u64::MAX; WIDTH]),
        }
        for &(cell, old) in store.words.since(read.unwrap_or(0)) {
            let (word, bit) = (cell as usize / NARROW_VALUES, 1 << (cell as usize % NARROW_VALUES));
            if word < WIDTH && groups.covered[word] & bit != 0 {
                for value in ones(old & !store.words[cell as usize]) {
                    boards[usize::from(groups.board_of[value])][word] &= !bit;
                }
            }
        }
        stored.copy_from_slice(boards);
        Self { groups, open: state[0], boards, checked, stored }
    }

    #[inline(always)]
    pub(super) fn run(mut self, store: &mut Store) -> Result<(), Failure> {
        match self.prune() {
            Ok(()) => self.write_back(store),
            // With nothing but groups, the choice of cell takes no account of failures.
            Err(_) if !store.has_watchers() => return Err(Failure::Assumed),
            Err(dead_end) => return Err(self.blame(dead_end)),
        }
        Ok(())
    }

    #[inline(always)]
    fn prune(&mut self) -> Result<(), DeadEnd> {
        while self.place_lone_values()? || self.fill_lone_cells()? {}
        Ok(())
    }

    /// Takes the value of each cell that has one left from its peers. Returns whether any had.
    #[inline(always)]
    fn place_lone_values(&mut self) -> Result<bool, DeadEnd> {
        let (mut once, mut twice) = ([0; WIDTH], [0; WIDTH]);
        for board in self.boards.iter() {
            for word in 0..WIDTH {
                twice[word] |= once[word] & board[word];
                once[word] |= board[word];
            }
        }
        let covered = &self.groups.covered[..WIDTH];
        if (0..WIDTH).fold(0, |empty, word| empty | covered[word] & !once[word]) != 0 {
            return Err(DeadEnd::EmptyCell);
        }
        let lone: Board<WIDTH> = std::array::from_fn(|word| self.open[word] & !twice[word]);
        let peers = self.groups.peers.as_chunks::<WIDTH>().0;
        if is_empty(lone) {
            return Ok(false);
        }
        for board in self.boards.iter_mut() {
            let placed: Board<WIDTH> = std::array::from_fn(|word| board[word] & lone[word]);
            for (word, placed) in placed.into_iter().enumerate() {
                for bit in ones(placed) {
                    remove(board, &peers[word * NARROW_VALUES + bit]);
                }
            }
        }
        remove(&mut self.open, &lone);
        Ok(true)
    }

    /// Gives a value to each cell that is its last in some group. Returns whether there was one.
    #[inline(always)]
    fn fill_lone_cells(&mut self) -> Result<bool, DeadEnd> {
        let mut is_any_filled = false;
        for value in 0..self.boards.len() {
            let board = self.boards[value];
            if std::mem::replace(&mut self.checked[value], board) == board {
                continue;
            }
            let Some(mut lone) = self.lone_cells(&board) else {
                return Err(DeadEnd::NoPlaceFor(value));
            };
            (0..WIDTH).for_each(|word| lone[word] &= self.open[word]);
            if !is_empty(lone) {
                self.boards.iter_mut().for_each(|other| remove(other, &lone));
                self.boards[value] = board;
                is_any_filled = true;
            }
        }
        Ok(is_any_filled)
    }

    /// The cells of a board that are alone in some group, or `None` if a group has none.
    #[inline(always)]
    fn lone_cells(&self, board: &Board<WIDTH>) -> Option<Board<WIDTH>> {
        let (mut lone, mut empty) = ([0; WIDTH], 0);
        let if_zero = |bits: u64| u64::from(bits == 0).wrapping_neg();
        for groups in self.groups.interleaved.as_chunks::<WIDTH>().0 {
            #[allow(clippy::needless_range_loop, reason = "the lane indexes every word")]
            for lane in 0..ABREAST {
                let cells: Board<WIDTH> =
                    std::array::from_fn(|word| groups[word][lane] & board[word]);
                // Folded onto one word, a lone cell is one bit that no two words have.
                let fold = |(all, twice): (u64, u64), &word| (all | word, twice | all & word);
                let (folded, doubled) = cells.iter().fold((0, 0), fold);
                let is_lone = if_zero(doubled | folded & folded.wrapping_sub(1));
                lone.iter_mut().zip(cells).for_each(|(lone, cells)| *lone |= cells & is_lone);
                empty |= if_zero(folded);
            }
        }
        (empty == 0).then_some(lone)
    }

    #[inline(never)]
    fn blame(&self, dead_end: DeadEnd) -> Failure {
        let culprit = self.groups.members.iter().find(|group| {
            let mut cells = group.cells.iter().map(|cell| cell.index());
            match dead_end {
                DeadEnd::EmptyCell => {
                    cells.any(|cell| !self.boards.iter().any(|board| has(board, cell)))
                }
                DeadEnd::NoPlaceFor(value) => !cells.any(|cell| has(&self.boards[value], cell)),
            }
        });
        culprit.map_or(Failure::Assumed, |group| Failure::Propagator(group.propagator))
    }

    #[inline(always)]
    fn write_back(&self, store: &mut Store) {
        let state = self.groups.state;
        for word in 0..WIDTH {
            let pairs = self.boards.iter().zip(&*self.stored);
            for bit in ones(pairs.fold(0, |changed, (new, old)| changed | new[word] ^ old[word])) {
                let boards = self.boards.iter().zip(&self.groups.values);
                let values = boards
                    .fold(0, |values, (board, value)| values | (board[word] >> bit & 1) << value);
                store.words.set(word * NARROW_VALUES + bit, values);
                if store.has_watchers() {
                    store.wake_watchers(
                        word * NARROW_VALUES + bit,
                        values.count_ones(),
                        usize::MAX,
                    );
                }
            }
        }
        store.words.set_all(state + 1, &self.open);
        store.words.set_all(state + 1 + WIDTH, self.boards.as_flattened());
        // This write is on the trail too.
        store.words.set(state, store.words.mark() as u64 + 2);
    }
}

#[inline(always)]
fn remove<const WIDTH: usize>(board: &mut Board<WIDTH>, cells: &Board<WIDTH>) {
    (0..WIDTH).for_each(|word| board[word] &= !cells[word]);
}

#[inline(always)]
fn is_empty<const WIDTH: usize>(board: Board<WIDTH>) -> bool {
    board.into_iter().fold(0, |all, word| all | word) == 0
}

fn has(board: &[u64], cell: usize) -> bool {
    board[cell / NARROW_VALUES] >> (cell % NARROW_VALUES) & 1 == 1
}
