//! What the variable orders choose among.

/// A cell in two slots, not counting small tables. One in more is judged by its first two, and by each
/// of those with any list of a region's fills.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) cell: u32,
    pub(super) slots: [u32; 2],
}
