//! The model's clauses of two literals, which are most of them. They never change, so each is just an
//! entry in the lists of what its literals imply.

use super::lit::Lit;

pub(super) struct Implications {
    /// By literal, and one more: where its list starts.
    starts: Vec<u32>,
    implied: Vec<Lit>,
}

impl Implications {
    pub(super) fn new(clauses: &[[Lit; 2]], literals: usize) -> Self {
        let mut starts = vec![0; literals + 1];
        clauses.as_flattened().iter().for_each(|&lit| starts[(!lit).index()] += 1);
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        // Each list is filled from its end, which leaves the mark at its start.
        let mut implied = vec![Lit::TRUE; end as usize];
        for &[one, other] in clauses {
            for (cause, effect) in [(!one, other), (!other, one)] {
                starts[cause.index()] -= 1;
                implied[starts[cause.index()] as usize] = effect;
            }
        }
        Self { starts, implied }
    }

    #[inline]
    pub(super) fn of(&self, lit: Lit) -> &[Lit] {
        &self.implied[self.starts[lit.index()] as usize..self.starts[lit.index() + 1] as usize]
    }
}
