//! Conflict analysis: from a clause whose literals are all false, a new one that says why.
//!
//! Literals of the last decision level are replaced by their reasons, latest first, until one is
//! left: the first unique implication point (Marques-Silva and Sakallah, "GRASP", 1999). Then any
//! literal that the others imply is dropped (Sörensson and Biere, "Minimizing learned clauses", 2009).

use super::activity::Activity;
use super::assignment::{Assignment, Reason};
use super::clauses::Clauses;
use super::lit::Lit;

/// How far back the reasons of a literal are followed, to see whether it can be dropped.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from literals that are.
    Implied,
    Needed,
}

#[derive(Default)]
pub(super) struct Analysis {
    /// The clause that was learnt. Its first literal is the only one of the last level, and its
    /// second is the latest of the rest.
    pub(super) clause: Vec<Lit>,
    /// By variable.
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// By decision level: whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// The literals looked at.
    pub(super) steps: u64,
}

impl Analysis {
    /// Learns from `conflict`, which has a literal of the last level. Returns the clause's glue,
    /// counting all levels up to `floor` as one.
    pub(super) fn learn(
        &mut self,
        conflict: &[Lit],
        assignment: &Assignment,
        clauses: &Clauses,
        activity: &mut Activity,
        floor: usize,
    ) -> u32 {
        self.marks.resize(assignment.causes.len(), Mark::Unseen);
        self.has_level.resize(assignment.levels.len() + 1, false);
        self.resolve(conflict, assignment, clauses, activity);

        let mut clause = std::mem::take(&mut self.clause);
        let mut levels = Vec::new();
        for level in clause.iter().map(|&lit| assignment.level_of(lit)) {
            if !std::mem::replace(&mut self.has_level[level], true) {
                levels.push(level);
            }
        }
        let first = clause[0];
        clause.retain(|&lit| lit == first || !self.follows(lit, assignment, clauses, MAX_DEPTH));
        if let Some(latest) = (1..clause.len()).max_by_key(|&at| assignment.level_of(clause[at])) {
            clause.swap(1, latest);
        }
        self.clause = clause;

        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        levels.iter().for_each(|&level| self.has_level[level] = false);
        levels.iter().filter(|&&level| level > floor).count() as u32
    }

    fn resolve(
        &mut self,
        conflict: &[Lit],
        assignment: &Assignment,
        clauses: &Clauses,
        activity: &mut Activity,
    ) {
        self.clause.clear();
        self.clause.push(Lit::FALSE);
        let (mut lits, mut unresolved) = (conflict, 0);
        let mut earlier = assignment.trail.iter().rev();
        loop {
            self.steps += lits.len() as u64;
            for &lit in lits {
                let level = assignment.level_of(lit);
                if level > 0 && self.marks[lit.variable()] == Mark::Unseen {
                    self.mark(lit, Mark::Implied);
                    activity.bump(lit.variable());
                    if level == assignment.levels.len() {
                        unresolved += 1;
                    } else {
                        self.clause.push(lit);
                    }
                }
            }
            let latest = earlier.find(|lit| self.marks[lit.variable()] == Mark::Implied);
            let &latest = latest.expect("a conflict has a literal of the last level");
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = !latest;
                return;
            }
            lits = assignment.antecedents(&assignment.causes[latest.variable()].reason, clauses);
        }
    }

    /// Whether a literal is false because others of the clause are.
    fn follows(
        &mut self,
        lit: Lit,
        assignment: &Assignment,
        clauses: &Clauses,
        depth: usize,
    ) -> bool {
        let reason = &assignment.causes[lit.variable()].reason;
        if *reason == Reason::None || depth == 0 {
            return false;
        }
        assignment.antecedents(reason, clauses).iter().all(|&cause| {
            self.steps += 1;
            let level = assignment.level_of(cause);
            if level > 0 && self.marks[cause.variable()] == Mark::Unseen {
                let follows =
                    self.has_level[level] && self.follows(cause, assignment, clauses, depth - 1);
                self.mark(cause, if follows { Mark::Implied } else { Mark::Needed });
            }
            level == 0 || self.marks[cause.variable()] == Mark::Implied
        })
    }

    fn mark(&mut self, lit: Lit, mark: Mark) {
        self.marks[lit.variable()] = mark;
        self.marked.push(lit.variable());
    }
}
