//! When a propagator runs.

/// A kind of change to a cell. Each takes in those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Event {
    /// It has only one value left.
    Fixed,
    /// It lost its least or its greatest value.
    Bounds,
    /// It lost any value.
    #[default]
    Any,
}

/// Which of the waiting propagators run first. One that is costly should be late, so that it sees
/// all that the cheap ones find.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Priority {
    /// Before the others.
    Early,
    /// In the order that they woke.
    #[default]
    Normal,
    /// Only when no other is waiting.
    Late,
}
