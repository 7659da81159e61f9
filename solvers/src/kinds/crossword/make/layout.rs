//! Where words lie, on a plane with no edges.
//!
//! An *axis* is an index into a [`Point`], so `1 - axis` is the axis that crosses it.

use super::links::{Letter, ROOT, Words};

/// A row and a column.
pub(super) type Point = [isize; 2];

/// Each word's spot, if it is in the grid.
pub(super) type Layout = Vec<Option<Spot>>;

/// Where a word starts, and which way it runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) start: Point,
    /// The coordinate that rises along the word: 0 for down, 1 for across.
    pub(super) axis: usize,
}

/// A rectangle, by its first and last squares.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: Point,
    pub(super) high: Point,
}

/// The size of a rectangle, either way up: a grid can always be mirrored across its diagonal.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Frame {
    pub(super) long: usize,
    pub(super) short: usize,
}

/// The point that is `steps` further along `axis`.
pub(super) fn moved(point: Point, axis: usize, steps: isize) -> Point {
    let [row, col] = point;
    if axis == 0 { [row + steps, col] } else { [row, col + steps] }
}

impl Spot {
    /// Where the root word goes: across, from the origin.
    const ORIGIN: Self = Self { start: [0, 0], axis: 1 };

    /// The square of the letter at this index in the word.
    pub(super) fn square(self, at: usize) -> Point {
        moved(self.start, self.axis, at as isize)
    }

    /// The spot of a word whose letter `own` crosses this word's letter `other`.
    pub(super) fn crossed(self, own: Letter, other: Letter) -> Self {
        let axis = 1 - self.axis;
        Self { start: moved(self.square(other.at), axis, -(own.at as isize)), axis }
    }

    pub(super) fn bounds(self, length: usize) -> Bounds {
        Bounds { low: self.start, high: self.square(length - 1) }
    }
}

impl Bounds {
    /// The bounds of all the words in the grid, if there are any.
    pub(super) fn of(words: &Words, layout: &Layout) -> Option<Self> {
        placed(layout).map(|(word, spot)| spot.bounds(words.length(word))).reduce(Self::union)
    }

    /// The smallest rectangle that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            low: [self.low[0].min(other.low[0]), self.low[1].min(other.low[1])],
            high: [self.high[0].max(other.high[0]), self.high[1].max(other.high[1])],
        }
    }

    pub(super) fn side(self, axis: usize) -> usize {
        self.high[axis].abs_diff(self.low[axis]) + 1
    }

    pub(super) fn frame(self) -> Frame {
        Frame::new(self.side(0), self.side(1))
    }
}

impl Frame {
    pub(super) fn new(one: usize, other: usize) -> Self {
        Self { long: one.max(other), short: one.min(other) }
    }

    pub(super) fn holds(self, bounds: Bounds) -> bool {
        let inner = bounds.frame();
        inner.long <= self.long && inner.short <= self.short
    }
}

/// The words that are in the grid, each with its spot.
pub(super) fn placed(layout: &Layout) -> impl Iterator<Item = (usize, Spot)> {
    layout.iter().enumerate().filter_map(|(word, spot)| Some((word, (*spot)?)))
}

/// The layout that the variables' values describe. A word is placed only if its links lead to the
/// root, and not to a word with no value yet, to one that is left out, or round a cycle.
pub(super) fn from_values(words: &Words, value: impl Fn(usize) -> Option<usize>) -> Layout {
    let mut layout = vec![None; words.count()];
    let mut is_seen = vec![false; words.count()];
    let mut chain = Vec::new();
    for mut word in 0..words.count() {
        // Follow the links to a word already seen, and then place those passed, last first.
        while !is_seen[word] {
            is_seen[word] = true;
            let Some(value) = value(word) else { break };
            if value == ROOT {
                layout[word] = Some(Spot::ORIGIN);
            } else if let Some((own, other)) = words.crossing_of(word, value) {
                chain.push((own, other));
                word = other.word;
            }
        }
        while let Some((own, other)) = chain.pop() {
            layout[own.word] = layout[other.word].map(|spot| spot.crossed(own, other));
        }
    }
    layout
}
