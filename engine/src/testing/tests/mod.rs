//! The kit catches what it should, and the engine explains a plugin's mistakes.

mod propagators;
mod solvers;

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::warning::WARNINGS;
use crate::problem::Cell;
use crate::store::{Conflict, Propagator, Store};

type Prune = fn(&mut Store, [Cell; 2]) -> Result<(), Conflict>;

struct Less([Cell; 2], Prune);

impl Propagator for Less {
    fn scope(&self) -> &[Cell] {
        &self.0
    }
    fn holds(&self, values: &[usize]) -> bool {
        values[0] < values[1]
    }
    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        self.1(store, self.0)
    }
}

fn panic_message(check: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(check)).expect_err("the check passed").downcast().unwrap()
}

fn warnings(check: impl FnOnce()) -> Vec<String> {
    WARNINGS.take();
    check();
    WARNINGS.take()
}
