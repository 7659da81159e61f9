//! The two rules that prune [`Permutations`]. A cell with one value left takes it from its peers (a
//! *naked single*, or value elimination). A value with one cell left in some permutation goes there
//! (a *hidden single*, which is the same rule on the dual model).
//!
//! Together they are weaker than arc consistency, and far cheaper. They run on a copy of the
//! boards, so that a dead end writes nothing.

use super::permutations::{BATCH, Permutations};
use crate::problem::{BLOCK_BITS, has_bit, ones};
use crate::store::{Failure, Store};

type Board<const WIDTH: usize> = [u64; WIDTH];

impl Permutations {
    /// Applies both rules until neither finds more, and adds the cost to `work`.
    #[inline(always)]
    pub(crate) fn prune(&self, store: &mut Store, work: &mut u64) -> Result<(), Failure> {
        let mut scratch = std::mem::take(&mut store.scratch);
        let outcome = match self.width {
            2 => Singles::<2>::new(self, store, &mut scratch).run(store),
            4 => Singles::<4>::new(self, store, &mut scratch).run(store),
            _ => Singles::<10>::new(self, store, &mut scratch).run(store),
        };
        store.scratch = scratch;
        *work += (self.values.len() * (40 + 8 * self.interleaved.len())) as u64;
        outcome
    }
}

enum DeadEnd {
    EmptyCell,
    /// The value of this board has no cell left in some permutation.
    NoPlaceFor(usize),
}

/// One run of the rules, with its working copy of the boards.
struct Singles<'a, const WIDTH: usize> {
    permutations: &'a Permutations,
    /// The cells whose value has not been taken from their peers.
    open: Board<WIDTH>,
    boards: &'a mut [Board<WIDTH>],
    /// Each board as it was when it was last searched for hidden singles.
    checked: &'a mut [Board<WIDTH>],
    /// Each board as the cells' domains have it.
    stored: &'a mut [Board<WIDTH>],
}

impl<'a, const WIDTH: usize> Singles<'a, WIDTH> {
    /// Copies the boards, and takes from them what the trail shows that the cells have lost.
    #[inline(always)]
    fn new(permutations: &'a Permutations, store: &Store, scratch: &'a mut Vec<u64>) -> Self {
        let count = permutations.values.len();
        scratch.resize(3 * count * WIDTH, 0);
        let (boards, rest) = scratch.as_chunks_mut::<WIDTH>().0.split_at_mut(count);
        let (checked, stored) = rest.split_at_mut(count);
        let state = store.blocks[permutations.state + 1..].as_chunks::<WIDTH>().0;
        boards.copy_from_slice(&state[1..=count]);
        let read = (store.blocks[permutations.state] as usize).checked_sub(1);
        match read {
            Some(_) => checked.copy_from_slice(boards),
            None => checked.fill([u64::MAX; WIDTH]),
        }
        for &(cell, old) in store.blocks.since(read.unwrap_or(0)) {
            let (block, bit) = (cell as usize / BLOCK_BITS, 1 << (cell as usize % BLOCK_BITS));
            if block < WIDTH && permutations.covered[block] & bit != 0 {
                for value in ones(old & !store.blocks[cell as usize]) {
                    boards[usize::from(permutations.board_of[value])][block] &= !bit;
                }
            }
        }
        stored.copy_from_slice(boards);
        Self { permutations, open: state[0], boards, checked, stored }
    }

    #[inline(always)]
    fn run(mut self, store: &mut Store) -> Result<(), Failure> {
        match self.prune() {
            Ok(()) => self.write_back(store),
            // With nothing but permutations, branching ignores failures, so none need be traced.
            Err(_) if !store.has_watchers() => return Err(Failure::Assumed),
            Err(dead_end) => return Err(self.failed_permutation(dead_end)),
        }
        Ok(())
    }

    #[inline(always)]
    fn prune(&mut self) -> Result<(), DeadEnd> {
        while self.eliminate_fixed_values()? || self.assign_unique_places()? {}
        Ok(())
    }

    /// Naked singles: takes the value of each open cell that has one left from its peers. Returns
    /// whether there was such a cell.
    #[inline(always)]
    fn eliminate_fixed_values(&mut self) -> Result<bool, DeadEnd> {
        // The cells that are on at least one board, and on at least two.
        let (mut once, mut twice) = ([0; WIDTH], [0; WIDTH]);
        for board in self.boards.iter() {
            for block in 0..WIDTH {
                twice[block] |= once[block] & board[block];
                once[block] |= board[block];
            }
        }
        let covered = &self.permutations.covered[..WIDTH];
        if (0..WIDTH).fold(0, |empty, block| empty | covered[block] & !once[block]) != 0 {
            return Err(DeadEnd::EmptyCell);
        }
        let lone: Board<WIDTH> = std::array::from_fn(|block| self.open[block] & !twice[block]);
        let peers = self.permutations.peers.as_chunks::<WIDTH>().0;
        if is_empty(lone) {
            return Ok(false);
        }
        for board in self.boards.iter_mut() {
            let placed: Board<WIDTH> = std::array::from_fn(|block| board[block] & lone[block]);
            for (block, placed) in placed.into_iter().enumerate() {
                for bit in ones(placed) {
                    remove(board, &peers[block * BLOCK_BITS + bit]);
                }
            }
        }
        remove(&mut self.open, &lone);
        Ok(true)
    }

    /// Hidden singles: fixes each cell that is a value's last place in some permutation. Returns
    /// whether there was one.
    #[inline(always)]
    fn assign_unique_places(&mut self) -> Result<bool, DeadEnd> {
        let mut is_any_filled = false;
        for value in 0..self.boards.len() {
            let board = self.boards[value];
            if std::mem::replace(&mut self.checked[value], board) == board {
                continue;
            }
            let Some(mut lone) = self.unique_places(&board) else {
                return Err(DeadEnd::NoPlaceFor(value));
            };
            (0..WIDTH).for_each(|block| lone[block] &= self.open[block]);
            if !is_empty(lone) {
                self.boards.iter_mut().for_each(|other| remove(other, &lone));
                self.boards[value] = board;
                is_any_filled = true;
            }
        }
        Ok(is_any_filled)
    }

    /// The cells of a board that are alone in some permutation, or `None` if a permutation has
    /// none.
    #[inline(always)]
    fn unique_places(&self, board: &Board<WIDTH>) -> Option<Board<WIDTH>> {
        let (mut lone, mut empty) = ([0; WIDTH], 0);
        // A mask of all ones if `bits` is 0. Branches would stop the loop from being vectorised.
        let if_zero = |bits: u64| u64::from(bits == 0).wrapping_neg();
        for permutations in self.permutations.interleaved.as_chunks::<WIDTH>().0 {
            #[allow(clippy::needless_range_loop, reason = "the lane indexes every block")]
            for lane in 0..BATCH {
                let cells: Board<WIDTH> =
                    std::array::from_fn(|block| permutations[block][lane] & board[block]);
                // There is exactly one cell if the blocks, ORed together, have one bit, and no two
                // blocks both have it.
                let fold = |(all, twice): (u64, u64), &block| (all | block, twice | all & block);
                let (folded, doubled) = cells.iter().fold((0, 0), fold);
                let is_lone = if_zero(doubled | folded & folded.wrapping_sub(1));
                lone.iter_mut().zip(cells).for_each(|(lone, cells)| *lone |= cells & is_lone);
                empty |= if_zero(folded);
            }
        }
        (empty == 0).then_some(lone)
    }

    /// The constraint to charge with a dead end, for the weighted-degree heuristic.
    #[inline(never)]
    fn failed_permutation(&self, dead_end: DeadEnd) -> Failure {
        let culprit = self.permutations.members.iter().find(|permutation| {
            let mut cells = permutation.cells.iter().map(|cell| cell.index());
            match dead_end {
                DeadEnd::EmptyCell => {
                    cells.any(|cell| !self.boards.iter().any(|board| has_bit(board, cell)))
                }
                DeadEnd::NoPlaceFor(value) => !cells.any(|cell| has_bit(&self.boards[value], cell)),
            }
        });
        culprit.map_or(Failure::Assumed, |permutation| Failure::Propagator(permutation.propagator))
    }

    /// Copies the changed domains and the boards to the store.
    #[inline(always)]
    fn write_back(&self, store: &mut Store) {
        let state = self.permutations.state;
        for block in 0..WIDTH {
            let pairs = self.boards.iter().zip(&*self.stored);
            for bit in ones(pairs.fold(0, |changed, (new, old)| changed | new[block] ^ old[block]))
            {
                let boards = self.boards.iter().zip(&self.permutations.values);
                let values = boards
                    .fold(0, |values, (board, value)| values | (board[block] >> bit & 1) << value);
                let cell = block * BLOCK_BITS + bit;
                store.blocks.set(cell, values);
                if store.has_watchers() {
                    store.wake_watchers(cell, values.count_ones(), usize::MAX);
                }
            }
        }
        store.blocks.set_all(state + 1, &self.open);
        store.blocks.set_all(state + 1 + WIDTH, self.boards.as_flattened());
        // What `is_due` compares with: the trail's length plus one, and this write adds one more.
        store.blocks.set(state, store.blocks.mark() as u64 + 2);
    }
}

#[inline(always)]
fn remove<const WIDTH: usize>(board: &mut Board<WIDTH>, cells: &Board<WIDTH>) {
    (0..WIDTH).for_each(|block| board[block] &= !cells[block]);
}

#[inline(always)]
fn is_empty<const WIDTH: usize>(board: Board<WIDTH>) -> bool {
    board.into_iter().fold(0, |all, block| all | block) == 0
}
