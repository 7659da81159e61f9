//! Solutions that are far from each other, not variants of one corner.

use super::{Driver, Sink};
use crate::model::Rule;
use crate::{Budget, Cell, Conflict, Error, Model, Options, Propagator, Store, Summary};

/// Finds a good solution, requires all later ones to differ from it, and so on.
pub(super) fn list(
    model: &Model,
    options: &Options,
    sink: &mut Sink<'_>,
) -> Result<Summary, Error> {
    let whole_slot = |rule: &Rule| match rule {
        Rule::Slot(cells, _) => cells.iter().copied().collect::<Option<Vec<Cell>>>(),
        _ => None,
    };
    let mut entries: Vec<Vec<Cell>> = model.rules.iter().filter_map(whole_slot).collect();
    if entries.is_empty() {
        entries = model.all_cells().map(|cell| vec![cell]).collect();
    }
    let (mut model, mut budget) = (model.clone(), Budget::start(options)?);
    let mut summary = Driver::new(&model, options)?.summary(0, None);
    while summary.stopped.is_none() {
        let seed = options.seed.wrapping_add(summary.count << 32);
        let rest = budget.options(u64::MAX).seed(seed);
        let mut driver = Driver::new(&model, &rest)?;
        let found = driver.good_solution();
        let _ = budget.record(&driver.search.summary(), u64::MAX);
        let Ok(Some(found)) = found else {
            summary.stopped = found.err();
            break;
        };
        summary.count += 1;
        summary.stopped = sink(&found.solution).err();
        let Some(most_same) = entries.len().checked_sub(options.min_difference) else { break };
        let scope = entries.concat();
        let earlier = found.solution.values(&scope).collect();
        model.post(Differ {
            scope,
            earlier,
            lengths: entries.iter().map(Vec::len).collect(),
            most_same,
        });
    }
    Ok(Summary { complete: summary.stopped.is_none(), ..summary }.after(&budget.summary()))
}

/// At most so many entries are as in an earlier solution.
struct Differ {
    /// Entry after entry.
    scope: Vec<Cell>,
    earlier: Vec<usize>,
    lengths: Vec<usize>,
    most_same: usize,
}

impl Differ {
    fn entries(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.lengths
            .iter()
            .scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start))
    }
}

impl Propagator for Differ {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        self.entries().filter(|entry| values[entry.clone()] == self.earlier[entry.clone()]).count()
            <= self.most_same
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let is_same = |at: usize| store.value(self.scope[at]) == Some(self.earlier[at]);
        let same = self.entries().filter(|entry| entry.clone().all(is_same)).count();
        if same > self.most_same { Err(Conflict) } else { Ok(()) }
    }
}
