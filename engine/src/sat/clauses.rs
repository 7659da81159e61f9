//! The clauses, one after another in one array.

use super::lit::Lit;

/// Where a clause starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClauseId(pub(super) u32);

/// Each clause is its length, its *glue*, and its literals. The glue of a learnt clause is the number
/// of decision levels in it (Audemard and Simon, "Predicting learnt clauses quality in modern SAT
/// solvers", 2009), and that of the model's own is 0.
#[derive(Default)]
pub(super) struct Clauses(Vec<Lit>);

const HEADER: usize = 2;

impl Clauses {
    pub(super) fn add(&mut self, lits: &[Lit], glue: u32) -> ClauseId {
        let id = self.end();
        self.0.extend([Lit(lits.len() as u32), Lit(glue)]);
        self.0.extend(lits);
        id
    }

    /// The id that the next clause will have, which is also the size of those so far.
    pub(super) fn end(&self) -> ClauseId {
        ClauseId(self.0.len() as u32)
    }

    #[inline]
    pub(super) fn lits(&self, ClauseId(at): ClauseId) -> &[Lit] {
        &self.0[at as usize + HEADER..][..self.0[at as usize].index()]
    }

    #[inline]
    pub(super) fn lits_mut(&mut self, ClauseId(at): ClauseId) -> &mut [Lit] {
        let length = self.0[at as usize].index();
        &mut self.0[at as usize + HEADER..][..length]
    }

    pub(super) fn glue(&self, ClauseId(at): ClauseId) -> u32 {
        self.0[at as usize + 1].0
    }

    /// The clauses from `first` on.
    pub(super) fn ids_from(&self, first: ClauseId) -> impl Iterator<Item = ClauseId> {
        let next = |&id: &ClauseId| {
            (id < self.end()).then(|| ClauseId(id.0 + (HEADER + self.lits(id).len()) as u32))
        };
        std::iter::successors(Some(first), next).filter(|&id| id < self.end())
    }

    /// Drops the clauses from `first` on, but for `kept`, which are in order. Returns their new ids.
    pub(super) fn keep_only(&mut self, first: ClauseId, kept: &[ClauseId]) -> Vec<ClauseId> {
        let (mut end, mut moved) = (first.0 as usize, Vec::new());
        for &id in kept {
            let size = HEADER + self.lits(id).len();
            self.0.copy_within(id.0 as usize..id.0 as usize + size, end);
            moved.push(ClauseId(end as u32));
            end += size;
        }
        self.0.truncate(end);
        moved
    }
}
