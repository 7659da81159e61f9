//! A puzzle's answers, each of them checked, and comparing those that two searches give.

use std::ops::ControlFlow;

use super::puzzle::Checked;
use crate::plugin::{Input, Solver};
use crate::search::{Options, Order, Outcome, Stop, Summary};
use crate::words::kernel::Simd;

/// The overlap order looks nothing ahead, so it is not expected to finish what the default does.
const MAX_NODES_IN_OVERLAP_ORDER: u64 = 20_000;

/// A puzzle's answers as text.
pub(super) struct Listing {
    /// Sorted. They are all that there are only if the summary says so.
    pub(super) answers: Vec<String>,
    pub(super) summary: Summary,
}

impl Listing {
    /// The snapshot of a listing that is complete.
    pub(super) fn text(&self) -> String {
        match self.answers.len() {
            0 => "No solution\n".to_owned(),
            count => format!("Solutions: {count}\n\n{}", self.answers.join("\n")),
        }
    }

    /// Fails if it is complete, and at odds with what a search for one answer found.
    pub(super) fn agrees_with(&self, first: Option<&String>) -> Checked<()> {
        match (first, self.answers.first()) {
            (Some(first), _) if self.summary.complete && !self.answers.contains(first) => {
                Err(format!("the first answer is not among them all:\n{first}").into())
            }
            (None, Some(listed)) => {
                Err(format!("it is said to have no answer, but this is listed:\n{listed}").into())
            }
            _ => Ok(()),
        }
    }
}

/// Another way to search, which must give the same answers.
pub(super) struct Way {
    /// For the end of a sentence.
    pub(super) name: String,
    pub(super) options: Options,
}

impl Way {
    pub(super) fn overlap(usual: &Options) -> Self {
        let nodes = usual.work_limit.unwrap_or(u64::MAX).min(MAX_NODES_IN_OVERLAP_ORDER);
        let options = usual.clone().order(Order::Overlap).work_limit(nodes);
        Self { name: "in the overlap order".into(), options }
    }

    pub(super) fn reseeded(usual: &Options) -> Self {
        Self { name: "with another seed".into(), options: usual.clone().seed(1) }
    }

    /// Only the clock bounds it, since a limit on work would keep a listing to one thread.
    pub(super) fn threaded(usual: &Options) -> Self {
        let options = Options { work_limit: None, ..usual.clone() }.threads(3);
        Self { name: "on 3 threads".into(), options }
    }

    pub(super) fn back_ends(usual: &Options) -> impl Iterator<Item = Self> {
        let way = |simd| Self { name: format!("on {simd}"), options: usual.clone().simd(simd) };
        Simd::available().into_iter().map(way)
    }
}

/// One puzzle. Each search has a new plan, so that one that differs from run to run is caught.
pub(super) struct Case<'a, S: Solver> {
    pub(super) solver: &'a S,
    pub(super) puzzle: &'a S::Puzzle,
}

impl<S: Solver> Case<'_, S> {
    /// One answer, if there is any.
    pub(super) fn first(&self, options: &Options) -> Checked<Result<Option<String>, Stop>> {
        Ok(match self.solver.plan(self.puzzle)?.first(options)?.0 {
            Outcome::Solved(answer) => Ok(Some(self.checked_text(&answer)?)),
            Outcome::Unsolvable => Ok(None),
            Outcome::Stopped(why) => Err(why),
        })
    }

    /// Lists the answers, until there are more than `most`.
    pub(super) fn list(&self, options: &Options, most: usize) -> Checked<Listing> {
        let (mut answers, mut fault) = (Vec::new(), None);
        let summary = self.solver.plan(self.puzzle)?.for_each(options, |answer| {
            match self.checked_text(&answer) {
                Ok(text) => answers.push(text),
                Err(message) => fault = Some(message),
            }
            let is_done = fault.is_some() || answers.len() > most;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        answers.sort();
        let twice = answers.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| {
            format!("this answer is found twice; `Model::answer` leaves helpers out:\n{}", pair[0])
        });
        fault.or(twice).map_or(Ok(Listing { answers, summary }), |fault| Err(fault.into()))
    }

    /// Fails unless listing and counting another way agree with `all`, as far as they get. Gives
    /// what kept either from its end.
    pub(super) fn compare(&self, all: &Listing, way: &Way) -> Checked<Option<Stop>> {
        let Way { name, options } = way;
        let other = self.list(options, all.answers.len())?;
        let is_in = |listing: &Listing, answer| listing.answers.binary_search(answer).is_ok();
        if let Some(extra) = other.answers.iter().find(|it| !is_in(all, it)) {
            return Err(format!("this answer is found only {name}:\n{extra}").into());
        }
        if !other.summary.complete {
            return Ok(Some(other.summary.stopped.unwrap_or(Stop::Limit)));
        }
        if let Some(lost) = all.answers.iter().find(|it| !is_in(&other, it)) {
            return Err(format!("this answer is not found {name}:\n{lost}").into());
        }
        let (counted, listed) = (self.solver.plan(self.puzzle)?.count(options)?, all.summary.count);
        if counted.complete && counted.count != listed {
            return Err(format!("the count is {} {name}, not {listed}", counted.count).into());
        }
        Ok(counted.stopped)
    }

    fn checked_text(&self, answer: &S::Answer) -> Result<String, String> {
        let Self { solver, puzzle } = *self;
        let text = solver.write(puzzle, answer);
        let fault = |what: String| format!("this answer {what}\n{text}");
        solver.verify(puzzle, answer).map_err(|why| fault(format!("fails `verify`: {why}")))?;
        let read = solver.read(puzzle, &Input::new("answer", text.as_str()));
        let read = read.map_err(|error| fault(format!("cannot be read back: {error}")))?;
        let again = solver.write(puzzle, &read);
        if again != text {
            return Err(fault(format!("reads back as\n{again}but was written as")));
        }
        solver
            .verify(puzzle, &read)
            .map_err(|why| fault(format!("fails once read back: {why}")))?;
        if !serde_json::to_value(answer).is_ok_and(|json| json.is_object()) {
            return Err(fault("does not serialise to a map:".to_owned()));
        }
        Ok(text)
    }
}
