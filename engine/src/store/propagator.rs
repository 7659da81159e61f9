//! Constraints other than slots.

use super::conflict::Conflict;
use super::domains::Store;
use super::waking::{Event, Priority};
use crate::problem::Cell;

/// A rule over some cells. It is immutable and shared between threads; anything that it must
/// remember lives in a [`Register`](crate::Register), so it never deals with backtracking.
///
/// ```
/// use crossgrain_engine::{Cell, Conflict, Model, Options, Propagator, Store};
///
/// struct Less([Cell; 2]);
///
/// impl Propagator for Less {
///     fn scope(&self) -> &[Cell] {
///         &self.0
///     }
///     fn holds(&self, values: &[usize]) -> bool {
///         values[0] < values[1]
///     }
///     fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
///         let [low, high] = self.0;
///         let (least, most) = (store.min(low), store.max(high));
///         store.retain(low, |value| value < most)?;
///         store.retain(high, |value| value > least)
///     }
/// }
///
/// let mut model = Model::new();
/// let cells = model.cells(2, &(1..=3).collect());
/// model.post(Less([cells[0], cells[1]]));
/// assert_eq!(model.search(&Options::new())?.count().count, 3);
/// # Ok::<(), crossgrain_engine::Error>(())
/// ```
pub trait Propagator: Send + Sync + 'static {
    /// The cells that the rule is about. There must be at least one.
    fn scope(&self) -> &[Cell];

    /// Whether the rule allows these values, one for each cell of the scope in order. This is
    /// the rule's definition, and the engine asks whenever the whole scope is fixed.
    fn holds(&self, values: &[usize]) -> bool;

    /// Removes values that no solution can have. It runs again after every change to the
    /// scope, its own included, so one call need not find everything.
    fn propagate(&self, _store: &mut Store) -> Result<(), Conflict> {
        Ok(())
    }

    /// The changes to its scope that it must run after. It may also run after others.
    fn wakes_on(&self) -> Event {
        Event::Any
    }

    /// Whether it runs before or after other propagators.
    fn priority(&self) -> Priority {
        Priority::Normal
    }

    /// Whether it prunes by [`Store::deduce`], so that a model of it is worth a search that learns.
    /// Any other change is put down to all that is known of the scope.
    fn gives_reasons(&self) -> bool {
        false
    }

    /// What graphs and messages call the rule: by default, the name of its type.
    fn name(&self) -> &str {
        let path = std::any::type_name::<Self>();
        path.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(path)
    }
}
