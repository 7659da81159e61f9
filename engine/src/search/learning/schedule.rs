//! When a search that learns restarts, how far it jumps back, and when it forgets clauses.

/// The conflicts in the shortest run between restarts. The lengths follow the sequence 1, 1, 2, 1, 1, 2,
/// 4, ... (Luby, Sinclair and Zuckerman, "Optimal speedup of Las Vegas algorithms", 1993).
const RUN: u64 = 30;

/// The restarts before the saved phases are first dropped. Each time takes four times as many.
const FIRST_FRESH_START: u64 = 16;

/// A backjump over more levels than this would mostly undo decisions that are then made again, so the
/// search goes back just one (Nadel and Ryvchin, "Chronological backtracking", 2018).
const MAX_JUMP: usize = 30;

/// The learnt clauses that are kept at first, and at most. The limit grows each time that it is met.
const FIRST_CLAUSES: usize = 2000;
const MAX_CLAUSES: usize = 50_000;

/// The most literals that the learnt clauses may have together, which bounds their memory.
const MAX_LITERALS: usize = 4 << 20;

pub(super) struct Schedule {
    pub(super) max_jump: usize,
    run: u64,
    /// Knuth's form of the sequence: the second number is the present term.
    luby: (u64, u64),
    /// Since the last restart.
    conflicts: u64,
    restarts: u64,
    next_fresh_start: u64,
    max_clauses: usize,
}

impl Schedule {
    /// A `hasty` schedule restarts and forgets every few conflicts, and jumps little, so that small tests
    /// meet every case.
    pub(super) fn new(hasty: bool) -> Self {
        let (run, max_clauses) = if hasty { (2, 8) } else { (RUN, FIRST_CLAUSES) };
        let (next_fresh_start, max_jump) =
            if hasty { (2, 2) } else { (FIRST_FRESH_START, MAX_JUMP) };
        Self {
            max_jump,
            run,
            luby: (1, 1),
            conflicts: 0,
            restarts: 0,
            next_fresh_start,
            max_clauses,
        }
    }

    pub(super) fn note_conflict(&mut self) {
        self.conflicts += 1;
    }

    /// Whether to restart now.
    pub(super) fn take_restart(&mut self) -> bool {
        let (round, term) = self.luby;
        let is_due = self.conflicts >= self.run * term;
        if is_due {
            self.luby = if 1 << round.trailing_zeros() == term {
                (round + 1, 1)
            } else {
                (round, 2 * term)
            };
            (self.conflicts, self.restarts) = (0, self.restarts + 1);
        }
        is_due
    }

    /// Whether this restart also drops the saved phases.
    pub(super) fn take_fresh_start(&mut self) -> bool {
        let is_due = self.restarts >= self.next_fresh_start;
        if is_due {
            self.next_fresh_start *= 4;
        }
        is_due
    }

    /// Whether to forget some of so many clauses, with so many literals, now.
    pub(super) fn take_forgetting(&mut self, (clauses, literals): (usize, usize)) -> bool {
        let is_due = clauses >= self.max_clauses || literals >= MAX_LITERALS;
        if is_due {
            self.max_clauses = (self.max_clauses + self.max_clauses / 8).min(MAX_CLAUSES);
        }
        is_due
    }
}
