//! Sums as clauses, by the generalised totalizer (Bailleux and Boufkhad, "Efficient CNF encoding of
//! Boolean cardinality constraints", 2003; Joshi, Martins and Manquinho, 2015).
//!
//! The terms are added in pairs, up a tree. Each partial sum has variables of its own, so a search
//! can learn such things as "the left half of this row has at most one star".

use super::encoder::Encoder;
use super::lit::Lit;

/// A number from 0 up: each other value that it can have, in order, with "it is at least that".
#[derive(Clone, Default)]
pub(crate) struct Unary(pub(crate) Vec<(u64, Lit)>);

impl Unary {
    /// 1 if the literal is true.
    pub(crate) fn bit(lit: Lit) -> Self {
        Self(vec![(1, lit)])
    }

    pub(crate) fn at_least(&self, value: u64) -> Lit {
        let next = self.0.get(self.0.partition_point(|&(own, _)| own < value));
        if value == 0 { Lit::TRUE } else { next.map_or(Lit::FALSE, |&(_, lit)| lit) }
    }

    pub(crate) fn max(&self) -> u64 {
        self.0.last().map_or(0, |&(value, _)| value)
    }

    fn values(&self) -> impl Iterator<Item = u64> + Clone {
        std::iter::once(0).chain(self.0.iter().map(|&(value, _)| value))
    }

    /// How many values the sum of `terms` needs below `cap`, and about how many literals its
    /// clauses have.
    pub(crate) fn size_of_sum(terms: &[Self], cap: u64) -> (u64, u64) {
        let (left, right) = match terms {
            [] => return (0, 0),
            [only] => return (only.0.len() as u64, 0),
            _ => terms.split_at(terms.len() / 2),
        };
        let [left, right] = [left, right].map(|half| Self::size_of_sum(half, cap));
        let max: u64 = terms.iter().map(Self::max).sum();
        let values = (left.0 + 1).saturating_mul(right.0 + 1).min(max).min(cap);
        let own = values.saturating_mul(6 * (left.0.min(right.0) + 1));
        (values, own.saturating_add(left.1).saturating_add(right.1))
    }
}

impl Encoder<'_> {
    /// For each of `thresholds`, which are in order, a literal that says that the sum of `terms` is at
    /// least that.
    pub(crate) fn sum_reaches(&mut self, terms: &[Unary], thresholds: [u64; 2]) -> [Lit; 2] {
        let max: u64 = terms.iter().map(Unary::max).sum();
        let cap = thresholds.into_iter().filter(|&threshold| threshold <= max).max().unwrap_or(0);
        let (left, right) = terms.split_at(terms.len() / 2);
        let (left, right) = (self.sum(left, cap), self.sum(right, cap));
        thresholds.map(|threshold| match threshold {
            0 => Lit::TRUE,
            _ if threshold > max => Lit::FALSE,
            _ => self.reaches(&left, &right, threshold),
        })
    }

    /// The sum of `terms`, or `cap` if that is less.
    fn sum(&mut self, terms: &[Unary], cap: u64) -> Unary {
        if terms.len() < 2 {
            return terms.first().cloned().unwrap_or_default();
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        let (left, right) = (self.sum(left, cap), self.sum(right, cap));
        let pairs =
            left.values().flat_map(|first| right.values().map(move |second| first + second));
        let mut values = Vec::from_iter(pairs.map(|sum| sum.min(cap)).filter(|&sum| sum > 0));
        values.sort_unstable();
        values.dedup();
        let steps = values.into_iter().map(|value| (value, self.reaches(&left, &right, value)));
        Unary(steps.collect())
    }

    /// A new literal that says that two numbers add up to at least `threshold`.
    fn reaches(&mut self, first: &Unary, second: &Unary, threshold: u64) -> Lit {
        let (fewer, more) =
            if first.0.len() < second.0.len() { (first, second) } else { (second, first) };
        let reaches = self.variable();
        for value in fewer.values() {
            let makes_up = more.at_least(threshold.saturating_sub(value));
            self.clause([!fewer.at_least(value), !makes_up, reaches]);
            self.clause([fewer.at_least(value + 1), makes_up, !reaches]);
            if value >= threshold {
                break;
            }
        }
        reaches
    }
}
