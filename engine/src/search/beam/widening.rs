//! Looking for any solution with ever wider beams, one on each thread.

use super::search::{Beam, BeamShape};
use crate::problem::Solution;
use crate::search::limits::{Limits, Stop};
use crate::search::resumable::{Effort, Event, Resumable};
use crate::search::setup::Setup;

/// The first beam's width, and the widest.
const FIRST_WIDTH: usize = 32;
const MAX_WIDTH: usize = 4096;

pub(in crate::search) struct Beams {
    setup: Setup,
    /// Each with the width of its next run.
    beams: Vec<(Beam, usize)>,
}

impl Beams {
    pub(in crate::search) fn new(whole: &Setup) -> Self {
        let setup = whole.without_progress();
        let beams =
            (0..=setup.options.extra_threads).map(|it| (Beam::new(&setup, it), FIRST_WIDTH));
        Self { beams: beams.collect(), setup }
    }

    /// Gives each beam `work`, or less if one dies or finds a solution.
    pub(in crate::search) fn run(
        &mut self,
        limits: &mut Limits<'_>,
        work: u64,
    ) -> Result<Option<Solution>, Stop> {
        let setup = &self.setup;
        let events = limits.share_among(&mut self.beams, |(beam, width), limits| {
            if beam.is_idle() {
                beam.start(setup, BeamShape { width: *width, greed: 0.0 }, limits.watch)?;
                *width = (2 * *width).min(MAX_WIDTH);
            }
            beam.run_to_event(setup, limits, work)
        })?;
        let winner = events.iter().position(|&event| event == Some(Event::Solution));
        Ok(winner.and_then(|winner| self.beams[winner].0.take_solution(true)))
    }

    pub(in crate::search) fn effort(&self) -> Effort {
        self.beams.iter().map(|(beam, _)| beam.effort()).sum()
    }
}
