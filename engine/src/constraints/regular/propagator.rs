//! The automaton, and its propagator.
//!
//! A forward and a backward pass over the layers of states reach generalised arc consistency
//! (Pesant, "A regular language membership constraint for finite sequences of variables", 2004).
//! Sets of states are bit sets. Steps that read one value and move the same distance are taken all
//! at once by a rotation, so an automaton that is a chain costs only a few operations a cell.

use std::collections::BTreeMap;

use crate::problem::{BLOCK_BITS, Cell};
use crate::store::{Conflict, Propagator, Store};

/// A finite automaton over values, for [`Model::regular`](crate::Model::regular). States are
/// small integers, and it starts in state 0. A state may have several steps for one value.
///
/// ```
/// # use crossgrain_engine::{Automaton, Model, Options};
/// // No two 1s side by side.
/// let apart = Automaton::new().step(0, 0, 0).step(0, 1, 1).step(1, 0, 0).accept(0).accept(1);
/// let mut model = Model::new();
/// let cells = model.cells(4, &(0..=1).collect());
/// model.regular(&cells, &apart);
/// assert_eq!(model.search(&Options::new())?.count().count, 8);
/// # Ok::<(), crossgrain_engine::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Automaton {
    steps: Vec<[usize; 3]>,
    accepting: Vec<usize>,
}

impl Automaton {
    /// An automaton with no steps, which accepts nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reading `value` in state `from` may lead to state `to`.
    pub fn step(mut self, from: usize, value: usize, to: usize) -> Self {
        self.steps.push([from, value, to]);
        self
    }

    /// A sequence may end in `state`.
    pub fn accept(mut self, state: usize) -> Self {
        self.accepting.push(state);
        self
    }

    /// The greatest state or value in any step.
    pub(crate) fn greatest(&self) -> usize {
        self.steps.iter().flatten().copied().max().unwrap_or(0)
    }
}

/// All the steps that read one value and lead from block `from` of the states to block `to`, by the
/// same distance.
pub(super) struct Move {
    pub(super) value: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) rotation: u32,
    /// The states of block `from` that have such a step.
    pub(super) sources: u64,
}

pub(crate) struct Regular {
    pub(super) cells: Vec<Cell>,
    pub(super) moves: Vec<Move>,
    /// The accepting states. Every set of states has this many blocks.
    pub(super) accepting: Vec<u64>,
    /// The blocks in a set of the values that the automaton reads.
    value_blocks: usize,
}

impl Regular {
    pub(crate) fn new(cells: &[Cell], Automaton { steps, accepting }: &Automaton) -> Self {
        let mut sources = BTreeMap::new();
        for &[from, value, to] in steps {
            let rotation = (to.wrapping_sub(from) % BLOCK_BITS) as u32;
            *sources.entry((value, from / BLOCK_BITS, to / BLOCK_BITS, rotation)).or_insert(0) |=
                1 << (from % BLOCK_BITS);
        }
        let last_state = steps.iter().map(|&[from, _, to]| from.max(to)).max().unwrap_or(0);
        let mut ends = vec![0; last_state / BLOCK_BITS + 1];
        for state in accepting.iter().filter(|&&state| state <= last_state) {
            ends[state / BLOCK_BITS] |= 1 << (state % BLOCK_BITS);
        }
        let to_move =
            |((value, from, to, rotation), sources)| Move { value, from, to, rotation, sources };
        Self {
            cells: cells.to_vec(),
            moves: sources.into_iter().map(to_move).collect(),
            accepting: ends,
            value_blocks: steps.iter().map(|[_, value, _]| value / BLOCK_BITS).max().unwrap_or(0)
                + 1,
        }
    }

    /// Finds the states that can be reached before each cell, and then, going back, those that
    /// lead on to acceptance. `SMALL` says that states and values each fit a block, so that the
    /// compiler can keep them in registers.
    #[inline(always)]
    fn prune<const SMALL: bool>(
        &self,
        store: &mut Store,
        scratch: &mut Vec<u64>,
    ) -> Result<(), Conflict> {
        let block = |index: usize| if SMALL { 0 } else { index };
        let (width, value_blocks) =
            (block(self.accepting.len() - 1) + 1, block(self.value_blocks - 1) + 1);
        // A move's source states if the cell may still take its value, and otherwise none.
        let open_sources = |bits: &[u64], step: &Move| {
            let bits = bits.get(block(step.value / BLOCK_BITS)).unwrap_or(&0);
            step.sources & (bits >> (step.value % BLOCK_BITS) & 1).wrapping_neg()
        };
        scratch.clear();
        scratch.resize(value_blocks + (self.cells.len() + 2) * width, 0);
        let (supported, scratch) = scratch.split_at_mut(value_blocks);
        let (live, layers) = scratch.split_at_mut(width);
        layers[0] = 1;
        for (at, &cell) in self.cells.iter().enumerate() {
            let (before, after) = layers[at * width..][..2 * width].split_at_mut(width);
            let bits = store.bits(cell);
            for step in &self.moves {
                after[block(step.to)] |= (before[block(step.from)] & open_sources(bits, step))
                    .rotate_left(step.rotation);
            }
        }
        let ends = layers[self.cells.len() * width..].iter_mut().zip(&self.accepting);
        ends.for_each(|(reached, accepting)| *reached &= accepting);
        for (at, &cell) in self.cells.iter().enumerate().rev() {
            let (before, after) = layers[at * width..][..2 * width].split_at_mut(width);
            let bits = store.bits(cell);
            live.fill(0);
            supported.fill(0);
            for step in &self.moves {
                let leading = after[block(step.to)].rotate_right(step.rotation)
                    & before[block(step.from)]
                    & open_sources(bits, step);
                live[block(step.from)] |= leading;
                supported[block(step.value / BLOCK_BITS)] |=
                    u64::from(leading != 0) << (step.value % BLOCK_BITS);
            }
            before.copy_from_slice(live);
            if bits != supported {
                store.retain_bits(cell, supported)?;
            }
        }
        Ok(())
    }
}

impl Propagator for Regular {
    fn scope(&self) -> &[Cell] {
        &self.cells
    }

    fn holds(&self, values: &[usize]) -> bool {
        let (mut states, mut next) =
            (vec![0u64; self.accepting.len()], vec![0; self.accepting.len()]);
        states[0] = 1;
        for &value in values {
            next.fill(0);
            for step in self.moves.iter().filter(|step| step.value == value) {
                next[step.to] |= (states[step.from] & step.sources).rotate_left(step.rotation);
            }
            std::mem::swap(&mut states, &mut next);
        }
        states.iter().zip(&self.accepting).any(|(states, accepting)| states & accepting != 0)
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let mut scratch = std::mem::take(&mut store.scratch);
        let pruned = if self.accepting.len() == 1 && self.value_blocks == 1 {
            self.prune::<true>(store, &mut scratch)
        } else {
            self.prune::<false>(store, &mut scratch)
        };
        store.scratch = scratch;
        store.note_fixpoint();
        pruned
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}
