//! Which words of a slot are in some solution: a complete test of each word's support.
//!
//! A fresh search for each would be slow, so the cheap tests come first: propagation alone, which
//! refutes most dead words; then repairing a known solution, the *witness*, in a region around the
//! slot; and only then a search of the whole model.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::driver::{Attempt, Driver, MILLISECOND};
use super::scored::Scored;
use crate::constraints::Slot;
use crate::problem::{Assumptions, Constraint, Error, Solution};
use crate::propagation::{Prepared, Target};
use crate::search::{Options, Stop, Summary};

/// The work that a word gets at first, and then on each further try. Words of one score are all
/// tried once before any is tried again, so that a hard one does not hold up its equals.
const TRIES: [u64; 4] = [4 * MILLISECOND, 40 * MILLISECOND, 400 * MILLISECOND, 2000 * MILLISECOND];

/// A word for a slot, and what becomes of it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The values of the slot's cells.
    pub letters: Vec<usize>,
    /// The word's score.
    pub score: u16,
    /// Whether some solution has it.
    pub verdict: Verdict<Solution>,
}

/// Whether a word is in some solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict<A> {
    /// It is in this one.
    Fills(A),
    /// It is proved to be in none.
    Dead,
    /// A few seconds' work, or what the limits left, did not tell.
    Unknown,
}

/// See [`Model::candidates`](crate::Model::candidates).
pub(crate) fn list_candidates(
    model: &Prepared,
    slot: Constraint,
    options: &Options,
    mut visit: impl FnMut(Candidate) -> ControlFlow<()>,
) -> Result<Summary, Error> {
    let driver = Driver::new(model, options)?;
    let network = Arc::clone(driver.search.network());
    let (true, Some(&Target::Slot(index))) =
        (model.definition.constraints.has(slot.0), network.targets.get(slot.index()))
    else {
        return Err(Error::Plugin(
            "candidates were asked of something that is not a slot of the model".into(),
        ));
    };
    if options.limit == Some(0) {
        return Ok(Summary { complete: false, ..driver.summary(0, Some(Stop::Limit)) });
    }
    let slot = &network.slots[index];
    let fits = |&row: &usize| {
        let mut letters = slot.table.letters(row).zip(&slot.cells);
        letters.all(|(letter, &cell)| model.definition.domains[cell as usize].contains(letter))
    };
    let rows: Vec<usize> = (0..slot.all_rows.count as usize).filter(fits).collect();

    let mut judge = Judge { driver, slot, witness: None };
    let (mut count, mut complete, mut reported) = (0, true, vec![false; slot.table.len()]);
    let candidate = |row: usize, verdict| Candidate {
        letters: slot.table.letters(row).collect(),
        score: slot.table.score(row),
        verdict,
    };
    let end = judge.judge_all(&rows, &mut |row, verdict| {
        count += u64::from(matches!(verdict, Verdict::Fills(_)));
        complete &= verdict != Verdict::Unknown;
        reported[row] = true;
        if visit(candidate(row, verdict)).is_break() || Some(count) == options.limit {
            Err(Stop::Limit)
        } else {
            Ok(())
        }
    });
    if matches!(end, Err(Stop::TimeLimit | Stop::WorkLimit)) && options.limit.is_none() {
        let mut rest = rows.iter().filter(|&&row| !reported[row]);
        let _ = rest.try_for_each(|&row| visit(candidate(row, Verdict::Unknown)));
    }
    Ok(Summary { complete: complete && end.is_ok(), ..judge.driver.summary(count, end.err()) })
}

/// Finds the verdicts on the words of one slot.
struct Judge<'a> {
    driver: Driver,
    slot: &'a Slot,
    /// The solution that the next word is patched into.
    witness: Option<Scored>,
}

type Report<'a> = dyn FnMut(usize, Verdict<Solution>) -> Result<(), Stop> + 'a;

impl Judge<'_> {
    fn judge_all(&mut self, rows: &[usize], report: &mut Report<'_>) -> Result<(), Stop> {
        self.witness = self.driver.good_solution()?;
        let table = &self.slot.table;
        for equals in rows.chunk_by(|&first, &second| table.score(first) == table.score(second)) {
            let mut waiting = equals.to_vec();
            for work in TRIES {
                for row in std::mem::take(&mut waiting) {
                    match self.judge(row, work)? {
                        Attempt::Found(found) => {
                            let found = self.driver.repair(found, &self.word(row), self.driver.aim);
                            report(row, Verdict::Fills(self.keep(found)))?;
                        }
                        Attempt::Refuted => report(row, Verdict::Dead)?,
                        Attempt::Undecided => waiting.push(row),
                    }
                }
            }
            waiting.into_iter().try_for_each(|row| report(row, Verdict::Unknown))?;
        }
        Ok(())
    }

    /// Makes `found` the witness, unless it has more weak words or flaws than the present one.
    fn keep(&mut self, found: Scored) -> Solution {
        let weak = |solution: &Scored| {
            solution.scores.iter().filter(|&&(_, score)| score < self.driver.aim).count()
        };
        let is_worse = |witness: &Scored| {
            weak(&found) > weak(witness) || found.flaws.len() > witness.flaws.len()
        };
        if !self.witness.as_ref().is_some_and(is_worse) {
            self.witness = Some(found.clone());
        }
        found.solution
    }

    /// The assumptions that the slot has the word in this row.
    fn word(&self, row: usize) -> Assumptions {
        let network = self.driver.search.network();
        let letters = self.slot.cells.iter().zip(self.slot.table.letters(row));
        letters.fold(Assumptions::new(), |word, (&cell, letter)| {
            word.fix(network.cell(cell as usize), letter)
        })
    }

    /// Tests one word, with about `work` for each search.
    fn judge(&mut self, row: usize, work: u64) -> Result<Attempt, Stop> {
        let word = self.word(row);
        let Self { driver, slot, witness } = self;
        // With no witness, the model has no solution at all.
        let Some(witness) = witness else { return Ok(Attempt::Refuted) };
        let network = Arc::clone(driver.search.network());
        let cells: Vec<usize> = slot.cells.iter().map(|&cell| cell as usize).collect();
        // Most dead words are refuted before the first choice.
        if let Attempt::Refuted = driver.attempt(word.clone(), 1)? {
            return Ok(Attempt::Refuted);
        }
        // The aim does not apply to the word that is being tested.
        let mut others = witness.clone();
        others.scores.retain(|&(other, _)| network.slots[other].constraint != slot.constraint);
        // Free a region of this many times the slot's cells, and keep the rest of the witness.
        for growth in [4, 9] {
            let free = network.graph.neighbourhood(&cells, cells.len() * growth, &mut driver.rng);
            let no_weaker = others.hold_scores(&network, driver.aim, word.clone());
            let patched = others.fix_all_but(&network, &free, no_weaker);
            if let found @ Attempt::Found(_) = driver.attempt(patched, work / 4)? {
                return Ok(found);
            }
        }
        let any = match driver.attempt(word.clone(), work)? {
            Attempt::Found(any) if any.worst() < driver.aim => any,
            other => return Ok(other),
        };
        Ok(match driver.relax(&word, Some(slot.constraint), work.max(TRIES[1]), 0)? {
            Attempt::Found(good) => Attempt::Found(good),
            Attempt::Refuted | Attempt::Undecided => Attempt::Found(any),
        })
    }
}
