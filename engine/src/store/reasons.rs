//! Why domains changed: what a search that learns needs to know of a propagator's run.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::problem::{Cell, Literal};

/// One conclusion that came with a reason.
pub(crate) struct Deduction {
    /// `None` is a dead end.
    pub(crate) conclusion: Option<Literal>,
    /// Its place in [`Reasons::literals`].
    pub(crate) reason: Range<usize>,
}

/// The deductions of the running propagator.
#[derive(Default)]
pub(crate) struct Reasons {
    /// Unless this is set, no reason is even worked out.
    pub(crate) are_wanted: bool,
    /// Whether to look for a literal of a reason that was not true when it was given, and the first.
    pub(crate) are_checked: bool,
    pub(crate) untrue: Option<Literal>,
    pub(crate) deductions: Vec<Deduction>,
    pub(crate) literals: Vec<Literal>,
}

impl Reasons {
    pub(crate) fn clear(&mut self) {
        self.deductions.clear();
        self.literals.clear();
    }
}

/// Stands for no propagator, and for several.
const NOBODY: u32 = u32::MAX;
const SEVERAL: u32 = u32::MAX - 1;

/// Notices when a propagator *strays*: it touches a cell outside its scope, or reads a register that
/// another has written. What it gives no reason for is put down to its scope, which is then unsound.
#[derive(Default)]
pub(crate) struct Audit {
    /// The propagator that is being watched.
    subject: Option<u32>,
    /// By cell: the last propagator to be watched that has it in scope.
    readers: Vec<u32>,
    /// By register.
    writers: Vec<u32>,
    /// It is atomic only so that reading a store needs no `&mut`.
    has_strayed: AtomicBool,
}

impl Audit {
    pub(crate) fn begin(&mut self, propagator: usize, scope: &[Cell], cells: usize) {
        self.subject = Some(propagator as u32);
        self.readers.resize(cells, NOBODY);
        scope.iter().for_each(|cell| self.readers[cell.index()] = propagator as u32);
    }

    /// Returns whether it strayed.
    pub(crate) fn end(&mut self) -> bool {
        self.subject = None;
        std::mem::take(self.has_strayed.get_mut())
    }

    #[inline]
    pub(super) fn note_cell(&self, cell: Cell) {
        if self.subject.is_some_and(|subject| self.readers[cell.index()] != subject) {
            self.has_strayed.store(true, Relaxed);
        }
    }

    #[inline]
    pub(super) fn note_read(&self, register: usize) {
        let is_foreign = |subject| {
            self.writers.get(register).is_some_and(|&writer| writer != subject && writer != NOBODY)
        };
        if self.subject.is_some_and(is_foreign) {
            self.has_strayed.store(true, Relaxed);
        }
    }

    #[inline]
    pub(super) fn note_write(&mut self, register: usize) {
        if let Some(subject) = self.subject {
            self.writers.resize(self.writers.len().max(register + 1), NOBODY);
            let writer = &mut self.writers[register];
            *writer = if [NOBODY, subject].contains(writer) { subject } else { SEVERAL };
        }
    }
}
