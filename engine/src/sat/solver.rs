//! The steps of a conflict-driven search: deciding, unit propagation, learning and forgetting.

use super::activity::Activity;
use super::analysis::Analysis;
use super::assignment::{Assignment, Level, Reason};
use super::clauses::{ClauseId, Clauses};
use super::implications::Implications;
use super::lit::Lit;
use super::watches::{BINARY, Watches};
use crate::problem::Random;
use crate::store::Conflict;

/// The work of taking a literal off the trail, and of looking at one watch or one literal of a reason.
const LITERAL_WORK: u64 = 15;
const STEP_WORK: u64 = 4;

/// A literal that a learnt clause implies at `level`, though the search did not go back so far.
#[derive(Clone, Copy)]
struct LateImplication {
    lit: Lit,
    reason: Reason,
    level: usize,
}

pub(crate) struct Sat {
    assignment: Assignment,
    implications: Implications,
    clauses: Clauses,
    /// The model's own clauses come before this one.
    first_learnt: ClauseId,
    learnt_count: usize,
    watches: Watches,
    /// How much of the trail has been propagated.
    propagated: usize,
    activity: Activity,
    /// By variable: the value that it last had, and is given again (phase saving).
    phases: Vec<bool>,
    analysis: Analysis,
    /// After a [`Conflict`], literals that are all false though one must be true.
    conflict: Vec<Lit>,
    late: Vec<LateImplication>,
    /// Effort since this was last taken.
    pub(crate) work: u64,
}

impl Sat {
    /// The first `cell_variables` are decided first, in a random order and at random values.
    pub(super) fn new(
        assignment: Assignment,
        binary: &[[Lit; 2]],
        clauses: Clauses,
        cell_variables: usize,
        Random(rng): &mut Random,
    ) -> Self {
        let variables = 0..assignment.causes.len();
        let initial = |variable| if variable < cell_variables { rng.f32() / 1e3 } else { 0.0 };
        let activity = Activity::new(variables.clone().map(initial).collect());
        let mut watches = Watches::default();
        watches.rebuild(&clauses, assignment.values.len());
        Self {
            phases: variables.map(|variable| variable < cell_variables && rng.bool()).collect(),
            work: STEP_WORK * (u64::from(clauses.end().0) + 2 * binary.len() as u64),
            implications: Implications::new(binary, assignment.values.len()),
            first_learnt: clauses.end(),
            learnt_count: 0,
            assignment,
            clauses,
            watches,
            propagated: 0,
            activity,
            analysis: Analysis::default(),
            conflict: Vec::new(),
            late: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn value(&self, lit: Lit) -> Option<bool> {
        self.assignment.value(lit)
    }

    /// The number of decision levels.
    #[inline]
    pub(crate) fn level(&self) -> usize {
        self.assignment.levels.len()
    }

    /// The decision level at which an assigned literal became so.
    #[inline]
    pub(crate) fn level_of(&self, lit: Lit) -> usize {
        self.assignment.level_of(lit)
    }

    /// The true literals, in the order that they became so.
    #[inline]
    pub(crate) fn trail(&self) -> &[Lit] {
        &self.assignment.trail
    }

    /// The part of the trail after the first `level` levels.
    pub(crate) fn trail_above(&self, level: usize) -> &[Lit] {
        self.assignment.levels.get(level).map_or(&[], |level| &self.trail()[level.trail..])
    }

    /// The literals from which all the others follow.
    pub(crate) fn decisions(&self) -> impl Iterator<Item = Lit> {
        (0..self.level()).filter_map(|level| self.trail_above(level).first().copied())
    }

    /// The most active open variable, at its saved phase.
    pub(crate) fn pick(&mut self) -> Option<Lit> {
        while self.trail().len() < self.phases.len() {
            let variable = self.activity.most_active()?;
            let lit = Lit::new(variable, self.phases[variable]);
            if self.value(lit).is_none() {
                return Some(lit);
            }
            self.activity.pop();
            self.work += LITERAL_WORK;
        }
        None
    }

    /// Has the variable of `lit` be decided that way next.
    pub(crate) fn prefer(&mut self, lit: Lit) {
        self.phases[lit.variable()] = lit.is_positive();
    }

    /// Has every variable be decided false next.
    pub(crate) fn forget_phases(&mut self) {
        self.phases.fill(false);
    }

    /// A key that is greater for a literal whose variable is more active.
    pub(crate) fn activity(&self, lit: Lit) -> u32 {
        // Positive floats are in the order of their bits.
        self.activity.of(lit.variable()).to_bits()
    }

    /// Opens a level with an open literal.
    pub(crate) fn decide(&mut self, lit: Lit) {
        let Assignment { trail, explanations, levels, .. } = &mut self.assignment;
        levels.push(Level { trail: trail.len(), explanations: explanations.len() });
        self.assignment.assign(lit, Reason::None);
    }

    /// Keeps a propagator's reason until the present level is undone. Gives `None` if one of its
    /// literals is not true.
    pub(crate) fn explain(&mut self, causes: impl IntoIterator<Item = Lit>) -> Option<Reason> {
        let start = self.assignment.explanations.len();
        self.assignment.explanations.push(Lit(0));
        for cause in causes {
            if self.value(cause) != Some(true) {
                self.assignment.explanations.truncate(start);
                return None;
            } else if self.assignment.level_of(cause) > 0 {
                self.assignment.explanations.push(!cause);
            }
        }
        let explanations = &mut self.assignment.explanations;
        explanations[start] = Lit((explanations.len() - start - 1) as u32);
        self.work += STEP_WORK * (explanations.len() - start) as u64;
        Some(Reason::Explained(start as u32))
    }

    /// Makes a literal true for a reason, unless it is false.
    pub(crate) fn imply(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.value(lit) {
            Some(true) => {}
            None => self.assignment.assign(lit, reason),
            Some(false) => {
                self.conflict.clear();
                self.conflict.push(lit);
                self.conflict.extend(self.assignment.antecedents(&reason, &self.clauses));
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Unit propagation: a clause whose other literals are all false makes its last one true.
    pub(crate) fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&lit) = self.assignment.trail.get(self.propagated) {
            self.propagated += 1;
            self.follow_implications(lit)?;
            self.visit_watches(!lit)?;
        }
        Ok(())
    }

    #[inline]
    fn follow_implications(&mut self, lit: Lit) -> Result<(), Conflict> {
        let implied = self.implications.of(lit);
        self.work += 2 * implied.len() as u64;
        for &effect in implied {
            match self.assignment.value(effect) {
                Some(true) => {}
                None => self.assignment.assign(effect, Reason::Binary(!lit)),
                Some(false) => return self.imply(effect, Reason::Binary(!lit)),
            }
        }
        Ok(())
    }

    /// Has each clause that watches a newly false literal watch another, or imply its last.
    #[inline]
    fn visit_watches(&mut self, falsified: Lit) -> Result<(), Conflict> {
        let span = self.watches.span(falsified);
        self.work += LITERAL_WORK + STEP_WORK * span.len() as u64;
        let (mut kept, mut outcome) = (span.start, Ok(()));
        for at in span.clone() {
            let mut watch = self.watches.entries[at];
            if self.value(watch.blocker) != Some(true) && outcome.is_ok() {
                let mut reason = Reason::Binary(falsified);
                if watch.clause != BINARY {
                    let lits = self.clauses.lits_mut(watch.clause);
                    watch.blocker = Lit(lits[0].0 ^ lits[1].0 ^ falsified.0);
                    (lits[0], lits[1]) = (watch.blocker, falsified);
                    let value = |lit: Lit| self.assignment.value(lit);
                    if value(watch.blocker) != Some(true)
                        && let Some(next) =
                            lits[2..].iter().position(|&it| value(it) != Some(false))
                    {
                        lits.swap(1, 2 + next);
                        self.watches.push(lits[1], watch);
                        self.work += STEP_WORK + next as u64;
                        continue;
                    }
                    reason = Reason::Clause(watch.clause);
                }
                outcome = self.imply(watch.blocker, reason);
            }
            self.watches.entries[kept] = watch;
            kept += 1;
        }
        self.watches.truncate(falsified, kept - span.start);
        outcome
    }

    /// The last level that the conflict owes anything to. A propagator may be late in noticing one.
    pub(crate) fn conflict_level(&self) -> usize {
        self.conflict.iter().map(|&lit| self.assignment.level_of(lit)).max().unwrap_or(0)
    }

    /// Learns a clause from the conflict, whose level must be above `floor`. Backjumps to where the
    /// clause implies a literal, but not below `floor`, and makes that true. Returns the literal. If that
    /// is more than `max_jump` levels away, it goes back just one.
    pub(crate) fn learn(&mut self, floor: usize, max_jump: usize) -> Lit {
        self.backtrack_to(self.conflict_level());
        let Self { analysis, conflict, assignment, clauses, activity, .. } = self;
        let glue = analysis.learn(conflict, assignment, clauses, activity, floor);
        activity.decay();
        self.work += 3 * STEP_WORK * std::mem::take(&mut analysis.steps);
        let (lit, mut reason, mut level) = (analysis.clause[0], Reason::None, 0);
        if let Some(&second) = analysis.clause.get(1) {
            let clause = clauses.add(&analysis.clause, glue);
            self.watches.attach(clause, &analysis.clause);
            self.learnt_count += 1;
            let is_binary = analysis.clause.len() == 2;
            reason = if is_binary { Reason::Binary(second) } else { Reason::Clause(clause) };
            level = assignment.level_of(second);
        }
        let is_far = self.level() - level > max_jump;
        self.backtrack_to(if is_far { self.level() - 1 } else { level.max(floor) });
        self.assign_late(LateImplication { lit, reason, level });
        lit
    }

    fn assign_late(&mut self, implication: LateImplication) {
        self.assignment.assign(implication.lit, implication.reason);
        if implication.level == 0 {
            self.assignment.causes[implication.lit.variable()].level = 0;
        }
        if implication.level < self.level() {
            self.late.push(implication);
        }
    }

    /// After going back, makes true again what learnt clauses still imply.
    /// Their watches would not notice, as nothing in them has changed.
    pub(crate) fn reassert(&mut self) {
        for implication in std::mem::take(&mut self.late) {
            match self.value(implication.lit) {
                None if implication.level <= self.level() => self.assign_late(implication),
                Some(true) if implication.level < self.level() => self.late.push(implication),
                _ => {}
            }
        }
    }

    /// Undoes all levels but the first `level`.
    pub(crate) fn backtrack_to(&mut self, level: usize) {
        let Some(&Level { trail, explanations }) = self.assignment.levels.get(level) else {
            return;
        };
        for lit in self.assignment.trail.drain(trail..) {
            self.assignment.values[lit.index() & !1..][..2].fill(None);
            self.phases[lit.variable()] = lit.is_positive();
            self.activity.insert(lit.variable());
        }
        self.assignment.levels.truncate(level);
        self.assignment.explanations.truncate(explanations);
        self.propagated = trail;
    }

    /// The number of learnt clauses, and about how many literals they have.
    pub(crate) fn learnt(&self) -> (usize, usize) {
        (self.learnt_count, (self.clauses.end().0 - self.first_learnt.0) as usize)
    }

    /// Forgets the worse half of the learnt clauses, by glue and then by age, but none that is a reason.
    pub(crate) fn forget_half(&mut self) {
        let Self { assignment, clauses, .. } = self;
        let is_reason = |clause: ClauseId| {
            let lit = clauses.lits(clause)[0];
            assignment.value(lit) == Some(true)
                && assignment.causes[lit.variable()].reason == Reason::Clause(clause)
        };
        let mut kept = Vec::from_iter(clauses.ids_from(self.first_learnt));
        kept.sort_by_key(|&clause| (clauses.glue(clause), std::cmp::Reverse(clause)));
        let worse = kept.split_off(kept.len() / 2);
        kept.extend(worse.into_iter().filter(|&clause| is_reason(clause)));
        kept.sort_unstable();
        let moved = clauses.keep_only(self.first_learnt, &kept);
        for lit in &assignment.trail {
            if let Reason::Clause(clause) = &mut assignment.causes[lit.variable()].reason
                && let Ok(at) = kept.binary_search(clause)
            {
                *clause = moved[at];
            }
        }
        self.late.retain(|implication| !matches!(implication.reason, Reason::Clause(_)));
        self.learnt_count = kept.len();
        self.watches.rebuild(clauses, assignment.values.len());
        self.work += STEP_WORK * u64::from(clauses.end().0);
    }
}
