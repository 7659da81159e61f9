//! The plan for a puzzle that is seen to have no solution.

use crate::{Model, Plan};

impl<A> Plan<A> {
    /// There is no answer. It is for what counting shows at once, and a search might take for
    /// ever to find, such as rows and columns whose totals differ.
    pub fn unsolvable() -> Self {
        let mut model = Model::new();
        model.cell(&std::iter::empty().collect());
        Self::search(model, |_| unreachable!("a cell with no value leaves no solution"))
    }
}
