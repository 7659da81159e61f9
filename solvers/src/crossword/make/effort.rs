//! Many small searches under the user's one set of limits.

use std::ops::ControlFlow;

use crate::{
    Assumptions, Error, Model, Options, Order, Outcome, Random, Solution, Stop, Summary, Watch,
};

/// Why the work ended early.
pub(super) enum Halt {
    Stopped(Stop),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Effort {
    options: Options,
    watch: Watch,
    pub(super) random: Random,
    /// The sum of the searches so far.
    pub(super) spent: Summary,
}

impl Effort {
    pub(super) fn new(options: &Options) -> Result<Self, Error> {
        let spent = Summary::empty(options)?;
        Ok(Self {
            // Each search is too small to share.
            options: options.clone().threads(1).order(Order::Auto).simd(spent.simd),
            watch: Watch::start(options),
            random: Random::new(options.get_seed()),
            spent,
        })
    }

    /// Looks for a solution for at most `nodes`. Running out of those is an outcome; reaching
    /// one of the user's limits is a halt.
    pub(super) fn search(
        &mut self,
        model: &Model,
        assumptions: Assumptions,
        nodes: u64,
    ) -> Result<Outcome<Solution>, Halt> {
        let options = self.options.for_subsearch(&self.watch, self.spent.nodes, nodes);
        let mut search = model.search(&options.seed(self.random.below(1 << 31) as u64))?;
        search.assume(assumptions)?;
        let mut found = None;
        // Listing soon gives up restarts, which would only put off a proof.
        let summary = search.for_each(|solution| {
            found = Some(solution.clone());
            ControlFlow::Break(())
        });
        self.spent = summary.after(&self.spent);
        match (found, summary.stopped) {
            (Some(solution), _) => Ok(Outcome::Solved(solution)),
            (None, None) => Ok(Outcome::Unsolvable),
            (None, Some(why @ Stop::WorkLimit)) if summary.nodes >= nodes => {
                Ok(Outcome::Stopped(why))
            }
            (None, Some(why)) => Err(Halt::Stopped(why)),
        }
    }
}
