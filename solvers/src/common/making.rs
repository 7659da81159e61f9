//! What the makers have in common: their runs of many small searches.

use crate::{Budget, Error, Options, Order, Stop};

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

/// It keeps to one thread, so that a seed gives the same puzzle whatever the machine has.
pub(crate) fn budget(options: &Options) -> Result<Budget, Error> {
    Budget::start(&options.clone().threads(1).order(Order::Auto))
}
