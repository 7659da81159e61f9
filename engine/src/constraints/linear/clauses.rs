//! A linear constraint as clauses: plain ones for a small count or an equation of two terms, and
//! otherwise a [totalizer](crate::sat::Unary). A sum too large for that keeps its propagator.

use super::propagator::{Goal, Linear};
use super::terms::Term;
use crate::constraints::encode::{Encode, Encoding};
use crate::sat::{Encoder, Lit, Unary};

/// The most literals in the clauses of one totalizer. Beyond this the propagator is faster.
const MAX_TOTALIZER: u64 = 50_000;

/// A term as a number from 0 up, by which it exceeds its least.
fn unary(term: Term, encoder: &Encoder<'_>) -> Unary {
    let (least, most) = term.bounds(encoder.store);
    let excess = |value| (term.at(value) - least) as u64;
    Unary(match term {
        Term::Truth(coefficient, literal) => {
            let adds = encoder.lit(if coefficient > 0 { literal } else { !literal });
            vec![((most - least) as u64, adds)]
        }
        Term::Value(coefficient, cell) => {
            let pairs = encoder.dictionary.entries(cell).windows(2);
            if coefficient > 0 {
                pairs.map(|pair| (excess(pair[1].value), !pair[0].at_most)).collect()
            } else {
                pairs.rev().map(|pair| (excess(pair[0].value), pair[0].at_most)).collect()
            }
        }
    })
}

impl Linear {
    /// The literals that excuse the sum from being inside its range, and from being outside it.
    fn excuses(&self, encoder: &Encoder<'_>) -> [Vec<Lit>; 2] {
        let inside = match self.goal {
            Goal::Inside => Lit::TRUE,
            Goal::Outside => Lit::FALSE,
            Goal::InsideIff(literal) => encoder.lit(literal),
        };
        [!inside, inside].map(|other_goal| {
            let unmet = self.conditions.iter().map(|&condition| !encoder.lit(condition));
            unmet.chain([other_goal]).filter(|&lit| lit != Lit::FALSE).collect()
        })
    }

    /// Says of each value of two terms which partner it needs, to make `total`, or must not have.
    fn encode_pair(&self, encoder: &mut Encoder<'_>, [first, second]: [Term; 2], total: i64) {
        let [inside, outside] = self.excuses(encoder);
        for (term, other) in [(first, second), (second, first)] {
            for entry in encoder.dictionary.entries(term.cell()).to_vec() {
                let partner = other.equals(total - term.at(entry.value));
                let partner = partner.map_or(Lit::FALSE, |partner| encoder.lit(partner));
                encoder.clause(inside.iter().copied().chain([!entry.is, partner]));
                encoder.clause(outside.iter().copied().chain([!entry.is, !partner]));
            }
        }
    }
}

impl Encode for Linear {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let store = encoder.store;
        let ((min, max), (low, high)) = (self.terms.bounds(store), self.range.clone().into_inner());
        let is_open = |term: &Term| matches!(term.bounds(store), (least, most) if least < most);
        let open = Vec::from_iter(self.terms.0.iter().copied().filter(is_open));
        let [inside, outside] = self.excuses(encoder);
        if let [first, second] = open[..]
            && low == high
            && encoder.has_room(6 * (store.size(first.cell()) + store.size(second.cell())))
        {
            let fixed = min - first.bounds(store).0 - second.bounds(store).0;
            self.encode_pair(encoder, [first, second], low - fixed);
            return Encoding::Whole;
        }

        let mut terms = Vec::from_iter(open.iter().map(|&term| unary(term, encoder)));
        let mut span = max - min;
        let is_count = span == terms.len() as i64;
        if is_count && high > min + 1 {
            let bits = encoder.merge_exclusive(terms.iter().map(|term| term.at_least(1)));
            (span, terms) = (bits.len() as i64, bits.into_iter().map(Unary::bit).collect());
        }
        // The sum's excess over its least must reach the first threshold, and not the second.
        let thresholds = [low, high + 1].map(|end| (end - min).clamp(0, span + 1) as u64);
        if is_count && outside.contains(&Lit::TRUE) {
            let bits = Vec::from_iter(terms.iter().map(|term| term.at_least(1)));
            let negated = Vec::from_iter(bits.iter().map(|&bit| !bit));
            let [reached, missed] = thresholds.map(|threshold| threshold as usize);
            if encoder.try_at_least(&negated, bits.len() + 1 - missed, &inside)
                && encoder.try_at_least(&bits, reached, &inside)
            {
                return Encoding::Whole;
            }
        }
        let cap = thresholds.into_iter().filter(|&threshold| threshold <= span as u64).max();
        let (_, size) = Unary::size_of_sum(&terms, cap.unwrap_or(0));
        if size > MAX_TOTALIZER || !encoder.has_room(size as usize) {
            return Encoding::Part;
        }
        let [reaches, passes] = encoder.sum_reaches(&terms, thresholds);
        encoder.clause(inside.iter().copied().chain([reaches]));
        encoder.clause(inside.into_iter().chain([!passes]));
        encoder.clause(outside.into_iter().chain([!reaches, passes]));
        Encoding::Whole
    }
}
