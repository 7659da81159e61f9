//! Testing a propagator's pruning against its own definition, by brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use super::methods::with_learning;
use super::stand_in::{Role, StandIn, lock};
use super::warning::warn;
use crate::model::Model;
use crate::problem::{Cell, Domain, Random, Solution};
use crate::search::{Options, Order, Stop};
use crate::store::Propagator;

const MAX_ASSIGNMENTS: usize = 1 << 20;
/// How many sets of narrower domains are tried.
const TRIALS: usize = 300;
/// The bounds of each search. Only a `build` that adds cells of its own can reach them.
const MAX_SOLUTIONS: u64 = 1 << 22;
const MAX_TIME: Duration = Duration::from_secs(300);

/// The values of each cell.
type Domains = Vec<Vec<usize>>;

enum Failure {
    /// What the propagator did wrong.
    Fault(String),
    Stopped(Stop),
}

/// Checks that searching with a propagator finds just the assignments that its
/// [`holds`](Propagator::holds) accepts, from these domains and from many narrower ones.
/// `build` gets a model with a cell for each domain, and makes the propagator. If that is sound only
/// beside other constraints, `build` posts those too.
///
/// Each [reason](crate::Store::deduce) must be true when it is given, and force its conclusion.
///
/// ```
/// use crossgrain_engine::{Cell, Conflict, Domain, Propagator, Store, testing};
///
/// struct Even([Cell; 1]);
///
/// impl Propagator for Even {
///     fn scope(&self) -> &[Cell] {
///         &self.0
///     }
///     fn holds(&self, values: &[usize]) -> bool {
///         values[0] % 2 == 0
///     }
///     fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
///         store.retain(self.0[0], |value| value & 1 == 0)
///     }
/// }
///
/// testing::check_propagator(&[Domain::from_iter(0..100)], |_, cells| Even([cells[0]]));
/// ```
///
/// # Panics
/// With an assignment on which the two differ, or a wrong reason, and the narrowest domains found that show it.
/// Also if the domains have no assignment, or more than about a million, or a search cannot be finished.
/// It warns if `holds` accepts none of them, since any pruning is then sound.
#[track_caller]
pub fn check_propagator<P: Propagator>(
    domains: &[Domain],
    build: impl Fn(&mut Model, &[Cell]) -> P,
) {
    let size = domains.iter().try_fold(1_usize, |size, domain| size.checked_mul(domain.len()));
    assert!(
        size.is_some_and(|size| (1..=MAX_ASSIGNMENTS).contains(&size)),
        "the domains must have from 1 to {MAX_ASSIGNMENTS} assignments"
    );
    let whole: Domains = domains.iter().map(|domain| domain.iter().collect()).collect();
    let mut random = Random::new(0);
    let mut narrow = |values: &Vec<usize>| {
        let mut values = values.clone();
        random.shuffle(&mut values);
        values.truncate(1 + random.below(values.len()));
        values.sort_unstable();
        values
    };
    let narrower = (0..TRIALS).map(|_| whole.iter().map(&mut narrow).collect());
    let mut has_solution = false;
    let mut try_on = |domains: Domains| match check_on(&domains, &build) {
        Ok(solutions) => {
            has_solution |= solutions > 0;
            None
        }
        Err(Failure::Fault(fault)) => Some((domains, fault)),
        Err(Failure::Stopped(why)) => {
            panic!("a search did not finish, as {why}, when the domains are {domains:?}")
        }
    };
    let Some(mut found) = narrower.chain([whole.clone()]).find_map(&mut try_on) else {
        if !has_solution {
            warn("`check_propagator` compared nothing, as the domains have no solution".into());
        }
        return;
    };
    while let Some(smaller) = with_one_value_less(found.0.clone()).find_map(&mut try_on) {
        found = smaller;
    }
    panic!("{}, when the domains are {:?}", found.1, found.0);
}

/// Each way to remove one value, for shrinking a counter-example.
fn with_one_value_less(domains: Domains) -> impl Iterator<Item = Domains> {
    let open = domains.iter().enumerate().filter(|(_, values)| values.len() > 1);
    let places = open.flat_map(|(cell, values)| (0..values.len()).map(move |at| (cell, at)));
    places.collect::<Vec<_>>().into_iter().map(move |(cell, at)| {
        let mut smaller = domains.clone();
        smaller[cell].remove(at);
        smaller
    })
}

/// Fails if searching with the propagator differs from its `holds` on these domains. Gives the number
/// of solutions.
fn check_on<P: Propagator>(
    domains: &Domains,
    build: impl Fn(&mut Model, &[Cell]) -> P,
) -> Result<usize, Failure> {
    let mut model = Model::new();
    let cells: Vec<Cell> =
        domains.iter().map(|values| model.cell(&values.iter().copied().collect())).collect();
    let propagator = Arc::new(build(&mut model, &cells));
    let name = propagator.name();
    if !propagator.scope().iter().all(|cell| cells.contains(cell)) {
        return Err(Failure::Fault(format!(
            "the scope of {name} has a cell that it was not given"
        )));
    }
    let list = |role: Role, options: Options| {
        let (mut model, mut found) = (model.clone(), BTreeSet::new());
        model.post(StandIn { propagator: Arc::clone(&propagator), role });
        let options = options.limit(MAX_SOLUTIONS).time_limit(MAX_TIME);
        let listing = model.for_each(&options, |solution| {
            found.insert(solution.clone());
            ControlFlow::Continue(())
        });
        let summary = listing.map_err(|error| Failure::Fault(error.to_string()))?;
        summary.stopped.map_or(Ok(found), |why| Err(Failure::Stopped(why)))
    };
    let plain = with_learning(Options::new(), false);
    let allowed = list(Role::Idle, plain.clone())?;
    let values = |solution: &Solution| Vec::from_iter(solution.values(&cells));
    let compare = |role: Role, options: Options| {
        let [allowed, found] = [&allowed, &list(role, options)?]
            .map(|solutions| BTreeSet::from_iter(solutions.iter().map(values)));
        let Some(values) = allowed.symmetric_difference(&found).next() else { return Ok(()) };
        Err(Failure::Fault(if allowed.contains(values) {
            format!("{name} prunes {values:?}, which its `holds` accepts")
        } else {
            format!("{name} lets {values:?} through, which its `holds` refuses")
        }))
    };
    let claims = Arc::default();
    compare(Role::Recorded(Arc::clone(&claims)), plain.clone())?;
    compare(Role::Plain, plain.order(Order::Overlap))?;
    if let Some(fault) = lock(&claims).fault(&allowed, values) {
        return Err(Failure::Fault(format!("{name} {fault}")));
    }
    compare(Role::Plain, with_learning(Options::new(), true))?;
    Ok(allowed.len())
}
