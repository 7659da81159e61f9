//! The variable order: the most *active* first, which is the one in most of the recent conflicts
//! (VSIDS, from Moskewicz and others, "Chaff: engineering an efficient SAT solver", 2001).
//!
//! The heap is our own, as a key must rise in place and the standard one cannot do that.

/// What is left of a conflict's weight after each later one.
const DECAY: f32 = 0.95;

/// When the bump passes this, it and all activities are scaled down, so that none overflows.
const RESCALE_ABOVE: f32 = 1e20;

const ABSENT: u32 = u32::MAX;

pub(super) struct Activity {
    by_variable: Vec<f32>,
    /// What the next conflict adds.
    bump: f32,
    /// A binary max-heap with every unassigned variable, and perhaps others.
    heap: Vec<u32>,
    /// By variable: where it is in the heap, or [`ABSENT`].
    places: Vec<u32>,
}

impl Activity {
    /// Until the first conflicts, the variables go by `initial`, whose values are below 1.
    pub(super) fn new(initial: Vec<f32>) -> Self {
        let count = initial.len();
        let mut activity = Self {
            by_variable: initial,
            bump: 1.0,
            heap: Vec::with_capacity(count),
            places: vec![ABSENT; count],
        };
        (0..count).for_each(|variable| activity.insert(variable));
        activity
    }

    pub(super) fn of(&self, variable: usize) -> f32 {
        self.by_variable[variable]
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1);
        }
    }

    #[inline]
    pub(super) fn most_active(&self) -> Option<usize> {
        self.heap.first().map(|&variable| variable as usize)
    }

    /// Takes the most active variable out of the heap.
    pub(super) fn pop(&mut self) {
        self.places[self.heap.swap_remove(0) as usize] = ABSENT;
        let Some(&moved) = self.heap.first() else { return };
        let key = |variable: u32| self.by_variable[variable as usize];
        let mut at = 0;
        while let Some(&left) = self.heap.get(2 * at + 1) {
            let goes_right = self.heap.get(2 * at + 2).is_some_and(|&right| key(right) > key(left));
            let below = 2 * at + 1 + usize::from(goes_right);
            let child = self.heap[below];
            if key(child) <= key(moved) {
                break;
            }
            (self.heap[at], self.places[child as usize]) = (child, at as u32);
            at = below;
        }
        (self.heap[at], self.places[moved as usize]) = (moved, at as u32);
    }

    #[inline]
    pub(super) fn bump(&mut self, variable: usize) {
        self.by_variable[variable] += self.bump;
        if self.places[variable] != ABSENT {
            self.sift_up(self.places[variable] as usize);
        }
    }

    /// Makes the next conflict count for more than the last.
    pub(super) fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > RESCALE_ABOVE {
            // Subnormal numbers are slow, so tiny activities are raised.
            let scale = |activity: &mut f32| *activity = activity.max(1e-10) / RESCALE_ABOVE;
            self.by_variable.iter_mut().for_each(scale);
            self.bump /= RESCALE_ABOVE;
        }
    }

    #[inline]
    fn sift_up(&mut self, mut at: usize) {
        let moved = self.heap[at];
        while at > 0 {
            let parent = self.heap[(at - 1) / 2];
            if self.by_variable[parent as usize] >= self.by_variable[moved as usize] {
                break;
            }
            (self.heap[at], self.places[parent as usize]) = (parent, at as u32);
            at = (at - 1) / 2;
        }
        (self.heap[at], self.places[moved as usize]) = (moved, at as u32);
    }
}
