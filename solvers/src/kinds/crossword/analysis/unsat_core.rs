//! Why a grid has no fill: a few slots that cannot be filled together.
//!
//! The engine finds an unsatisfiable core of the model's constraints. `conflict` makes of that a
//! set of slots, `blame` words it, and `repairs` adds the changes that would help.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use crossgrain_engine::{Diagnosis, Error, Options, Outcome, Stop, Summary};

use super::blame;
use super::conflict::{self, Core};
use super::repairs::{self, Remedy};
use super::required_words::{self, Clash};
use super::trials::Trials;
use crate::kinds::crossword::fill::model::Encoding;
use crate::kinds::crossword::{Crossword, Fill, Filler, Slot, SlotName};

/// The fewest nodes for a search of some slots alone.
const MIN_NODES: u64 = 5_000;

/// What [`Filler::explain`] found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Explanation {
    /// There is nothing to explain: here is a fill.
    Fillable(Fill),
    /// There is no fill, and this is why.
    Unfillable(Impasse),
    /// A limit or an interrupt came before a fill or a proof that there is none.
    Stopped(Stop),
}

/// An unsatisfiable core: slots that cannot be filled together, and what would help. It displays
/// as a report.
#[doc(alias("unsatisfiable core", "unsat core", "conflict"))]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Impasse {
    /// The slots, in the order of [`Crossword::slots`]. They have no fill even if all the others
    /// are ignored. A typed entry is one of them if the rest may not repeat it or share its runs.
    pub slots: Vec<SlotName>,
    /// If the grid has a fill, but none with all the [required](Filler::require) words: a few that
    /// no fill has together. There are then no `slots`.
    pub required: Vec<String>,
    /// Whether the rest can be filled without any one of them. Only a limit leaves this false.
    pub minimal: bool,
    /// The conflict in a sentence, which names the rules that take part.
    pub message: String,
    /// The grid's rows, with `?` in the empty cells of those slots.
    pub rows: Vec<String>,
    /// Changes that were each tried and gave a fill.
    pub remedies: Vec<Remedy>,
    /// Whether a limit was reached, so that a longer run may find more remedies.
    pub cut_short: bool,
    pub(crate) crossword: Arc<Crossword>,
}

impl Impasse {
    pub(crate) const NO_REMEDY: &str = "No single change that was tried gave a fill.";
    pub(crate) const REMEDIES: &str = "Each of these was tried, and gives a fill:";

    /// What to say if a limit left something unknown.
    pub(crate) fn doubt(&self) -> Option<&'static str> {
        if self.minimal {
            self.cut_short.then_some("Other changes may help: there was no time to try them all.")
        } else if self.required.is_empty() {
            Some("Fewer slots may be to blame: there was no time to find out.")
        } else {
            Some("Fewer words may be to blame: there was no time to find out.")
        }
    }
}

impl Filler {
    /// Finds a fill, or else a few slots that rule one out and some changes that let one in.
    ///
    /// ```
    /// use crossgrain::crossword::Explanation;
    /// use crossgrain::{Crossword, Options, WordList};
    ///
    /// let words = WordList::from_iter([("cat", 50), ("cow", 50), ("ten", 50), ("win", 20)]);
    /// let filler = Crossword::parse("CAT\n.#.\n...")?.filler(&words).min_score(50);
    /// let (Explanation::Unfillable(impasse), _) = filler.explain(&Options::new())? else { panic!() };
    /// assert_eq!(impasse.remedies[0].change.to_string(), "Lower the floor to 20");
    /// # Ok::<(), crossgrain::Error>(())
    /// ```
    pub fn explain(&self, options: &Options) -> Result<(Explanation, Summary), Error> {
        let mut trials = Trials::start(options)?;
        if self.words_to_place().is_empty() {
            return self.explain_slots(self, options, trials);
        }
        let explanation = match trials.fill(self, u64::MAX)? {
            Outcome::Solved(fill) => Explanation::Fillable(fill),
            Outcome::Stopped(why) => Explanation::Stopped(why),
            Outcome::Unsolvable => match required_words::find(self, &mut trials)? {
                Some(clash) => Explanation::Unfillable(self.impasse_of(clash, &mut trials)?),
                None => {
                    let (waived, rest) = (required_words::waiving_all(self), trials.rest());
                    return waived.explain_slots(self, &rest, trials);
                }
            },
        };
        let mut summary = trials.spent();
        match explanation {
            Explanation::Fillable(_) => (summary.count, summary.complete) = (1, false),
            Explanation::Stopped(why) => (summary.complete, summary.stopped) = (false, Some(why)),
            Explanation::Unfillable(_) => {}
        }
        Ok((explanation, summary))
    }

    fn impasse_of(&self, clash: Clash, trials: &mut Trials) -> Result<Impasse, Error> {
        let (first, rest) =
            clash.cause.split_at(clash.cause.chars().next().map_or(0, char::len_utf8));
        Ok(Impasse {
            slots: Vec::new(),
            minimal: clash.minimal,
            message: format!("{}{rest}.", first.to_uppercase()),
            rows: self.marked_rows(&[]),
            remedies: repairs::for_required(self, &clash.words, trials)?,
            cut_short: trials.are_over(),
            required: clash.words,
            crossword: Arc::clone(&self.crossword),
        })
    }

    /// Explains a grid that has no word to place. A remedy must fill `whole`, which may have some.
    fn explain_slots(
        &self,
        whole: &Self,
        options: &Options,
        mut trials: Trials,
    ) -> Result<(Explanation, Summary), Error> {
        let (model, encoding, options) = match Encoding::within(self, options)? {
            Ok(built) => built,
            Err(why) => {
                let mut summary = trials.spent();
                (summary.complete, summary.stopped) = (false, Some(why));
                return Ok((Explanation::Stopped(why), summary));
            }
        };
        let (diagnosis, mut summary) = model.diagnose(&options)?;
        trials.charge(&summary, u64::MAX);
        let (constraints, minimal) = match diagnosis {
            Diagnosis::Solvable(solution) => {
                return Ok((Explanation::Fillable(encoding.decode(&solution)), summary));
            }
            Diagnosis::Stopped(why) => return Ok((Explanation::Stopped(why), summary)),
            Diagnosis::Conflict { constraints, minimal, .. } => (constraints, minimal),
        };
        let constraints = BTreeSet::from_iter(constraints);
        let in_core = encoding.slots().filter(|(_, constraint)| constraints.contains(constraint));
        let slots: Vec<usize> = in_core.map(|(index, _)| index).collect();
        // A constraint that is not a slot's is a rule between entries. There is no constraint at
        // all if the list has no letter.
        let stands_alone = !slots.is_empty() && slots.len() == constraints.len();
        let core = Core { slots, minimal, stands_alone };
        let in_model = encoding.slots().map(|(index, _)| index).collect();
        // The diagnosis shows how hard this grid's proofs are.
        let nodes = summary.nodes.max(MIN_NODES);
        let conflict = conflict::find(self, in_model, core, nodes, &mut trials)?;
        let slots = Vec::from_iter(conflict.slots.iter().map(|&at| &self.crossword.slots[at]));
        let impasse = Impasse {
            slots: slots.iter().map(|slot| slot.name).collect(),
            required: Vec::new(),
            minimal: conflict.minimal,
            message: blame::describe(self, &conflict.slots, nodes, &mut trials)?,
            rows: self.marked_rows(&slots),
            remedies: repairs::find(whole, &slots, &mut trials)?,
            cut_short: trials.are_over(),
            crossword: Arc::clone(&self.crossword),
        };
        let spent = trials.spent();
        (summary.nodes, summary.failures) = (spent.nodes, spent.failures);
        Ok((Explanation::Unfillable(impasse), summary))
    }

    /// The grid's rows, with `?` in the blank squares of these slots.
    fn marked_rows(&self, slots: &[&Slot]) -> Vec<String> {
        let grid = &self.crossword.grid;
        let mut marks = grid.map(ToString::to_string);
        for &square in slots.iter().flat_map(|slot| &slot.squares) {
            if grid.cells()[square].is_blank() {
                marks.cells_mut()[square] = "?".to_owned();
            }
        }
        marks.unspaced_rows()
    }
}

/// With no line end after the last line.
impl fmt::Display for Impasse {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n\n{}", self.rows.join("\n"), self.message)?;
        if let Some(doubt) = self.doubt() {
            write!(formatter, "\n{doubt}")?;
        }
        if self.remedies.is_empty() {
            return write!(formatter, "\n\n{}", Self::NO_REMEDY);
        }
        write!(formatter, "\n\n{}", Self::REMEDIES)?;
        self.remedies.iter().try_for_each(|remedy| write!(formatter, "\n- {}.", remedy.change))
    }
}
