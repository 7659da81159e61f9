//! One beam, from the root to a solution or to the death of its last member.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::promise::Judge;
use super::trie::Trie;
use crate::problem::{Cell, Solution};
use crate::propagation::Space;
use crate::search::limits::{Stop, Watch};
use crate::search::resumable::{Effort, Event, Polling, Resumable, settle};
use crate::search::setup::Setup;
use crate::search::strategy::Strategy;
use crate::store::{Conflict, Failure};

/// A value is not tried if its promise is expected to fall short of the beam's by more than this.
const MARGIN: f64 = 0.5;

/// The noise in the choice of the first cell, so that beams start in different places, and of later ones.
const FIRST_NOISE: f64 = 4.0;
const NOISE: f64 = 0.3;

#[derive(Debug, Clone, Copy)]
pub(crate) struct BeamShape {
    /// How many partial solutions are kept.
    pub(crate) width: usize,
    /// How much scores count: a slot's best word is worth 2 to this power of its typical ones.
    pub(crate) greed: f64,
}

pub(in crate::search) struct Beam {
    space: Space,
    rng: Rng,
    run: Option<Run>,
    nodes: u64,
    failures: u64,
    polling: Polling,
}

struct Run {
    width: usize,
    judge: Judge,
    trie: Trie,
    /// The members, the most promising last. That one chooses the next cell for all.
    ranking: Vec<usize>,
    /// That cell, and the member whose turn it is to try its values.
    cell: Option<Cell>,
    turn: usize,
    /// Those that are still to be tried, the likeliest last, if the space stands at that member.
    guesses: Option<Vec<(usize, f64)>>,
    children: Vec<Child>,
    /// The promise that a child needs, to be among the best so far.
    least: f64,
}

#[derive(Clone, Copy)]
struct Child {
    parent: usize,
    value: usize,
    promise: f64,
    fingerprint: u64,
}

impl Beam {
    /// An idle beam. Each `number` has its own random choices.
    pub(in crate::search) fn new(setup: &Setup, number: usize) -> Self {
        let mut space = Space::new(&setup.network, setup.simd);
        space.store.most_kept = Strategy::LIST.most_kept;
        let rng = Rng::with_seed(setup.seed(number));
        Self { space, rng, run: None, nodes: 0, failures: 0, polling: Polling::default() }
    }

    pub(in crate::search) fn is_idle(&self) -> bool {
        self.run.is_none()
    }

    /// Drops whatever it was doing, and stands at the root. A stop leaves it idle.
    pub(in crate::search) fn start(
        &mut self,
        setup: &Setup,
        shape: BeamShape,
        watch: &Watch,
    ) -> Result<(), Stop> {
        self.run = None;
        watch.check()?;
        let outcome = self.space.start(&setup.assumptions, true);
        self.run = settle(&mut self.space, outcome, watch)?.ok().map(|()| Run {
            width: shape.width,
            judge: Judge::new(&mut self.space, shape.greed),
            trie: Trie::new(),
            ranking: vec![0],
            cell: None,
            turn: 0,
            guesses: None,
            children: Vec::new(),
            least: f64::NEG_INFINITY,
        });
        Ok(())
    }
}

impl Run {
    fn offer(&mut self, space: &mut Space, value: usize) {
        let promise = self.judge.promise(space);
        if promise > self.least {
            let fingerprint = self.judge.fingerprint(space);
            self.children.push(Child { parent: self.turn, value, promise, fingerprint });
        }
        if self.children.len() > self.width + self.width / 4 {
            self.cull(space);
        }
    }

    /// Keeps the best children, and only one of those with the same future.
    fn cull(&mut self, space: &mut Space) {
        space.work += 100 * self.children.len() as u64;
        self.children.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        let mut seen = BTreeSet::new();
        self.children.retain(|child| seen.insert(child.fingerprint));
        self.children.truncate(self.width);
        if let Some(last) = self.children.get(self.width - 1) {
            self.least = last.promise;
        }
    }

    /// Makes the best children the members.
    fn next_generation(&mut self, space: &mut Space, cell: Cell) {
        self.cull(space);
        let mut children = std::mem::take(&mut self.children);
        children.sort_by_key(|child| (child.parent, child.value));
        self.trie.grow(cell, children.iter().map(|child| (child.parent, child.value)));
        self.ranking = (0..children.len()).collect();
        self.ranking
            .sort_by(|&one, &other| children[one].promise.total_cmp(&children[other].promise));
        (self.cell, self.turn, self.least) = (None, 0, f64::NEG_INFINITY);
    }
}

impl Resumable for Beam {
    fn run(&mut self, until_work: u64, until_nodes: u64, watch: &Watch) -> Result<Event, Stop> {
        let Self { space, rng, run: Some(run), nodes, failures, .. } = self else {
            return Ok(Event::Exhausted);
        };
        while let Some(&leader) = run.ranking.last() {
            if space.work >= until_work || *nodes >= until_nodes {
                return Ok(Event::Paused);
            }
            let Some(cell) = run.cell else {
                if !run.trie.go_to(space, leader, watch)? {
                    run.ranking.pop();
                    continue;
                }
                let noise = if run.trie.len() == 1 { FIRST_NOISE } else { NOISE };
                run.cell = run.judge.next_cell(space, noise, rng);
                if run.cell.is_none() {
                    return Ok(Event::Solution);
                }
                continue;
            };
            // The guesses are taken out, so that after a stop the member's turn begins again.
            match run.guesses.take() {
                None if run.turn == run.trie.len() => run.next_generation(space, cell),
                None if run.trie.go_to(space, run.turn, watch)? => {
                    run.guesses = Some(run.judge.expect(space, cell));
                }
                None => run.turn += 1,
                Some(mut guesses) => {
                    let Some((value, _)) = guesses.pop().filter(|it| it.1 + MARGIN > run.least)
                    else {
                        run.turn += 1;
                        continue;
                    };
                    *nodes += 1;
                    space.push();
                    let fixed = space.store.fix(cell, value).map_err(|Conflict| Failure::Assumed);
                    let outcome = fixed.and_then(|()| space.propagate());
                    match settle(space, outcome, watch)? {
                        Ok(()) => run.offer(space, value),
                        Err(_) => *failures += 1,
                    }
                    space.pop();
                    run.guesses = Some(guesses);
                }
            }
        }
        self.run = None;
        Ok(Event::Exhausted)
    }

    /// The beam ends with its best solution.
    fn take_solution(&mut self, wanted: bool) -> Option<Solution> {
        self.run = None;
        wanted.then(|| self.space.solution())
    }

    fn effort(&self) -> Effort {
        Effort { nodes: self.nodes, failures: self.failures, work: self.space.work }
    }

    fn polling(&mut self) -> &mut Polling {
        &mut self.polling
    }
}
