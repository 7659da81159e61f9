//! Bounds on how many literals are true, as clauses.

use super::encoder::Encoder;
use super::lit::Lit;
use crate::problem::ones;

/// At most one of this many literals is said by a clause for each pair.
const MAX_PAIRWISE: usize = 10;

/// Any bound on this many literals is said by a clause for each way to break it.
const MAX_BINOMIAL: usize = 6;

/// A literal is tried with this many of the last groups, so that a long count takes linear time.
const MAX_GROUPS_TRIED: usize = 32;

impl Encoder<'_> {
    /// Requires that no two of `lits` are true. A long list is cut into short ones, each of which
    /// has a variable to stand for it in the next.
    pub(crate) fn at_most_one(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let mut lits = Vec::from_iter(lits.into_iter().filter(|&lit| lit != Lit::FALSE));
        while lits.len() > MAX_PAIRWISE {
            let (mut some, any) = (lits.split_off(lits.len() - 4), self.variable());
            some.push(!any);
            self.at_most_one(some);
            lits.push(any);
        }
        for (at, &lit) in lits.iter().enumerate() {
            lits[..at].iter().for_each(|&other| self.clause([!lit, !other]));
        }
    }

    /// Literals of which as many are true as of `lits`. Each group that the clauses so far allow only
    /// one of becomes a single literal, so a count sees at once what it would have to learn (Bofill
    /// and others, "SAT encodings for pseudo-Boolean constraints together with at-most-one
    /// constraints", 2022).
    pub(crate) fn merge_exclusive(&mut self, lits: impl Iterator<Item = Lit>) -> Vec<Lit> {
        let mut groups: Vec<Vec<Lit>> = Vec::new();
        for lit in lits {
            let recent = groups.iter_mut().rev().take(MAX_GROUPS_TRIED);
            let fits = recent.filter(|group| group.iter().all(|&it| self.are_exclusive(lit, it)));
            match fits.max_by_key(|group| group.len()) {
                Some(group) => group.push(lit),
                None => groups.push(vec![lit]),
            }
        }
        groups.iter().map(|group| self.any_of(group)).collect()
    }

    fn any_of(&mut self, lits: &[Lit]) -> Lit {
        if let [only] = lits {
            return *only;
        }
        let any = self.variable();
        lits.iter().for_each(|&lit| self.clause([!lit, any]));
        self.clause(lits.iter().copied().chain([!any]));
        any
    }

    /// Requires that at least `count` of `lits` are true, or else one of `unless`. Returns false, and
    /// adds nothing, if that needs more than a few plain clauses.
    pub(crate) fn try_at_least(&mut self, lits: &[Lit], count: usize, unless: &[Lit]) -> bool {
        let or_else = unless.iter().copied();
        // Any this many of the literals must have a true one among them.
        let size = (lits.len() + 1).saturating_sub(count);
        match size {
            _ if count == 0 => {}
            _ if count == 1 => self.clause(lits.iter().copied().chain(or_else)),
            0 => self.clause(or_else),
            1 => lits.iter().for_each(|&lit| self.clause(or_else.clone().chain([lit]))),
            2 if unless.is_empty() => self.at_most_one(lits.iter().map(|&lit| !lit)),
            _ if lits.len() <= MAX_BINOMIAL => {
                for set in (0..1 << lits.len()).filter(|set: &u64| set.count_ones() == size as u32)
                {
                    let chosen = ones(set).map(|at| lits[at]);
                    self.clause(chosen.chain(or_else.clone()));
                }
            }
            _ => return false,
        }
        true
    }
}
