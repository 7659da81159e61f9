//! The propagation queue: the slots and propagators that must run because a cell has changed.
//!
//! Slots wait in a bucket queue: a linked stack for each *level*, which is the base-2 logarithm of
//! a revision's cost. The cheapest go first, as they find most dead ends for least work.
//! Propagators wait first in, first out, in a line for each priority.

use std::collections::VecDeque;
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::waking::Priority;

/// `next` of a slot that is not waiting.
const IDLE: u32 = u32::MAX;
/// `next` of the last slot of a level.
const END: u32 = u32::MAX - 1;

/// Nothing waits twice. So a constraint is *muted* by marking it as waiting when it is not.
pub(crate) struct Queue {
    /// A bit for each level that has a slot.
    levels: u64,
    /// By level: the slot on top of its stack, or [`END`].
    heads: [u32; 64],
    /// By slot: the one below it in its stack, [`END`] or [`IDLE`].
    next: Vec<u32>,
    /// A bit for each priority that has a propagator.
    lines_in_use: u32,
    lines: [VecDeque<u32>; 3],
    priorities: Arc<[Priority]>,
    propagator_waits: Vec<bool>,
}

impl Queue {
    /// An empty queue. The slot numbered `slots` is a muted dummy, so that waking the crossing of a
    /// cell that has none needs no branch.
    pub(crate) fn new(slots: usize, priorities: &Arc<[Priority]>) -> Self {
        let mut next = vec![IDLE; slots];
        next.push(END);
        Self {
            levels: 0,
            heads: [END; 64],
            next,
            lines_in_use: 0,
            lines: Default::default(),
            priorities: Arc::clone(priorities),
            propagator_waits: vec![false; priorities.len()],
        }
    }

    /// Queues the slot if it is `wanted` and not yet waiting. There is no branch, since no
    /// processor could predict that.
    #[inline(always)]
    pub(crate) fn push_slot_if(&mut self, wanted: bool, slot: usize, cost: u64) {
        let level = (cost | 1).ilog2() as usize;
        let (head, next) = (&mut self.heads[level], &mut self.next[slot]);
        let push = wanted & (*next == IDLE);
        *next = select_unpredictable(push, *head, *next);
        *head = select_unpredictable(push, slot as u32, *head);
        self.levels |= u64::from(push) << level;
    }

    #[inline(always)]
    pub(crate) fn pop_slot(&mut self) -> Option<usize> {
        if self.levels == 0 {
            return None;
        }
        let level = self.levels.trailing_zeros() as usize;
        let slot = self.heads[level] as usize;
        self.heads[level] = std::mem::replace(&mut self.next[slot], IDLE);
        self.levels ^= u64::from(self.heads[level] == END) << level;
        Some(slot)
    }

    #[inline]
    pub(crate) fn push_propagator(&mut self, propagator: usize) {
        if !std::mem::replace(&mut self.propagator_waits[propagator], true) {
            let line = self.priorities[propagator] as usize;
            self.lines[line].push_back(propagator as u32);
            self.lines_in_use |= 1 << line;
        }
    }

    /// The propagator stays muted, so that its own changes do not queue it while it runs.
    #[inline]
    pub(crate) fn pop_propagator(&mut self) -> Option<usize> {
        let index = self.lines_in_use.trailing_zeros();
        let line = self.lines.get_mut(index as usize)?;
        self.lines_in_use ^= u32::from(line.len() == 1) << index;
        line.pop_front().map(|propagator| propagator as usize)
    }

    /// The propagators that are waiting.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().flatten().map(|&propagator| propagator as usize)
    }

    /// Whether a propagator that is not waiting is muted.
    pub(crate) fn is_muted(&self, propagator: usize) -> bool {
        self.propagator_waits[propagator]
    }

    /// Keeps a slot that is not waiting from ever waking, by making it seem to wait.
    pub(crate) fn mute_slot(&mut self, slot: usize) {
        self.next[slot] = END;
    }

    pub(crate) fn unmute_slot(&mut self, slot: usize) {
        self.next[slot] = IDLE;
    }

    /// Keeps a propagator that is not waiting from ever waking.
    pub(crate) fn mute_propagator(&mut self, propagator: usize) {
        self.propagator_waits[propagator] = true;
    }

    #[inline]
    pub(crate) fn unmute_propagator(&mut self, propagator: usize) {
        self.propagator_waits[propagator] = false;
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        while self.pop_slot().is_some() {}
        while let Some(propagator) = self.pop_propagator() {
            self.unmute_propagator(propagator);
        }
    }
}
