//! Parts of a search tree, as threads and shares hand them to each other.

use crate::problem::{Cell, Literal};

/// One step down the tree: the cell has the value, or it has not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Decision {
    pub(super) cell: Cell,
    pub(super) value: usize,
    pub(super) holds: bool,
}

impl Decision {
    pub(super) fn literal(self) -> Literal {
        if self.holds { self.cell.is(self.value) } else { self.cell.is_not(self.value) }
    }

    pub(super) fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A subtree, as the decisions that lead to it from the root.
#[derive(Debug, Clone)]
pub(super) struct Subtree {
    pub(super) path: Vec<Decision>,
    /// Its estimated fraction of the whole tree.
    pub(super) fraction: f64,
}

impl Subtree {
    pub(super) const WHOLE_TREE: Self = Self { path: Vec::new(), fraction: 1.0 };
}
