//! The limits and the tally that the many searches of one run share.

use crate::{Error, Options, Order, Random, Stop, Summary, Watch};

/// Why a run ends with no answer and no proof.
pub(crate) enum Halt {
    Stopped(Stop),
    Failed(Error),
}

impl From<Stop> for Halt {
    fn from(why: Stop) -> Self {
        Self::Stopped(why)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(crate) struct Effort {
    options: Options,
    watch: Watch,
    pub(crate) random: Random,
    pub(crate) summary: Summary,
}

impl Effort {
    /// It keeps to one thread, so that a seed gives the same puzzle whatever the machine has.
    pub(crate) fn new(options: &Options) -> Result<Self, Error> {
        let own = options.clone().threads(1).order(Order::Auto).limit(u64::MAX);
        Ok(Self {
            options: own,
            watch: Watch::start(options),
            random: Random::new(options.get_seed()),
            summary: Summary::empty(options)?,
        })
    }

    pub(crate) fn check(&self) -> Result<(), Stop> {
        self.watch.check()
    }

    /// The options for one more search, of at most `nodes`.
    pub(super) fn options(&mut self, nodes: u64) -> Options {
        let seed = self.random.below(u32::MAX as usize) as u64;
        self.options.for_subsearch(&self.watch, self.summary.nodes, nodes).seed(seed)
    }

    /// Tallies a search that was given `nodes`, and fails if one of the user's limits ended it.
    pub(super) fn record(&mut self, search: Summary, nodes: u64) -> Result<(), Stop> {
        self.summary = self.summary.after(&search);
        match search.stopped {
            Some(Stop::WorkLimit) if search.nodes >= nodes => Ok(()),
            None | Some(Stop::Limit) => Ok(()),
            Some(why) => Err(why),
        }
    }
}
