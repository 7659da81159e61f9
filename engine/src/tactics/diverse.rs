//! Diverse solutions: ones that are far from each other, not variants of one corner.
//!
//! This is the greedy method of Hebrard, Hnich, O'Sullivan and Walsh, "Finding diverse and similar
//! solutions in constraint programming", 2005: each solution adds a constraint on the Hamming
//! distance of later ones. The distance is counted in *entries*: whole slots or, in a model with
//! none, the cells of the answer.

use std::sync::Arc;

use ahash::AHashSet;

use super::driver::{Driver, Sink};
use crate::constraints::Rule;
use crate::problem::{Cell, Error};
use crate::propagation::Prepared;
use crate::search::{Budget, Options, Summary};
use crate::store::{Conflict, Propagator, Store};

/// Finds a good solution, requires all later ones to differ from it, and so on.
pub(super) fn list_diverse(
    model: &Prepared,
    options: &Options,
    sink: &mut Sink<'_>,
) -> Result<Summary, Error> {
    let whole_slot = |rule: &Rule| match rule {
        Rule::Slot(cells, _) => cells.iter().copied().collect::<Option<Vec<Cell>>>(),
        _ => None,
    };
    let mut entries: Vec<Vec<Cell>> =
        model.definition.rules.iter().filter_map(whole_slot).collect();
    if let Some(answer) = &model.definition.answer {
        let answer = AHashSet::from_iter(answer);
        entries.iter_mut().for_each(|entry| entry.retain(|cell| answer.contains(cell)));
        entries.retain(|entry| !entry.is_empty());
    }
    if entries.is_empty() {
        let mut cells = model
            .definition
            .answer
            .clone()
            .unwrap_or_else(|| model.definition.all_cells().collect());
        cells.sort_unstable();
        cells.dedup();
        entries = cells.into_iter().map(|cell| vec![cell]).collect();
    }
    let (mut model, mut budget) = (model.clone(), Budget::start(options)?);
    let (mut count, mut stopped) = (0, None);
    while stopped.is_none() {
        let seed = options.seed.wrapping_add(count << 32);
        let rest = budget.options(u64::MAX).seed(seed);
        let mut driver = Driver::new(&model, &rest)?;
        let found = driver.good_solution();
        // `found` already tells of any stop.
        let _ = budget.record(&driver.search.summary(), u64::MAX);
        let Ok(Some(found)) = found else {
            stopped = found.err();
            break;
        };
        count += 1;
        stopped = sink(&found.solution).err();
        let Some(max_same) = entries.len().checked_sub(options.min_difference) else { break };
        let scope = entries.concat();
        let earlier = found.solution.values(&scope).collect();
        let lengths = entries.iter().map(Vec::len).collect();
        let distance = Distance { scope, earlier, lengths, max_same };
        model.edit().add_rule(Rule::Other(Arc::new(distance)));
    }
    Ok(Summary { count, complete: stopped.is_none(), stopped, ..budget.summary() })
}

/// At most `max_same` entries are as in an earlier solution.
struct Distance {
    /// The cells of all the entries, one entry after another.
    scope: Vec<Cell>,
    /// The earlier solution's value for each of them.
    earlier: Vec<usize>,
    /// The number of cells in each entry.
    lengths: Vec<usize>,
    max_same: usize,
}

impl Distance {
    /// Each entry's span of the scope.
    fn entries(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.lengths.iter().scan(0, |end, length| {
            *end += length;
            Some(*end - length..*end)
        })
    }
}

impl Propagator for Distance {
    fn scope(&self) -> &[Cell] {
        &self.scope
    }

    fn holds(&self, values: &[usize]) -> bool {
        self.entries().filter(|entry| values[entry.clone()] == self.earlier[entry.clone()]).count()
            <= self.max_same
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let is_same = |at: usize| store.value(self.scope[at]) == Some(self.earlier[at]);
        let same = self.entries().filter(|entry| entry.clone().all(is_same)).count();
        if same > self.max_same { Err(Conflict) } else { Ok(()) }
    }
}
