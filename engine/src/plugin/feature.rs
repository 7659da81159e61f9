//! The groups of options that front ends have in common.

/// A group of common options. A front end offers it where both the kind's [`Info`](crate::Info)
/// and the [`Operation`](crate::operation::Operation) have it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// `seed`, `threads`, `time_limit` and `work_limit`.
    Search,
    /// `limit`, on the number of results.
    Limit,
    /// `all`, which lists the solutions.
    Listing,
    /// `order` and `part`, which need a single search tree.
    Tree,
    /// `best`, `objective` and `min_difference`, for solutions that are made of scored entries.
    Scores,
    /// Results can be drawn.
    Pictures,
    /// Pictures can give the lengths of answers: see [`DrawOptions`](crate::DrawOptions).
    LetterCounts,
    /// Results can be written in the kind's own formats.
    Files,
    /// Results are new puzzles of the levels in `difficulty`. Several of them are drawn as a book.
    Levels,
}
