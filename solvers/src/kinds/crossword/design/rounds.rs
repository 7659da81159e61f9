//! The rounds of a design: anneal some patterns, and fill the cheapest.
//!
//! A round's size is fixed, and each attempt has its own seed, so the threads change only the time.
//! Standards start high, and fall as work is spent in vain.

use std::collections::VecDeque;

use crossgrain_engine::{Budget, Objective, Options, Stop};

use super::anneal::anneal;
use super::brief::Brief;
use super::candidate::{Candidate, Finished, Terms};
use super::census::Census;
use super::cost::{Costs, Taboo};
use super::layout::Layout;
use super::rating::{Grade, Weights};
use crate::making::Halt;

/// The patterns that a round anneals, of which some go back to the layouts that did best.
const ATTEMPTS: usize = 12;
const REVISITS: usize = 4;
/// The patterns that a round tries to fill.
const FILLS: usize = 4;
/// The patterns that are remembered, so as not to be tried again.
const MEMORY: usize = 200;

/// At first, the steps of annealing for each free cell, and the nodes for a fill of a 15x15.
const EFFORT: usize = 150;
const FILL_NODES: u64 = 5_000;

/// The nodes that pricing the runs of a layout counts as.
const PRICING_NODES: u64 = 150;

// The nodes without a new design after which each thing happens, for a 15x15 or more.
const OTHER_SYMMETRY: u64 = 30_000;
const REORDER: u64 = 50_000;
const ACCEPT_AWKWARD: u64 = 100_000;
const ACCEPT_CROWDED: u64 = 300_000;
const WEAKEN: u64 = 600_000;
const GIVE_UP: u64 = 1_500_000;

pub(super) struct Rounds<'a> {
    brief: &'a Brief,
    census: Census,
    wanted: usize,
    objective: Option<Objective>,
    min_difference: usize,
    /// The nodes of the rounds that added no design, as if for a 15x15.
    in_vain: u64,
    /// The legal patterns that are yet to be filled.
    waiting: Vec<Candidate>,
    /// The latest that a fill has been tried on, each with its terms.
    tried: VecDeque<(Candidate, Terms)>,
    /// The layouts of the best patterns so far, legal or not, each with its patterns' recent energy.
    promising: Vec<(f32, Layout)>,
    /// The best first.
    finished: Vec<Finished>,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(brief: &'a Brief, options: &Options, wanted: usize) -> Self {
        Self {
            brief,
            census: Census::new(&brief.filler.words.lexicon().at_least(brief.floor)),
            wanted,
            objective: options.given_objective(),
            min_difference: options.given_min_difference(),
            in_vain: 0,
            waiting: Vec::new(),
            tried: VecDeque::new(),
            promising: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// Goes on until there are enough designs or, with an objective, until a stop.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        loop {
            let (before, start) = (self.accepted(), budget.summary().nodes);
            self.anneal_some(budget)?;
            self.fill_some(budget)?;
            if self.accepted() == before {
                let nodes = budget.summary().nodes - start;
                self.in_vain += nodes * 15 * 15 / self.brief.area().min(15 * 15) as u64;
            }
            if self.accepted() == self.wanted && self.objective.is_none() {
                return Ok(());
            } else if self.in_vain > GIVE_UP && !budget.is_limited() {
                return Err(Stop::WorkLimit.into());
            }
        }
    }

    /// The best designs that differ widely from each other, up to as many as are wanted.
    pub(super) fn chosen(&self) -> Vec<&Finished> {
        let mut chosen: Vec<&Finished> = Vec::new();
        for finished in &self.finished {
            let is_new = || chosen.iter().all(|it| finished.differs_from(it, self.min_difference));
            if chosen.len() < self.wanted && is_new() {
                chosen.push(finished);
            }
        }
        chosen
    }

    /// Whether any pattern kept the rules.
    pub(super) fn had_pattern(&self) -> bool {
        !self.tried.is_empty()
    }

    fn accepted(&self) -> usize {
        let grade = self.grade();
        self.chosen().iter().filter(|finished| finished.grade <= grade).count()
    }

    /// The worst grade that is now of use.
    fn grade(&self) -> Grade {
        let by_patience = match self.in_vain {
            ..ACCEPT_AWKWARD => Grade::Clean,
            ACCEPT_AWKWARD..ACCEPT_CROWDED => Grade::Awkward,
            _ => Grade::Crowded,
        };
        self.chosen().get(self.wanted - 1).map_or(by_patience, |last| last.grade.min(by_patience))
    }

    /// How many times the first effort each attempt now gets.
    fn persistence(&self) -> usize {
        1 + (self.in_vain / ACCEPT_AWKWARD).min(3) as usize
    }

    fn anneal_some(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let weights = Weights::to_reach(self.grade());
        let attempts = Vec::from_iter(0..ATTEMPTS);
        for result in budget.map(&attempts, |&attempt, own| self.attempt(attempt, weights, own)) {
            let Some(candidate) = result? else { continue };
            let energy = candidate.rating.energy(weights);
            match self.promising.iter_mut().find(|it| it.1.entries == candidate.layout.entries) {
                Some((recent, _)) => *recent = (*recent + energy) / 2.0,
                None => self.promising.push((energy, candidate.layout.clone())),
            }
            let is_new = !self.waiting.iter().any(|it| it.is_same_as(&candidate));
            if is_new && candidate.rating.grade() < Grade::Illegal {
                self.waiting.push(candidate);
            }
        }
        self.promising.sort_by(|one, other| one.0.total_cmp(&other.0));
        self.promising.truncate(REVISITS);
        Ok(())
    }

    fn attempt(
        &self,
        attempt: usize,
        weights: Weights,
        budget: &mut Budget,
    ) -> Result<Option<Candidate>, Stop> {
        let brief = self.brief;
        budget.spend(PRICING_NODES)?;
        // A lattice has so few free cells that annealing it again gives the same.
        let old = self.promising.get(attempt).filter(|_| !brief.is_british);
        let layout = if let Some((_, layout)) = old {
            Some(layout.clone())
        } else {
            let choices = if self.in_vain < OTHER_SYMMETRY { 1 } else { brief.symmetries.len() };
            let symmetry = brief.symmetries[budget.random().below(choices)];
            let may_reorder = self.in_vain >= REORDER && attempt % 2 == 1;
            Layout::random(brief, &self.census, symmetry, may_reorder, budget)?
        };
        let Some(layout) = layout else { return Ok(None) };
        let costs = Costs::new(brief, &layout, &self.census, self.taboos(&layout));
        let effort = if brief.is_british { EFFORT / 3 } else { EFFORT * self.persistence() };
        let (pattern, mut rating) = anneal(&layout.sketch, &costs, weights, effort, budget)?;
        rating.cost += layout.cost;
        Ok(Some(Candidate { layout, pattern, rating }))
    }

    /// In a small or crowded grid, annealing would find the same best pattern every time.
    fn taboos(&self, layout: &Layout) -> Vec<Taboo> {
        let (terms, grade, chosen) = (self.terms(), self.grade(), self.chosen());
        let tried = self
            .tried
            .iter()
            .filter(|(it, had)| *had == terms && it.layout.entries == layout.entries);
        let tried = tried.map(|(it, _)| Taboo { pattern: it.pattern, radius: 1 });
        let taken = chosen.iter().filter(|it| it.grade <= grade && chosen.len() < self.wanted);
        tried.chain(taken.map(|it| it.taboo())).collect()
    }

    fn terms(&self) -> Terms {
        let may_weaken = self.in_vain >= WEAKEN
            && self.finished.is_empty()
            && self.brief.filler.rules.min_score.is_none();
        let size = self.brief.area().max(15 * 15);
        let nodes = FILL_NODES * (self.persistence() * size / (15 * 15)) as u64;
        let more = if may_weaken { 6 } else { 1 + u64::from(self.objective.is_some()) };
        Terms { nodes: more * nodes, objective: self.objective, may_weaken }
    }

    fn fill_some(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let (grade, terms) = (self.grade(), self.terms());
        let rank = |it: &Candidate| {
            (it.rating.grade() > grade, it.rating.energy(Weights::to_reach(grade)))
        };
        self.waiting.sort_by(|one, other| rank(one).partial_cmp(&rank(other)).expect("no NaN"));
        self.waiting.truncate(ATTEMPTS * FILLS);
        let ready = self.waiting.iter().take(FILLS).filter(|it| it.rating.grade() <= grade).count();
        let mut batch = Vec::from_iter(self.waiting.drain(..ready).map(|it| (it, terms)));
        self.tried.extend(batch.iter().cloned());
        self.tried.drain(..self.tried.len().saturating_sub(MEMORY));
        // The best design so far has its fill improved for as long as all the others take.
        if let Some(leader) = self.finished.first().filter(|_| self.objective.is_some()) {
            batch.insert(
                0,
                (leader.candidate.clone(), Terms { nodes: FILLS as u64 * terms.nodes, ..terms }),
            );
        }
        // What was finished before a stop is kept.
        let mut ended = Ok(());
        for result in budget.map(&batch, |(it, terms), own| it.fill(self.brief, *terms, own)) {
            match result {
                Ok(finished) => self.finished.extend(finished),
                Err(halt) => ended = ended.and(Err(halt)),
            }
        }
        let rank = |it: &Finished| (it.grade, it.cost);
        self.finished.sort_by(|one, other| rank(one).partial_cmp(&rank(other)).expect("no NaN"));
        self.finished.truncate(ATTEMPTS * self.wanted);
        ended
    }
}
